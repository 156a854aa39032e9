package dev.fairway.codegen.aarch64.select;

import static dev.fairway.codegen.aarch64.asm.Gpr.SCRATCH;
import static dev.fairway.codegen.aarch64.asm.Gpr.SECOND_SCRATCH;
import static dev.fairway.codegen.aarch64.asm.Gpr.ZR;

import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Immediates;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Shift;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.FloatOps;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Modified;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;

/**
 * Adds to the next instruction the operations that set the flags by a bool, and gives the condition that then holds if
 * the bool is true. Comparisons that are joined by {@code and} and {@code or} become a chain of conditional ones.
 */
final class Comparisons extends Patterns {
    /** Bounds the registers that one instruction needs. */
    private static final int MAX_CHAIN = 4;

    private static final int MAX_CHAINED_IMMEDIATE = 31;

    private final SecondOperands operands;
    private final BitPatterns bits;

    Comparisons(FunctionContext context, SecondOperands operands, BitPatterns bits) {
        super(context);
        this.operands = operands;
        this.bits = bits;
    }

    /** Names the inputs of a bool's test as inputs of the next instruction. */
    Condition of(Node bool) {
        return of(bool, MAX_CHAIN);
    }

    private Condition of(Node bool, int room) {
        if (setsFlags(bool) && (room > 1 || !isChain(bool))) {
            return compute(bool, room);
        }
        setFlags(Arithmetic.SUBS, Width.W32, general(bool), new Immediate(0));
        return Condition.NE;
    }

    /** Tells whether the present instruction should compute a bool itself, rather than read its register. */
    boolean setsFlags(Node bool) {
        return (bool instanceof Compare || bool instanceof OverflowTest)
                ? select.isNearby(bool)
                : isChain(bool) && canReplace(bool);
    }

    /** Names the inputs of a comparison, a test for overflow or a chain. */
    Condition compute(Node bool) {
        return compute(bool, MAX_CHAIN);
    }

    private Condition compute(Node bool, int room) {
        if (bool instanceof Compare compare) {
            return compare(compare);
        }
        return bool instanceof OverflowTest test ? overflow(test) : chain((Binary) bool, room);
    }

    /** Computes a sum or a difference, and sets the flags by it. */
    void computeChecked(Binary node) {
        combine(
                node.is(Op.ADD) ? Arithmetic.ADDS : Arithmetic.SUBS,
                select.define(node),
                general(node.left()),
                node.right(),
                true);
    }

    private Condition overflow(OverflowTest test) {
        Width width = Width.of(test.left().type());
        MachineOperand left = general(test.left());
        if (test.arithmetic() != Op.MUL) {
            combine(test.arithmetic() == Op.ADD ? Arithmetic.ADDS : Arithmetic.SUBS, ZR, left, test.right(), true);
            return Condition.VS;
        }
        MachineOperand right = general(test.right());
        // A product fits if its upper half only repeats the sign of the lower.
        if (width == Width.W32) {
            select.prepend(new IntegerOps.Product(Opcode.Multiply.SMADDL, Width.W64, SCRATCH, left, right, ZR));
            setFlags(Arithmetic.SUBS, Width.W64, SCRATCH, new Modified.Extended(SCRATCH, Extension.SXTW, 0));
        } else {
            select.prepend(new IntegerOps.Product(Opcode.Multiply.MADD, width, SCRATCH, left, right, ZR));
            select.prepend(new IntegerOps.Binary(Opcode.TwoSource.SMULH, width, SECOND_SCRATCH, left, right));
            setFlags(Arithmetic.SUBS, width, SECOND_SCRATCH, new Modified.Shifted(SCRATCH, Shift.ASR, Long.SIZE - 1));
        }
        return Condition.NE;
    }

    private void setFlags(Arithmetic operation, Width width, MachineOperand left, MachineOperand right) {
        select.prepend(new IntegerOps.Alu(operation, width, ZR, left, right));
    }

    /** Tells whether a node joins a bool with a comparison that can be made conditional. */
    boolean isChain(Node node) {
        return (node.is(Op.AND) || node.is(Op.OR)) && (isLink(node.input(0)) || isLink(node.input(1)));
    }

    private boolean isLink(Node node) {
        return node instanceof Compare compare && select.isNearby(compare) && !needsTwoSteps(compare.predicate());
    }

    /** If the first part settles the matter, the second comparison is skipped, and the flags are set to that answer. */
    private Condition chain(Binary joint, int room) {
        boolean exchange = !isLink(joint.right())
                || (isLink(joint.left()) && isCheapLink(joint.left()) && !isCheapLink(joint.right()));
        Compare last = (Compare) (exchange ? joint.left() : joint.right());
        Condition first = of(exchange ? joint.right() : joint.left(), room - 1);
        Condition condition = condition(last.predicate());
        Condition undecided = joint.is(Op.AND) ? first : first.negated();
        int decided = (joint.is(Op.AND) ? condition.negated() : condition).passingFlags();
        Width width = Width.of(last.left().type());
        if (last.predicate().isFloat()) {
            select.prepend(new FloatOps.FloatCompareIf(
                    width, undecided, select.use(last.left()), select.use(last.right()), decided));
        } else {
            boolean isSigned = last.predicate().isSigned();
            MachineOperand left = widened(last.left(), isSigned, SCRATCH);
            MachineOperand right = isSmall(last)
                    ? new Immediate(valueOf((Constant) last.right(), isSigned))
                    : widened(last.right(), isSigned, SECOND_SCRATCH);
            select.prepend(new IntegerOps.CompareIf(width, undecided, left, right, decided));
        }
        return condition;
    }

    /** Tells whether a comparison loses nothing by being conditional, which leaves it only small immediates. */
    private static boolean isCheapLink(Node link) {
        Compare compare = (Compare) link;
        return !(compare.right() instanceof Constant)
                || (isSmall(compare) && !compare.left().is(Op.AND));
    }

    private static boolean isSmall(Compare compare) {
        long value = compare.right() instanceof Constant constant
                ? valueOf(constant, compare.predicate().isSigned())
                : Long.MAX_VALUE;
        return value >= -MAX_CHAINED_IMMEDIATE && value <= MAX_CHAINED_IMMEDIATE;
    }

    /** Returns a constant as it compares with a value that has been {@linkplain #widened widened}. */
    private static long valueOf(Constant constant, boolean isSigned) {
        return isSigned || constant.type().bits() >= Integer.SIZE ? constant.value() : constant.unsigned();
    }

    private Condition compare(Compare compare) {
        boolean exchange = compare.left() instanceof Constant
                || (!compare.predicate().isFloat()
                        && folds(compare.left())
                        && !folds(compare.right())
                        && !ArithmeticPatterns.isImmediate(compare.right()));
        Node left = exchange ? compare.right() : compare.left();
        Node right = exchange ? compare.left() : compare.right();
        Predicate predicate = exchange ? compare.predicate().swapped() : compare.predicate();
        return predicate.isFloat() ? floats(predicate, left, right) : integers(predicate, left, right);
    }

    private boolean folds(Node node) {
        return node.type().bits() >= Integer.SIZE && operands.foldsIntoArithmetic(node);
    }

    private Condition floats(Predicate predicate, Node left, Node right) {
        Width width = Width.of(left.type());
        Operand first = select.use(left);
        Operand second = Idioms.isConstant(right, 0) && !needsTwoSteps(predicate) ? null : select.use(right);
        select.prepend(new FloatOps.FloatCompare(width, first, second));
        if (second != null && needsTwoSteps(predicate)) {
            select.prepend(
                    new FloatOps.FloatCompareIf(width, Condition.VC, first, second, Condition.EQ.passingFlags()));
        }
        return condition(predicate);
    }

    /** No condition means "equal or unordered", so a second comparison turns unordered into equal. */
    private static boolean needsTwoSteps(Predicate predicate) {
        return predicate == Predicate.FUEQ || predicate == Predicate.FONE;
    }

    private Condition integers(Predicate predicate, Node left, Node right) {
        Width width = Width.of(left.type());
        boolean isSigned = predicate.isSigned();
        if (predicate.isEquality() && Idioms.isConstant(right, 0) && isTest(left)) {
            BitPatterns.Inputs test = bits.inputsOf(Logic.ANDS, (Binary) left);
            select.prepend(new IntegerOps.Bitwise(test.operation(), width, ZR, test.left(), test.right()));
        } else if (predicate.isEquality() && Idioms.isConstant(right, 0) && !isWide(left, false)) {
            select.prepend(new IntegerOps.Bitwise(
                    Logic.ANDS, width, ZR, general(left), new Immediate(Constant.mask(left.type()))));
        } else {
            combine(Arithmetic.SUBS, ZR, widened(left, isSigned, SCRATCH), right, isSigned);
        }
        return condition(predicate);
    }

    /** Adds or subtracts, and sets the flags. */
    private void combine(
            Arithmetic operation, MachineOperand result, MachineOperand first, Node right, boolean isSigned) {
        Width width = Width.of(right.type());
        if (right instanceof Constant constant && Immediates.isArithmetic(Math.abs(valueOf(constant, isSigned)))) {
            // The opposite operation on the negated constant gives the same flags, as that is not zero.
            long value = valueOf(constant, isSigned);
            select.prepend(new IntegerOps.Alu(
                    value < 0 ? operation.opposite() : operation,
                    width,
                    result,
                    first,
                    new Immediate(Math.abs(value))));
        } else {
            select.prepend(new IntegerOps.Alu(operation, width, result, first, secondOperand(right, isSigned)));
        }
    }

    private MachineOperand secondOperand(Node node, boolean isSigned) {
        if (node.type().bits() >= Integer.SIZE) {
            return operands.forArithmetic(node);
        }
        MachineOperand narrow = general(node);
        Extension extension = Extension.of(node.type().bytes(), isSigned);
        return isWide(node, isSigned) ? narrow : new Modified.Extended(narrow, extension, 0);
    }

    /** Tells whether a node is an {@code and} that {@code tst} can do in its place. */
    boolean isTest(Node node) {
        return node.is(Op.AND) && node.type().bits() >= Integer.SIZE && canReplace(node);
    }

    private static Condition condition(Predicate predicate) {
        return switch (predicate) {
            case EQ, FOEQ, FUEQ -> Condition.EQ;
            case NE, FONE, FUNE -> Condition.NE;
            case SLT, FULT -> Condition.LT;
            case SLE, FULE -> Condition.LE;
            case SGT, FOGT -> Condition.GT;
            case SGE, FOGE -> Condition.GE;
            case ULT -> Condition.LO;
            case ULE, FOLE -> Condition.LS;
            case UGT, FUGT -> Condition.HI;
            case UGE -> Condition.HS;
            case FOLT -> Condition.MI;
            case FUGE -> Condition.PL;
            case FORD -> Condition.VC;
            case FUNO -> Condition.VS;
        };
    }
}
