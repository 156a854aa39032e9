package dev.fairway.opt.control;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.decision.Figures;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides for the rules that speculate. It weighs, in rough cycles, the work that speculation wastes against
 * the branch and its mispredictions. Where their rate is not known, they are taken to be as frequent as its rarer edge.
 *
 * <p>What an arm costs is read from the graph each time, and includes what was speculated into it before, so repeated
 * folding cannot pile up more than one decision would allow.
 */
final class SpeculationCost {
    /**
     * A branch that is mispredicted no more often than this stays a branch, even if it goes each way half of the time.
     * It costs next to nothing, and a select would have to wait for the condition.
     */
    private static final double WELL_PREDICTED = 0.02;

    /** Counts alone overstate the mispredictions, since many branches follow a pattern. */
    private static final double SHARE_IF_COUNTED = 0.7;

    /** An estimate near one half means "unknown", and most such branches turn out to be predictable. */
    private static final double SHARE_IF_ESTIMATED = 0.4;

    private static final double BRANCH = 1;
    private static final double SELECT = 1;

    /** A load from a selected address cannot start before the condition is known. */
    private static final double WAITING_LOAD = 2;

    /** Making two bools and combining them, where each comparison could have fed a branch directly. */
    private static final double COMBINING = 3;

    /** A chain no longer than one load is hidden by other work, and so is part of a longer one. */
    private static final double HIDDEN_CYCLES = 4;

    private static final double SHARE_NOT_HIDDEN = 0.4;

    // These bound the search for a chain that runs from round to round.
    private static final int MAX_CARRIED = 3;
    private static final int MAX_DEPTH = 9;

    /** Bounds the search for an arm's nodes. */
    private static final int MAX_USES_SEEN = 48;

    /** What it costs, in tests, to reach a case through a table or a set of bits. */
    private static final double DENSE_SWITCH = 2.5;
    /** What a level of a search tree costs, in tests of a chain: it is harder to predict, and more often taken. */
    private static final double SEARCH_LEVEL = 2;

    /** With no counts, a table takes the place of at least this many tests. */
    private static final int MIN_GUESSED_TESTS = 4;

    /** Two values between which a select would choose. */
    record Choice(Node ifTrue, Node ifFalse) {}

    private final CostModel costs;

    SpeculationCost(CostModel costs) {
        this.costs = costs;
    }

    /**
     * Takes the last edges of the two arms, which enter the same merge.
     *
     * @param stored what has to be chosen besides the values of the merge's phis
     */
    boolean selectsPay(If branch, Edge onTrue, Edge onFalse, List<Choice> stored) {
        return !isWellPredicted(branch) && selectsCost(branch, onTrue, onFalse, stored, null) <= branchCost(branch);
    }

    /** Like {@link #selectsPay}, where one phi's values are loads, so that only their addresses have to be chosen. */
    boolean oneLoadPays(If branch, Edge onTrue, Edge onFalse, Choice address, Phi loaded) {
        double cost = selectsCost(branch, onTrue, onFalse, List.of(address), loaded);
        return !isWellPredicted(branch) && cost + WAITING_LOAD <= branchCost(branch);
    }

    /** Puts into words what {@link #selectsPay} goes by, where nothing is stored. */
    String weighSelects(If branch, Edge onTrue, Edge onFalse) {
        String misses = (Mispredictions.areKnown(branch) ? "is mispredicted " : "may be mispredicted ")
                + Figures.percent(Mispredictions.of(branch)) + " of the time";
        if (isWellPredicted(branch)) {
            return "the branch is easy to predict: it " + misses;
        }
        double cost = selectsCost(branch, onTrue, onFalse, List.of(), null);
        return cost > BRANCH + costs.misprediction()
                ? "it would take a select of vectors, or much work that only one side needs"
                : "selects cost about " + Figures.number(cost) + " cycles, against "
                        + Figures.number(branchCost(branch)) + " for a branch that " + misses;
    }

    private double selectsCost(If branch, Edge onTrue, Edge onFalse, List<Choice> stored, @Nullable Phi spared) {
        List<Choice> choices = new ArrayList<>(stored);
        for (int i = 0; i < onTrue.to().phiCount(); i++) {
            Phi phi = onTrue.to().phi(i);
            if (phi != spared) {
                choices.add(new Choice(phi.valueOn(onTrue), phi.valueOn(onFalse)));
            }
        }
        double selects = 0;
        List<Node> trueValues = new ArrayList<>();
        List<Node> falseValues = new ArrayList<>();
        for (Choice choice : choices) {
            Node ifTrue = choice.ifTrue();
            Node ifFalse = choice.ifFalse();
            if (ifTrue != ifFalse) {
                selects += isMinOrMax(branch.condition(), ifTrue, ifFalse) ? SELECT : costs.select(ifTrue.type());
                trueValues.add(ifTrue);
                falseValues.add(ifFalse);
            }
        }
        double probability = branch.trueEdge().probability();
        double wasted = (1 - probability) * exclusiveCost(trueValues) + probability * exclusiveCost(falseValues);
        return selects + wasted + (Mispredictions.areKnown(branch) ? waiting(branch, trueValues, falseValues) : 0);
    }

    /**
     * In {@code best = a[i] > a[best] ? i : best}, each round's condition has to wait for the select of the round
     * before, where a predicted branch would let the rounds overlap. Other work hides part of that wait.
     */
    private double waiting(If branch, List<Node> trueValues, List<Node> falseValues) {
        double longest = 0;
        for (int i = 0; i < Math.min(trueValues.size(), MAX_CARRIED); i++) {
            for (Node kept : List.of(trueValues.get(i), falseValues.get(i))) {
                if (kept instanceof Phi || kept instanceof Select) {
                    longest = Math.max(longest, delay(kept, branch.condition(), MAX_DEPTH));
                }
            }
        }
        return longest > HIDDEN_CYCLES ? longest * SHARE_NOT_HIDDEN : 0;
    }

    /** Returns the cycles from one value to another that is computed from it; negative infinity if it is not. */
    private double delay(Node from, Node to, int depth) {
        if (from == to) {
            return 0;
        }
        double longest = Double.NEGATIVE_INFINITY;
        if (depth > 0 && (to instanceof Load || (to instanceof FloatingNode && !(to instanceof Select)))) {
            for (int i = 0; i < to.inputCount(); i++) {
                longest = Math.max(longest, delay(from, to.input(i), depth - 1));
            }
        }
        return longest + Math.min(costs.latency(to), HIDDEN_CYCLES);
    }

    /**
     * Takes the edges by which two branches in a row reach one arm, and the last edges of that arm and of the other.
     */
    boolean nestedSelectsPay(Edge shortcut, Edge joining, Edge sharedEnd, Edge otherEnd) {
        If first = (If) shortcut.from().terminator();
        If second = (If) joining.from().terminator();
        if (isWellPredicted(first) || isWellPredicted(second)) {
            return false;
        }
        double reach = 1 - shortcut.probability();
        double toOther = reach * (1 - joining.probability());
        double cost = (1 - reach) * exclusiveCost(List.of(second.condition()));
        for (int i = 0; i < sharedEnd.to().phiCount(); i++) {
            Node shared = sharedEnd.to().phi(i).valueOn(sharedEnd);
            Node other = sharedEnd.to().phi(i).valueOn(otherEnd);
            if (shared != other) {
                cost += 2 * costs.select(shared.type());
                cost += toOther * exclusiveCost(List.of(shared)) + (1 - toOther) * exclusiveCost(List.of(other));
            }
        }
        return cost <= branchCost(first) + reach * branchCost(second);
    }

    /**
     * Takes the edge from the first branch to the second, and the edge by which the second avoids the common target.
     *
     * @param asOneComparison whether a single comparison can stand for both
     */
    boolean chainPays(If first, Edge toSecond, If second, Edge onward, boolean asOneComparison) {
        if (isWellPredicted(first)) {
            // An estimate says so of any exit from a long loop. One comparison is still less than the usual two.
            return asOneComparison && isGuessed(first) && toSecond.probability() > 0.5;
        }
        if (asOneComparison) {
            return true;
        }
        // A branch remains, so all that can be gained is predictability, about which estimates say nothing.
        if (isGuessed(first) || isGuessed(second)) {
            return false;
        }
        double reach = toSecond.probability();
        double apart = branchCost(first) + reach * branchCost(second);
        double wasted = (1 - reach) * exclusiveCost(List.of(second.condition()));
        double misses = Mispredictions.ofMerged(first, reach, second, reach * onward.probability());
        return COMBINING + wasted + BRANCH + Math.max(penalty(first), penalty(second)) * misses <= apart;
    }

    /** Takes the edges by which two branches in a row reach their stores, and what those store. */
    boolean oneStorePays(Edge toFirst, Node firstValue, Edge toSecond, Node secondValue) {
        If first = (If) toFirst.from().terminator();
        If second = (If) toSecond.from().terminator();
        if (isGuessed(first)
                || isGuessed(second)
                || isWellPredicted(first)
                || isWellPredicted(second)
                || firstValue.type().isFloat()) {
            return false;
        }
        double neither = (1 - toFirst.probability()) * (1 - toSecond.probability());
        double wasted = (1 - toFirst.probability()) * exclusiveCost(List.of(firstValue))
                + (1 - toSecond.probability()) * exclusiveCost(List.of(secondValue));
        double misses = Mispredictions.ofMerged(first, 1, second, neither);
        double together = COMBINING + SELECT + wasted + BRANCH + Math.max(penalty(first), penalty(second)) * misses;
        return together <= branchCost(first) + branchCost(second);
    }

    /**
     * Takes branches with their shares of the first one's runs, and a probability of the one that would test an entry.
     */
    boolean tablePays(Map<If, Double> reaches, double probability) {
        if (reaches.keySet().stream().anyMatch(SpeculationCost::isGuessed)) {
            return reaches.size() >= MIN_GUESSED_TESTS;
        }
        double apart = reaches.entrySet().stream()
                .mapToDouble(each -> each.getValue() * branchCost(each.getKey()))
                .sum();
        return WAITING_LOAD
                        + penalty(reaches.keySet().iterator().next()) * Mispredictions.ofMerged(reaches, probability)
                <= apart;
    }

    /** Tells whether a switch beats a chain in which control passes this many tests on average. */
    static boolean switchPays(double testsPassed, int keyCount, boolean dense) {
        return testsPassed > (dense ? DENSE_SWITCH : SEARCH_LEVEL * Math.log(keyCount) / Math.log(2));
    }

    /** Tells whether neither a hint nor a measurement says anything about a branch. */
    static boolean isGuessed(Branch branch) {
        return branch.source() == Branch.Source.ESTIMATED && !Mispredictions.areKnown(branch);
    }

    static boolean isWellPredicted(If branch) {
        return Mispredictions.of(branch) <= WELL_PREDICTED;
    }

    private double branchCost(If branch) {
        return BRANCH + penalty(branch) * Mispredictions.of(branch);
    }

    private double penalty(If branch) {
        double share = Mispredictions.areKnown(branch) ? 1 : isGuessed(branch) ? SHARE_IF_ESTIMATED : SHARE_IF_COUNTED;
        return share * costs.misprediction();
    }

    /** Tells whether a select has the shape of {@code a < b ? a : b}, for which processors have an instruction. */
    private static boolean isMinOrMax(Node condition, Node ifTrue, Node ifFalse) {
        if (!(condition instanceof Compare compare)) {
            return false;
        }
        boolean picksOperand = (compare.left() == ifTrue && compare.right() == ifFalse)
                || (compare.left() == ifFalse && compare.right() == ifTrue);
        return switch (compare.predicate()) {
            case FOLT, FOGT, FULE, FUGE -> picksOperand;
            default -> false;
        };
    }

    /**
     * Returns the cost of the nodes that exist only for the given uses. A node with any other use is scheduled above
     * the branch in any case.
     */
    private double exclusiveCost(List<Node> used) {
        List<Node> seen = new ArrayList<>(used);
        double cost = 0;
        for (int i = 0; i < seen.size(); i++) {
            Node node = seen.get(i);
            if (seen.size() > MAX_USES_SEEN) {
                return CostModel.PROHIBITIVE;
            }
            if (node instanceof FloatingNode
                    && hasAtMostUses(node, Collections.frequency(seen.subList(0, i + 1), node))) {
                cost += costs.latency(node);
                for (int input = 0; input < node.inputCount(); input++) {
                    seen.add(node.input(input));
                }
            }
        }
        return cost;
    }

    private static boolean hasAtMostUses(Node node, int count) {
        Use use = node.firstUse();
        for (int i = 0; i < count && use != null; i++) {
            use = use.next();
        }
        return use == null;
    }
}
