package dev.fairway.codegen.x86_64.select;

import static dev.fairway.codegen.x86_64.asm.Gpr.RAX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RCX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RDX;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.BitCount;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Shift;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Unary;
import org.jspecify.annotations.Nullable;

/** Integer arithmetic. */
final class IntegerPatterns extends Patterns {
    IntegerPatterns(Kit kit) {
        super(kit);
    }

    void add(Binary sum) {
        Size size = Size.computing(sum.type());
        Operand result = select.define(sum);
        if (addressing.isCompound(sum)) {
            select.emit(new IntegerOps.Lea(size, result, addressing.useSum(sum)));
        } else {
            select.emit(new IntegerOps.Add(size, result, overwritten(sum.left(), result), second(sum, result)));
        }
    }

    /** Selects a sum, a difference or a product by the one instruction that flags its overflow. */
    void checked(Binary node) {
        Size size = Size.of(node.type());
        Operand result = select.define(node);
        MachineOperand left = select.useAnywhere(node.left(), Role.USE).preferring(result);
        MachineOperand right = isImmediate(node.right())
                ? new Immediate(immediate(node.right()))
                : node.is(Op.SUB)
                        ? select.useAnywhere(node.right(), Role.LATE_USE)
                        : select.useAnywhere(node.right(), Role.USE).preferring(result);
        select.emit(new ControlOps.KeepFlags(
                node.is(Op.MUL)
                        ? new IntegerOps.Multiply(size, result, left, right)
                        : new IntegerOps.Alu(
                                node.is(Op.ADD) ? Arithmetic.ADD : Arithmetic.SUB, size, result, left, right)));
    }

    void subtract(Binary difference) {
        if (Idioms.isConstant(difference.left(), 0)) {
            invert(SingleOperand.NEG, difference, difference.right());
        } else {
            alu(Arithmetic.SUB, difference);
        }
    }

    void logic(Arithmetic operation, Binary node) {
        Size kept = operation == Arithmetic.AND ? keptByMask(node.right()) : null;
        if (kept != null) {
            select.emit(new IntegerOps.ZeroExtend(kept, select.define(node), source(node.left())));
        } else if (operation == Arithmetic.XOR && Idioms.isConstant(node.right(), -1)) {
            invert(SingleOperand.NOT, node, node.left());
        } else if (operation == Arithmetic.AND
                && !isImmediate(node.right())
                && (foldsInversion(node.left()) || foldsInversion(node.right()))) {
            andNot(node);
        } else {
            alu(operation, node);
        }
    }

    private boolean foldsInversion(Node node) {
        return features.contains(Feature.BMI1)
                && node instanceof Binary inversion
                && inversion.is(Op.XOR)
                && Idioms.isConstant(inversion.right(), -1)
                && inversion.hasOneUse()
                && select.isNearby(inversion);
    }

    private void andNot(Binary node) {
        boolean isLeft = foldsInversion(node.left());
        Operand result = select.define(node);
        Operand inverted = select.use(((Binary) (isLeft ? node.left() : node.right())).left());
        MachineOperand other = source(isLeft ? node.right() : node.left());
        select.emit(new IntegerOps.AndNot(Size.computing(node.type()), result, inverted, other));
    }

    private static @Nullable Size keptByMask(Node mask) {
        if (Idioms.isConstant(mask, 0xFF) || Idioms.isConstant(mask, 0xFFFF)) {
            return Idioms.isConstant(mask, 0xFF) ? Size.BYTE : Size.WORD;
        }
        return Idioms.isConstant(mask, 0xFFFFFFFFL) ? Size.DWORD : null;
    }

    void multiply(Binary product) {
        Size size = Size.computing(product.type());
        int factor = isImmediate(product.right()) ? immediate(product.right()) : 0;
        Operand result = select.define(product);
        if (factor == 3 || factor == 5 || factor == 9) {
            Operand value = select.use(product.left());
            select.emit(new IntegerOps.Lea(
                    size, result, new Memory(value, value, Integer.numberOfTrailingZeros(factor - 1), 0)));
        } else {
            MachineOperand left =
                    isImmediate(product.right()) ? source(product.left()) : overwritten(product.left(), result);
            select.emit(new IntegerOps.Multiply(size, result, left, second(product, result)));
        }
    }

    void multiplyHigh(SingleOperand operation, Binary product) {
        boolean constantFirst = product.right() instanceof Constant;
        select.useFixed(constantFirst ? product.right() : product.left(), RAX);
        MachineOperand factor = source(constantFirst ? product.left() : product.right());
        select.clobber(RAX.mask());
        select.defineFixed(select.valueOf(product), RDX);
        select.emit(new IntegerOps.Wide(operation, Size.of(product.type()), factor));
    }

    void divide(Division division) {
        Size size = Size.of(division.type());
        select.useFixed(division.dividend(), RAX);
        MachineOperand divisor = source(division.divisor(), Role.LATE_USE);
        select.clobber(RAX.mask() | RDX.mask());
        select.defineFixed(select.valueOf(division), division.isRemainder() ? RDX : RAX);
        select.prepend(
                division.isSigned()
                        ? new ControlOps.Plain(size == Size.QWORD ? Bare.CQO : Bare.CDQ)
                        : new IntegerOps.Alu(Arithmetic.XOR, Size.DWORD, RDX, RDX, RDX));
        select.emit(new IntegerOps.Wide(division.isSigned() ? SingleOperand.IDIV : SingleOperand.DIV, size, divisor));
    }

    void shift(Shift operation, Binary node) {
        // Only a shift to the left never brings in the bits above a narrow value.
        Size size = operation == Shift.SHL ? Size.computing(node.type()) : Size.of(node.type());
        int countMask = node.type().bits() - 1;
        Operand result = select.define(node);
        if (node.right() instanceof Constant constant) {
            int count = (int) constant.value() & countMask;
            select.emit(
                    new IntegerOps.ShiftByConstant(operation, size, result, overwritten(node.left(), result), count));
        } else if (operation != Shift.ROL
                && features.contains(Feature.BMI2)
                && node.type().bits() >= Integer.SIZE) {
            select.emit(new IntegerOps.ShiftByRegister(
                    operation, size, result, source(node.left()), select.use(Idioms.withoutMask(node.right()))));
        } else {
            select.useFixed(Idioms.withoutMask(node.right()), RCX);
            select.clobber(RCX.mask());
            if (node.type().bits() < Integer.SIZE) {
                select.prepend(new IntegerOps.Alu(Arithmetic.AND, Size.DWORD, RCX, RCX, new Immediate(countMask)));
            }
            select.emit(new IntegerOps.ShiftByCl(operation, size, result, overwritten(node.left(), result)));
        }
    }

    void countZeros(Unary node) {
        if (features.contains(node.is(Op.CLZ) ? Feature.LZCNT : Feature.BMI1)) {
            countBits(node.is(Op.CLZ) ? BitCount.LZCNT : BitCount.TZCNT, node);
        } else {
            scanBits(node);
        }
    }

    void countBits(BitCount operation, Unary node) {
        select.emit(
                new IntegerOps.CountBits(operation, Size.of(node.type()), select.define(node), source(node.value())));
    }

    /**
     * {@code bsr} and {@code bsf} leave their target as it was if no bit is set. The code of {@code tzcnt} is a {@code
     * bsf} to a processor that lacks it, and quicker on the others.
     */
    private void scanBits(Unary node) {
        Size size = Size.of(node.type());
        int bits = node.type().bits();
        Operand result = select.define(node);
        MachineOperand value = source(node.value(), Role.LATE_USE);
        select.prepend(new IntegerOps.Move(size, result, new Immediate(node.is(Op.CLZ) ? 2L * bits - 1 : bits)));
        select.prepend(new IntegerOps.ScanBits(node.is(Op.CLZ), size, result, value));
        if (node.is(Op.CLZ)) {
            select.prepend(new IntegerOps.Alu(Arithmetic.XOR, Size.DWORD, result, result, new Immediate(bits - 1)));
        }
        select.emit();
    }

    void swapBytes(Unary node) {
        Operand result = copyToResult(node);
        if (node.type() == Type.I16) {
            select.prepend(new IntegerOps.ShiftByConstant(Shift.ROL, Size.WORD, result, result, Byte.SIZE));
        } else if (node.type() != Type.I8) {
            select.prepend(new IntegerOps.SwapBytes(Size.of(node.type()), result));
        }
        select.emit();
    }

    private Operand copyToResult(Unary node) {
        Operand result = select.define(node);
        select.prepend(new IntegerOps.Move(Size.computing(node.type()), result, overwritten(node.value(), result)));
        return result;
    }

    private void invert(SingleOperand operation, Node node, Node input) {
        Operand result = select.define(node);
        select.emit(new IntegerOps.Invert(operation, Size.computing(node.type()), result, overwritten(input, result)));
    }

    private void alu(Arithmetic operation, Binary node) {
        Operand result = select.define(node);
        MachineOperand left = overwritten(node.left(), result);
        select.emit(new IntegerOps.Alu(operation, Size.computing(node.type()), result, left, second(node, result)));
    }

    /**
     * Names a right operand. That of a subtraction keeps out of the result's register. So does the second of two folded
     * loads, which might both need that for their address.
     */
    private MachineOperand second(Binary node, Operand result) {
        if (isImmediate(node.right())) {
            return new Immediate(immediate(node.right()));
        }
        boolean isLate = node.is(Op.SUB) || (select.canFoldLoad(node.left()) && select.canFoldLoad(node.right()));
        return isLate ? source(node.right(), Role.LATE_USE) : overwritten(node.right(), result);
    }
}
