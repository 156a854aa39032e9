package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Unary;
import java.util.function.Function;

/** Floating-point arithmetic, in the low lane of the SSE registers. */
final class FloatPatterns extends Patterns {
    FloatPatterns(Kit kit) {
        super(kit);
    }

    /** Takes the instruction for f32 and the one for f64. */
    void arithmetic(Sse single, Sse twice, Binary node) {
        Sse operation = node.type() == Type.F32 ? single : twice;
        if (features.contains(Feature.AVX) || !node.op().isCommutative()) {
            ordered(operation, node, node.left(), node.right());
            return;
        }
        Operand result = select.define(node);
        Source left = overwritten(node.left(), result);
        Source right = overwritten(node.right(), result);
        select.emit(() -> {
            boolean exchange = right.get() == xmm(result);
            copy(node.type(), xmm(result), (exchange ? right : left).get());
            asm.sse(operation, xmm(result), (exchange ? left : right).get());
        });
    }

    private void withThreeOperands(Sse operation, Node node, Node left, Node right) {
        Operand result = select.define(node);
        Source first = source(left);
        Source second = source(right);
        select.emit(() -> {
            if (first.get() instanceof Xmm register) {
                asm.avx(operation, xmm(result), register, second.get());
            } else if (node.op().isCommutative() && second.get() instanceof Xmm register) {
                asm.avx(operation, xmm(result), register, first.get());
            } else {
                copy(node.type(), SystemV.SCRATCH, first.get());
                asm.avx(operation, xmm(result), SystemV.SCRATCH, second.get());
            }
        });
    }

    private void ordered(Sse operation, Node node, Node left, Node right) {
        if (features.contains(Feature.AVX)) {
            withThreeOperands(operation, node, left, right);
            return;
        }
        Source second = source(right, Role.LATE_USE);
        onValue(operation, node, left, first -> second.get());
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
            ordered(isSingle ? Sse.MINSS : Sse.MINSD, node, first, second);
        } else if (predicate == Predicate.FOGT) {
            ordered(isSingle ? Sse.MAXSS : Sse.MAXSD, node, first, second);
        }
        return predicate == Predicate.FOLT || predicate == Predicate.FOGT;
    }

    void changeSign(Unary node) {
        long signBit = 1L << (node.type().bits() - 1);
        boolean negates = node.is(Op.FNEG);
        onValue(
                negates ? Sse.XORPS : Sse.ANDPS,
                node,
                node.value(),
                value -> new Address.Local(constants.vector(negates ? signBit : ~signBit), 0));
    }

    /**
     * Selects a square root or a change of precision. These keep the upper lanes of their target, and so would wait for
     * whatever wrote it last; naming the input twice avoids that.
     */
    void unary(Sse single, Sse twice, Node node, Node input) {
        onValue(input.type() == Type.F32 ? single : twice, node, input, value -> value);
    }

    /** Selects an operation on an input, and on a second operand that may depend on the input's register. */
    private void onValue(Sse operation, Node node, Node input, Function<Xmm, RegisterOrMemory> second) {
        Operand result = select.define(node);
        Source value = features.contains(Feature.AVX) ? source(input) : overwritten(input, result);
        select.emit(() -> {
            if (features.contains(Feature.AVX) && value.get() instanceof Xmm register) {
                asm.avx(operation, xmm(result), register, second.apply(register));
            } else {
                copy(input.type(), xmm(result), value.get());
                asm.sse(operation, xmm(result), second.apply(xmm(result)));
            }
        });
    }
}
