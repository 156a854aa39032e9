package dev.fairway.opt.profile;

import dev.fairway.ir.unit.FunctionDefinition;
import java.util.List;

/** Tells which calls matter to a program's time. */
public final class HotCalls {
    /** A call is hot if it makes one in this many of all the program's calls. */
    private static final int SHARE = 2000;

    /** In a run that is this short, nothing is hot. */
    private static final int MIN_HOT_COUNT = 50;

    private HotCalls() {}

    /** Returns the count from which a call is hot, by the entry counts from before inlining. */
    public static long threshold(List<FunctionDefinition> functions) {
        double calls = 0;
        for (FunctionDefinition function : functions) {
            calls += Math.max(0, function.graph().entryCount());
        }
        return Math.max(MIN_HOT_COUNT, (long) (calls / SHARE));
    }
}
