package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.buffer.Label;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.select.Fork;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.select.Comparisons.Flags;
import dev.fairway.codegen.x86_64.select.Comparisons.Parity;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Switch;
import java.util.function.Consumer;

/** What uses the flags or picks an edge: branches, jump tables, selects, and comparisons as values. */
final class ChoicePatterns extends Patterns {
    private final Comparisons comparisons;
    private final Consumer<Label> jump;

    ChoicePatterns(Kit kit) {
        super(kit);
        comparisons = new Comparisons(kit);
        jump = asm::jump;
    }

    void branch(If node) {
        Flags flags = comparisons.of(node.condition(), true);
        Fork fork = select.fork(node);
        select.emit(() -> {
            Label end = asm.keepOffBoundaries();
            flags.setter().run();
            jumpIf(fork.jumpsIfFalse() ? flags.negated() : flags, fork.target());
            fork.finish(jump);
            asm.bind(end);
        });
    }

    private void jumpIf(Flags flags, Label target) {
        Label past = new Label();
        if (flags.parity() != Parity.IGNORED) {
            asm.jump(Condition.P, flags.parity() == Parity.MAKES_TRUE ? target : past);
        }
        asm.jump(flags.condition(), target);
        asm.bind(past);
    }

    void jumpTable(Switch node) {
        Operand index = select.use(node.value());
        Operand table = select.temporary(RegisterClass.GENERAL);
        Operand target = select.temporary(RegisterClass.GENERAL);
        Label start = constants.jumpTable(select.tableTargets(node));
        select.emit(() -> {
            asm.lea(Size.QWORD, gpr(table), new Address.Local(start, 0));
            asm.movsx(Size.QWORD, Size.DWORD, gpr(target), new Address.Computed(gpr(table), gpr(index), 2, 0));
            asm.arithmetic(Arithmetic.ADD, Size.QWORD, gpr(target), gpr(table));
            Label end = asm.keepOffBoundaries();
            asm.jump(gpr(target));
            asm.bind(end);
        });
    }

    /** Selects a comparison or a test for overflow as 0 or 1. */
    void set(Node node) {
        Operand result = select.define(node);
        Flags flags = node instanceof Compare compare ? comparisons.of(compare) : comparisons.of((OverflowTest) node);
        Operand unordered = flags.parity() == Parity.IGNORED ? null : select.temporary(RegisterClass.GENERAL);
        Operand[] operands = select.operandsSoFar();
        select.emit(() -> {
            // Writing a byte waits for the register's old value, unless the register was cleared first.
            boolean clearFirst = true;
            for (Operand each : operands) {
                clearFirst &= each == result || each.location() != gpr(result);
            }
            if (clearFirst) {
                asm.arithmetic(Arithmetic.XOR, Size.DWORD, gpr(result), gpr(result));
            }
            flags.setter().run();
            asm.set(flags.condition(), gpr(result));
            if (unordered != null) {
                boolean makesTrue = flags.parity() == Parity.MAKES_TRUE;
                asm.set(makesTrue ? Condition.P : Condition.NP, gpr(unordered));
                asm.arithmetic(makesTrue ? Arithmetic.OR : Arithmetic.AND, Size.BYTE, gpr(result), gpr(unordered));
            }
            if (!clearFirst) {
                asm.movzx(Size.BYTE, gpr(result), gpr(result));
            }
        });
    }

    /** Selects {@code x < 0 ? -x : x}, however it is spelt, and tells whether the node was that. */
    boolean tryAbsoluteValue(Select node) {
        Node value = Idioms.operandOfAbsoluteValue(node);
        if (value == null || node.type().bits() < Integer.SIZE) {
            return false;
        }
        Size size = Size.of(node.type());
        Operand result = select.define(node);
        Operand operand = select.use(value, Operand.Role.LATE_USE);
        select.emit(() -> {
            asm.mov(size, gpr(result), gpr(operand));
            asm.single(SingleOperand.NEG, size, gpr(result));
            asm.cmov(Condition.S, size, gpr(result), gpr(operand));
        });
        return true;
    }

    void select(Select node) {
        boolean isFloat = node.type().isFloat();
        Flags flags = comparisons.of(node.condition(), isFloat);
        Operand result = select.define(node);
        Source ifFalse =
                anywhere(select.useAnywhere(node.falseValue(), Operand.Role.USE).preferring(result));
        Source ifTrue =
                anywhere(select.useAnywhere(node.trueValue(), Operand.Role.USE).preferring(result));
        select.emit(() -> {
            flags.setter().run();
            boolean negate = ifTrue.get() == result.location();
            RegisterOrMemory kept = (negate ? ifTrue : ifFalse).get();
            RegisterOrMemory moved = (negate ? ifFalse : ifTrue).get();
            Flags when = negate ? flags.negated() : flags;
            if (isFloat) {
                Label done = new Label();
                copy(node.type(), xmm(result), kept);
                jumpIf(when.negated(), done);
                copy(node.type(), xmm(result), moved);
                asm.bind(done);
            } else {
                copy(Size.computing(node.type()), gpr(result), kept);
                asm.cmov(when.condition(), Size.computing(node.type()), gpr(result), moved);
            }
        });
    }
}
