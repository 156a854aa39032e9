package dev.fairway.opt.probability;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import java.util.Locale;
import java.util.function.Consumer;

/** Words the remarks about hints that a measurement proves wrong. */
public final class Contradictions {
    // A hint is wrong if it gives an edge at least the first probability, and the edge has less than the second.
    private static final double HINTED_LIKELY = 0.8;
    private static final double MEASURED_UNLIKELY = 0.5;

    private Contradictions() {}

    /** Holds the probabilities that a hint gives to a branch's edges against the measured ones that they have. */
    public static void report(double[] hinted, Branch measured, Consumer<String> remarks) {
        for (int i = 0; i < hinted.length; i++) {
            Edge edge = measured.edge(i);
            if (hinted[i] >= HINTED_LIKELY && edge.probability() < MEASURED_UNLIKELY) {
                remarks.accept("the profile contradicts the hint that " + describe(measured) + " usually goes to "
                        + edge.to() + ": it did in " + percent(edge.probability()) + " of its executions");
            }
        }
    }

    public static String ofUnpredictable(Branch branch, double mispredictionRate) {
        return "the profile contradicts the hint that " + describe(branch) + " is unpredictable: "
                + percent(mispredictionRate) + " of its executions were mispredicted";
    }

    private static String describe(Branch branch) {
        return "the " + branch.op().mnemonic() + " in " + branch.block();
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
