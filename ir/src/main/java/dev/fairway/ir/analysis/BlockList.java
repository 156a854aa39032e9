package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/** A stretch of an array of blocks, which cannot be changed. It saves the layers of the JDK's views of an array. */
final class BlockList extends AbstractList<Block> implements RandomAccess {
    private final Block[] blocks;
    private final int from;
    private final int to;

    BlockList(Block[] blocks) {
        this(blocks, 0, blocks.length);
    }

    BlockList(Block[] blocks, int from, int to) {
        this.blocks = blocks;
        this.from = from;
        this.to = to;
    }

    @Override
    public int size() {
        return to - from;
    }

    @Override
    public Block get(int index) {
        if (index < 0 || index >= to - from) {
            throw new IndexOutOfBoundsException(index);
        }
        return blocks[from + index];
    }

    @Override
    public Iterator<Block> iterator() {
        return new Iterator<>() {
            private int next = from;

            @Override
            public boolean hasNext() {
                return next < to;
            }

            @Override
            public Block next() {
                if (next == to) {
                    throw new NoSuchElementException();
                }
                return blocks[next++];
            }
        };
    }
}
