package dev.fairway.bench.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EstimateTest {
    private static final int TRIALS = 500;

    /** The logarithms are 0, 1 and 2: their mean is 1, its variance 1/3, and Student's factor for 2 degrees 4.3027. */
    @Test
    void givesStudentsIntervalOnLogarithms() {
        Estimate estimate = Estimate.of(List.of(1.0, Math.E, Math.E * Math.E));
        assertThat(estimate.value()).isCloseTo(Math.E, within(1e-9));
        assertThat(Math.log(estimate.low())).isCloseTo(1 - 4.3027 / Math.sqrt(3), within(1e-4));
        assertThat(Math.log(estimate.high())).isCloseTo(1 + 4.3027 / Math.sqrt(3), within(1e-4));
    }

    @Test
    void pairsCancelWhatSlowsAWholeRound() {
        Estimate ratio = Estimate.ofPairs(List.of(0.9, 1.8, 2.7), List.of(1.0, 2.0, 3.0));
        assertThat(ratio.low()).isCloseTo(0.9, within(1e-9));
        assertThat(ratio.verdict()).isEqualTo(Verdict.FASTER);
    }

    @Test
    void theMeanOfEquallyNoisyEstimatesIsSurerThanEach() {
        Estimate mean = Estimate.mean(List.of(new Estimate(Math.log(2), 0.01, 4), new Estimate(Math.log(8), 0.01, 4)));
        assertThat(mean.value()).isCloseTo(4, within(1e-9));
        assertThat(mean.variance()).isCloseTo(0.005, within(1e-12));
        assertThat(mean.degreesOfFreedom()).isCloseTo(8, within(1e-9));
    }

    @Test
    void timesWithoutNoiseHaveAnIntervalOfNoWidth() {
        Estimate ratio = Estimate.of(List.of(2.0, 2.0)).over(Estimate.of(List.of(1.0, 1.0)));
        assertThat(ratio.high()).isCloseTo(2, within(1e-9));
    }

    @Test
    void lessThanOnePercentIsNoDifferenceHoweverSteady() {
        assertThat(Estimate.of(List.of(1.008, 1.008)).verdict()).isEqualTo(Verdict.NO_DIFFERENCE);
        assertThat(Estimate.of(List.of(1.012, 1.012)).verdict()).isEqualTo(Verdict.SLOWER);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.015, 0.03, 0.3})
    void aProgramAgainstItselfIsNoDifferenceNineTimesInTen(double noise) {
        assertThat(share(Verdict.NO_DIFFERENCE, 1, noise)).isGreaterThan(0.9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.015, 0.03})
    void aSlowdownOfFivePercentIsFoundNineTimesInTen(double noise) {
        assertThat(share(Verdict.SLOWER, 1.05, noise)).isGreaterThan(0.9);
    }

    @Test
    void patienceEndsNoisyRoundsButNotBeforeTheLeastNumber() {
        List<Double> steady = List.of(1.0, 1.0, 1.0, 1.0, 1.0);
        List<Double> noisy = List.of(1.0, 2.0, 1.0, 2.0, 1.0);
        assertThat(StoppingRule.DEFAULT.isEnough(List.of(steady, noisy), Duration.ZERO))
                .isFalse();
        assertThat(StoppingRule.DEFAULT.isEnough(List.of(steady, noisy), Duration.ofHours(1)))
                .isTrue();
        assertThat(StoppingRule.DEFAULT.isEnough(List.of(steady.subList(0, 4)), Duration.ofHours(1)))
                .isFalse();
    }

    /**
     * Simulates a shared machine, on which a round takes half a second. Its speed drifts by 30% from round to round.
     * Each run has noise of its own, three times as much in one run of twenty, and each executable a slight bias.
     */
    private static double share(Verdict verdict, double slowdown, double noise) {
        Random random = new Random(1);
        int found = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>());
            double[] work = {1, slowdown * Math.exp(0.004 * random.nextGaussian())};
            for (int round = 0; !StoppingRule.DEFAULT.isEnough(times, Duration.ofMillis(500L * round)); round++) {
                double drift = Math.exp(0.3 * random.nextGaussian());
                for (int build = 0; build < work.length; build++) {
                    double spread = random.nextInt(20) == 0 ? 3 * noise : noise;
                    times.get(build).add(work[build] * drift * Math.exp(spread * random.nextGaussian()));
                }
            }
            found += Estimate.ofPairs(times.get(1), times.get(0)).verdict() == verdict ? 1 : 0;
        }
        return (double) found / TRIALS;
    }
}
