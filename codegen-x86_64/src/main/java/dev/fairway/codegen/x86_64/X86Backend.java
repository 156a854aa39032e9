package dev.fairway.codegen.x86_64;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.select.InstructionSelector;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FrameBuilder;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.abi.Moves;
import dev.fairway.codegen.x86_64.abi.StackFrame;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.abi.UpperHalves;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.MacroAssembler;
import dev.fairway.codegen.x86_64.op.X86Op;
import dev.fairway.codegen.x86_64.select.X86Selector;
import java.util.Set;

/** The parts that work on one function. */
final class X86Backend implements Backend {
    private final Assembler asm;
    private final StackFrame frame;
    private final Moves moves;
    private final MacroAssembler macros;
    private final X86Selector selector;
    private final Selection selection;
    private final boolean hasWideRegisters;

    X86Backend(FunctionContext context, Set<Feature> features) {
        asm = new Assembler(context.code(), features);
        frame = new StackFrame(context, asm);
        moves = new Moves(context, asm, frame);
        macros =
                new MacroAssembler(asm, features, context.selection().function().frame(), frame, moves);
        selector = new X86Selector(context, features, frame);
        selection = context.selection();
        hasWideRegisters = features.contains(Feature.AVX);
    }

    @Override
    public InstructionSelector selector() {
        return selector;
    }

    @Override
    public RegisterFile registers() {
        return SystemV.registers(frame.hasFramePointer());
    }

    @Override
    public FrameBuilder frame() {
        return frame;
    }

    @Override
    public void emit(MachineOp op) {
        ((X86Op) op).emit(macros);
    }

    @Override
    public void emitMove(Step.Move move) {
        moves.move(move);
    }

    @Override
    public void emitSwap(Register first, Register second) {
        asm.xchg(Size.QWORD, (Gpr) first, (Gpr) second);
    }

    @Override
    public void emitJump(CodeLabel target) {
        CodeLabel end = asm.keepOffBoundaries();
        asm.jump(target);
        asm.bind(end);
    }

    @Override
    public void emitLandingPad(boolean isEntry) {
        asm.bare(Bare.ENDBR64);
    }

    @Override
    public void alignLoop() {
        asm.alignWithNops();
    }

    @Override
    public void afterAllocation() {
        if (hasWideRegisters && selection.graph().hasWideVectors()) {
            UpperHalves.clear(selection.function(), new ControlOps.Plain(Bare.VZEROUPPER));
        }
    }
}
