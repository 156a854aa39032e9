package dev.fairway.codegen.aarch64;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.abi.Moves;
import dev.fairway.codegen.aarch64.abi.StackFrame;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.BranchKind;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Sequences;
import dev.fairway.codegen.aarch64.op.AArch64Op;
import dev.fairway.codegen.aarch64.op.MacroAssembler;
import dev.fairway.codegen.aarch64.select.AArch64Selector;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.select.InstructionSelector;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FrameBuilder;
import dev.fairway.codegen.target.FunctionContext;

/** The parts that work on one function. */
final class AArch64Backend implements Backend {
    private final Assembler asm;
    private final StackFrame frame;
    private final Moves moves;
    private final MacroAssembler macros;
    private final InstructionSelector selector;
    private final RegisterFile registers;

    AArch64Backend(FunctionContext context) {
        asm = new Assembler(context.code());
        Sequences sequences = new Sequences(asm);
        frame = new StackFrame(context, asm, sequences);
        moves = new Moves(context, asm, sequences, frame);
        macros = new MacroAssembler(
                asm, sequences, context.selection().function().frame(), frame);
        selector = new AArch64Selector(context, frame);
        registers = context.selection().graph().hasVectors() ? Aapcs.VECTOR_REGISTERS : Aapcs.REGISTERS;
    }

    @Override
    public RegisterFile registers() {
        return registers;
    }

    @Override
    public InstructionSelector selector() {
        return selector;
    }

    @Override
    public void emit(MachineOp op) {
        ((AArch64Op) op).emit(macros);
    }

    @Override
    public void emitMove(Step.Move move) {
        moves.move(move.to(), move.from(), move.bytes());
    }

    @Override
    public void emitJump(CodeLabel target) {
        asm.branch(BranchKind.ALWAYS, target);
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
