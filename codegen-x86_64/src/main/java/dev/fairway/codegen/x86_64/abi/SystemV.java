package dev.fairway.codegen.x86_64.abi;

import static dev.fairway.codegen.x86_64.asm.Gpr.R10;
import static dev.fairway.codegen.x86_64.asm.Gpr.R11;
import static dev.fairway.codegen.x86_64.asm.Gpr.R12;
import static dev.fairway.codegen.x86_64.asm.Gpr.R13;
import static dev.fairway.codegen.x86_64.asm.Gpr.R14;
import static dev.fairway.codegen.x86_64.asm.Gpr.R15;
import static dev.fairway.codegen.x86_64.asm.Gpr.R8;
import static dev.fairway.codegen.x86_64.asm.Gpr.R9;
import static dev.fairway.codegen.x86_64.asm.Gpr.RAX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RBP;
import static dev.fairway.codegen.x86_64.asm.Gpr.RBX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RCX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RDI;
import static dev.fairway.codegen.x86_64.asm.Gpr.RDX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RSI;

import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.select.CallingConvention;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Xmm;
import java.util.ArrayList;
import java.util.List;

/** The roles of the registers. */
public final class SystemV {
    public static final List<Gpr> GENERAL_ARGUMENTS = List.of(RDI, RSI, RDX, RCX, R8, R9);
    public static final List<Xmm> FLOAT_ARGUMENTS = List.of(Xmm.values()).subList(0, 8);

    /** Holds a value on its way from memory to memory. Any instruction may overwrite it. */
    public static final Xmm SCRATCH = Xmm.XMM14;

    static final List<Gpr> CALLEE_SAVED = List.of(RBX, R14, R15, R12, R13, RBP);

    private static final Xmm CYCLE_SCRATCH = Xmm.XMM15;
    private static final List<Gpr> CALLER_SAVED = List.of(RAX, RCX, RDX, RSI, RDI, R8, R9, R10, R11);

    /** The ABI defines the first two of each class. The rest are for functions with more results than C can have. */
    private static final List<Gpr> GENERAL_RESULTS = List.of(RAX, RDX, RCX, RSI, RDI, R8, R9, R10);

    public static final CallingConvention CONVENTION = new CallingConvention(
            GENERAL_ARGUMENTS,
            FLOAT_ARGUMENTS,
            GENERAL_RESULTS,
            null,
            R11,
            R10,
            Register.maskOf(CALLER_SAVED) | Register.maskOf(List.of(Xmm.values())),
            Register.maskOf(CALLEE_SAVED),
            CallingConvention.Aggregates.ON_STACK);

    private static final RegisterFile ALL = registerFile(CALLEE_SAVED);
    private static final RegisterFile BESIDE_FRAME_POINTER =
            registerFile(CALLEE_SAVED.subList(0, CALLEE_SAVED.indexOf(RBP)));

    private SystemV() {}

    private static RegisterFile registerFile(List<Gpr> calleeSaved) {
        List<Register> general = new ArrayList<>(CALLER_SAVED);
        general.addAll(calleeSaved);
        List<Register> floating = List.copyOf(List.of(Xmm.values()).subList(0, SCRATCH.ordinal()));
        return new RegisterFile(
                List.copyOf(general), floating, Register.maskOf(calleeSaved), Register.maskOf(general), CYCLE_SCRATCH);
    }

    public static RegisterFile registers(boolean hasFramePointer) {
        return hasFramePointer ? BESIDE_FRAME_POINTER : ALL;
    }
}
