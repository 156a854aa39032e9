package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Immediates;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Opcode.Multiply;
import dev.fairway.codegen.aarch64.asm.Opcode.TwoSource;
import dev.fairway.codegen.aarch64.asm.Shift;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.aarch64.op.Modified;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.StackSlot;

/** Sums, products and quotients. */
final class ArithmeticPatterns extends Patterns {
    private final SecondOperands operands;
    private final Comparisons comparisons;

    ArithmeticPatterns(FunctionContext context, SecondOperands operands, Comparisons comparisons) {
        super(context);
        this.operands = operands;
        this.comparisons = comparisons;
    }

    void add(Binary sum) {
        boolean exchange = sum.is(Op.ADD) && worthOnRight(sum.left()) > worthOnRight(sum.right());
        combine(Arithmetic.ADD, sum, exchange ? sum.right() : sum.left(), exchange ? sum.left() : sum.right());
    }

    private int worthOnRight(Node term) {
        if (isImmediate(term)) {
            return 3;
        }
        return isFoldedProduct(term) ? 2 : operands.foldsIntoArithmetic(term) || isCounted(term) ? 1 : 0;
    }

    void subtract(Binary difference) {
        combine(Arithmetic.SUB, difference, difference.left(), difference.right());
    }

    private void combine(Arithmetic operation, Binary node, Node left, Node right) {
        Width width = Width.of(node.type());
        Operand result = select.define(node);
        if (left instanceof StackSlot local
                && right instanceof Constant offset
                && offset.value() == (int) offset.value()) {
            select.useFrame();
            select.emit(new IntegerOps.AddressOf(
                    result, Memory.at(select.frameSlot(local)).plus(offset.value())));
        } else if (right instanceof Constant amount && isImmediate(amount)) {
            Arithmetic signed = amount.value() < 0 ? operation.opposite() : operation;
            select.emit(
                    new IntegerOps.Alu(signed, width, result, general(left), new Immediate(Math.abs(amount.value()))));
        } else if (isFoldedProduct(right)) {
            multiply(result, (Binary) right, generalOrZero(left), operation == Arithmetic.SUB);
        } else if (operation == Arithmetic.ADD && isCounted(right)) {
            Condition condition = comparisons.of(((Convert) right).value());
            MachineOperand value = general(left);
            select.emit(new IntegerOps.Choose(Opcode.Choice.CSINC, width, condition.negated(), result, value, value));
        } else {
            MachineOperand first = generalOrZero(left);
            MachineOperand second =
                    Idioms.isConstant(left, 0) ? operands.shifted(right) : operands.forArithmetic(right);
            select.emit(new IntegerOps.Alu(operation, width, result, first, second));
        }
    }

    static boolean isImmediate(Node node) {
        return node instanceof Constant constant && Immediates.isArithmetic(Math.abs(constant.value()));
    }

    /** Tells whether a term is one if a comparison holds, and else zero. */
    private boolean isCounted(Node term) {
        return term.is(Op.ZEXT)
                && canReplace(term)
                && ((Convert) term).value() instanceof Compare test
                && canReplace(test);
    }

    private boolean isFoldedProduct(Node term) {
        return term.is(Op.MUL) && canReplace(term);
    }

    void multiply(Binary product) {
        Operand result = select.define(product);
        long factor = isByConstant(product, Op.MUL) ? constantOf(product) : 0;
        // x * (1 + 2^n) = x + (x << n), and x * (1 - 2^n) = x - (x << n)
        if (Long.bitCount(Math.abs(factor - 1)) == 1 && factor != 0 && factor == (short) factor) {
            MachineOperand value = general(product.left());
            int count = Long.numberOfTrailingZeros(factor - 1);
            select.emit(new IntegerOps.Alu(
                    factor > 0 ? Arithmetic.ADD : Arithmetic.SUB,
                    Width.of(product.type()),
                    result,
                    value,
                    new Modified.Shifted(value, Shift.LSL, count)));
        } else {
            multiply(result, product, Gpr.ZR, false);
        }
    }

    private void multiply(Operand result, Binary product, MachineOperand addend, boolean subtracts) {
        boolean isSigned = isHalf(product.left(), Op.SEXT) && isHalf(product.right(), Op.SEXT);
        boolean isLong = isSigned || (isHalf(product.left(), Op.ZEXT) && isHalf(product.right(), Op.ZEXT));
        Multiply adding = !isLong ? Multiply.MADD : isSigned ? Multiply.SMADDL : Multiply.UMADDL;
        Multiply subtracting = !isLong ? Multiply.MSUB : isSigned ? Multiply.SMSUBL : Multiply.UMSUBL;
        MachineOperand left = general(isLong ? lowHalf(product.left()) : product.left());
        MachineOperand right = general(isLong ? lowHalf(product.right()) : product.right());
        select.emit(new IntegerOps.Product(
                subtracts ? subtracting : adding, Width.of(product.type()), result, left, right, addend));
    }

    /** Tells whether an i64 is its own low half, extended in the given way. */
    private boolean isHalf(Node factor, Op extension) {
        if (factor instanceof Constant constant) {
            long value = constant.value();
            return factor.type() == Type.I64
                    && (extension == Op.SEXT ? (int) value == value : value >>> Integer.SIZE == 0);
        }
        if (extension == Op.ZEXT && factor.type() == Type.I64 && factor instanceof Binary) {
            return isLowHalf(factor)
                    ? select.isNearby(factor)
                    : isByConstant(factor, Op.LSHR) && countOf(factor) >= Integer.SIZE;
        }
        return factor.is(extension) && ((Convert) factor).value().type() == Type.I32 && select.isNearby(factor);
    }

    private static Node lowHalf(Node factor) {
        return factor instanceof Convert || isLowHalf(factor) ? factor.input(0) : factor;
    }

    private static boolean isLowHalf(Node node) {
        return isByConstant(node, Op.AND) && constantOf(node) == Width.W32.mask();
    }

    void multiplyHigh(Binary product) {
        boolean isSigned = product.is(Op.SMUL_HIGH);
        Operand result = select.define(product);
        MachineOperand left = general(product.left());
        MachineOperand right = general(product.right());
        if (product.type() == Type.I64) {
            select.emit(new IntegerOps.Binary(
                    isSigned ? TwoSource.SMULH : TwoSource.UMULH, Width.W64, result, left, right));
        } else {
            select.prepend(new IntegerOps.Product(
                    isSigned ? Multiply.SMADDL : Multiply.UMADDL, Width.W64, result, left, right, Gpr.ZR));
            select.emit(new IntegerOps.MoveBits(
                    Opcode.BitField.UBFM, Width.W64, result, 0, result, Integer.SIZE, Integer.SIZE));
        }
    }

    void divide(Division division) {
        Width width = Width.of(division.type());
        Operand result = select.define(division);
        MachineOperand dividend = general(division.dividend());
        MachineOperand divisor = general(division.divisor());
        TwoSource operation = division.isSigned() ? TwoSource.SDIV : TwoSource.UDIV;
        if (division.isRemainder()) {
            select.prepend(new IntegerOps.Binary(operation, width, Gpr.SCRATCH, dividend, divisor));
            select.emit(new IntegerOps.Product(Multiply.MSUB, width, result, Gpr.SCRATCH, divisor, dividend));
        } else {
            select.emit(new IntegerOps.Binary(operation, width, result, dividend, divisor));
        }
    }
}
