package dev.fairway.codegen.lir;

/** Where a value is. */
public sealed interface Location extends MachineOperand permits Register, FrameSlot, Leaf {}
