package dev.fairway.codegen.aarch64;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.abi.Moves;
import dev.fairway.codegen.aarch64.abi.StackFrame;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.Branch;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Sequences;
import dev.fairway.codegen.aarch64.select.AArch64Selector;
import dev.fairway.codegen.buffer.Label;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.select.InstructionSelector;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FrameBuilder;
import dev.fairway.codegen.target.FunctionContext;

/** The parts that work on one function. */
final class AArch64Backend implements Backend {
    private final Assembler asm;
    private final StackFrame frame;
    private final Moves moves;
    private final InstructionSelector selector;

    AArch64Backend(FunctionContext context) {
        asm = new Assembler(context.code());
        Sequences sequences = new Sequences(asm);
        frame = new StackFrame(context, asm, sequences);
        moves = new Moves(context, asm, sequences, frame);
        selector = new AArch64Selector(context, asm, sequences, frame, moves);
    }

    @Override
    public RegisterFile registers() {
        return Aapcs.REGISTERS;
    }

    @Override
    public InstructionSelector selector() {
        return selector;
    }

    @Override
    public void emitMove(Location to, Location from) {
        moves.move(to, from);
    }

    @Override
    public void emitJump(Label target) {
        asm.branch(Branch.ALWAYS, target);
    }

    @Override
    public FrameBuilder frame() {
        return frame;
    }

    @Override
    public void emitLandingPad(boolean isEntry) {
        asm.bare(isEntry ? Opcode.Bare.BTI_C : Opcode.Bare.BTI_J);
    }
}
