package dev.fairway.codegen.aarch64.select;

import static dev.fairway.codegen.aarch64.asm.Gpr.SCRATCH;
import static dev.fairway.codegen.aarch64.asm.Gpr.SECOND_SCRATCH;

import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Immediates;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode.OneSource;
import dev.fairway.codegen.aarch64.asm.Opcode.TwoSource;
import dev.fairway.codegen.aarch64.asm.Shift;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Modified;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Unary;

/** Bitwise logic, shifts, extensions, and counts of bits. */
final class BitPatterns extends Patterns {
    private final SecondOperands operands;
    private final BitFields fields;

    /** The inputs of a logical instruction, and the one that they call for. */
    record Inputs(Logic operation, MachineOperand left, MachineOperand right) {}

    BitPatterns(FunctionContext context, SecondOperands operands) {
        super(context);
        this.operands = operands;
        fields = new BitFields(context);
    }

    void logic(Logic operation, Binary node) {
        if ((operation == Logic.AND && fields.trySelect(node)) || (operation == Logic.ORR && fields.tryInsert(node))) {
            return;
        }
        Operand result = select.define(node);
        Inputs inputs = isInversion(node)
                ? new Inputs(Logic.ORN, Gpr.ZR, operands.forLogic(node.left()))
                : inputsOf(operation, node);
        select.emit(new IntegerOps.Bitwise(inputs.operation, Width.of(node.type()), result, inputs.left, inputs.right));
    }

    /** Names the inputs of a bitwise operation. The bits above a narrow constant are whichever make it an immediate. */
    Inputs inputsOf(Logic operation, Binary node) {
        if (node.right() instanceof Constant constant) {
            for (long bits : new long[] {constant.unsigned(), constant.value()}) {
                if (Immediates.isLogical(Width.of(node.type()), bits)) {
                    return new Inputs(operation, general(node.left()), new Immediate(bits));
                }
            }
        }
        boolean exchange = folds(node.left()) && !folds(node.right());
        MachineOperand first = general(exchange ? node.right() : node.left());
        Node second = exchange ? node.left() : node.right();
        return isFoldedInversion(second)
                ? new Inputs(operation.inverting(), first, operands.forLogic(left(second)))
                : new Inputs(operation, first, operands.forLogic(second));
    }

    private boolean folds(Node node) {
        return isFoldedInversion(node) || operands.foldsIntoLogic(node);
    }

    private boolean isFoldedInversion(Node node) {
        return isInversion(node) && select.canAbsorb(node);
    }

    void extend(Convert node) {
        if (!fields.trySelect(node)) {
            throw new IllegalStateException(node + " needs no instruction");
        }
    }

    void truncateToBool(Convert node) {
        Operand result = select.define(node);
        MachineOperand value = general(node.value());
        select.emit(new IntegerOps.Bitwise(Logic.AND, Width.W32, result, value, new Immediate(1)));
    }

    void shift(TwoSource operation, Binary node) {
        if (fields.trySelect(node)) {
            return;
        }
        Operand result = select.define(node);
        MachineOperand value = node.is(Op.SHL) ? general(node.left()) : widened(node.left(), node.is(Op.ASHR), SCRATCH);
        MachineOperand count = general(Idioms.withoutMask(node.right()));
        if (node.type().bits() < Integer.SIZE) {
            select.prepend(new IntegerOps.Bitwise(
                    Logic.AND,
                    Width.W32,
                    SECOND_SCRATCH,
                    count,
                    new Immediate(node.type().bits() - 1)));
            count = SECOND_SCRATCH;
        }
        select.emit(new IntegerOps.Binary(operation, Width.of(node.type()), result, value, count));
    }

    /** Rotates right by the negated count. A narrow value is first repeated until it fills 32 bits. */
    void rotate(Binary node) {
        Width width = Width.of(node.type());
        Operand result = select.define(node);
        MachineOperand value = widened(node.left(), false, SCRATCH);
        for (int bits = node.type().bits(); bits < Integer.SIZE; bits *= 2) {
            select.prepend(new IntegerOps.Bitwise(
                    Logic.ORR, width, SCRATCH, value, new Modified.Shifted(value, Shift.LSL, bits)));
            value = SCRATCH;
        }
        if (node.right() instanceof Constant) {
            select.emit(new IntegerOps.RotateRight(width, result, value, -countOf(node) & (width.bits() - 1)));
        } else {
            MachineOperand count = general(Idioms.withoutMask(node.right()));
            select.prepend(new IntegerOps.Alu(Arithmetic.SUB, Width.W32, SECOND_SCRATCH, Gpr.ZR, count));
            select.emit(new IntegerOps.Binary(TwoSource.ROR, width, result, value, SECOND_SCRATCH));
        }
    }

    void countZeros(Unary node) {
        Width width = Width.of(node.type());
        Operand result = select.define(node);
        MachineOperand value = general(node.value());
        if (node.is(Op.CTZ)) {
            select.prepend(new IntegerOps.Unary(OneSource.RBIT, width, result, value));
        }
        select.emit(new IntegerOps.Unary(OneSource.CLZ, width, result, node.is(Op.CTZ) ? result : value));
    }

    void countOnes(Unary node) {
        select.emit(new IntegerOps.CountOnes(
                Width.of(node.type()), select.define(node), widened(node.value(), false, SCRATCH)));
    }

    void swapBytes(Unary node) {
        Operand result = select.define(node);
        MachineOperand value = general(node.value());
        OneSource operation = node.type() == Type.I16 ? OneSource.REV16 : OneSource.REV;
        select.emit(
                node.type() == Type.I8
                        ? new IntegerOps.Move(result, value)
                        : new IntegerOps.Unary(operation, Width.of(node.type()), result, value));
    }
}
