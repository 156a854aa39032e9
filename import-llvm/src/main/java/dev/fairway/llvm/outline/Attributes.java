package dev.fairway.llvm.outline;

import dev.fairway.llvm.type.LlvmType;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a function, a call, a parameter or a result, as far as they matter to us.
 *
 * @param byValue the type that {@code byval} names
 * @param alignment zero if none is given
 * @param stackAlignment of an argument that goes on the stack; zero if none is given
 */
public record Attributes(int flags, @Nullable LlvmType byValue, int alignment, int stackAlignment) {
    public static final Attributes NONE = new Attributes(0, null, 0, 0);

    /** An attribute with no argument. */
    public enum Flag {
        SIGN_EXTEND,
        ZERO_EXTEND,
        RESULT_ADDRESS,
        NO_RETURN,
        RETURNS_TWICE,
        COLD,
        INLINE_HINT,
        ALWAYS_INLINE,
        NO_INLINE,
        WILL_RETURN,
        NO_READS,
        NO_WRITES;

        int bit() {
            return 1 << ordinal();
        }
    }

    public boolean has(Flag flag) {
        return (flags & flag.bit()) != 0;
    }

    public Attributes with(Flag flag) {
        return new Attributes(flags | flag.bit(), byValue, alignment, stackAlignment);
    }

    /** Adds what a callee's header says to what a call says. */
    public Attributes and(Attributes other) {
        if (other == NONE || this == NONE) {
            return other == NONE ? this : other;
        }

        return new Attributes(
                flags | other.flags,
                byValue != null ? byValue : other.byValue,
                alignment != 0 ? alignment : other.alignment,
                stackAlignment != 0 ? stackAlignment : other.stackAlignment);
    }
}
