package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.control.Budget;
import dev.fairway.opt.control.Promises;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/** An innermost loop with one back edge, ready to be copied one iteration at a time. */
final class LoopBody {
    /** A call stands for the moves of its arguments too, and gains little from running in a longer row. */
    private static final int CALL_SIZE = 12;

    /** One copy: its values, its blocks by their originals, and the edge by which it goes on to the header. */
    record Iteration(Substitution values, EconomicMap<Block, Block> blocks, Edge onward) {}

    private final Graph graph;
    private final Loop loop;
    private final Loops loops;
    private final Edge entry;
    private final Edge back;
    private final Node[] nextValues;
    private final Dependents dependents;
    private final List<Edge> exits = new ArrayList<>();
    private final List<Use> outsideUses = new ArrayList<>();

    /** The definitions, and the floating nodes that the loop computes from them. */
    private final EconomicSet<Node> values;

    private int size;

    private LoopBody(Loop loop, Loops loops, Edge entry, List<Node> definitions, Dependents dependents) {
        this.graph = loop.header().graph();
        this.loop = loop;
        this.loops = loops;
        this.entry = entry;
        this.back = loop.header().predecessor(1 - entry.index());
        this.nextValues = back.phiInputs();
        this.dependents = dependents;
        List<Use> insideUses = new ArrayList<>();
        for (Use use : dependents.locatedUses()) {
            (loops.contains(loop, Dependents.placeOf(use)) ? insideUses : outsideUses).add(use);
        }
        values = dependents.neededBy(insideUses);
        for (Node value : values) {
            size += value instanceof FloatingNode && !value.is(Op.OFFSET) && !value.is(Op.COMPARE) ? 1 : 0;
        }
        values.addAll(definitions);
        for (Block block : loop.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                if (!loops.contains(loop, block.successor(i).to())) {
                    exits.add(block.successor(i));
                }
            }
        }
    }

    /** Tells whether a loop is reducible and has one back edge, no inner loop and no switch. */
    static boolean isSimple(Loop loop, Loops loops) {
        if (!loop.isReducible() || loop.header().predecessorCount() != 2) {
            return false;
        }
        for (Block block : loop.blocks()) {
            if (loops.innermost(block) != loop || block.terminator() instanceof Switch) {
                return false;
            }
        }
        return true;
    }

    /** Takes a {@linkplain #isSimple simple} loop; returns null if it is larger than given, or cannot be copied. */
    static @Nullable LoopBody of(Loop loop, Loops loops, int maxSize, Budget budget) {
        int fixedSize = 0;
        List<Node> definitions = new ArrayList<>();
        for (Block block : loop.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                fixedSize += node instanceof Call || node instanceof BulkMemory ? CALL_SIZE : node.is(Op.JUMP) ? 0 : 1;
                if (fixedSize > maxSize || !LoopForm.canBeCopied(node)) {
                    return null;
                }
            }
            Dependents.addDefinitions(block, definitions);
        }
        Dependents dependents = loop.blocks().size() > maxSize ? null : Dependents.of(definitions, budget);
        if (dependents == null) {
            return null;
        }
        Edge first = loop.header().predecessor(0);
        Edge entry = loops.contains(loop, first.from()) ? loop.header().predecessor(1) : first;
        LoopBody body = new LoopBody(loop, loops, entry, definitions, dependents);
        body.size += fixedSize;
        return body.size <= maxSize ? body : null;
    }

    Block header() {
        return loop.header();
    }

    Edge entry() {
        return entry;
    }

    Edge back() {
        return back;
    }

    List<Edge> exits() {
        return exits;
    }

    /** Returns about how many instructions an iteration has. */
    int size() {
        return Math.max(1, size);
    }

    boolean isInvariant(Node value) {
        return !dependents.contains(value);
    }

    /**
     * Leads an edge that enters the header through a row of copies that keep their exits, and repairs the uses after
     * the loop. Does nothing if that repair would cost too much.
     */
    void insertIterations(Edge first, int count, Budget budget) {
        LaterUses later = LaterUses.prepare(graph, dependents, outsideUses, values);
        if (later == null) {
            return;
        }
        // Phis will take these values at every exit, also where the code after the loop would not have used them.
        Promises promises = new Promises(graph);
        later.values().forEach(value -> promises.drop(value, graph.bool(true)));
        exits.forEach(exit -> later.define(exit.from(), UnaryOperator.identity()));
        Edge edge = first;
        for (int i = 0; i < count; i++) {
            Iteration iteration = insertIteration(edge);
            exits.forEach(exit -> later.define(iteration.blocks().get(exit.from()), iteration.values()::of));
            edge = iteration.onward();
        }
        later.redirect();
        later.resolve(budget);
    }

    /** Leads an edge that enters the header through a new copy of the body, whose exits join those of the original. */
    Iteration insertIteration(Edge edge) {
        Substitution copy = new Substitution(dependents, Folder.verbatim(graph));
        copy.putPhis(header(), edge.phiInputs());
        EconomicMap<Block, Block> blocks = EconomicMap.create(Equivalence.IDENTITY);
        Block latest = edge.from();
        for (Block block : loop.blocks()) {
            latest = graph.newBlockAfter(latest);
            latest.describeAs(block);
            blocks.put(block, latest);
            for (int i = 0; block != header() && i < block.phiCount(); i++) {
                copy.put(block.phi(i), latest.newPhi(block.phi(i).type()));
            }
        }
        edge.redirect(blocks.get(header()));
        for (Block block : loop.blocks()) {
            copy.copyChain(block, blocks.get(block));
            copyTerminator(block.terminator(), blocks, copy);
        }
        return new Iteration(copy, blocks, counterpart(back, blocks));
    }

    /** The original back edge may lead to a copy by now, so it is told by its identity. */
    private void copyTerminator(Terminator original, EconomicMap<Block, Block> blocks, Substitution copy) {
        Block[] targets = new Block[original.edgeCount()];
        for (int i = 0; i < targets.length; i++) {
            Edge edge = original.edge(i);
            targets[i] = edge == back ? header() : loops.contains(loop, edge.to()) ? blocks.get(edge.to()) : edge.to();
        }
        blocks.get(original.block()).terminate(original.copyWith(targets, copy.inputsOf(original)));
        for (int i = 0; i < targets.length; i++) {
            Node[] passed =
                    original.edge(i) == back ? nextValues : original.edge(i).phiInputs();
            for (int phi = 0; phi < passed.length; phi++) {
                targets[i].phi(phi).addInput(copy.of(passed[phi]));
            }
        }
    }

    /** Like {@link #insertIteration}, for an iteration that is known not to take the given exit. */
    Edge insertIterationPassing(Edge edge, Edge exit) {
        Iteration iteration = insertIteration(edge);
        Edge staying = counterpart(((If) exit.from().terminator()).otherEdge(exit), iteration.blocks);
        staying.from().keepOnly(staying);
        return iteration.onward;
    }

    /** Replaces the loop by a row of iterations. The original stays as the last, so later code keeps its values. */
    void straighten(Edge entering, Edge exit, int trips) {
        Edge edge = entering;
        for (int i = 1; i < trips; i++) {
            edge = insertIterationPassing(edge, exit);
        }
        exit.from().keepOnly(exit);
    }

    private static Edge counterpart(Edge edge, EconomicMap<Block, Block> blocks) {
        return blocks.get(edge.from()).successor(edge.from().successor(0) == edge ? 0 : 1);
    }
}
