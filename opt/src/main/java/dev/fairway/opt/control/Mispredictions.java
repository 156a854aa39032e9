package dev.fairway.opt.control;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Switch;
import java.util.Map;

/** How often branches are mispredicted, and what becomes of that when branches are merged or split. */
public final class Mispredictions {
    private Mispredictions() {}

    static boolean areKnown(Branch branch) {
        return !Double.isNaN(branch.mispredictionRate());
    }

    /** Returns the known rate, or else that of a predictor which always picks the likelier edge. */
    public static double of(If branch) {
        return areKnown(branch) ? branch.mispredictionRate() : ofRarerEdge(branch);
    }

    /**
     * Returns the rate of one branch that stands for two. It is missed no more often than both together were, nor more
     * often than it takes its rarer edge.
     *
     * @param reach the share of the first one's runs that came to the second
     * @param probability that of either edge of the new branch
     */
    static double ofMerged(If first, double reach, If second, double probability) {
        return Math.min(of(first) + reach * of(second), Math.max(0, Math.min(probability, 1 - probability)));
    }

    /** Likewise for any number of branches, each with its share of the first one's runs. */
    static double ofMerged(Map<If, Double> reaches, double probability) {
        double sum = reaches.entrySet().stream()
                .mapToDouble(each -> each.getValue() * of(each.getKey()))
                .sum();
        return Math.min(sum, Math.min(probability, 1 - probability));
    }

    /** Gives a rate to one of the tests that replace a switch. Estimated probabilities cannot bound it. */
    static void inherit(If test, Switch choice) {
        double most = choice.source() == Branch.Source.ESTIMATED ? Branch.UNPREDICTABLE : ofRarerEdge(test);
        test.setMispredictionRate(Math.min(choice.mispredictionRate(), most));
    }

    private static double ofRarerEdge(If branch) {
        return Math.min(branch.trueEdge().probability(), branch.falseEdge().probability());
    }
}
