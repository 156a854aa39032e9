package dev.fairway.runtime.tier;

import dev.fairway.ir.graph.Prototype;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program's part in compiling functions on their first call.
 *
 * @param functions the lazy functions that it declares or, with a parent, the one that it defines
 * @param firstNumber that by which the host function {@link #DEFINE} knows the first that it declares; the others
 * follow
 * @param parent the program that has declared the function, whose exports it can import, and with which it is freed
 */
public record Laziness(
        Map<String, Prototype> functions,
        long firstNumber,
        @Nullable LoadedProgram parent) {
    public static final Laziness NONE = new Laziness(Map.of(), 0, null);

    /** The host function that takes a lazy function's number, and loads its body. */
    public static final String DEFINE = "fairway.define_lazily";

    boolean declaresAny() {
        return parent == null && !functions.isEmpty();
    }
}
