package dev.fairway.codegen.x86_64.asm;

/** The directions of {@code roundss} and {@code roundsd}, in the order of their encoding. */
public enum Rounding {
    NEAREST,
    DOWN,
    UP,
    TOWARDS_ZERO
}
