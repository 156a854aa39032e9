package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.x86_64.abi.StackFrame;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.codegen.x86_64.op.MemoryOps;
import dev.fairway.ir.graph.Intrinsic;

/** Reading special registers and moving the stack pointer. */
final class StackPatterns extends Patterns {
    private final StackFrame frame;

    StackPatterns(Kit kit, StackFrame frame) {
        super(kit);
        this.frame = frame;
    }

    void allocate(Intrinsic node) {
        frame.requireFramePointer();
        select.useFrameThroughout();
        select.emit(new MemoryOps.GrowStack(select.define(node), source(node.operand())));
    }

    void save(Intrinsic node) {
        select.emit(new IntegerOps.Move(Size.QWORD, select.define(node), Gpr.RSP));
    }

    void restore(Intrinsic node) {
        frame.requireFramePointer();
        select.useFrameThroughout();
        select.emit(new IntegerOps.Move(Size.QWORD, Gpr.RSP, source(node.operand())));
    }

    void threadPointer(Intrinsic node) {
        select.emit(new MemoryOps.ReadThreadPointer(select.define(node)));
    }

    void saveFloatControl(Intrinsic node) {
        select.emit(new MemoryOps.SaveFloatControl(addressing.use(node.operand())));
    }

    void resume(Intrinsic node) {
        select.useFixed(node.operand(), Gpr.R10);
        select.emit(new ControlOps.Resume());
    }
}
