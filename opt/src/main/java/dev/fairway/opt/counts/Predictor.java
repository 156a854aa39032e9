package dev.fairway.opt.counts;

import java.util.Arrays;

/**
 * Estimates how often a branch is mispredicted, from runs of its consecutive outcomes. A table of two-bit counters,
 * indexed by the branch's last few outcomes, predicts each one before it learns it. Several lengths of history are
 * tried, as a processor tries them, and the best one counts.
 */
public final class Predictor {
    /** The outcomes in a full run. */
    public static final int RUN_LENGTH = Long.SIZE - 1;

    /** The longest period that is looked for: that of the test of a loop with 16 trips. */
    public static final int MAX_PERIOD = 17;

    private static final int MIN_PERIODS_SEEN = 4;
    private static final int[] HISTORY_LENGTHS = {1, 4, 8, 12};
    private static final int WEAKLY_FALSE = 1;
    private static final int WEAKLY_TRUE = 2;
    private static final int STRONGLY_TRUE = 3;

    private Predictor() {}

    /**
     * Returns a branch's counts, with how many were missed: never more than by always guessing the commoner outcome.
     *
     * @param runs in each, the bits below the highest one are outcomes, the latest lowest
     */
    public static Site twoWay(long whenTrue, long whenFalse, long[] runs) {
        long best = Math.min(whenTrue, whenFalse);
        for (int i = 0; i < HISTORY_LENGTHS.length && best > 0; i++) {
            double rate = rate(runs, HISTORY_LENGTHS[i], whenTrue > whenFalse ? WEAKLY_TRUE : WEAKLY_FALSE);
            best = Math.min(best, Math.round(rate * (whenTrue + whenFalse)));
        }
        int[] gaps = gaps(runs, whenTrue < whenFalse);
        int period = 2;
        for (int length = period; length <= MAX_PERIOD; length++) {
            period = gaps[length] > gaps[period] ? length : period;
        }
        double share = (double) gaps[period] / Math.max(1, Arrays.stream(gaps).sum());
        return gaps[period] >= MIN_PERIODS_SEEN && share > 0.5
                ? new Site.TwoWay(whenTrue, whenFalse, best, period, (long) (share * Math.min(whenTrue, whenFalse)))
                : new Site.TwoWay(whenTrue, whenFalse, best);
    }

    /** Counts the distances from each rare outcome to the next one, and in the last place all that are too long. */
    private static int[] gaps(long[] runs, boolean rareOutcome) {
        int[] gaps = new int[MAX_PERIOD + 2];
        for (long run : runs) {
            long rare = rareOutcome ? run : ~run;
            for (int bit = lengthOf(run) - 1; bit >= MAX_PERIOD; bit--) {
                if ((rare >>> bit & 1) != 0) {
                    gaps[Math.min(MAX_PERIOD, Long.numberOfLeadingZeros(rare << (Long.SIZE - bit))) + 1]++;
                }
            }
        }
        return gaps;
    }

    /**
     * Returns the same from a count of full runs and of their one bits. Racing threads may have left these at odds.
     *
     * @param runs some of the full ones, and last the one that is not full
     */
    public static Site twoWayOfRuns(long fullRuns, long ones, long[] runs) {
        long lastRun = runs[runs.length - 1];
        long total = fullRuns * RUN_LENGTH + lengthOf(lastRun | 1);
        // Each run has one bit set that is no outcome.
        long whenTrue = Math.max(0, Math.min(ones + Long.bitCount(lastRun) - (fullRuns + 1), total));
        return twoWay(whenTrue, total - whenTrue, runs);
    }

    private static double rate(long[] runs, int historyLength, int initialState) {
        byte[] states = new byte[1 << historyLength];
        Arrays.fill(states, (byte) initialState);
        int predicted = 0;
        int missed = 0;
        for (long run : runs) {
            for (int bit = lengthOf(run) - historyLength - 1; bit >= 0; bit--) {
                int history = (int) (run >>> (bit + 1)) & (states.length - 1);
                boolean outcome = (run >>> bit & 1) != 0;
                int state = states[history];
                predicted++;
                missed += (state >= WEAKLY_TRUE) == outcome ? 0 : 1;
                states[history] = (byte) (outcome ? Math.min(state + 1, STRONGLY_TRUE) : Math.max(state - 1, 0));
            }
        }
        return predicted == 0 ? 1 : (double) missed / predicted;
    }

    /** Returns the number of outcomes in a run. */
    public static int lengthOf(long run) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(run);
    }
}
