package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.lir.RegisterFile;
import java.util.List;

/** The registers of a machine that is just large enough to force hard choices. */
enum ToyRegister implements Register {
    A,
    B,
    C,
    D,
    SCRATCH;

    static final RegisterFile FILE =
            new RegisterFile(List.of(A, B, C, D), List.of(), D.mask(), A.mask() | B.mask() | C.mask(), SCRATCH);

    @Override
    public int index() {
        return ordinal();
    }

    @Override
    public RegisterClass registerClass() {
        return RegisterClass.GENERAL;
    }
}
