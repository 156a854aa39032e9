package dev.fairway.codegen.select;

import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What tells one 64-bit C ABI from another.
 *
 * @param floatArguments also the registers of float results
 * @param resultAddress where the address of a large result is passed; null if it is the first argument, and the callee
 *     returns it
 * @param indirectTarget a register that holds no argument and is not saved by the callee
 * @param resumePoint another such register
 */
public record CallingConvention(
        List<? extends Register> generalArguments,
        List<? extends Register> floatArguments,
        List<? extends Register> generalResults,
        @Nullable Register resultAddress,
        Register indirectTarget,
        Register resumePoint,
        long destroyedByCall,
        long savedByCallee,
        Aggregates aggregates) {
    /** How arguments of more than one word are passed. */
    public enum Aggregates {
        /**
         * A by-value argument is copied to the stack. Each member of a group takes a word there, and later arguments
         * get the registers that were too few for it.
         */
        ON_STACK,
        /**
         * A by-value argument is the address of a copy. A group starts at a general register that is aligned as it is.
         * On the stack it lies as in memory, and no later argument of its class gets a register.
         */
        BY_REFERENCE
    }

    public List<? extends Register> arguments(RegisterClass bank) {
        return bank == RegisterClass.GENERAL ? generalArguments : floatArguments;
    }

    /** Returns the register of each result. */
    public List<Register> results(Prototype prototype) {
        List<Register> registers = new ArrayList<>(prototype.results().size());
        int general = 0;
        int floating = 0;
        for (Type type : prototype.results()) {
            registers.add(
                    RegisterClass.of(type) == RegisterClass.FLOAT
                            ? floatArguments.get(floating++)
                            : generalResults.get(general++));
        }
        return registers;
    }
}
