package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.copy.FragmentCopy;
import dev.fairway.opt.copy.SsaRepair;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An innermost loop with one back edge, ready to be copied one iteration at a time. */
public final class LoopBody {
    /** The most nodes that may have to be rebuilt after one loop. */
    static final int MAX_REPAIR_COST = 20_000;

    private final Loop loop;
    private final Edge entry;
    private final Edge back;

    /** Where the back edge leads at first. It may lead to a copy later. */
    private final FragmentCopy.Destination nextIteration;

    private final Fragment fragment;
    private final List<Edge> exits;

    /** The members that the loop itself needs. */
    private final NodeSet computed;

    private int size;

    private LoopBody(Loop loop, Loops loops, Fragment fragment) {
        this.loop = loop;
        this.fragment = fragment;
        Edge first = loop.header().predecessor(0);
        entry = fragment.contains(first.from()) ? loop.header().predecessor(1) : first;
        back = loop.header().predecessor(1 - entry.index());
        nextIteration = new FragmentCopy.Destination(loop.header(), List.of(back.phiInputs()));
        exits = loops.exits(loop);
        computed = fragment.neededBy(fragment.usesIn(fragment::contains));
    }

    /** Tells whether a loop is reducible and has one back edge, no inner loop and no switch. */
    public static boolean isSimple(Loop loop, Loops loops) {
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
    static @Nullable LoopBody of(Loop loop, ControlFlow flow, int maxSize, CostModel costs, Budget budget) {
        int size = 0;
        for (Block block : loop.blocks()) {
            size += costs.sizeOfChain(block, maxSize);
            if (size > maxSize) {
                return null;
            }
        }
        Fragment fragment = Fragment.of(loop.blocks(), Fragment.USUAL_MAX_USES, budget);
        if (fragment == null) {
            return null;
        }
        LoopBody body = new LoopBody(loop, flow.loops(), fragment);
        for (int i = 0; i < body.computed.size(); i++) {
            size += body.computed.get(i) instanceof FloatingNode node ? costs.size(node) : 0;
        }
        body.size = size;
        return size <= maxSize ? body : null;
    }

    /** Returns the only way out of a simple loop, if that is counted and every iteration tests it; else null. */
    static @Nullable CountedExit countedExit(Loop loop, ControlFlow flow) {
        List<Edge> exits = flow.loops().exits(loop);
        CountedExit exit = exits.size() == 1 ? CountedExit.of(exits.get(0), new LoopInvariants(loop, flow)) : null;
        if (exit == null || exit.bound().type().bits() < Integer.SIZE) {
            return null;
        }
        Edge back = loop.header().predecessor(1 - exit.counter().entry().index());
        return flow.dominators().dominates(exit.edge().from(), back.from()) ? exit : null;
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

    /** Returns about how many instructions an iteration has. */
    int size() {
        return Math.max(1, size);
    }

    /**
     * Leads an edge that enters the header through a row of copies that keep their exits, and repairs the uses after
     * the loop. Does nothing if that repair would cost too much.
     */
    void insertIterations(Edge first, int count, Budget budget) {
        copyAndRepair(budget, () -> {
            List<FragmentCopy> copies = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                copies.add(insertIteration(i == 0 ? first : counterpart(back, copies.get(i - 1))));
            }
            return copies;
        });
    }

    /**
     * Loop versioning: makes a second loop, which control enters if a condition holds. Does nothing if repairing the
     * uses after the loop would cost too much.
     *
     * @param specialize may change the control of both, before that repair
     */
    void version(
            Supplier<Node> condition,
            double probability,
            Branch.Source source,
            Consumer<Version> specialize,
            Budget budget) {
        copyAndRepair(budget, () -> {
            Graph graph = header().graph();
            Node test = condition.get();
            Node[] initial = entry.phiInputs();
            Block before = entry.from();
            Block original = entry.split();
            Block preheader = graph.newBlockAfter(before);
            Block round = graph.newBlockAfter(preheader);
            round.describeAs(header());
            Edge start = round.jumpTo(header(), round.newPhisLike(header()));
            preheader.jumpTo(round, initial);
            before.terminate(new If(test, preheader, original, probability, source));
            FragmentCopy copy = insertIteration(start);
            Edge again = counterpart(back, copy);
            again.redirect(round, again.phiInputs());
            specialize.accept(new Version(again, original.successor(0), copy));
            return List.of(copy);
        });
    }

    /** A second loop, with its back edge, and the edge by which the original is now entered. */
    record Version(Edge back, Edge originalEntry, FragmentCopy copy) {
        Edge of(Edge edge) {
            return counterpart(edge, copy);
        }
    }

    private void copyAndRepair(Budget budget, Supplier<List<FragmentCopy>> copying) {
        SsaRepair repair = new SsaRepair(fragment, fragment.usesOutside(), computed::contains);
        if (repair.cost() > MAX_REPAIR_COST) {
            return;
        }
        repair.speculate();
        List<Block> exiting = exits.stream().map(Edge::from).toList();
        exiting.forEach(block -> repair.define(block, UnaryOperator.identity()));
        for (FragmentCopy copy : copying.get()) {
            exiting.forEach(block -> repair.define(copy.of(block), copy::of));
        }
        repair.redirect();
        repair.resolve(budget);
    }

    /** Leads an edge that enters the header through a new copy of the body, whose exits join those of the original. */
    private FragmentCopy insertIteration(Edge edge) {
        FragmentCopy copy = new FragmentCopy(fragment, Folder.verbatim(header().graph()));
        copy.copyBlocks(List.of(edge));
        for (Block block : loop.blocks()) {
            copy.copyTerminator(
                    block, copy.of(block.terminator().inputs()), each -> each == back ? nextIteration : null);
        }
        return copy;
    }

    /** Inserts an iteration that is known not to take the given exit, and returns the edge by which it goes on. */
    Edge insertIterationPassing(Edge edge, Edge exit) {
        FragmentCopy iteration = insertIteration(edge);
        Edge onward = counterpart(back, iteration);
        Edge staying = counterpart(((If) exit.from().terminator()).otherEdge(exit), iteration);
        staying.from().keepOnly(staying);
        return onward;
    }

    /** Replaces the loop by a row of iterations. The original stays as the last, so later code keeps its values. */
    void straighten(Edge entering, Edge exit, int trips) {
        Edge edge = entering;
        for (int i = 1; i < trips; i++) {
            edge = insertIterationPassing(edge, exit);
        }
        exit.from().keepOnly(exit);
    }

    private static Edge counterpart(Edge edge, FragmentCopy copy) {
        return copy.of(edge.from()).successor(edge.from().successor(0) == edge ? 0 : 1);
    }
}
