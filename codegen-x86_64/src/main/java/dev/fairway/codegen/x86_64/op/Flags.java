package dev.fairway.codegen.x86_64.op;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineText;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Condition;

/** A test, and the condition that holds after it if the bool that it stands for is true. */
public record Flags(X86Op test, Condition condition, Parity parity) implements MachineOperand {
    /** What the parity flag, which a float comparison sets for NaN, does to the condition. */
    public enum Parity {
        IGNORED,
        MAKES_TRUE,
        MAKES_FALSE
    }

    public Flags(X86Op test, Condition condition) {
        this(test, condition, Parity.IGNORED);
    }

    Flags negated() {
        Parity opposite = switch (parity) {
            case IGNORED -> Parity.IGNORED;
            case MAKES_TRUE -> Parity.MAKES_FALSE;
            case MAKES_FALSE -> Parity.MAKES_TRUE;
        };
        return new Flags(test, condition.negated(), opposite);
    }

    /** Emits the jumps that follow the test. */
    void jumpTo(CodeLabel target, Assembler asm) {
        CodeLabel past = parity == Parity.MAKES_FALSE ? new CodeLabel() : target;
        if (parity != Parity.IGNORED) {
            asm.jump(Condition.P, past);
        }
        asm.jump(condition, target);
        if (past != target) {
            asm.bind(past);
        }
    }

    @Override
    public String toString() {
        String unordered = parity == Parity.IGNORED ? "" : parity == Parity.MAKES_TRUE ? " or p" : " and np";
        return MachineText.describe(condition) + unordered + " {" + MachineText.describe(test) + "}";
    }
}
