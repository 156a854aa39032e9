package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Rounding;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.op.FloatOps;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Unary;

/** Floating-point arithmetic, in the low lane of the SSE registers. */
final class FloatPatterns extends Patterns {
    FloatPatterns(Kit kit) {
        super(kit);
    }

    /** Takes the instruction for f32 and the one for f64. */
    void arithmetic(Sse single, Sse twice, Binary node) {
        binary(node.type() == Type.F32 ? single : twice, node, node.left(), node.right());
    }

    private void binary(Sse operation, Node node, Node left, Node right) {
        boolean commutes = node.op().isCommutative();
        Operand result = select.define(node);
        MachineOperand first = firstOperand(left, result);
        MachineOperand second = features.contains(Feature.AVX)
                ? source(right)
                : commutes ? overwritten(right, result) : source(right, Role.LATE_USE);
        select.emit(new FloatOps.FloatBinary(operation, node.type(), commutes, result, first, second));
    }

    private MachineOperand firstOperand(Node input, Operand result) {
        return features.contains(Feature.AVX) ? source(input) : overwritten(input, result);
    }

    /**
     * Selects {@code a < b ? a : b} or {@code a > b ? a : b}, however it is spelt, and tells whether the node was one.
     * Like those, the instructions give their second operand for NaN and for equal values.
     */
    boolean tryMinimumOrMaximum(Select node) {
        if (!(node.condition() instanceof Compare compare) || !node.type().isFloat()) {
            return false;
        }
        boolean negate = (compare.predicate().outcomes() & Predicate.UNORDERED) != 0;
        Predicate predicate = negate ? compare.predicate().negated() : compare.predicate();
        Node first = negate ? node.falseValue() : node.trueValue();
        Node second = negate ? node.trueValue() : node.falseValue();
        if (compare.left() == second && compare.right() == first) {
            predicate = predicate.swapped();
        } else if (compare.left() != first || compare.right() != second) {
            return false;
        }
        boolean isSingle = node.type() == Type.F32;
        if (predicate == Predicate.FOLT) {
            binary(isSingle ? Sse.MINSS : Sse.MINSD, node, first, second);
        } else if (predicate == Predicate.FOGT) {
            binary(isSingle ? Sse.MAXSS : Sse.MAXSD, node, first, second);
        }
        return predicate == Predicate.FOLT || predicate == Predicate.FOGT;
    }

    /** Takes the instruction for f32 and the one for f64. */
    void minimumOrMaximum(Sse single, Sse twice, Binary node) {
        Operand result = select.define(node);
        select.emit(new FloatOps.MinMax(
                node.type() == Type.F32 ? single : twice,
                node.type(),
                result,
                select.use(node.left()).preferring(result),
                select.use(node.right()),
                new Address.Local(constants.vector(node.type() == Type.F32 ? (1 << 22) - 1 : (1L << 51) - 1), 0)));
    }

    void round(Rounding direction, Unary node) {
        Operand result = select.define(node);
        select.emit(new FloatOps.Round(direction, node.type(), result, firstOperand(node.value(), result)));
    }

    void multiplyAdd(FusedMultiplyAdd node) {
        Operand result = select.define(node);
        select.emit(new FloatOps.MultiplyAdd(
                node.type(),
                result,
                select.use(node.left()),
                source(node.right()),
                overwritten(node.addend(), result)));
    }

    void changeSign(Unary node) {
        long signBit = 1L << (node.type().bits() - 1);
        boolean negates = node.is(Op.FNEG);
        Operand result = select.define(node);
        Address mask = new Address.Local(constants.vector(negates ? signBit : ~signBit), 0);
        select.emit(new FloatOps.FloatBinary(
                negates ? Sse.XORPS : Sse.ANDPS, node.type(), false, result, firstOperand(node.value(), result), mask));
    }

    /** Selects a square root or a change of precision. */
    void unary(Sse single, Sse twice, Node node, Node input) {
        Operand result = select.define(node);
        select.emit(new FloatOps.FloatUnary(
                input.type() == Type.F32 ? single : twice, input.type(), result, firstOperand(input, result)));
    }
}
