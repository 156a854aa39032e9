package dev.fairway.codegen.aarch64.op;

import dev.fairway.codegen.lir.MachineOp;

/** An operation of AArch64. Most are one instruction; patterns bundle them where more must stay together. */
public interface AArch64Op extends MachineOp {
    void emit(MacroAssembler out);
}
