package dev.fairway.codegen.lir;

/** What a block holds: instructions, and between them the moves that register allocation adds. */
public sealed interface Step permits Instruction, Step.Move, Step.Swap {
    /** Copies eight bytes, or makes a leaf. It may change the flags. */
    record Move(Location to, Location from) implements Step {}

    /** Exchanges two {@linkplain RegisterFile#swappable swappable} registers. */
    record Swap(Register first, Register second) implements Step {}
}
