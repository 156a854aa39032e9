package dev.fairway.ir.graph;

/**
 * The layout of what a call with a {@link Passing.Kind#RESUME_POINT} records: all that is needed to go on behind it,
 * since its function keeps nothing in a register meanwhile. {@link Op#RESUME} does so, and a stack walk starts there.
 */
public final class ResumePoint {
    public static final int STACK_POINTER = 0;
    public static final int FRAME_POINTER = 8;
    public static final int RETURN_ADDRESS = 16;
    public static final int BYTES = 24;

    private ResumePoint() {}
}
