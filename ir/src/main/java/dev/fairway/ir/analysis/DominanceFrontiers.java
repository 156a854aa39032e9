package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For each block, the merges at which its dominance ends, by the walk of Cooper, Harvey and Kennedy; and the numbering
 * of the dominator tree that goes with them. Nothing is computed until it is asked for.
 *
 * <p>Frontiers can grow with the square of the graph. Beyond a budget they are given up, and every merge counts as
 * being in them; that only leads to phis which canonicalisation removes again.
 */
public final class DominanceFrontiers {
    private static final long BASIC_BUDGET = 1 << 21;
    private static final long BUDGET_PER_BLOCK = 32;

    private final Graph graph;
    private final ControlFlow flow;
    private @Nullable Tables tables;

    public DominanceFrontiers(Graph graph, ControlFlow flow) {
        this.graph = graph;
        this.flow = flow;
    }

    public Graph graph() {
        return graph;
    }

    public boolean dominates(Block dominator, Block block) {
        return dominator == graph.start() || flow.dominators().dominates(dominator, block);
    }

    int preOrder(Block block) {
        return tables().preOrder[block.index()];
    }

    /** Returns the first pre-order number after those of the blocks that this one dominates. */
    int subtreeEnd(Block block) {
        return tables().subtreeEnds[preOrder(block)];
    }

    /** Returns the iterated frontier of some blocks: just the part that {@code top} strictly dominates, if given. */
    public List<Block> iterated(List<Block> blocks, @Nullable Block top) {
        Tables all = tables();
        int stamp = ++all.lastStamp;
        int above = top == null ? -1 : preOrder(top);
        int end = top == null ? all.blocks.size() : subtreeEnd(top);
        List<Block> merges = new ArrayList<>();
        if (all.budget < 0) {
            merges.addAll(all.blocks.subList(above + 1, end));
            merges.removeIf(block -> block.predecessorCount() < 2);
            return merges;
        }
        for (int i = 0; i < blocks.size() + merges.size(); i++) {
            Block block = i < blocks.size() ? blocks.get(i) : merges.get(i - blocks.size());
            IntList frontier = all.frontiers[preOrder(block)];
            for (int k = 0; frontier != null && k < frontier.size(); k++) {
                int merge = frontier.get(k);
                if (above < merge && merge < end && all.stamps[merge] != stamp) {
                    all.stamps[merge] = stamp;
                    merges.add(all.blocks.get(merge));
                }
            }
        }
        return merges;
    }

    private Tables tables() {
        if (tables == null) {
            tables = new Tables(graph, flow.dominators());
        }
        return tables;
    }

    /** Blocks are named by their pre-order numbers here. */
    private static final class Tables {
        final BlockList blocks;
        final int[] preOrder;
        final int[] subtreeEnds;
        final @Nullable IntList[] frontiers;
        final int[] stamps;
        int lastStamp;
        long budget;

        Tables(Graph graph, Dominators dominators) {
            blocks = dominators.treeOrder();
            preOrder = new int[graph.blockLimit()];
            subtreeEnds = new int[blocks.size()];
            frontiers = new IntList[blocks.size()];
            stamps = new int[blocks.size()];
            budget = BASIC_BUDGET + BUDGET_PER_BLOCK * blocks.size();
            int[] parents = new int[blocks.size()];
            for (int block = 0; block < parents.length; block++) {
                preOrder[blocks.get(block).index()] = block;
                Block parent = dominators.immediate(blocks.get(block));
                parents[block] = parent == null ? block : preOrder[parent.index()];
            }
            for (int block = parents.length - 1; block >= 0; block--) {
                subtreeEnds[block] = Math.max(subtreeEnds[block], block + 1);
                subtreeEnds[parents[block]] = Math.max(subtreeEnds[parents[block]], subtreeEnds[block]);
                addToFrontiers(block, parents);
            }
        }

        private void addToFrontiers(int merge, int[] parents) {
            Block block = blocks.get(merge);
            for (int i = 0; i < block.predecessorCount(); i++) {
                Block from = block.predecessor(i).from();
                // An unreachable block has the number of the start.
                int runner = blocks.get(preOrder[from.index()]) == from ? preOrder[from.index()] : parents[merge];
                for (; runner != parents[merge] && --budget >= 0; runner = parents[runner]) {
                    IntList frontier = frontiers[runner];
                    if (frontier == null) {
                        frontier = new IntList();
                        frontiers[runner] = frontier;
                    } else if (frontier.last() == merge) {
                        break;
                    }
                    frontier.add(merge);
                }
            }
        }
    }
}
