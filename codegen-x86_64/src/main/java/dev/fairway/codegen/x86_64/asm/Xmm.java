package dev.fairway.codegen.x86_64.asm;

import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;

/** The SSE registers, in the order of their encoding. */
public enum Xmm implements Register, RegisterOrMemory {
    XMM0,
    XMM1,
    XMM2,
    XMM3,
    XMM4,
    XMM5,
    XMM6,
    XMM7,
    XMM8,
    XMM9,
    XMM10,
    XMM11,
    XMM12,
    XMM13,
    XMM14,
    XMM15;

    @Override
    public int index() {
        return Gpr.R15.index() + 1 + ordinal();
    }

    @Override
    public RegisterClass registerClass() {
        return RegisterClass.FLOAT;
    }
}
