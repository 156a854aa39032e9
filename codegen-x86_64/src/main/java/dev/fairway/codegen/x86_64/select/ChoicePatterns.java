package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.Flags;
import dev.fairway.codegen.x86_64.op.Flags.Parity;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.ir.fold.SelectIdioms;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Switch;
import java.util.List;

/** What uses the flags or picks an edge: branches, jump tables, selects, and comparisons as values. */
final class ChoicePatterns extends Patterns {
    private final Comparisons comparisons;

    ChoicePatterns(Kit kit) {
        super(kit);
        comparisons = new Comparisons(kit);
    }

    void branch(If node) {
        select.emit(new ControlOps.Branch(comparisons.of(node.condition(), true), select.fork(node)));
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
        Flags flags = comparisons.of(node.condition(), node.type().isFloat());
        Operand result = select.define(node);
        Operand ifFalse = select.useAnywhere(node.falseValue(), Role.USE).preferring(result);
        Operand ifTrue = select.useAnywhere(node.trueValue(), Role.USE).preferring(result);
        select.emit(new ControlOps.Choose(node.type(), result, flags, ifTrue, ifFalse));
    }
}
