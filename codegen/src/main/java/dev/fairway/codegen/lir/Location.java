package dev.fairway.codegen.lir;

/** Where a value is. */
public sealed interface Location permits Register, FrameSlot, Leaf {}
