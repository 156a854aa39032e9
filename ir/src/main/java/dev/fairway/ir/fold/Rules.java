package dev.fairway.ir.fold;

import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.right;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Unary;
import dev.fairway.ir.graph.VectorNode;
import org.jspecify.annotations.Nullable;

/**
 * Hands a node to the rules of its topic. A rule returns a value that can stand for the node, or null if it does not
 * apply. Every rule makes an expression smaller or moves it one way towards its canonical form, so rewriting ends.
 *
 * <p>A rule may rely on a promise of no overflow to rewrite a user of the promising node. It passes a promise on only
 * where the old ones imply it, and concludes nothing about operands, which other code may use without that promise.
 */
final class Rules {
    private Rules() {}

    static @Nullable Node rewrite(Folder fold, FloatingNode node) {
        if (node instanceof VectorNode vector) {
            return VectorRules.rewrite(fold, vector);
        }
        if (node instanceof Select select) {
            return SelectRules.rewrite(fold, select);
        }
        if (node instanceof Expect expect) {
            return ExpectRules.rewrite(expect);
        }
        if (node instanceof OverflowTest test) {
            return OverflowRules.rewrite(fold, test);
        }
        if (node instanceof FusedMultiplyAdd fused) {
            return FloatRules.fusedMultiplyAdd(fold, fused);
        }
        Node result = ofOneUnknown(fold, node);
        return result != null ? result : byTopic(fold, node);
    }

    /** Applies the rules for any operation whose second operand is missing or constant. */
    private static @Nullable Node ofOneUnknown(Folder fold, FloatingNode node) {
        if (node.inputCount() == 2 && !(right(node) instanceof Constant)) {
            // c op x  →  x op c
            return node.op().isCommutative() && left(node) instanceof Constant
                    ? fold.binary(node.op(), /* left= */ right(node), /* right= */ left(node), node.noOverflow())
                    : null;
        }
        long other = node.inputCount() == 2 ? constantOf(node) : 0;
        if (operand(node) instanceof Constant c) {
            return fold.constant(node.type(), Evaluation.of(node, c.value(), other));
        }
        if (operand(node) instanceof Select select) {
            return SelectRules.pushIntoConstants(fold, node, select, other);
        }
        return operand(node) instanceof Expect expect ? ExpectRules.pullOut(fold, node, expect, other) : null;
    }

    private static @Nullable Node byTopic(Folder fold, FloatingNode node) {
        return switch (node.op()) {
            case ADD -> {
                Node rotation = RotateRules.rewrite(fold, (Binary) node);
                yield rotation != null ? rotation : ArithmeticRules.add(fold, (Binary) node);
            }
            case SUB -> ArithmeticRules.subtract(fold, (Binary) node);
            case MUL -> ArithmeticRules.multiply(fold, (Binary) node);
            case SMUL_HIGH, UMUL_HIGH -> ArithmeticRules.multiplyHigh((Binary) node);
            case AND, OR, XOR -> BitwiseRules.rewrite(fold, (Binary) node);
            case SHL, LSHR, ASHR, ROTL -> ShiftRules.rewrite(fold, (Binary) node);
            case OFFSET -> AddressRules.offset(fold, (Binary) node);
            case FADD, FSUB, FMUL, FDIV, COPYSIGN -> FloatRules.binary(fold, (Binary) node);
            case FNEG, FABS -> FloatRules.sign(fold, (Unary) node);
            case FMIN, FMAX -> FloatRules.minimumOrMaximum((Binary) node);
            case FLOOR, CEIL, TRUNCATE, NEAREST -> FloatRules.round((Unary) node);
            case BSWAP -> ConversionRules.swapBytes((Unary) node);
            case ZEXT -> ConversionRules.zeroExtend(fold, (Convert) node);
            case SEXT -> ConversionRules.signExtend(fold, (Convert) node);
            case TRUNC -> ConversionRules.truncate(fold, (Convert) node);
            case BITCAST -> ConversionRules.bitcast((Convert) node);
            case SINT_TO_FLOAT, UINT_TO_FLOAT -> FloatRules.fromInteger(fold, (Convert) node);
            case FLOAT_RESIZE -> FloatRules.resize(fold, (Convert) node);
            case COMPARE -> CompareRules.rewrite(fold, (Compare) node);
            default -> null;
        };
    }
}
