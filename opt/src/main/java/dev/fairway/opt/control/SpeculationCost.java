package dev.fairway.opt.control;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Use;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The one cost model of the rules that speculate. It weighs, in rough cycles, the work that speculation wastes against
 * the branch and its mispredictions, which are taken to be as frequent as its rarer edge.
 *
 * <p>What an arm costs is read from the graph each time, and includes what was speculated into it before, so repeated
 * folding cannot pile up more than one decision would allow.
 */
final class SpeculationCost {
    /** A branch whose rarer edge is no likelier than this is well predicted, and stays a branch. */
    private static final double WELL_PREDICTED = 0.02;

    private static final double MISPREDICTION = 14;

    /** An estimate near one half means "unknown", and most such branches turn out to be predictable. */
    private static final double ESTIMATED_MISPREDICTION = 8;

    private static final double BRANCH = 1;
    private static final double SELECT = 1;

    /** Making two bools and combining them, where each comparison could have fed a branch directly. */
    private static final double COMBINING = 3;

    /** More than any branch is worth. */
    private static final double TOO_MUCH = 1000;

    /** Bounds the search for an arm's nodes. */
    private static final int MAX_USES_SEEN = 48;

    private SpeculationCost() {}

    /** Takes the last edges of the two arms, which enter the same merge. */
    static boolean selectsPay(If branch, Edge onTrue, Edge onFalse) {
        if (isWellPredicted(branch)) {
            return false;
        }
        double selects = 0;
        List<Node> trueValues = new ArrayList<>();
        List<Node> falseValues = new ArrayList<>();
        for (int i = 0; i < onTrue.to().phiCount(); i++) {
            Node ifTrue = onTrue.to().phi(i).valueOn(onTrue);
            Node ifFalse = onTrue.to().phi(i).valueOn(onFalse);
            if (ifTrue != ifFalse) {
                boolean cheap = !ifTrue.type().isFloat() || isMinOrMax(branch.condition(), ifTrue, ifFalse);
                selects += cheap ? SELECT : TOO_MUCH;
                trueValues.add(ifTrue);
                falseValues.add(ifFalse);
            }
        }
        double probability = branch.trueEdge().probability();
        double wasted = (1 - probability) * exclusiveCost(trueValues) + probability * exclusiveCost(falseValues);
        return selects + wasted <= branchCost(probability, branch.source());
    }

    /**
     * Takes the edge from the first branch to the second, and the edge by which the second avoids the common target.
     *
     * @param asOneComparison whether a single comparison can stand for both
     */
    static boolean chainPays(If first, Edge toSecond, If second, Edge onward, boolean asOneComparison) {
        if (isWellPredicted(first)) {
            // An estimate says so of any exit from a long loop. One comparison is still less than the usual two.
            return asOneComparison && first.source() == Branch.Source.ESTIMATED && toSecond.probability() > 0.5;
        }
        if (asOneComparison) {
            return true;
        }
        // A branch remains, so all that can be gained is predictability, about which estimates say nothing.
        if (first.source() == Branch.Source.ESTIMATED || second.source() == Branch.Source.ESTIMATED) {
            return false;
        }
        double reach = toSecond.probability();
        double apart = branchCost(reach, first.source()) + reach * branchCost(onward.probability(), second.source());
        double wasted = (1 - reach) * exclusiveCost(List.of(second.condition()));
        return COMBINING + wasted + branchCost(reach * onward.probability(), first.source()) <= apart;
    }

    private static boolean isWellPredicted(If branch) {
        return Math.min(branch.trueEdge().probability(), branch.falseEdge().probability()) <= WELL_PREDICTED;
    }

    private static double branchCost(double probability, Branch.Source source) {
        double penalty = source == Branch.Source.ESTIMATED ? ESTIMATED_MISPREDICTION : MISPREDICTION;
        return BRANCH + penalty * Math.min(probability, 1 - probability);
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
    private static double exclusiveCost(List<Node> used) {
        List<Node> seen = new ArrayList<>(used);
        double cost = 0;
        for (int i = 0; i < seen.size(); i++) {
            Node node = seen.get(i);
            if (seen.size() > MAX_USES_SEEN) {
                return TOO_MUCH;
            }
            if (node instanceof FloatingNode
                    && hasAtMostUses(node, Collections.frequency(seen.subList(0, i + 1), node))) {
                cost += costOf(node);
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

    private static double costOf(Node node) {
        return switch (node.op()) {
            case CONSTANT, SYMBOL, SLOT, PARAMETER, TRUNC, EXPECT -> 0;
            case ZEXT, SEXT, BITCAST -> 0.5;
            case MUL, SMUL_HIGH, UMUL_HIGH, CLZ, CTZ, POPCOUNT, FADD, FSUB, FMUL, FLOAT_RESIZE, SINT_TO_FLOAT -> 3;
            case FDIV, SQRT, UINT_TO_FLOAT, FLOAT_TO_SINT, FLOAT_TO_UINT -> TOO_MUCH;
            default -> 1;
        };
    }
}
