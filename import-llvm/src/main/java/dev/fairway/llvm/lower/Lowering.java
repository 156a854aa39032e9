package dev.fairway.llvm.lower;

import dev.fairway.llvm.outline.Outline;

/** The lowerings of one function, wired together. */
public record Lowering(
        Emitter emitter,
        Integers integers,
        Conversions conversions,
        Memory memory,
        Aggregates aggregates,
        Atomics atomics,
        Calls calls,
        VariableArguments variableArguments,
        FloatIntrinsics floats,
        Intrinsics intrinsics) {

    /** Starts a new graph. */
    public static Lowering start(Outline module, boolean folding) {
        Emitter emitter = new Emitter(module, folding);
        Integers integers = new Integers(emitter);
        BitOperations bits = new BitOperations(emitter, integers);
        Conversions conversions = new Conversions(emitter, integers, bits);
        Memory memory = new Memory(emitter, integers);
        VariableArguments variableArguments = new VariableArguments(emitter, memory);
        IntegerIntrinsics arithmetic = new IntegerIntrinsics(emitter, integers, bits);
        FloatIntrinsics floats = new FloatIntrinsics(emitter, integers, conversions);
        return new Lowering(
                emitter,
                integers,
                conversions,
                memory,
                new Aggregates(emitter, integers, memory),
                new Atomics(emitter, integers, conversions, floats),
                new Calls(emitter, integers, conversions, memory),
                variableArguments,
                floats,
                new Intrinsics(emitter, integers, memory, variableArguments, arithmetic, floats));
    }
}
