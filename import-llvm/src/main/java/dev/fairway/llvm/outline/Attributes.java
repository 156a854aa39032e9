package dev.fairway.llvm.outline;

import dev.fairway.ir.graph.Trait;
import dev.fairway.llvm.type.LlvmType;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a function, a call, a parameter or a result, as far as they matter to us.
 *
 * @param byValue the type that {@code byval} names; or {@code elementtype}, on an operand of an asm statement
 * @param alignment zero if none is given
 * @param stackAlignment of an argument that goes on the stack; zero if none is given
 */
public record Attributes(
        int flags,
        @Nullable LlvmType byValue,
        int alignment,
        int stackAlignment,
        @Nullable String section) {
    public static final Attributes NONE = new Attributes(0, null, 0, 0, null);

    /** An attribute with no argument. */
    public enum Flag {
        SIGN_EXTEND,
        ZERO_EXTEND,
        RESULT_ADDRESS,
        WILL_RETURN,
        NO_READS,
        NO_WRITES,
        NO_ALIAS,
        IN_COMDAT,
        EXTERNALLY_INITIALIZED,
        NO_RETURN(Trait.NO_RETURN, true),
        RETURNS_TWICE(Trait.RETURNS_TWICE, true),
        COLD(Trait.COLD, true),
        INLINE_HINT(Trait.INLINE_HINT, true),
        ALWAYS_INLINE(Trait.ALWAYS_INLINE, true),
        NO_INLINE(Trait.NO_INLINE, true),
        NO_BUILTIN(Trait.NO_BUILTIN, true),
        NOT_TAIL_CALLED(Trait.NO_TAIL_CALLS, true),
        NO_TAIL_CALLS(Trait.NO_TAIL_CALLS, false),
        FRAME_POINTER(Trait.FRAME_POINTER, false),
        STACK_PROBES(Trait.STACK_PROBES, false),
        STACK_PROTECTOR(Trait.STACK_PROTECTOR, false),
        STACK_PROTECTOR_ALWAYS(Trait.STACK_PROTECTOR_ALWAYS, false),
        SSSE3(Trait.SSSE3, false),
        SSE4_1(Trait.SSE4_1, false),
        SSE4_2(Trait.SSE4_2, false),
        AVX(Trait.AVX, false),
        AVX2(Trait.AVX2, false),
        FMA(Trait.FMA, false);

        private static final Flag[] ALL = values();

        private final @Nullable Trait trait;
        private final boolean concernsCalls;

        Flag() {
            this(null, false);
        }

        Flag(@Nullable Trait trait, boolean concernsCalls) {
            this.trait = trait;
            this.concernsCalls = concernsCalls;
        }

        int bit() {
            return 1 << ordinal();
        }
    }

    public boolean has(Flag flag) {
        return (flags & flag.bit()) != 0;
    }

    public Attributes with(Flag flag) {
        return new Attributes(flags | flag.bit(), byValue, alignment, stackAlignment, section);
    }

    /** Returns the traits that single flags stand for, of a call or else of a function. */
    public Set<Trait> traits(boolean ofCall) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (int rest = flags; rest != 0; rest &= rest - 1) {
            Flag flag = Flag.ALL[Integer.numberOfTrailingZeros(rest)];
            if (flag.trait != null && (flag.concernsCalls || !ofCall)) {
                traits.add(flag.trait);
            }
        }
        return traits;
    }

    /** Adds what is said elsewhere, as in a group or in a callee's header. */
    public Attributes and(Attributes other) {
        if (other == NONE || this == NONE) {
            return other == NONE ? this : other;
        }
        return new Attributes(
                flags | other.flags,
                byValue != null ? byValue : other.byValue,
                alignment != 0 ? alignment : other.alignment,
                stackAlignment != 0 ? stackAlignment : other.stackAlignment,
                section != null ? section : other.section);
    }
}
