package dev.fairway.codegen.object;

import java.util.List;

/**
 * How to find the caller from some point of a function. Registers have their DWARF numbers, and the <i>top</i> of a
 * frame is where the stack pointer was before the call.
 *
 * @param base a register that points into the frame
 * @param distance from there up to the top
 * @param saved the registers that are on the stack, in the order in which the prologue saves them
 * @param isSigned whether the return address bears a signature, which an unwinder must take off
 */
public record UnwindState(int base, int distance, List<Saved> saved, boolean isSigned) {
    public UnwindState(int base, int distance, List<Saved> saved) {
        this(base, distance, saved, false);
    }

    /** A register, and how far below the top its caller's value lies. */
    public record Saved(int register, int depth) {}

    /** The state that holds from an offset in the code until the next change. */
    public record Change(int offset, UnwindState state) implements FrameInfo.Entry {}

    /** Returns how far below the top a register was saved; zero if it was not. */
    public int depthOf(int register) {
        for (Saved each : saved) {
            if (each.register == register) {
                return each.depth;
            }
        }
        return 0;
    }
}
