package dev.fairway.opt.roots;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the roots whose words may be read after each call that may collect. Each read is followed backwards through the
 * blocks until its root is set, so the work is in proportion to the live ranges, not to roots times blocks.
 */
final class LiveRoots {
    /** A block through which a root lives costs one. */
    static final int COST_OF_SPILL = 8;

    private final Graph graph;
    private final List<RootSlot> roots;
    private final int[] numbers;

    /** For each root, the blocks that read its word before they set it. */
    private final List<List<Block>> readers = new ArrayList<>();

    /** For each root, the calls that come before a read in the same block, and after the access before that. */
    private final long[] callsBeforeReads;

    // By block index.
    private final int[] calls;
    private final @Nullable IntList[] liveOut;

    // By block index: the last walk whose root the block sets, or is live at its end.
    private final int[] sets;
    private final int[] reached;
    private int walk;

    /** Takes the roots that are used, and by node id their places in that list. */
    LiveRoots(Graph graph, List<RootSlot> roots, int[] numbers) {
        this.graph = graph;
        this.roots = roots;
        this.numbers = numbers;
        callsBeforeReads = new long[roots.size()];
        calls = new int[graph.blockLimit()];
        liveOut = new IntList[graph.blockLimit()];
        sets = new int[graph.blockLimit()];
        reached = new int[graph.blockLimit()];
        findReads();
    }

    private void findReads() {
        roots.forEach(root -> readers.add(new ArrayList<>()));
        Block[] lastSeenIn = new Block[roots.size()];
        int[] callsThen = new int[roots.size()];
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof RootAccess access && !access.is(Op.ROOT_TAG)) {
                    int number = numbers[access.root().id()];
                    boolean isFirst = lastSeenIn[number] != block;
                    if (access.is(Op.ROOT_GET)) {
                        callsBeforeReads[number] += calls[block.index()] - (isFirst ? 0 : callsThen[number]);
                        if (isFirst) {
                            readers.get(number).add(block);
                        }
                    }
                    lastSeenIn[number] = block;
                    callsThen[number] = calls[block.index()];
                } else if (node instanceof Call call && call.mayCollect()) {
                    calls[block.index()]++;
                }
            }
        }
    }

    /** Returns about what it costs to promote a root. It stops counting once that is above a limit. */
    long costOf(int number, long limit) {
        long[] cost = {COST_OF_SPILL * callsBeforeReads[number]};
        walkLiveOut(number, block -> {
            cost[0] += 1 + (long) COST_OF_SPILL * calls[block.index()];
            return cost[0] <= limit;
        });
        return cost[0];
    }

    /** Visits the blocks at whose ends a root is live, as long as the visitor says to go on. */
    private void walkLiveOut(int number, Predicate<Block> visitor) {
        walk++;
        for (Use use = roots.get(number).firstUse(); use != null; use = use.next()) {
            if (use.user().is(Op.ROOT_SET)) {
                sets[((RootAccess) use.user()).block().index()] = walk;
            }
        }
        List<Block> pending = new ArrayList<>(readers.get(number));
        while (!pending.isEmpty()) {
            Block block = pending.remove(pending.size() - 1);
            for (int i = 0; i < block.predecessorCount(); i++) {
                Block earlier = block.predecessor(i).from();
                if (reached[earlier.index()] != walk) {
                    reached[earlier.index()] = walk;
                    if (!visitor.test(earlier)) {
                        return;
                    }
                    if (sets[earlier.index()] != walk) {
                        pending.add(earlier);
                    }
                }
            }
        }
    }

    private IntList liveAtEndOf(Block block) {
        IntList live = liveOut[block.index()];
        if (live == null) {
            live = new IntList();
            liveOut[block.index()] = live;
        }
        return live;
    }

    /**
     * Returns, by node id, the numbers of the roots that live across each call, but for some; null if there are none.
     */
    int[] @Nullable [] acrossCalls(BitSet ignored) {
        IntStream.range(0, roots.size())
                .filter(number -> !ignored.get(number))
                .forEach(number -> walkLiveOut(number, block -> {
                    liveAtEndOf(block).add(number);
                    return true;
                }));
        int[][] across = new int[graph.nodeLimit()][];
        BitSet live = new BitSet();
        for (Block block : graph.blocks()) {
            live.clear();
            IntList atEnd = liveAtEndOf(block);
            for (int i = 0; i < atEnd.size(); i++) {
                live.set(atEnd.get(i));
            }
            for (FixedNode node = block.terminator(); node != null; node = node.previous()) {
                if (node instanceof RootAccess access && !access.is(Op.ROOT_TAG)) {
                    int number = numbers[access.root().id()];
                    live.set(number, access.is(Op.ROOT_GET) && !ignored.get(number));
                } else if (node instanceof Call call && call.mayCollect() && !live.isEmpty()) {
                    across[call.id()] = live.stream().toArray();
                }
            }
        }
        return across;
    }
}
