package dev.fairway.skiff.engine;

import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.host.JavaFunction;
import dev.fairway.skiff.layout.GlobalAccess;

/** Gives their meaning to the names of {@linkplain Scope#LATE late} scripts. What it throws is an error at the name. */
public interface LateBinder {
    /** Tells whether a name stands for a script's function now, which hides a built-in. */
    boolean isFunction(String name);

    /** Fills an unbound global, unless the script is about to. Whoever binds a global must unbind it after the run. */
    void bind(String name, Slot global, GlobalAccess access);

    /** Returns the function of a global that has been given the tag {@code JAVA}. */
    JavaFunction function(String name);
}
