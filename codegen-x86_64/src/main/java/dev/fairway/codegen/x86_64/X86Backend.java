package dev.fairway.codegen.x86_64;

import dev.fairway.codegen.buffer.Label;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.select.InstructionSelector;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FrameBuilder;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.abi.Moves;
import dev.fairway.codegen.x86_64.abi.StackFrame;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.select.X86Selector;
import java.util.Set;

/** The parts that work on one function. */
final class X86Backend implements Backend {
    private final Assembler asm;
    private final StackFrame frame;
    private final Moves moves;
    private final X86Selector selector;

    X86Backend(FunctionContext context, Set<Feature> features) {
        asm = new Assembler(context.code(), features);
        frame = new StackFrame(context, asm);
        moves = new Moves(context, asm, frame);
        selector = new X86Selector(context, features, asm, frame, moves);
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
    public void emitMove(Location to, Location from) {
        moves.move(to, from);
    }

    @Override
    public void emitSwap(Register first, Register second) {
        asm.xchg(Size.QWORD, (Gpr) first, (Gpr) second);
    }

    @Override
    public void emitJump(Label target) {
        Label end = asm.keepOffBoundaries();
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
}
