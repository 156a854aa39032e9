package dev.fairway.skiff.compile;

import dev.fairway.skiff.layout.Shapes;
import org.jspecify.annotations.Nullable;

/** What an engine has for the script that is being compiled. */
public interface Environment {
    /** Tells whether a script can count on a global of this name. A late one counts on that only to call it. */
    boolean hasGlobal(String name);

    /** Returns the number of a global that scripts share, which is made if need be. */
    int global(String name);

    /** Returns the number of a function that is written in Java; null if there is none. */
    @Nullable
    Integer javaFunction(String name);

    Shapes shapes();
}
