package dev.fairway.ir;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call on a stack of compiled functions. Immutable, and equal to any other with the same parts. */
public final class SourceFrame implements Serializable {
    private static final long serialVersionUID = 1;

    private final String function;
    private final @Nullable SourcePosition position;

    /** Makes a frame from a function's name, and a position or null. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public SourceFrame(String function, @Nullable SourcePosition position) {
        this.function = requireNonNull(function);
        this.position = position;
    }

    /** Returns the name of the function as it was written, even if it has been inlined. */
    public String function() {
        return function;
    }

    /** Returns the position that the front end gave to the call, or to the trap, at which the function stands. */
    public Optional<SourcePosition> position() {
        return Optional.ofNullable(position);
    }

    @Override
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFrame that
                && function.equals(that.function)
                && Objects.equals(position, that.position);
    }

    @Override
    public int hashCode() {
        return function.hashCode() * 31 + Objects.hashCode(position);
    }

    /** Returns {@code function (file:line:column)}, or the name alone if there is no position. */
    @Override
    public String toString() {
        return position == null ? function : function + " (" + position + ")";
    }
}
