package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.op.FloatOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Op;

/** Conversions between types. */
final class ConversionPatterns extends Patterns {
    ConversionPatterns(Kit kit) {
        super(kit);
    }

    void extend(Convert node) {
        Size from = Size.of(node.value().type());
        Size to = Size.computing(node.type());
        Operand result = select.define(node);
        MachineOperand value = exactSource(node.value(), Role.USE);
        if (node.is(Op.ZEXT)) {
            select.emit(new IntegerOps.ZeroExtend(from, result, value));
        } else if (node.value().type() == Type.BOOL) {
            select.emit(new IntegerOps.Invert(SingleOperand.NEG, to, result, value));
        } else {
            select.emit(new IntegerOps.SignExtend(from, to, result, value));
        }
    }

    void truncateToBool(Convert node) {
        Operand result = select.define(node);
        select.emit(new IntegerOps.Alu(
                Arithmetic.AND, Size.DWORD, result, overwritten(node.value(), result), new Immediate(1)));
    }

    void reinterpret(Convert node) {
        select.emit(new FloatOps.Reinterpret(node.type(), select.define(node), source(node.value())));
    }

    void integerToFloat(Convert node) {
        select.emit(new FloatOps.ToFloat(
                Size.of(node.value().type()), node.type(), select.define(node), source(node.value())));
    }

    void floatToInteger(Convert node) {
        select.emit(new FloatOps.ToInteger(
                node.value().type(), Size.of(node.type()), select.define(node), source(node.value())));
    }
}
