package dev.fairway.ir.graph;

/** Copies, moves or fills a range of bytes. A length of zero touches nothing. */
public final class BulkMemory extends FixedNode {
    private final boolean isInline;

    public BulkMemory(Op op, Node destination, Node source, Node length) {
        this(op, destination, source, length, false);
    }

    public BulkMemory(Op op, Node destination, Node source, Node length, boolean isInline) {
        super(op, null, destination, source, length);
        this.isInline = isInline;
    }

    /** Tells whether this copy or fill must be done without calling the C library. */
    public boolean isInline() {
        return isInline;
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
