package dev.fairway.codegen.aarch64.abi;

import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.select.CallingConvention;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The roles of the registers. Never handed out are the scratch registers, of which a linker's veneers use the general
 * ones too, the platform's {@code x18}, the frame pointer and the link register.
 */
public final class Aapcs {
    public static final List<Register> GENERAL_ARGUMENTS = range(Gpr.X0, Gpr.X7);
    public static final List<Register> FLOAT_ARGUMENTS = range(Fpr.V0, Fpr.V7);

    public static final Gpr FRAME_POINTER = Gpr.X29;
    static final Gpr LINK = Gpr.X30;
    /** Of the float registers, a callee saves the low 64 bits, which is all that a scalar takes. */
    static final List<Register> CALLEE_SAVED = join(range(Gpr.X19, Gpr.X28), range(Fpr.V8, Fpr.V15));

    private static final List<Register> GENERAL = join(range(Gpr.X0, Gpr.X15), range(Gpr.X19, Gpr.X28));
    private static final List<Register> FLOATING =
            join(join(FLOAT_ARGUMENTS, range(Fpr.V16, Fpr.V29)), range(Fpr.V8, Fpr.V15));

    public static final RegisterFile REGISTERS =
            new RegisterFile(GENERAL, FLOATING, Register.maskOf(CALLEE_SAVED), 0, Gpr.SECOND_SCRATCH);

    /** For a function with vectors: without the registers that a callee saves only half of. */
    public static final RegisterFile VECTOR_REGISTERS = new RegisterFile(
            GENERAL,
            join(FLOAT_ARGUMENTS, range(Fpr.V16, Fpr.V29)),
            Register.maskOf(CALLEE_SAVED),
            0,
            Fpr.SECOND_SCRATCH);

    /** The ABI defines two general results and four floats. The rest are for functions with more than C can have. */
    public static final CallingConvention CONVENTION = new CallingConvention(
            GENERAL_ARGUMENTS,
            FLOAT_ARGUMENTS,
            GENERAL_ARGUMENTS,
            Gpr.X8,
            Gpr.X9,
            Gpr.X10,
            Register.maskOf(join(GENERAL, FLOATING)) & ~Register.maskOf(CALLEE_SAVED),
            Register.maskOf(CALLEE_SAVED),
            CallingConvention.Aggregates.BY_REFERENCE);

    private Aapcs() {}

    private static <R extends Enum<R> & Register> List<Register> range(R first, R last) {
        return List.copyOf(EnumSet.range(first, last));
    }

    private static List<Register> join(List<Register> first, List<Register> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
