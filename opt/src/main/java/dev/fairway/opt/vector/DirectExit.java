package dev.fairway.opt.vector;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.analysis.Recurrence;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.copy.FragmentCopy;
import dev.fairway.opt.loop.LoopForm;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets vector loops leave by the test at a scalar loop's end, so that they can do its last iteration too. That needs
 * all that is used afterwards to follow from the induction variables, and from what would go round the back edge.
 */
final class DirectExit {
    private final Edge exit;
    private final Edge back;
    private final Fragment fragment;
    private final List<Use> uses;

    /** The phis, and their next values, from which the uses are computed. */
    private final List<Node> sources;

    private DirectExit(Edge exit, Edge back, Fragment fragment, List<Use> uses, List<Node> sources) {
        this.exit = exit;
        this.back = back;
        this.fragment = fragment;
        this.uses = uses;
        this.sources = sources;
    }

    /** Returns null if a simple loop has no such way out. */
    static @Nullable DirectExit of(Loop loop, ControlFlow flow, Budget budget) {
        Edge back = loop.header().predecessor(1 - LoopForm.entryOf(loop, flow).index());
        Edge last = FlatLoop.lastEdge(back);
        Edge exit = last.from().terminator() instanceof If test ? test.otherEdge(last) : null;
        Fragment fragment = exit == null || flow.loops().contains(loop, exit.to())
                ? null
                : Fragment.of(loop.blocks(), Fragment.USUAL_MAX_USES, budget);
        if (exit == null || fragment == null) {
            return null;
        }
        List<Use> uses = new ArrayList<>();
        for (Use use : fragment.usesIn(block -> true)) {
            Block place = use.block();
            if (use.user() instanceof Phi phi && phi.block() == exit.to() && use.index() == exit.index()) {
                uses.add(use);
            } else if (!fragment.contains(place)) {
                if (exit.to().predecessorCount() == 1 && flow.dominators().dominates(exit.to(), place)) {
                    uses.add(use);
                } else if (!isOnlyReachedOtherwise(place, exit, fragment)) {
                    return null;
                }
            }
        }
        List<Node> next = List.of(back.phiInputs());
        LoopInvariants invariants = new LoopInvariants(loop, flow);
        NodeSet needed = fragment.neededBy(uses, next::contains);
        List<Node> sources = new ArrayList<>();
        for (int i = 0; i < needed.size(); i++) {
            Node node = needed.get(i);
            if (next.contains(node) || (node instanceof Phi phi && InductionVariable.of(phi, invariants) != null)) {
                sources.add(node);
            } else if (node instanceof PinnedNode) {
                return null;
            }
        }
        return new DirectExit(exit, back, fragment, uses, sources);
    }

    private static boolean isOnlyReachedOtherwise(Block block, Edge exit, Fragment fragment) {
        boolean only = true;
        for (int i = 0; i < block.predecessorCount(); i++) {
            only &= block.predecessor(i) != exit
                    && fragment.contains(block.predecessor(i).from());
        }
        return only;
    }

    /**
     * Ends a block with the test, as the last of some iterations has made it, and returns the block for going on.
     *
     * @param next the values of the header's phis after those
     */
    Block leaveIfDone(Block block, Node done, Node[] next, FlatLoop loop, Branch.Source source) {
        Folder fold = loop.fold;
        Graph graph = fold.graph();
        Node lastIteration = fold.binary(Op.ADD, done, -1);
        If test = (If) exit.from().terminator();
        Node condition = at(loop.flat(test.condition()), lastIteration, loop);
        new Promises(graph).speculate(condition);
        List<Node> nextValues = List.of(back.phiInputs());
        boolean leavesIfTrue = exit == test.trueEdge();
        Block target = exit.to();
        Block join = exit.split();
        FragmentCopy merged = new FragmentCopy(fragment, Folder.verbatim(graph));
        Node[] passed = new Node[sources.size()];
        for (int i = 0; i < passed.length; i++) {
            Node value = sources.get(i);
            Phi phi = join.newPhi(value.type());
            new Promises(graph).speculate(value);
            phi.addInput(value);
            merged.put(value, phi);
            passed[i] = nextValues.contains(value) ? next[nextValues.indexOf(value)] : at(value, lastIteration, loop);
        }
        Edge onward = join.successor(0);
        for (int i = 0; i < target.phiCount(); i++) {
            graph.setInput(
                    target.phi(i), onward.index(), merged.of(target.phi(i).valueOn(onward)));
        }
        for (Use use : uses) {
            if (!(use.user() instanceof Phi phi && phi.block() == target)) {
                graph.setInput(use.user(), use.index(), merged.of(use.value()));
            }
        }
        Block rest = graph.newBlockAfter(block);
        block.terminate(new If(condition, leavesIfTrue ? join : rest, leavesIfTrue ? rest : join, 0.5, source));
        join.addPhiInputs(passed);
        return rest;
    }

    /** Takes a value that is made of recurrences and invariants. */
    private static Node at(Node value, Node iteration, FlatLoop loop) {
        Recurrence recurrence = Recurrence.of(value, loop.invariants);
        if (recurrence != null || !loop.varies(value)) {
            return recurrence != null ? recurrence.at(iteration, loop.fold) : value;
        }
        return loop.fold.make((FloatingNode) value.copyWith(Stream.of(value.inputs())
                .map(input -> at(input, iteration, loop))
                .toArray(Node[]::new)));
    }
}
