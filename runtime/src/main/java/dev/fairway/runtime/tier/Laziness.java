package dev.fairway.runtime.tier;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A program's part in compiling functions on their first call.
 *
 * @param functions the lazy functions for which it has stubs or, with a parent, the one that it defines
 * @param parent the program that has the stub, whose exports it can import, and with which it is freed
 */
public record Laziness(Set<String> functions, @Nullable LoadedProgram parent) {
    public static final Laziness NONE = new Laziness(Set.of(), null);

    boolean hasStub(String function) {
        return parent == null && functions.contains(function);
    }

    boolean hasStubs() {
        return parent == null && !functions.isEmpty();
    }
}
