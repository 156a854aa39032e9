package dev.fairway.opt.copy;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Some blocks that are about to be copied, as Graal's {@code LoopFragment}. Its members are the blocks, their
 * <em>definitions</em> (phis and fixed values), and the floating nodes that are computed from those. Everything else is
 * shared between the original and its copies.
 */
public final class Fragment {
    /** Enough for any loop that is small enough to be worth a copy. */
    public static final int USUAL_MAX_USES = 4000;

    final Graph graph;
    final List<Block> blocks;

    /** The blocks and the definitions, and from {@link #firstFloating} on, the floating nodes. */
    final NodeSet members = new NodeSet();

    private int firstFloating;

    private Fragment(List<Block> blocks) {
        this.graph = blocks.get(0).graph();
        this.blocks = blocks;
    }

    /**
     * Takes blocks in reverse post-order. Returns null if they cannot be copied, or their values have too many uses.
     */
    public static @Nullable Fragment of(List<Block> blocks, int maxUses, Budget budget) {
        Fragment fragment = new Fragment(blocks);
        return !budget.isSpent() && fragment.addDefinitions() && fragment.addFloating(maxUses, budget)
                ? fragment
                : null;
    }

    /** A second return would come back to just one of the copies. */
    public static boolean canCopy(FixedNode node) {
        return !(node instanceof Call call && call.has(Trait.RETURNS_TWICE));
    }

    private boolean addDefinitions() {
        for (int position = 0; position < blocks.size(); position++) {
            Block block = blocks.get(position);
            members.add(block);
            for (int i = 0; i < block.phiCount(); i++) {
                members.add(block.phi(i));
            }
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (!canCopy(node)) {
                    return false;
                }
                if (node.hasValue() || node instanceof Call) {
                    members.add(node);
                }
            }
        }
        firstFloating = members.size();
        return true;
    }

    private boolean addFloating(int maxUses, Budget budget) {
        int uses = 0;
        for (int i = 0; i < members.size() && uses <= maxUses; i++) {
            for (Use use = members.get(i).firstUse(); use != null && uses++ <= maxUses; use = use.next()) {
                if (use.user() instanceof FloatingNode) {
                    members.add(use.user());
                }
            }
        }
        budget.spend(uses);
        return uses <= maxUses;
    }

    public boolean contains(Node node) {
        return members.contains(node);
    }

    /** Lists the uses of members by phis and fixed nodes that lie in accepted blocks. */
    public List<Use> usesIn(Predicate<Block> accepted) {
        List<Use> uses = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            for (Use use = members.get(i).firstUse(); use != null; use = use.next()) {
                if (use.user() instanceof PinnedNode
                        && !(use.user() instanceof CallResult)
                        && accepted.test(use.block())) {
                    uses.add(use);
                }
            }
        }
        return uses;
    }

    public List<Use> usesOutside() {
        return usesIn(block -> !contains(block));
    }

    /** Returns the members that some uses need, down to the definitions. */
    public NodeSet neededBy(List<Use> uses) {
        return neededBy(uses, node -> false);
    }

    /** Likewise, but does not look below some members. */
    public NodeSet neededBy(List<Use> uses, Predicate<Node> stops) {
        NodeSet needed = new NodeSet();
        for (int i = 0; i < uses.size(); i++) {
            needed.add(uses.get(i).value());
        }
        for (int next = 0; next < needed.size(); next++) {
            if (needed.get(next) instanceof FloatingNode node && !stops.test(node)) {
                for (int i = 0; i < node.inputCount(); i++) {
                    if (contains(node.input(i))) {
                        needed.add(node.input(i));
                    }
                }
            }
        }
        return needed;
    }

    /**
     * Gives some of the edges into a fragment of one block a copy of it, and repairs SSA. Any phi of the graph that has
     * become needless on the way may be gone.
     *
     * @param entering the edges that lead to the copy from now on; the original must keep at least one
     * @param taken the one edge of the original along which the copy jumps; null to copy the terminator
     */
    public Block duplicateFor(List<Edge> entering, @Nullable Edge taken, Budget budget) {
        int firstNew = graph.nodeLimit();
        SsaRepair repair = new SsaRepair(this, usesOutside(), node -> false);
        FragmentCopy copy = new FragmentCopy(this, Folder.verbatim(graph));
        Block block = copy.copyBlocks(entering);
        if (taken == null) {
            copy.copyTerminator(blocks.get(0));
        } else {
            block.jumpTo(taken.to(), copy.of(taken.phiInputs()));
        }
        repair.defineInOwnBlocks(copy);
        repair.redirect();
        repair.resolve(budget);
        tidyUp(firstNew);
        budget.spend(graph.nodeLimit() - firstNew);
        return block;
    }

    /** Deletes the expressions that lost their uses and merges equal new ones, lest they burden the next copy. */
    private void tidyUp(int firstNew) {
        ArrayDeque<Node> pending = new ArrayDeque<>(0);
        for (int i = firstFloating; i < members.size(); i++) {
            for (Node node = members.get(i); node != null; node = pending.poll()) {
                if (node instanceof FloatingNode && !node.isUsed() && !node.isDeleted() && contains(node)) {
                    graph.delete(node);
                    Collections.addAll(pending, node.inputs());
                }
            }
        }
        for (int id = firstNew; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof FloatingNode node && graph.unique(node) != node) {
                graph.replace(node, graph.unique(node));
            }
        }
    }
}
