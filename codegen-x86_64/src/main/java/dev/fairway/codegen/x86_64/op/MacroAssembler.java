package dev.fairway.codegen.x86_64.op;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.x86_64.abi.Moves;
import dev.fairway.codegen.x86_64.abi.StackFrame;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.SymbolAddress;
import java.util.Set;

/** What operations are emitted with: the assembler, the places of their operands, and moves that may be needless. */
public final class MacroAssembler {
    final Assembler asm;
    final Frame frame;
    final Set<Feature> features;
    private final StackFrame stack;
    private final Moves moves;

    public MacroAssembler(Assembler asm, Set<Feature> features, Frame frame, StackFrame stack, Moves moves) {
        this.asm = asm;
        this.features = features;
        this.frame = frame;
        this.stack = stack;
        this.moves = moves;
    }

    static Gpr gpr(MachineOperand operand) {
        return (Gpr) (operand instanceof Operand value ? value.location() : operand);
    }

    static Xmm xmm(MachineOperand operand) {
        return (Xmm) (operand instanceof Operand value ? value.location() : operand);
    }

    /** Returns a register, a spill slot, a constant in the pool or an address. */
    RegisterOrMemory place(MachineOperand operand) {
        if (operand instanceof Operand value) {
            return moves.operand(value.location());
        }
        if (operand instanceof Memory memory) {
            return address(memory);
        }
        return operand instanceof Address address ? address : moves.operand((Location) operand);
    }

    Address address(Memory memory) {
        MachineOperand base = memory.base();
        Gpr index = memory.index() == null ? null : gpr(memory.index());
        if (base instanceof FrameSlot slot) {
            Address.Computed start = stack.addressOf(slot);
            return new Address.Computed(
                    start.base(), index, memory.shift(), start.displacement() + memory.displacement());
        }
        if (base instanceof Leaf leaf) {
            return new Address.Symbolic(
                    X86Relocation.RELATIVE_32, ((SymbolAddress) leaf.node()).symbol(), memory.displacement());
        }
        return new Address.Computed(base == null ? null : gpr(base), index, memory.shift(), memory.displacement());
    }

    void keepFlags(boolean areNeeded) {
        moves.keepFlags(areNeeded);
    }

    /** Copies an integer, unless it is there already. */
    void copy(Size size, Gpr to, RegisterOrMemory from) {
        if (to != from) {
            asm.mov(size, to, from);
        }
    }

    void copy(Type type, Xmm to, RegisterOrMemory from) {
        if (type.isVector()) {
            asm.moveVector(type.bits() == Lanes.WIDE, to, from);
        } else if (to != from) {
            asm.sse(from instanceof Xmm ? Sse.MOVAPS : Sse.move(type), to, from);
        }
    }

    /**
     * Copies to the result whichever operand of a commutative operation would be lost by writing that first, and
     * returns the other.
     */
    RegisterOrMemory copyOne(Size size, Gpr result, RegisterOrMemory left, RegisterOrMemory right) {
        boolean exchange = left != result && right.involves(result);
        copy(size, result, exchange ? right : left);
        return exchange ? left : right;
    }
}
