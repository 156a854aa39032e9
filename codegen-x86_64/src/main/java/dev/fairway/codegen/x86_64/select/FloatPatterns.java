package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.x86_64.asm.Address;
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
import java.util.function.Consumer;

/** Floating-point arithmetic, in the low lane of the SSE registers. */
final class FloatPatterns extends Patterns {
    FloatPatterns(Kit kit) {
        super(kit);
    }

    /** Takes the instruction for f32 and the one for f64. */
    void arithmetic(Sse single, Sse twice, Binary node) {
        Sse operation = node.type() == Type.F32 ? single : twice;
        if (!node.op().isCommutative()) {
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

    private void ordered(Sse operation, Node node, Node left, Node right) {
        Source second = source(right, Role.LATE_USE);
        inPlace(node, left, first -> asm.sse(operation, first, second.get()));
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
        inPlace(node, node.value(), value -> {
            Address mask = new Address.Local(constants.vector(negates ? signBit : ~signBit), 0);
            asm.sse(negates ? Sse.XORPS : Sse.ANDPS, value, mask);
        });
    }

    /**
     * Selects a square root or a change of precision. These keep the upper lanes of their target, and so would wait for
     * whatever wrote it last; working in place avoids that.
     */
    void unary(Sse single, Sse twice, Node node, Node input) {
        inPlace(node, input, value -> asm.sse(input.type() == Type.F32 ? single : twice, value, value));
    }

    private void inPlace(Node node, Node input, Consumer<Xmm> code) {
        Operand result = select.define(node);
        Source value = overwritten(input, result);
        select.emit(() -> {
            copy(input.type(), xmm(result), value.get());
            code.accept(xmm(result));
        });
    }
}
