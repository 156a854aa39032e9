package dev.fairway.bench.statistics;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * A positive quantity, with a 95% confidence interval. A machine's noise multiplies times, so all the arithmetic is on
 * logarithms: the value is a geometric mean, and the interval is Student's. Independent estimates combine by adding
 * their variances, with the degrees of freedom of Welch and Satterthwaite.
 *
 * @param variance that of {@code logarithm}, not that of one sample
 */
public record Estimate(double logarithm, double variance, double degreesOfFreedom) {
    /** One sample says nothing about the noise. */
    public static final int MIN_SAMPLES = 2;

    private static final double UPPER_QUANTILE = 0.975;

    /**
     * What more rounds do not average away: two copies of one executable lie in other physical pages, and so differ a
     * little. It also makes up for rounds that stop early because they happened to agree.
     */
    private static final double RESOLUTION = Math.log(1.01);

    public static Estimate of(List<Double> samples) {
        if (samples.size() < MIN_SAMPLES) {
            throw new IllegalArgumentException("too few samples: " + samples);
        }
        SummaryStatistics logarithms = new SummaryStatistics();
        samples.forEach(sample -> logarithms.addValue(Math.log(sample)));
        return new Estimate(logarithms.getMean(), logarithms.getVariance() / samples.size(), samples.size() - 1);
    }

    /** Estimates a ratio from times of the same rounds. Whatever slowed a whole round cancels out. */
    public static Estimate ofPairs(List<Double> times, List<Double> references) {
        return of(IntStream.range(0, times.size())
                .mapToObj(round -> times.get(round) / references.get(round))
                .toList());
    }

    /** Returns the geometric mean of independent estimates. */
    public static Estimate mean(List<Estimate> estimates) {
        Estimate product = estimates.stream().reduce(Estimate::times).orElseThrow();
        double count = estimates.size();
        return new Estimate(product.logarithm / count, product.variance / (count * count), product.degreesOfFreedom);
    }

    /** Divides by an independent estimate. */
    public Estimate over(Estimate other) {
        return times(new Estimate(-other.logarithm, other.variance, other.degreesOfFreedom));
    }

    private Estimate times(Estimate other) {
        double sum = variance + other.variance;
        double spread =
                variance * variance / degreesOfFreedom + other.variance * other.variance / other.degreesOfFreedom;
        return new Estimate(logarithm + other.logarithm, sum, spread == 0 ? 1 : sum * sum / spread);
    }

    public double value() {
        return Math.exp(logarithm);
    }

    public double low() {
        return Math.exp(logarithm - margin());
    }

    public double high() {
        return Math.exp(logarithm + margin());
    }

    /** Returns how far the interval reaches to either side: 0.02 for about 2%. */
    public double margin() {
        return new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability(UPPER_QUANTILE)
                * Math.sqrt(variance);
    }

    /** Reads this as a ratio of times. It shows a difference if the whole interval is more than 1% off. */
    public Verdict verdict() {
        if (Math.abs(logarithm) <= margin() + RESOLUTION) {
            return Verdict.NO_DIFFERENCE;
        }
        return logarithm < 0 ? Verdict.FASTER : Verdict.SLOWER;
    }
}
