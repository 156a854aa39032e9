package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A stretch of an array of blocks, which cannot be changed. Analyses return it by this type, so that even the JVM's
 * quick compiler inlines a loop over it.
 */
public final class BlockList extends AbstractList<Block> implements RandomAccess {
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
        return blocks[from + Objects.checkIndex(index, to - from)];
    }

    @Override
    public Iterator<Block> iterator() {
        return new Cursor(blocks, from, to);
    }

    private static final class Cursor implements Iterator<Block> {
        private final Block[] blocks;
        private final int end;
        private int next;

        Cursor(Block[] blocks, int start, int end) {
            this.blocks = blocks;
            this.next = start;
            this.end = end;
        }

        @Override
        public boolean hasNext() {
            return next < end;
        }

        @Override
        public Block next() {
            return blocks[advance()];
        }

        private int advance() {
            if (next == end) {
                throw new NoSuchElementException();
            }
            return next++;
        }
    }
}
