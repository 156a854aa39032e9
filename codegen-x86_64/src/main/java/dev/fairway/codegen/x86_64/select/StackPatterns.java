package dev.fairway.codegen.x86_64.select;

import static dev.fairway.codegen.x86_64.asm.Gpr.RSP;
import static dev.fairway.codegen.x86_64.asm.Size.QWORD;

import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.ir.graph.Intrinsic;

/** Reading special registers and moving the stack pointer. The area for outgoing arguments stays at the bottom. */
final class StackPatterns extends Patterns {
    StackPatterns(Kit kit) {
        super(kit);
    }

    void allocate(Intrinsic node) {
        frame.requireFramePointer();
        select.useFrameThroughout();
        Operand result = select.define(node);
        Source size = source(node.operand());
        select.emit(() -> {
            asm.arithmetic(Arithmetic.SUB, QWORD, RSP, size.get());
            asm.arithmetic(
                    Arithmetic.AND, QWORD, RSP, -select.function().frame().outgoingAlignment());
            asm.lea(
                    QWORD,
                    gpr(result),
                    Address.of(RSP, select.function().frame().outgoingSize()));
        });
    }

    void save(Intrinsic node) {
        Operand result = select.define(node);
        select.emit(() -> asm.mov(QWORD, gpr(result), RSP));
    }

    void restore(Intrinsic node) {
        frame.requireFramePointer();
        select.useFrameThroughout();
        Source saved = source(node.operand());
        select.emit(() -> asm.mov(QWORD, RSP, saved.get()));
    }

    void threadPointer(Intrinsic node) {
        Operand result = select.define(node);
        select.emit(() -> asm.loadThreadPointer(gpr(result)));
    }

    void saveFloatControl(Intrinsic node) {
        Operand address = select.use(node.operand());
        select.emit(() -> asm.stmxcsr(Address.of(gpr(address), 0)));
    }
}
