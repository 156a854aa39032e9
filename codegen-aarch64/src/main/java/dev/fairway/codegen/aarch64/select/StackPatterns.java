package dev.fairway.codegen.aarch64.select;

import static dev.fairway.codegen.aarch64.asm.Gpr.SCRATCH;
import static dev.fairway.codegen.aarch64.asm.Gpr.SP;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode.OneRegister;
import dev.fairway.codegen.aarch64.asm.SecondOperand;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Intrinsic;
import java.util.function.Supplier;

/** Reading special registers and moving the stack pointer. The area for outgoing arguments stays at the bottom. */
final class StackPatterns extends Patterns {
    StackPatterns(Kit kit) {
        super(kit);
    }

    void allocate(Intrinsic node) {
        Supplier<Gpr> size = operandOfMove(node);
        Operand result = select.define(node);
        select.emit(() -> {
            asm.arithmetic(Arithmetic.SUB, Width.W64, SCRATCH, SP, size.get());
            asm.logic(Logic.AND, Width.W64, SP, SCRATCH, new SecondOperand.Immediate(-Frame.ALIGNMENT));
            sequences.add(gpr(result), SP, select.function().frame().outgoingSize());
        });
    }

    void save(Intrinsic node) {
        Operand result = select.define(node);
        select.emit(() -> sequences.copy(gpr(result), SP));
    }

    void restore(Intrinsic node) {
        Supplier<Gpr> saved = operandOfMove(node);
        select.emit(() -> sequences.copy(SP, saved.get()));
    }

    void threadPointer(Intrinsic node) {
        Operand result = select.define(node);
        select.emit(() -> asm.oneRegister(OneRegister.READ_THREAD_POINTER, gpr(result)));
    }

    void saveFloatControl(Intrinsic node) {
        Operand address = select.use(node.operand());
        select.emit(() -> {
            asm.oneRegister(OneRegister.READ_FLOAT_CONTROL, SCRATCH);
            asm.access(Access.store(Type.I32), SCRATCH, new Address.Offset(gpr(address), 0));
        });
    }

    private Supplier<Gpr> operandOfMove(Intrinsic node) {
        frame.allowMovingStackPointer();
        select.useFrameThroughout();
        return general(node.operand());
    }
}
