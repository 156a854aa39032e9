package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.abi.StackFrame;
import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.op.ControlOps;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.aarch64.op.MemoryOps;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Intrinsic;

/** Reading special registers and moving the stack pointer. */
final class StackPatterns extends Patterns {
    private final StackFrame frame;

    StackPatterns(FunctionContext context, StackFrame frame) {
        super(context);
        this.frame = frame;
    }

    void allocate(Intrinsic node) {
        MachineOperand size = operandOfMove(node);
        select.emit(new MemoryOps.GrowStack(select.define(node), size));
    }

    void save(Intrinsic node) {
        select.emit(new IntegerOps.Move(select.define(node), Gpr.SP));
    }

    void restore(Intrinsic node) {
        select.emit(new IntegerOps.Move(Gpr.SP, operandOfMove(node)));
    }

    void threadPointer(Intrinsic node) {
        select.emit(new ControlOps.WithRegister(Opcode.OneRegister.READ_THREAD_POINTER, select.define(node)));
    }

    void saveFloatControl(Intrinsic node) {
        select.prepend(new ControlOps.WithRegister(Opcode.OneRegister.READ_FLOAT_CONTROL, Gpr.SCRATCH));
        select.emit(new MemoryOps.Transfer(Access.store(Type.I32), Gpr.SCRATCH, Memory.at(general(node.operand()))));
    }

    private MachineOperand operandOfMove(Intrinsic node) {
        frame.allowMovingStackPointer();
        select.useFrameThroughout();
        return general(node.operand());
    }
}
