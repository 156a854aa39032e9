package dev.fairway.codegen.x86_64.select;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.SUB;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.op.Flags;
import dev.fairway.codegen.x86_64.op.Flags.Parity;
import dev.fairway.codegen.x86_64.op.FloatOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.codegen.x86_64.op.X86Op;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;

/** Turns a bool into a test that sets the flags, for a branch, a select or a {@code setcc} to use at once. */
final class Comparisons extends Patterns {
    Comparisons(Kit kit) {
        super(kit);
    }

    /** Names the inputs of a bool's test as inputs of the next instruction. */
    Flags of(Node bool, boolean allowParity) {
        if (bool instanceof Compare compare && select.isNearby(compare) && (allowParity || !needsParity(compare))) {
            return of(compare);
        }
        if (bool instanceof OverflowTest test && select.isNearby(test)) {
            return of(test);
        }
        return againstImmediate(operand(bool, false), Size.BYTE, 0, Condition.NE);
    }

    /** Does the arithmetic for its flags alone. Where a comparison gives the same ones, it needs no register. */
    Flags of(OverflowTest test) {
        Size size = Size.of(test.left().type());
        Op operation = test.arithmetic();
        boolean isImmediate = isImmediate(test.right()) && immediate(test.right()) != Integer.MIN_VALUE;
        int constant = isImmediate ? immediate(test.right()) : 0;
        if (isImmediate && operation != Op.MUL) {
            return againstImmediate(
                    operand(test.left(), false), size, operation == Op.ADD ? -constant : constant, Condition.O);
        }
        Operand left = select.use(test.left());
        MachineOperand right = isImmediate ? new Immediate(constant) : operand(test.right(), false);
        X86Op arithmetic = switch (operation) {
            case SUB -> new IntegerOps.Compare(size, left, right);
            case ADD -> new IntegerOps.Alu(Arithmetic.ADD, size, select.temporary(), left, right);
            default -> new IntegerOps.Multiply(size, select.temporary(), left, right);
        };
        return new Flags(arithmetic, Condition.O);
    }

    private static boolean needsParity(Compare compare) {
        return compare.predicate() == Predicate.FOEQ || compare.predicate() == Predicate.FUNE;
    }

    Flags of(Compare compare) {
        Predicate predicate = compare.predicate();
        boolean exchange = predicate.isFloat()
                ? isBackwards(predicate)
                : compare.left() instanceof Constant
                        || (select.canFoldLoad(compare.left()) && !isImmediate(compare.right()));
        Node left = exchange ? compare.right() : compare.left();
        Node right = exchange ? compare.left() : compare.right();
        Predicate oriented = exchange ? predicate.swapped() : predicate;
        // A comparison with several users is repeated for each, and must not repeat a load with it.
        boolean alone = compare.hasOneUse();
        return predicate.isFloat() ? floats(oriented, left, right, alone) : integers(oriented, left, right, alone);
    }

    /** NaN sets the flags as "below and equal" does, so these predicates have a condition only when turned around. */
    private static boolean isBackwards(Predicate predicate) {
        return switch (predicate) {
            case FOLT, FOLE, FUGT, FUGE -> true;
            default -> false;
        };
    }

    private Flags floats(Predicate predicate, Node left, Node right, boolean alone) {
        Sse operation = left.type() == Type.F32 ? Sse.UCOMISS : Sse.UCOMISD;
        Parity parity = predicate == Predicate.FOEQ
                ? Parity.MAKES_FALSE
                : predicate == Predicate.FUNE ? Parity.MAKES_TRUE : Parity.IGNORED;
        return new Flags(
                new FloatOps.Vector(operation, select.use(left), operand(right, alone)), condition(predicate), parity);
    }

    private Flags integers(Predicate predicate, Node left, Node right, boolean alone) {
        Size size = Size.of(left.type());
        Condition condition = condition(predicate);
        if (Idioms.isConstant(right, 0)
                && predicate.isEquality()
                && left instanceof Binary masked
                && masked.is(Op.AND)
                && masked.hasOneUse()
                && select.isNearby(masked)) {
            return bitTest(masked, condition, alone);
        }
        if (changesLength(right)) {
            return widened(predicate, left, (Constant) right, alone);
        }
        if (isImmediate(right)) {
            return againstImmediate(operand(left, alone), size, immediate(right), condition);
        }
        return new Flags(new IntegerOps.Compare(size, select.use(left), operand(right, alone)), condition);
    }

    /** Compares an i16 in 32 bits. */
    private Flags widened(Predicate predicate, Node value, Constant bound, boolean alone) {
        boolean isSigned = predicate.isSigned() && !predicate.isEquality();
        int immediate = (int) (isSigned ? bound.value() : bound.unsigned());
        if (!isSigned && value instanceof Load && !(alone && select.canFoldLoad(value))) {
            return againstImmediate(operand(value, false), Size.DWORD, immediate, condition(predicate));
        }
        return new Flags(
                new IntegerOps.CompareWidened(isSigned, select.temporary(), operand(value, alone), immediate),
                condition(predicate));
    }

    private static Flags againstImmediate(MachineOperand value, Size size, int immediate, Condition condition) {
        return new Flags(new IntegerOps.Compare(size, value, new Immediate(immediate)), condition);
    }

    /** Tests {@code x & y} against zero, for the condition E or NE. */
    private Flags bitTest(Binary masked, Condition condition, boolean alone) {
        Size size = Size.of(masked.type());
        if (Idioms.isConstant(masked.right(), 1)
                && size.bytes() >= Integer.BYTES
                && masked.left() instanceof Binary shifted
                && shifted.is(Op.LSHR)
                && shifted.hasOneUse()
                && !(shifted.right() instanceof Constant)) {
            return new Flags(
                    new IntegerOps.BitTest(
                            size, select.use(shifted.left()), select.use(Idioms.withoutMask(shifted.right()))),
                    condition == Condition.NE ? Condition.B : Condition.AE);
        }
        Size needed = isImmediate(masked.right()) && immediate(masked.right()) >>> Byte.SIZE == 0
                ? Size.BYTE
                : size == Size.QWORD && isImmediate(masked.right()) && immediate(masked.right()) > 0
                        ? Size.DWORD
                        : size;
        if (needed == Size.WORD && masked.right() instanceof Constant mask) {
            return new Flags(
                    new IntegerOps.Test(Size.DWORD, operand(masked.left(), false), new Immediate(mask.unsigned())),
                    condition);
        }
        return new Flags(
                new IntegerOps.Test(needed, operand(masked.left(), alone), immediateOrRegister(masked.right())),
                condition);
    }

    private MachineOperand operand(Node node, boolean mayFoldLoad) {
        return mayFoldLoad ? exactSource(node, Role.USE) : select.useAnywhere(node, Role.USE);
    }

    private static Condition condition(Predicate predicate) {
        return switch (predicate) {
            case EQ, FOEQ, FUEQ -> Condition.E;
            case NE, FONE, FUNE -> Condition.NE;
            case SLT -> Condition.L;
            case SLE -> Condition.LE;
            case SGT -> Condition.G;
            case SGE -> Condition.GE;
            case ULT, FULT -> Condition.B;
            case ULE, FULE -> Condition.BE;
            case UGT, FOGT -> Condition.A;
            case UGE, FOGE -> Condition.AE;
            case FORD -> Condition.NP;
            case FUNO -> Condition.P;
            case FOLT, FOLE, FUGT, FUGE -> throw new IllegalArgumentException(predicate + " has no condition");
        };
    }
}
