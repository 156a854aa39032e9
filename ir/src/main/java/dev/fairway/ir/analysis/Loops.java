package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The loop forest of any control graph, by Havlak's algorithm: headers are taken from the innermost outwards, and each
 * collects the blocks that reach its back edges, with finished loops collapsed by union-find.
 */
public final class Loops {
    private final DepthFirstSearch search;
    private final @Nullable Loop[] innermost;
    private final List<Loop> all = new ArrayList<>();
    private final List<Loop> allToRead = Collections.unmodifiableList(all);
    private final BlockList nestedOrder;

    Loops(DepthFirstSearch search) {
        this.search = search;
        innermost = new Loop[search.number.length];
        if (search.hasCycle) {
            findLoops();
            Collections.reverse(all);
        }
        nestedOrder = all.isEmpty() ? search.reversePostOrder : nest();
    }

    private void findLoops() {
        int count = search.preOrder.size();
        int[] collapsedInto = new int[count];
        for (int block = 0; block < count; block++) {
            collapsedInto[block] = block;
        }
        // For the header of an irreducible loop, the blocks that enter the loop elsewhere.
        @Nullable IntList[] sideEntries = new IntList[count];
        IntList pending = new IntList();
        for (int header = count - 1; header >= 0; header--) {
            if (search.isHeader[search.preOrder.get(header).index()]) {
                pushPredecessors(header, pending, true);
                sideEntries[header] = collectLoop(header, pending, collapsedInto, sideEntries);
            }
        }
    }

    private IntList collectLoop(int header, IntList pending, int[] collapsedInto, @Nullable IntList[] sideEntries) {
        Loop loop = new Loop(search.preOrder.get(header));
        all.add(loop);
        innermost[loop.header().index()] = loop;
        IntList entries = new IntList();
        while (!pending.isEmpty()) {
            int member = find(collapsedInto, pending.removeLast());
            if (!search.isAncestor(header, member)) {
                loop.reducible = false;
                entries.add(member);
            } else if (member != header) {
                collapsedInto[member] = header;
                Block block = search.preOrder.get(member);
                Loop inner = innermost[block.index()];
                if (inner == null) {
                    innermost[block.index()] = loop;
                } else {
                    inner.parent = loop;
                }
                pushPredecessors(member, pending, false);
                IntList inherited = sideEntries[member];
                for (int i = 0; inherited != null && i < inherited.size(); i++) {
                    pending.add(inherited.get(i));
                }
                sideEntries[member] = null;
            }
        }
        return entries;
    }

    private void pushPredecessors(int number, IntList pending, boolean alongBackEdges) {
        for (int edge = search.firstEntry[number]; edge != DepthFirstSearch.NONE; edge = search.nextEntry[edge]) {
            if (search.isAncestor(number, search.source[edge]) == alongBackEdges) {
                pending.add(search.source[edge]);
            }
        }
    }

    private static int find(int[] collapsedInto, int start) {
        int block = start;
        while (collapsedInto[block] != block) {
            collapsedInto[block] = collapsedInto[collapsedInto[block]];
            block = collapsedInto[block];
        }
        return block;
    }

    /** Sizes the loops, then deals the blocks out in reverse post-order, each into the stretch of its loop. */
    private BlockList nest() {
        for (Block block : search.reversePostOrder) {
            Loop loop = innermost(block);
            if (loop != null) {
                loop.size++;
            }
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            Loop loop = all.get(i);
            loop.index = i;
            if (loop.parent != null) {
                loop.parent.size += loop.size;
            }
        }
        Block[] placed = new Block[search.reversePostOrder.size()];

        int outside = all.size();
        int[] nextFree = new int[outside + 1];
        for (Block block : search.reversePostOrder) {
            Loop loop = innermost(block);
            if (loop != null && loop.header() == block) {
                int owner = loop.parent == null ? outside : loop.parent.index;
                loop.depth = loop.parent == null ? 1 : loop.parent.depth + 1;
                loop.start = nextFree[owner];
                loop.blocks = new BlockList(placed, loop.start, loop.start + loop.size);
                nextFree[owner] += loop.size;
                nextFree[loop.index] = loop.start;
            }
            placed[nextFree[loop == null ? outside : loop.index]++] = block;
        }
        return new BlockList(placed);
    }

    /** Returns every loop, each before the loops inside it. */
    public List<Loop> all() {
        return allToRead;
    }

    /** Returns the innermost loop around a block; null if there is none, or the block is newer than this analysis. */
    public @Nullable Loop innermost(Block block) {
        return block.index() < innermost.length ? innermost[block.index()] : null;
    }

    /** Lists the edges that leave a loop, in the order of its blocks. */
    public List<Edge> exits(Loop loop) {
        List<Edge> exits = new ArrayList<>(2);
        for (Block block : loop.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                if (!contains(loop, block.successor(i).to())) {
                    exits.add(block.successor(i));
                }
            }
        }
        return exits;
    }

    public boolean isHeader(Block block) {
        Loop loop = innermost(block);
        return loop != null && loop.header() == block;
    }

    public boolean contains(Loop loop, Block block) {
        return loop.contains(innermost(block));
    }

    /**
     * Returns the blocks with each loop in one stretch. Where all loops are reducible, this is a reverse post-order;
     * in any case, a block comes after its dominators.
     */
    public BlockList nestedOrder() {
        return nestedOrder;
    }
}
