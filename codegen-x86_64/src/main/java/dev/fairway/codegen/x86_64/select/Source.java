package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;

/** A register, a spill slot, a constant in the pool or a folded load. Which of these, is known when emitting. */
interface Source {
    RegisterOrMemory get();
}
