package dev.fairway.skiff;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Java function that scripts can call. {@link Skiff} says how values cross. */
@FunctionalInterface
@SuppressWarnings("exports") // Callers do not need JSpecify.
public interface HostFunction {
    /** Returns the result. An unchecked exception becomes an error at the call, which the script can catch. */
    @Nullable
    Object call(List<@Nullable Object> arguments);
}
