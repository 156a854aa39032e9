package dev.fairway.opt.loop;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.control.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;

/**
 * Rotates one loop. The header's code moves to two copies: the guard, at the end of the old preheader, and the latch.
 * The header keeps its phis and gets one more for each value that it computed, so the body needs no repair.
 *
 * <p>Guard and latch both keep the probabilities of the old test, which keeps the frequency of every other block. If
 * the guard is sure to pass, the latch takes over its share of the exits.
 */
final class Rotation {
    /** The most fixed and floating nodes that are copied. */
    private static final int MAX_SIZE = 24;

    private final Graph graph;
    private final Block header;
    private final Edge entry;
    private final Edge exit;
    private final If test;
    private final Dependents dependents;

    /** The header's values that reach the body through new phis. */
    private final List<Node> carried = new ArrayList<>();

    private Rotation(Edge entry, Edge exit, Dependents dependents) {
        this.header = entry.to();
        this.graph = header.graph();
        this.entry = entry;
        this.exit = exit;
        this.test = (If) header.terminator();
        this.dependents = dependents;
    }

    /**
     * Rotates a loop, unless that would cost too much.
     *
     * @param exit the edge by which the header leaves the loop
     * @param trips how often the header runs per entry
     */
    static void attempt(Edge entry, Edge exit, double trips, Predicate<Block> isInside, Budget budget) {
        Block header = entry.to();
        int fixed = 0;
        for (FixedNode node = header.next(); node != null; node = node.next()) {
            if (++fixed > MAX_SIZE || !LoopForm.canBeCopied(node) || budget.isSpent()) {
                return;
            }
        }
        // Guard and latch meet in a block of their own, lest another loop gain a back edge.
        exit.split();
        List<Node> definitions = new ArrayList<>();
        Dependents.addDefinitions(header, definitions);
        Dependents dependents = Dependents.of(definitions, budget);
        if (dependents != null) {
            new Rotation(entry, exit, dependents).attempt(definitions, fixed, trips, isInside, budget);
        }
    }

    private void attempt(List<Node> definitions, int fixed, double trips, Predicate<Block> isInside, Budget budget) {
        List<Use> inHeader = new ArrayList<>();
        List<Use> outside = new ArrayList<>();
        for (Use use : dependents.locatedUses()) {
            if (use.user() instanceof FixedNode user && user.block() == header) {
                inHeader.add(use);
            } else if (!isInside.test(Dependents.placeOf(use))) {
                outside.add(use);
            }
        }
        EconomicSet<Node> computed = dependents.neededBy(inHeader);
        chooseCarried(definitions, computed);
        EconomicSet<Node> copied = EconomicSet.create(Equivalence.IDENTITY);
        copied.addAll(definitions);
        copied.addAll(carried);
        LaterUses later = LaterUses.prepare(graph, dependents, outside, copied);
        if (later != null && fixed + computed.size() <= MAX_SIZE) {
            int nodesBefore = graph.nodeLimit();
            rotate(later, trips, budget);
            budget.spend(graph.nodeLimit() - nodesBefore);
        }
    }

    /**
     * Fixed values must be carried. So are the floating ones that the body would otherwise pay to compute again, unless
     * a select might have ignored them: a phi would use them where their promises need not hold.
     */
    private void chooseCarried(List<Node> definitions, EconomicSet<Node> computed) {
        for (Node definition : definitions) {
            if (definition instanceof FixedNode && definition.hasValue()) {
                carried.add(definition);
            }
        }
        List<Node> costly = new ArrayList<>();
        for (Node node : computed) {
            if (node instanceof Select) {
                return;
            }
            if (node instanceof FloatingNode && (node.type().isFloat() || node.is(Op.MUL))) {
                costly.add(node);
            }
        }
        carried.addAll(costly);
    }

    private void rotate(LaterUses later, double trips, Budget budget) {
        Block guard = entry.from();
        Substitution first = new Substitution(dependents, Folder.folding(graph));
        first.putPhis(header, entry.phiInputs());
        first.copyChain(header, guard);
        Node firstCondition = first.of(test.condition());

        Edge back = onlyBackEdge();
        Block latch = back.from();
        Substitution next = new Substitution(dependents, Folder.verbatim(graph));
        next.putPhis(header, back.phiInputs());
        next.copyChain(header, latch);
        Node nextCondition = next.of(test.condition());

        Substitution inBody = new Substitution(dependents, Folder.verbatim(graph));
        for (int i = 0; i < header.phiCount(); i++) {
            inBody.put(header.phi(i), header.phi(i));
        }
        for (Node value : carried) {
            Phi phi = header.newPhi(value.type());
            phi.addInput((entry.index() == 0 ? first : next).of(value));
            phi.addInput((entry.index() == 0 ? next : first).of(value));
            inBody.put(value, phi);
        }
        later.define(guard, first::of);
        later.define(latch, value -> carried.contains(next.of(value)) ? inBody.of(next.of(value)) : next.of(value));
        later.define(header, inBody::of);

        Edge entering = endInTest(guard, firstCondition);
        Edge repeating = endInTest(latch, nextCondition);
        entering.split();
        header.keepOnly(test.otherEdge(exit));
        later.redirect();
        emptyHeader(inBody);
        later.resolve(budget);
        if (firstCondition instanceof Constant known && ((If) guard.terminator()).edgeFor(known.value()) == entering) {
            guard.keepOnly(entering);
            double leaving = trips > 1 ? Math.min(1, exit.probability() * trips / (trips - 1)) : 1;
            repeating.setProbability(1 - leaving);
            ((If) latch.terminator()).otherEdge(repeating).setProbability(leaving);
        }
    }

    /** Makes the loop have one back edge, which is a jump, and returns it. */
    private Edge onlyBackEdge() {
        List<Edge> backEdges = new ArrayList<>();
        Block last = header;
        for (int i = 0; i < header.predecessorCount(); i++) {
            Edge edge = header.predecessor(i);
            if (edge != entry) {
                backEdges.add(edge);
                last = edge.from().index() > last.index() ? edge.from() : last;
            }
        }
        if (backEdges.size() == 1 && backEdges.get(0).from().terminator() instanceof Jump) {
            return backEdges.get(0);
        }
        Block latch = graph.newBlockAfter(last);
        Node[] phis = new Node[header.phiCount()];
        Arrays.setAll(phis, i -> latch.newPhi(header.phi(i).type()));
        backEdges.forEach(edge -> edge.redirect(latch, edge.phiInputs()));
        return latch.jumpTo(header, phis);
    }

    /** Replaces a block's jump to the header by a copy of the test, and returns the new edge to the header. */
    private Edge endInTest(Block block, Node condition) {
        Node[] values = block.successor(0).phiInputs();
        int staying = exit == test.trueEdge() ? 1 : 0;
        Block[] targets = {exit.to(), exit.to()};
        targets[staying] = header;
        block.terminate(test.copyWith(targets, condition));
        for (int i = 0; i < values.length; i++) {
            header.phi(i).addInput(values[i]);
        }
        return block.successor(staying);
    }

    private void emptyHeader(Substitution inBody) {
        for (Node value : carried) {
            graph.replaceUses(value, inBody.of(value));
        }
        while (!header.isEmpty()) {
            graph.delete(requireNonNull(header.terminator().previous()));
        }
    }
}
