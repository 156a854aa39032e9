package dev.fairway.opt.counts;

import dev.fairway.ir.unit.FunctionDefinition;
import java.util.List;

/**
 * The counts from which a call and a loop matter to a program's time. Each is a share of the whole run, so that a
 * longer run of the same program does not make more of it hot.
 *
 * @param ofCall how often a hot call runs at least
 * @param ofLoop how often the header of a hot loop runs at least
 * @param sizePerCount the instructions that are worth adding for each call or branch that this saves in the profile
 */
public record HotCounts(long ofCall, long ofLoop, double sizePerCount) {
    /** The program may grow by this many times the share of its calls and branches that it saves. */
    private static final double GROWTH_PER_GAIN = 8;

    /** Any hot call is worth this many instructions. */
    private static final int LEAST_SIZE = 30;

    /** For part of a program, of which neither the size nor the whole run is known. */
    public HotCounts(long ofCall, long ofLoop) {
        this(ofCall, ofLoop, Double.POSITIVE_INFINITY);
    }
    /** A call is hot if it makes one in this many of all the program's calls, which leaves few enough to inline. */
    private static final int CALL_SHARE = 10000;

    /**
     * A loop is hot if it has one round for this many of all the program's calls and branches. Unrolling a colder one
     * would add code and save no time that shows.
     */
    private static final int LOOP_SHARE = 200;

    /** What runs less often than this is not hot, however short the run. */
    public static final HotCounts LEAST = new HotCounts(50, 2000);

    /** Returns the instructions that inlining a hot call may add, given its count. */
    public double sizeWorth(double count) {
        return Math.max(LEAST_SIZE, count * sizePerCount);
    }

    /** Takes the functions with their entry counts from before inlining. */
    public static HotCounts of(List<FunctionDefinition> functions) {
        double calls = 0;
        for (FunctionDefinition function : functions) {
            calls += Math.max(0, function.graph().entryCount());
        }
        HotCounts hot = of(calls, 0, 0);
        return new HotCounts(hot.ofCall, hot.ofLoop);
    }

    /** Takes how many calls and how many branches ran in all, and the nodes of the program. */
    public static HotCounts of(double calls, double branches, long nodes) {
        long ofCall = (long) (calls / CALL_SHARE);
        long ofLoop = (long) ((calls + branches) / LOOP_SHARE);
        return new HotCounts(
                Math.max(LEAST.ofCall, ofCall),
                Math.max(LEAST.ofLoop, ofLoop),
                GROWTH_PER_GAIN * nodes / Math.max(1, calls + branches));
    }
}
