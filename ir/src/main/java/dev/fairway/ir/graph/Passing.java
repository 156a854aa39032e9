package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * How one argument is passed.
 *
 * @param size bytes for {@link Kind#BY_VALUE}, arguments for {@link Kind#GROUP}
 * @param alignment of those two kinds, when they go on the stack
 * @param isUnsigned whether a plain i8 or i16 is extended with zeros, and not with its sign
 */
public record Passing(Type type, Kind kind, int size, int alignment, boolean isUnsigned) {
    private static final Passing[] PLAIN = new Passing[Type.values().length];

    static {
        for (Type type : Type.values()) {
            PLAIN[type.ordinal()] = new Passing(type, Kind.PLAIN, 0, 0, false);
        }
    }

    /** The cases that C ABIs tell apart. */
    public enum Kind {
        PLAIN,
        /** A pointer to bytes of which the callee gets a copy of its own, on the stack. */
        BY_VALUE,
        /** A pointer to where the callee leaves a result that is too large for registers. */
        RESULT_ADDRESS,
        /** The first of several arguments of one type that go either all in registers or all on the stack. */
        GROUP,
        /**
         * A pointer to a {@link ResumePoint}, which the call fills in and the callee does not get. Only lowering makes
         * it, as the last argument.
         */
        RESUME_POINT
    }

    public static Passing plain(Type type) {
        return PLAIN[type.ordinal()];
    }

    public static Passing unsigned(Type type) {
        return new Passing(type, Kind.PLAIN, 0, 0, true);
    }

    public static Passing byValue(int size, int alignment) {
        return new Passing(Type.PTR, Kind.BY_VALUE, size, alignment, false);
    }

    public static Passing resultAddress() {
        return new Passing(Type.PTR, Kind.RESULT_ADDRESS, 0, 0, false);
    }

    public static Passing group(Type type, int count, int alignment) {
        return new Passing(type, Kind.GROUP, count, alignment, false);
    }

    // Written out, like Prototype's.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Passing that
                && type == that.type
                && kind == that.kind
                && size == that.size
                && alignment == that.alignment
                && isUnsigned == that.isUnsigned;
    }

    @Override
    public int hashCode() {
        return (type.ordinal() * 31 + kind.ordinal()) * 31 + size;
    }
}
