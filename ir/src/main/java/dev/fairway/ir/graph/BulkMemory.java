package dev.fairway.ir.graph;

/** Copies, moves or fills a range of bytes. A length of zero touches nothing. */
public final class BulkMemory extends FixedNode {
    public BulkMemory(Op op, Node destination, Node source, Node length) {
        super(op, null, destination, source, length);
    }

    public Node destination() {
        return input(0);
    }

    /** Returns the address to copy from or, for {@link Op#FILL}, the i8 to fill with. */
    public Node source() {
        return input(1);
    }

    /** Returns the count of bytes, an i64. */
    public Node length() {
        return input(2);
    }

    @Override
    public boolean mayWriteMemory() {
        return true;
    }
}
