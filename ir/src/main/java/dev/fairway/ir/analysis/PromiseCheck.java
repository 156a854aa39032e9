package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Use;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Catches a phase that lets a promise outlive its condition. If all uses of a promising value lay behind one edge of a
 * branch, and that branch is still there, then no use may have come to lie in front of it.
 *
 * <p>A phase that deletes blocks is not judged, since it may have decided a copy of the branch. Nor is a use where a
 * promising expression has been deleted, since value numbering hands on its uses together with its promise.
 */
public final class PromiseCheck {
    /** Keeps the check linear. A branch that is further up is seldom the condition of a promise. */
    private static final int MAX_DOMINATORS = 32;

    private final Graph graph;
    private final int blocksDeleted;
    private final int firstNew;

    /** By the id of a promising node: the nearest branch that guards all its uses. */
    private final @Nullable Branch[] guards;

    private boolean guardsAny;

    /** By the id of a node that promises, or is computed from one that does: the block that dominates its uses. */
    private final @Nullable Block[] promisedIn;

    /** Notes how things stand before the phase. */
    public PromiseCheck(Graph graph) {
        this.graph = graph;
        blocksDeleted = graph.blocksDeleted();
        firstNew = graph.nodeLimit();
        guards = new Branch[firstNew];
        promisedIn = new Block[firstNew];
        if (graph.containsBranch() && promisesAnything()) {
            findGuards(ControlFlow.of(graph));
        }
    }

    private boolean promisesAnything() {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof FloatingNode node && node.noOverflow()) {
                return true;
            }
        }
        return false;
    }

    private void findGuards(ControlFlow flow) {
        List<FloatingNode> inputsFirst = new DataOrder(graph, flow).nodes;
        @Nullable Block[] latest = new Block[firstNew];
        for (int i = inputsFirst.size() - 1; i >= 0; i--) {
            FloatingNode node = inputsFirst.get(i);
            Block block = null;
            for (Use use = node.firstUse(); use != null; use = use.next()) {
                Block place = use.user() instanceof PinnedNode
                        ? use.block()
                        : latest[use.user().id()];
                if (place != null && flow.isReachable(place)) {
                    block = block == null ? place : flow.dominators().common(block, place);
                }
            }
            latest[node.id()] = block;
            guards[node.id()] = node.noOverflow() ? guardOf(block, flow.dominators()) : null;
            guardsAny |= guards[node.id()] != null;
        }
        for (FloatingNode node : inputsFirst) {
            boolean promises = node.noOverflow();
            for (int i = 0; i < node.inputCount(); i++) {
                promises |= promisedIn[node.input(i).id()] != null;
            }
            promisedIn[node.id()] = promises ? latest[node.id()] : null;
        }
    }

    private static @Nullable Branch guardOf(@Nullable Block start, Dominators dominators) {
        Block block = start;
        for (int i = 0; block != null && i < MAX_DOMINATORS; i++, block = dominators.immediate(block)) {
            if (block.predecessorCount() == 1 && block.predecessor(0).from().terminator() instanceof Branch branch) {
                return branch;
            }
        }
        return null;
    }

    /** Takes the graph as the phase has left it: valid, and not yet compacted. */
    public void verify(String function) {
        if (!guardsAny || graph.blocksDeleted() != blocksDeleted) {
            return;
        }
        ControlFlow flow = ControlFlow.of(graph);
        List<FloatingNode> inputsFirst = new DataOrder(graph, flow).nodes;
        boolean[] inherits = blocksOfDeletedPromises(flow);
        // By id: of the old blocks that use a value, the one that is highest in the dominator tree.
        @Nullable Block[] highest = new Block[graph.nodeLimit()];
        for (int i = inputsFirst.size() - 1; i >= 0; i--) {
            FloatingNode node = inputsFirst.get(i);
            Block block = null;
            for (Use use = node.firstUse(); use != null; use = use.next()) {
                Block place = use.user() instanceof PinnedNode
                        ? use.block()
                        : highest[use.user().id()];
                if (place != null
                        && place.id() < firstNew
                        && flow.isReachable(place)
                        && !inherits[place.index()]
                        && (block == null
                                || flow.dominators().depth(place)
                                        < flow.dominators().depth(block))) {
                    block = place;
                }
            }
            highest[node.id()] = block;
            Branch guard = node.id() < firstNew && node.noOverflow() ? guards[node.id()] : null;
            if (block != null
                    && guard != null
                    && !guard.isDeleted()
                    && flow.dominators().dominates(block, guard.block())) {
                throw new InvalidGraphException(
                        function,
                        node,
                        "the promise of " + node + " held behind the branch of " + guard.block()
                                + ", but it is now used in " + block);
            }
        }
    }

    /** Returns, by block index, whether a deleted node's promise may have held there. */
    private boolean[] blocksOfDeletedPromises(ControlFlow flow) {
        boolean[] held = new boolean[graph.blockLimit()];
        for (int id = 0; id < firstNew; id++) {
            Block block = promisedIn[id];
            if (block != null && graph.node(id) == null) {
                held[block.index()] = true;
            }
        }
        for (Block block : flow.order()) {
            Block above = flow.dominators().immediate(block);
            held[block.index()] |= above != null && held[above.index()];
        }
        return held;
    }
}
