package dev.fairway.skiff.emit;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.skiff.layout.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the scripts of one engine share, as far as compiling them needs it. */
public final class Session {
    /** The host function that makes room: {@code (bytes) -> bool}. */
    public static final String COLLECT = "skiff.collect";

    /** The one that calls a Java function: {@code (number, values, count) -> bool}. The result replaces the first. */
    public static final String CALL = "skiff.call";

    /** The one that makes a value of what was caught: {@code (error, detail, result) -> bool}. */
    public static final String CAUGHT = "skiff.caught";

    /** The places that call routines, by {@linkplain dev.fairway.skiff.layout.Layout#SITE number}. */
    public final List<SourcePosition> sites = new ArrayList<>();

    /** The number of each function that is written in Java. */
    public final Map<String, Integer> javaFunctions = new HashMap<>();

    /** The number of each global that later scripts can see. */
    public final Map<String, Integer> globals = new LinkedHashMap<>();

    private int globalCount;

    /** Returns the name of the function that runs a script, counted from zero. */
    public static String entry(int script) {
        return "skiff.script." + script;
    }

    /** Returns the number of a Java function, which is the next free one if the name is new. */
    public int javaFunction(String name) {
        return javaFunctions.computeIfAbsent(name, unused -> javaFunctions.size());
    }

    public int globalCount() {
        return globalCount;
    }

    public int newGlobal() {
        if (globalCount == Layout.MAX_GLOBALS) {
            throw new FairwayException("Skiff has room for " + Layout.MAX_GLOBALS + " global variables, and no more");
        }
        return globalCount++;
    }
}
