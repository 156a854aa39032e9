package dev.fairway.codegen.aarch64.op;

import dev.fairway.codegen.aarch64.abi.StackFrame;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.SecondOperand;
import dev.fairway.codegen.aarch64.asm.Sequences;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.ir.graph.SymbolAddress;

/** What operations are emitted with: the assembler, and the places of their operands. */
public final class MacroAssembler {
    final Assembler asm;
    final Sequences sequences;
    final Frame frame;
    private final StackFrame stack;

    public MacroAssembler(Assembler asm, Sequences sequences, Frame frame, StackFrame stack) {
        this.asm = asm;
        this.sequences = sequences;
        this.frame = frame;
        this.stack = stack;
    }

    static Register register(MachineOperand operand) {
        return (Register) (operand instanceof Operand value ? value.location() : operand);
    }

    static Gpr gpr(MachineOperand operand) {
        return (Gpr) register(operand);
    }

    static Fpr fpr(MachineOperand operand) {
        return (Fpr) register(operand);
    }

    static SecondOperand second(MachineOperand operand) {
        if (operand instanceof Immediate immediate) {
            return new SecondOperand.Immediate(immediate.value());
        }
        if (operand instanceof Modified.Shifted shifted) {
            return new SecondOperand.Shifted(gpr(shifted.register()), shifted.shift(), shifted.count());
        }
        if (operand instanceof Modified.Extended extended) {
            return new SecondOperand.Extended(gpr(extended.register()), extended.extension(), extended.count());
        }
        return gpr(operand);
    }

    /** For a symbol, this emits the instruction that finds its page. */
    Address address(Memory memory) {
        if (memory.base() instanceof Leaf leaf) {
            String symbol = ((SymbolAddress) leaf.node()).symbol();
            asm.pageOf(Gpr.SCRATCH, symbol, memory.offset());
            return new Address.InPage(Gpr.SCRATCH, symbol, memory.offset());
        }
        Modified.Extended index = memory.index();
        return index == null
                ? offset(memory)
                : new Address.Indexed(gpr(memory.base()), gpr(index.register()), index.extension(), index.count() != 0);
    }

    Address.Offset offset(Memory memory) {
        return memory.base() instanceof FrameSlot slot
                ? stack.addressOf(slot).plus(memory.offset())
                : new Address.Offset(gpr(memory.base()), memory.offset());
    }
}
