package dev.fairway.opt.probability;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Return;

/**
 * Weak evidence about a two-way branch, in the manner of Ball and Larus, "Branch Prediction for Free". Each piece gives
 * odds for the true edge, and the odds multiply. Together they stay far from what would count as well predicted.
 */
final class BranchHeuristics {
    /** Two values are seldom equal, a pointer is seldom null, a number is seldom negative. */
    private static final double SPECIAL_VALUE = 0.6;

    /** A test for NaN guards against an error, so it weighs as a cold call does. */
    private static final double NOT_A_NUMBER = 1.0 / 200;

    /** A path that returns a constant at once tends to report an error or a base case. */
    private static final double EARLY_RETURN = 0.6;

    /** A call that only one side makes tends to handle the unusual. */
    private static final double GUARDED_CALL = 0.7;

    private BranchHeuristics() {}

    /** Returns how many times likelier the true edge is than the false one. */
    static double odds(If branch) {
        return oddsOf(branch.condition()) * weightOf(branch.trueEdge()) / weightOf(branch.falseEdge());
    }

    private static double oddsOf(Node condition) {
        if (!(condition instanceof Compare compare)) {
            return 1;
        }
        return unusualness(compare.predicate(), compare)
                / unusualness(compare.predicate().negated(), compare);
    }

    /** Returns less than 1 if it is unusual for a predicate to hold between the operands of a comparison. */
    private static double unusualness(Predicate predicate, Compare operands) {
        boolean testsBits = operands.left().is(Op.AND) || operands.left().type() == Type.BOOL;
        boolean testsSign = operands.right() instanceof Constant bound && Math.abs((double) bound.value()) <= 1;
        return switch (predicate) {
            case EQ -> testsBits ? 1 : SPECIAL_VALUE;
            case SLT, SLE -> testsSign ? SPECIAL_VALUE : 1;
            case FOEQ, FUEQ -> operands.left() == operands.right() ? 1 : SPECIAL_VALUE;
            case FUNE -> operands.left() == operands.right() ? NOT_A_NUMBER : 1;
            case FUNO -> NOT_A_NUMBER;
            default -> 1;
        };
    }

    private static double weightOf(Edge edge) {
        return (returnsConstantAtOnce(edge) ? EARLY_RETURN : 1) * (guardsCall(edge) ? GUARDED_CALL : 1);
    }

    private static boolean returnsConstantAtOnce(Edge edge) {
        Edge last = edge.to().next() instanceof Jump jump ? jump.edge() : edge;
        if (!(last.to().next() instanceof Return exit) || exit.inputCount() != 1) {
            return false;
        }
        Node result = exit.input(0);
        return (result instanceof Phi phi && phi.block() == last.to() ? phi.valueOn(last) : result) instanceof Constant;
    }

    private static boolean guardsCall(Edge edge) {
        if (edge.to().predecessorCount() > 1) {
            return false;
        }
        for (FixedNode node = edge.to().next(); node != null; node = node.next()) {
            if (node instanceof Call call && call.hasEffect()) {
                return true;
            }
        }
        return false;
    }
}
