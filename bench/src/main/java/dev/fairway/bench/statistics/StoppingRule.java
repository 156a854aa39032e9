package dev.fairway.bench.statistics;

import java.time.Duration;
import java.util.List;

/**
 * Decides how many rounds to measure. It looks at the width of the intervals and never at where they lie, so it does
 * not go on until it finds a difference.
 *
 * @param patience after this time, only the least number of rounds is still completed
 */
public record StoppingRule(int minRounds, int maxRounds, Duration patience) {
    public static final StoppingRule DEFAULT = new StoppingRule(5, 100, Duration.ofSeconds(15));

    /** Narrow enough to tell 5% from nothing. */
    private static final double TARGET_MARGIN = 0.02;

    public static StoppingRule exactly(int rounds) {
        return new StoppingRule(rounds, rounds, Duration.ZERO);
    }

    /** Takes each build's times so far, the reference's first. */
    public boolean isEnough(List<List<Double>> times, Duration elapsed) {
        List<Double> reference = times.get(0);
        if (reference.size() < minRounds) {
            return false;
        }
        return reference.size() >= maxRounds
                || elapsed.compareTo(patience) >= 0
                || times.stream()
                        .allMatch(each -> Estimate.ofPairs(each, reference).margin() <= TARGET_MARGIN);
    }
}
