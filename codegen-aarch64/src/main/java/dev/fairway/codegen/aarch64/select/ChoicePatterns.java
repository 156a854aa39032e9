package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Opcode.Choice;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.AArch64Op;
import dev.fairway.codegen.aarch64.op.ControlOps;
import dev.fairway.codegen.aarch64.op.FloatOps;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.buffer.ConstantPool;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.select.BranchTargets;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Switch;
import org.jspecify.annotations.Nullable;

/** What uses the flags or picks an edge: branches, jump tables, selects, and comparisons as values. */
final class ChoicePatterns extends Patterns {
    private final ConstantPool constants;
    private final Comparisons comparisons;
    private final Addressing addressing;

    /** A value that a conditional select can make of its second input; of zero if that is null. */
    private record Variant(Choice operation, @Nullable Node input) {}

    ChoicePatterns(FunctionContext context, Comparisons comparisons, Addressing addressing) {
        super(context);
        this.constants = context.constants();
        this.comparisons = comparisons;
        this.addressing = addressing;
    }

    void branch(If node) {
        Binary checked = select.checkedBy(node);
        String assumption = Idioms.assumptionOf(node);
        if (assumption != null) {
            select.emit(new ControlOps.BranchIfArmed(assumption, select.fork(node)));
        } else if (checked != null) {
            comparisons.computeChecked(checked);
            select.emit();
            select.emit(new ControlOps.BranchIf(Condition.VS, select.fork(node)));
        } else {
            select.emit(branchIf(node.condition(), select.fork(node)));
        }
    }

    private AArch64Op branchIf(Node bool, BranchTargets fork) {
        if (bool instanceof Compare compare && select.isNearby(compare)) {
            AArch64Op direct = withoutFlags(compare, fork);
            if (direct != null) {
                return direct;
            }
        } else if (bool.is(Op.TRUNC) && select.isNearby(bool)) {
            return bitIs(true, bool.input(0), 0, fork);
        } else if (!comparisons.setsFlags(bool)) {
            return isZero(false, bool, fork);
        }
        return new ControlOps.BranchIf(comparisons.of(bool), fork);
    }

    /** Returns a branch on a register's being zero, or on one of its bits; null if the comparison is neither. */
    private @Nullable AArch64Op withoutFlags(Compare compare, BranchTargets fork) {
        Node value = compare.left();
        Predicate predicate = compare.predicate();
        boolean withZero = Idioms.isConstant(compare.right(), 0);
        if (withZero && predicate.isEquality()) {
            long mask = isByConstant(value, Op.AND) ? constantOf(value) & Constant.mask(value.type()) : 0;
            if (Long.bitCount(mask) == 1 && select.isNearby(value)) {
                return bitIs(predicate == Predicate.NE, left(value), Long.numberOfTrailingZeros(mask), fork);
            }
            return isWide(value, false) && !comparisons.isTest(value)
                    ? isZero(predicate == Predicate.EQ, value, fork)
                    : null;
        }
        boolean testsSign = withZero
                ? predicate == Predicate.SLT || predicate == Predicate.SGE
                : Idioms.isConstant(compare.right(), -1) && (predicate == Predicate.SLE || predicate == Predicate.SGT);
        return testsSign
                ? bitIs(
                        (predicate.outcomes() & Predicate.LESS) != 0,
                        value,
                        value.type().bits() - 1,
                        fork)
                : null;
    }

    private AArch64Op isZero(boolean wanted, Node node, BranchTargets fork) {
        return new ControlOps.BranchIfZero(Width.of(node.type()), !wanted, general(node), fork);
    }

    private AArch64Op bitIs(boolean wanted, Node node, int bit, BranchTargets fork) {
        boolean isShifted = isByConstant(node, Op.LSHR)
                && canReplace(node)
                && bit + countOf(node) < node.type().bits();
        MachineOperand value = general(isShifted ? left(node) : node);
        return new ControlOps.BranchIfBitClear(wanted, value, isShifted ? bit + countOf(node) : bit, fork);
    }

    void jumpTable(Switch node) {
        Memory entry = addressing.element(Gpr.SECOND_SCRATCH, node.value(), Access.LDRSW.scale());
        select.emit(new ControlOps.JumpTable(entry, constants.jumpTable(select.tableTargets(node))));
    }

    /** Selects a comparison, a chain of them, or a test for overflow as 0 or 1. */
    void set(Node bool) {
        setIf(comparisons.compute(bool), Choice.CSINC, bool);
    }

    /** Selects the extension of a bool to all bits. */
    void spread(Convert mask) {
        setIf(comparisons.of(mask.value()), Choice.CSINV, mask);
    }

    private void setIf(Condition condition, Choice ofZero, Node node) {
        select.emit(new IntegerOps.Choose(
                ofZero, Width.of(node.type()), condition.negated(), select.define(node), Gpr.ZR, Gpr.ZR));
    }

    void select(Select node) {
        Width width = Width.of(node.type());
        Condition condition = comparisons.of(node.condition());
        Operand result = select.define(node);
        if (node.type().isFloat()) {
            Operand ifTrue = select.use(node.trueValue());
            Operand ifFalse = select.use(node.falseValue());
            select.emit(new FloatOps.FloatChoose(width, condition, result, ifTrue, ifFalse));
            return;
        }
        boolean exchange = variantOf(node.falseValue()).operation == Choice.CSEL;
        Variant variant = variantOf(exchange ? node.trueValue() : node.falseValue());
        MachineOperand plain = generalOrZero(exchange ? node.falseValue() : node.trueValue());
        MachineOperand varied = variant.input == null ? Gpr.ZR : generalOrZero(variant.input);
        select.emit(new IntegerOps.Choose(
                variant.operation, width, exchange ? condition.negated() : condition, result, plain, varied));
    }

    private Variant variantOf(Node value) {
        if (Idioms.isConstant(value, 1) || Idioms.isConstant(value, -1)) {
            return new Variant(Idioms.isConstant(value, 1) ? Choice.CSINC : Choice.CSINV, null);
        }
        if (value instanceof Binary binary && canReplace(binary)) {
            if ((binary.is(Op.ADD) || binary.is(Op.OFFSET)) && Idioms.isConstant(binary.right(), 1)) {
                return new Variant(Choice.CSINC, binary.left());
            } else if (isInversion(binary)) {
                return new Variant(Choice.CSINV, binary.left());
            } else if (binary.is(Op.SUB) && Idioms.isConstant(binary.left(), 0)) {
                return new Variant(Choice.CSNEG, binary.right());
            }
        }
        return new Variant(Choice.CSEL, value);
    }
}
