package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.FloatOps;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Node;

/**
 * Floating-point arithmetic, and conversions to and from floats. Only an {@code fma} is fused, as fusing rounds
 * differently.
 */
final class FloatPatterns extends Patterns {
    FloatPatterns(FunctionContext context) {
        super(context);
    }

    void binary(Opcode.FloatBinary operation, Binary node) {
        select.emit(new FloatOps.FloatBinary(
                operation,
                Width.of(node.type()),
                select.define(node),
                select.use(node.left()),
                select.use(node.right())));
    }

    void multiplyAdd(FusedMultiplyAdd node) {
        select.emit(new FloatOps.FloatMultiplyAdd(
                Width.of(node.type()),
                select.define(node),
                select.use(node.left()),
                select.use(node.right()),
                select.use(node.addend())));
    }

    void unary(Opcode.FloatUnary operation, Node node) {
        select.emit(new FloatOps.FloatUnary(
                operation, Width.of(node.input(0).type()), select.define(node), select.use(node.input(0))));
    }

    void convert(Opcode.Conversion operation, Convert node) {
        Width to = Width.of(node.type());
        Width from = Width.of(node.value().type());
        boolean toFloat = node.type().isFloat();
        select.emit(new FloatOps.Convert(
                operation, toFloat ? from : to, toFloat ? to : from, select.define(node), select.use(node.value())));
    }
}
