package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.Flags;
import dev.fairway.codegen.x86_64.op.Flags.Parity;
import dev.fairway.codegen.x86_64.op.FloatOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.ir.fold.SelectIdioms;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Switch;
import java.util.List;

/** What uses the flags or picks an edge: branches, jump tables, selects, and comparisons as values. */
final class ChoicePatterns extends Patterns {
    private final Comparisons comparisons;

    private final IntegerPatterns integers;

    ChoicePatterns(Kit kit, IntegerPatterns integers) {
        super(kit);
        this.integers = integers;
        comparisons = new Comparisons(kit);
    }

    void branch(If node) {
        String assumption = Idioms.assumptionOf(node);
        if (assumption != null) {
            select.emit(new ControlOps.BranchIfArmed(assumption, select.fork(node)));
            return;
        }
        Binary checked = select.checkedBy(node);
        if (checked != null) {
            integers.checked(checked);
        }
        Flags flags = checked != null
                ? new Flags(new ControlOps.KeptFlags(), Condition.O)
                : comparisons.of(node.condition(), true);
        select.emit(new ControlOps.Branch(flags, select.fork(node)));
    }

    void jumpTable(Switch node) {
        select.emit(new ControlOps.JumpTable(
                select.use(node.value()),
                select.temporary(),
                select.temporary(),
                constants.jumpTable(select.tableTargets(node))));
    }

    /** Selects a comparison or a test for overflow as 0 or 1. */
    void set(Node node) {
        Operand result = select.define(node);
        Flags flags = node instanceof Compare compare ? comparisons.of(compare) : comparisons.of((OverflowTest) node);
        Operand unordered = flags.parity() == Parity.IGNORED ? null : select.temporary();
        select.emit(new ControlOps.SetIf(result, flags, unordered, List.of(select.operandsSoFar())));
    }

    /** Selects {@code x < 0 ? -x : x}, however it is spelt, and tells whether the node was that. */
    boolean tryAbsoluteValue(Select node) {
        Node value = SelectIdioms.operandOfAbsoluteValue(node);
        if (value == null || node.type().bits() < Integer.SIZE) {
            return false;
        }
        Size size = Size.of(node.type());
        Operand result = select.define(node);
        Operand operand = select.use(value, Role.LATE_USE);
        select.prepend(new IntegerOps.Invert(SingleOperand.NEG, size, result, operand));
        select.emit(new IntegerOps.MoveIf(Condition.S, size, result, operand));
        return true;
    }

    void select(Select node) {
        if (node.type().isFloat()) {
            blend(node);
            return;
        }
        Flags flags = comparisons.of(node.condition(), false);
        Operand result = select.define(node);
        Operand ifFalse = select.useAnywhere(node.falseValue(), Role.USE).preferring(result);
        Operand ifTrue = select.useAnywhere(node.trueValue(), Role.USE).preferring(result);
        select.emit(new ControlOps.Choose(node.type(), result, flags, ifTrue, ifFalse));
    }

    /** Floats have no conditional move, so the condition becomes a mask in the scratch register. */
    private void blend(Select node) {
        if (node.condition() instanceof Compare compare
                && compare.left().type() == node.type()
                && select.isNearby(compare)
                && compare.predicate() != Predicate.FONE
                && compare.predicate() != Predicate.FUEQ) {
            boolean exchange = switch (compare.predicate()) {
                case FOGT, FOGE, FULT, FULE -> true;
                default -> false;
            };
            select.prepend(new FloatOps.CompareToMask(
                    exchange ? compare.predicate().swapped() : compare.predicate(),
                    node.type(),
                    select.useAnywhere(compare.input(exchange ? 1 : 0), Role.USE),
                    select.useAnywhere(compare.input(exchange ? 0 : 1), Role.USE)));
        } else {
            select.prepend(new FloatOps.BoolToMask(select.temporary(), select.use(node.condition(), Role.LATE_USE)));
        }
        Operand result = select.define(node);
        Operand ifTrue = select.useAnywhere(node.trueValue(), Role.USE).preferring(result);
        Operand ifFalse = Idioms.isConstant(node.falseValue(), 0) ? null : select.use(node.falseValue(), Role.LATE_USE);
        select.emit(new FloatOps.Blend(node.type(), result, ifTrue, ifFalse));
    }
}
