package dev.fairway.ir.text;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.unit.Limits;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the weights of a branch into probabilities and back, without loss. Weights that add up to one are taken as they
 * are, and others as proportions. The printer tries the spellings that read best, and keeps the first that is exact.
 */
final class Weights {
    /** Stands for one minus all the other weights. */
    private static final double REST = -1;

    private static final double TOLERANCE = 1e-6;
    private static final int SHORT_DIGITS = 6;
    private static final double MAX_DENOMINATOR = 1e7;

    private Weights() {}

    static double parse(FirTokens tokens) {
        if (tokens.accept("rest")) {
            return REST;
        }
        FirToken start = tokens.peek();
        double weight = Double.longBitsToDouble(Literal.parse(tokens).bits(Type.F64, tokens.source()));
        if (!(weight >= 0 && weight <= Limits.MAX_WEIGHT)) {
            throw tokens.error(start, "a weight must lie between 0 and 1e30");
        }
        return weight;
    }

    /** Returns a probability for each weight; null if {@code rest} is used twice, or nothing is left for it. */
    static double @Nullable [] probabilities(double[] weights) {
        double total = 0;
        int rests = 0;
        for (double weight : weights) {
            total += weight == REST ? 0 : weight;
            rests += weight == REST ? 1 : 0;
        }
        if (rests > 1 || (rests == 1 && total > 1)) {
            return null;
        }
        double[] probabilities = weights.clone();
        for (int i = 0; i < weights.length; i++) {
            if (weights[i] == REST) {
                probabilities[i] = 1 - total;
            } else if (rests == 0 && Math.abs(total - 1) > TOLERANCE) {
                probabilities[i] = total > 0 ? weights[i] / total : 1.0 / weights.length;
            }
        }
        return probabilities;
    }

    /** Returns a weight for each edge; none if the branch says no more than that its edges are guessed to be even. */
    static List<String> spell(Branch branch) {
        double[] exact = new double[branch.edgeCount()];
        Arrays.setAll(exact, i -> branch.edge(i).probability());
        if (branch.source() == Branch.Source.ESTIMATED && gives(new double[exact.length], exact)) {
            return List.of();
        }
        double[] withRest = Arrays.stream(exact).map(p -> isShort(p) ? p : REST).toArray();
        double[] best = gives(withRest, exact) ? withRest : wholeNumbers(exact);
        return Arrays.stream(gives(best, exact) ? best : exact)
                .mapToObj(Weights::spell)
                .toList();
    }

    private static String spell(double weight) {
        if (weight == REST) {
            return "rest";
        }
        return weight < 1e-9 && weight > 0
                ? Literal.spell(weight)
                : decimal(weight).toPlainString();
    }

    private static BigDecimal decimal(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros();
    }

    private static boolean isShort(double probability) {
        return decimal(probability).precision() <= SHORT_DIGITS;
    }

    private static boolean gives(double[] weights, double[] probabilities) {
        return Arrays.equals(probabilities(weights), probabilities);
    }

    /** Guesses the counts that the probabilities came from, by bringing them to a common denominator. */
    private static double[] wholeNumbers(double[] probabilities) {
        double scale = 1;
        for (int i = 0; i < probabilities.length && scale < MAX_DENOMINATOR; i++) {
            scale *= denominator(probabilities[i] * scale);
        }
        double total = scale;
        return Arrays.stream(probabilities).map(p -> Math.rint(p * total)).toArray();
    }

    /** Follows a continued fraction until it gives the value, or grows too fine. */
    private static double denominator(double value) {
        double previous = 0;
        double denominator = 1;
        double remainder = value;
        while (denominator < MAX_DENOMINATOR && Math.abs(value * denominator - Math.rint(value * denominator)) > 1e-8) {
            remainder = 1 / (remainder - Math.floor(remainder));
            double next = Math.floor(remainder) * denominator + previous;
            previous = denominator;
            denominator = next;
        }
        return denominator;
    }
}
