package dev.fairway.ir.graph;

import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a trap before it happens. A copy of a node keeps its site, and two traps can stand for each
 * other only if their sites are equal.
 *
 * @param function the function in which the trap was written, wherever it has been inlined since
 * @param code means something to the front end alone
 */
public record TrapSite(
        TrapReason reason, String function, @Nullable SourcePosition position, int code) {
    /** Returns a site with no position and no code. */
    public static TrapSite of(TrapReason reason, String function) {
        return new TrapSite(reason, function, null, 0);
    }

    public NodeSourcePosition origin() {
        return NodeSourcePosition.of(function, position);
    }

    /** Takes the stack, from this site's own frame on. With none, that frame stands alone. */
    public TrapException toException(long value, List<SourceFrame> frames) {
        return frames.isEmpty()
                ? new TrapException(reason, function, position, code, value)
                : new TrapException(reason, code, value, frames);
    }

    // A record's own equals and hashCode take milliseconds to link, which every run would pay.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TrapSite that
                && reason == that.reason
                && code == that.code
                && function.equals(that.function)
                && Objects.equals(position, that.position);
    }

    @Override
    public int hashCode() {
        return Objects.hash(reason.ordinal(), function, position, code);
    }
}
