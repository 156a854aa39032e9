package dev.fairway.codegen.x86_64.select;

import static dev.fairway.codegen.x86_64.asm.Gpr.RAX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RCX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RDX;

import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.BitCount;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Shift;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Unary;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Integer arithmetic. Every pattern for i32 ends by writing 32 bits, which clears the upper half of the register. */
final class IntegerPatterns extends Patterns {
    private interface TwoAddress {
        void emit(Gpr left, RegisterOrMemory right);
    }

    IntegerPatterns(Kit kit) {
        super(kit);
    }

    void add(Binary sum) {
        Size size = Size.computing(sum.type());
        Operand result = select.define(sum);
        if (addressing.isCompound(sum)) {
            Addressing.Memory address = addressing.useSum(sum);
            select.emit(() -> asm.lea(size, gpr(result), address.get()));
        } else if (isImmediate(sum.right())) {
            int amount = immediate(sum.right());
            Source left = overwritten(sum.left(), result);
            select.emit(() -> {
                if (left.get() instanceof Gpr base && base != gpr(result)) {
                    asm.lea(size, gpr(result), Address.of(base, amount));
                } else {
                    copy(size, gpr(result), left.get());
                    asm.arithmetic(Arithmetic.ADD, size, gpr(result), amount);
                }
            });
        } else {
            Source left = overwritten(sum.left(), result);
            Source right = secondOfPair(sum, result);
            select.emit(() -> add(size, gpr(result), left.get(), right.get()));
        }
    }

    private void add(Size size, Gpr result, RegisterOrMemory left, RegisterOrMemory right) {
        if (left instanceof Gpr base && right instanceof Gpr index && base != result && index != result) {
            asm.lea(size, result, new Address.Computed(base, index, 0, 0));
        } else {
            commute(size, result, left, right, (to, from) -> asm.arithmetic(Arithmetic.ADD, size, to, from));
        }
    }

    void subtract(Binary difference) {
        Size size = Size.computing(difference.type());
        if (Idioms.isConstant(difference.left(), 0)) {
            inPlace(difference, difference.right(), value -> asm.single(SingleOperand.NEG, size, value));
        } else if (isImmediate(difference.right())) {
            withImmediate(Arithmetic.SUB, difference);
        } else {
            Source right = source(difference.right(), Role.LATE_USE);
            inPlace(difference, difference.left(), left -> asm.arithmetic(Arithmetic.SUB, size, left, right.get()));
        }
    }

    void logic(Arithmetic operation, Binary node) {
        Size size = Size.computing(node.type());
        Size kept = operation == Arithmetic.AND ? keptByMask(node.right()) : null;
        if (kept != null) {
            Operand result = select.define(node);
            Source value = source(node.left());
            select.emit(() -> zeroExtend(kept, gpr(result), value.get()));
        } else if (operation == Arithmetic.XOR && Idioms.isConstant(node.right(), -1)) {
            inPlace(node, node.left(), value -> asm.single(SingleOperand.NOT, size, value));
        } else if (isImmediate(node.right())) {
            withImmediate(operation, node);
        } else if (operation == Arithmetic.AND && (foldsInversion(node.left()) || foldsInversion(node.right()))) {
            andNot(size, node);
        } else {
            commutative(node, (left, right) -> asm.arithmetic(operation, size, left, right));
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

    private void andNot(Size size, Binary node) {
        boolean isLeft = foldsInversion(node.left());
        Operand result = select.define(node);
        Operand inverted = select.use(((Binary) (isLeft ? node.left() : node.right())).left());
        Source other = source(isLeft ? node.right() : node.left());
        select.emit(() -> asm.andn(size, gpr(result), gpr(inverted), other.get()));
    }

    private static @Nullable Size keptByMask(Node mask) {
        if (Idioms.isConstant(mask, 0xFF) || Idioms.isConstant(mask, 0xFFFF)) {
            return Idioms.isConstant(mask, 0xFF) ? Size.BYTE : Size.WORD;
        }
        return Idioms.isConstant(mask, 0xFFFFFFFFL) ? Size.DWORD : null;
    }

    void multiply(Binary product) {
        Size size = Size.computing(product.type());
        if (!isImmediate(product.right())) {
            commutative(product, (left, right) -> asm.imul(size, left, right));
            return;
        }
        int factor = immediate(product.right());
        Operand result = select.define(product);
        if (factor == 3 || factor == 5 || factor == 9) {
            Operand value = select.use(product.left());
            int shift = Integer.numberOfTrailingZeros(factor - 1);
            select.emit(() -> asm.lea(size, gpr(result), new Address.Computed(gpr(value), gpr(value), shift, 0)));
        } else {
            Source value = source(product.left());
            select.emit(() -> asm.imul(size, gpr(result), value.get(), factor));
        }
    }

    void multiplyHigh(SingleOperand operation, Binary product) {
        boolean constantFirst = product.right() instanceof Constant;
        select.useFixed(constantFirst ? product.right() : product.left(), RAX);
        Source factor = source(constantFirst ? product.left() : product.right());
        select.clobber(RAX.mask());
        select.defineFixed(select.valueOf(product), RDX);
        select.emit(() -> asm.single(operation, Size.of(product.type()), factor.get()));
    }

    void divide(Division division) {
        Size size = Size.of(division.type());
        select.useFixed(division.dividend(), RAX);
        Source divisor = source(division.divisor(), Role.LATE_USE);
        select.clobber(RAX.mask() | RDX.mask());
        select.defineFixed(select.valueOf(division), division.isRemainder() ? RDX : RAX);
        select.emit(() -> {
            if (division.isSigned()) {
                asm.bare(size == Size.QWORD ? Bare.CQO : Bare.CDQ);
            } else {
                asm.arithmetic(Arithmetic.XOR, Size.DWORD, RDX, RDX);
            }
            asm.single(division.isSigned() ? SingleOperand.IDIV : SingleOperand.DIV, size, divisor.get());
        });
    }

    void shift(Shift operation, Binary node) {
        // Only a shift to the left never brings in the bits above a narrow value.
        Size size = operation == Shift.SHL ? Size.computing(node.type()) : Size.of(node.type());
        int countMask = node.type().bits() - 1;
        if (node.right() instanceof Constant constant) {
            shiftByConstant(operation, size, node, (int) constant.value() & countMask);
            return;
        }
        if (operation != Shift.ROL && hasWideForms(node)) {
            Operand result = select.define(node);
            Source value = source(node.left());
            Operand count = select.use(Idioms.withoutMask(node.right()));
            select.emit(() -> asm.shiftx(operation, size, gpr(result), value.get(), gpr(count)));
            return;
        }
        select.useFixed(Idioms.withoutMask(node.right()), RCX);
        select.clobber(RCX.mask());
        inPlace(node, node.left(), value -> {
            if (node.type().bits() < Integer.SIZE) {
                asm.arithmetic(Arithmetic.AND, Size.DWORD, RCX, countMask);
            }
            asm.shiftByCl(operation, size, value);
        });
    }

    /** BMI2's shifts leave their input alone, and exist for 32 and 64 bits. */
    private boolean hasWideForms(Node shift) {
        return features.contains(Feature.BMI2) && shift.type().bits() >= Integer.SIZE;
    }

    private void shiftByConstant(Shift operation, Size size, Binary node, int count) {
        Operand result = select.define(node);
        Source value = overwritten(node.left(), result);
        select.emit(() -> {
            Gpr target = gpr(result);
            if (count == 0) {
                asm.mov(Size.computing(node.type()), target, value.get());
            } else if (operation == Shift.ROL && value.get() != target && hasWideForms(node)) {
                asm.rorx(size, target, value.get(), node.type().bits() - count);
            } else if (operation == Shift.SHL && count <= 3 && value.get() instanceof Gpr from && from != target) {
                asm.lea(size, target, new Address.Computed(count == 1 ? from : null, from, count == 1 ? 0 : count, 0));
            } else {
                copy(Size.computing(node.type()), target, value.get());
                asm.shift(operation, size, target, count);
            }
        });
    }

    void countZeros(Unary node) {
        if (features.contains(node.is(Op.CLZ) ? Feature.LZCNT : Feature.BMI1)) {
            countBits(node.is(Op.CLZ) ? BitCount.LZCNT : BitCount.TZCNT, node);
        } else {
            scanBits(node);
        }
    }

    void countBits(BitCount operation, Unary node) {
        Operand result = select.define(node);
        Source value = source(node.value());
        select.emit(() -> {
            // Many of Intel's processors wait for the old value of the result's register.
            if (!value.get().involves(gpr(result))) {
                asm.arithmetic(Arithmetic.XOR, Size.DWORD, gpr(result), gpr(result));
            }
            asm.count(operation, Size.of(node.type()), gpr(result), value.get());
        });
    }

    /** {@code bsr} and {@code bsf} give no result for zero, so a conditional move supplies it. */
    private void scanBits(Unary node) {
        Size size = Size.of(node.type());
        int bits = node.type().bits();
        Operand forZero = select.temporary(RegisterClass.GENERAL);
        inPlace(node, node.value(), value -> {
            if (node.is(Op.CLZ)) {
                asm.mov(gpr(forZero), 2L * bits - 1);
                asm.bsr(size, value, value);
                asm.cmov(Condition.E, size, value, gpr(forZero));
                asm.arithmetic(Arithmetic.XOR, size, value, bits - 1);
            } else {
                asm.mov(gpr(forZero), bits);
                asm.bsf(size, value, value);
                asm.cmov(Condition.E, size, value, gpr(forZero));
            }
        });
    }

    void swapBytes(Unary node) {
        inPlace(node, node.value(), value -> {
            if (node.type() == Type.I16) {
                asm.shift(Shift.ROL, Size.WORD, value, Byte.SIZE);
            } else if (node.type() != Type.I8) {
                asm.bswap(Size.of(node.type()), value);
            }
        });
    }

    private void withImmediate(Arithmetic operation, Binary node) {
        Size size = Size.computing(node.type());
        inPlace(node, node.left(), left -> asm.arithmetic(operation, size, left, immediate(node.right())));
    }

    /** Copies an input to the node's register, where the code then changes it. */
    private void inPlace(Node node, Node input, Consumer<Gpr> code) {
        Operand result = select.define(node);
        Source value = overwritten(input, result);
        select.emit(() -> {
            copy(Size.computing(node.type()), gpr(result), value.get());
            code.accept(gpr(result));
        });
    }

    private void commutative(Binary node, TwoAddress code) {
        Operand result = select.define(node);
        Source left = overwritten(node.left(), result);
        Source right = secondOfPair(node, result);
        select.emit(() -> commute(Size.computing(node.type()), gpr(result), left.get(), right.get(), code));
    }

    /** Starts with whichever operand would be lost by writing the result first. */
    private void commute(Size size, Gpr result, RegisterOrMemory left, RegisterOrMemory right, TwoAddress code) {
        boolean exchange = left != result && right.involves(result);
        copy(size, result, exchange ? right : left);
        code.emit(result, exchange ? left : right);
    }

    /** Two folded loads might both need the result's register for their address, so the second keeps out of it. */
    private Source secondOfPair(Binary node, Operand result) {
        boolean bothFold = select.canFoldLoad(node.left()) && select.canFoldLoad(node.right());
        return bothFold ? source(node.right(), Role.LATE_USE) : overwritten(node.right(), result);
    }
}
