package dev.fairway.codegen.x86_64.op;

import dev.fairway.codegen.lir.MachineOp;

/**
 * An operation of x86-64. Most have a result apart from their inputs, and add the move that a two-address instruction
 * needs unless the allocator has given both one register.
 */
public interface X86Op extends MachineOp {
    void emit(MacroAssembler out);
}
