package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.VirtualRegister;

/** A stretch of positions, {@code from} inclusive and {@code to} exclusive, in which a value is live. */
record Segment(VirtualRegister value, int from, int to) {}
