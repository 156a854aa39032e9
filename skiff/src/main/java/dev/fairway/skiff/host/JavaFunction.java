package dev.fairway.skiff.host;

import org.jspecify.annotations.Nullable;

/** A function that scripts call and Java carries out. */
@FunctionalInterface
public interface JavaFunction {
    @Nullable
    Object call(Arguments arguments);
}
