package dev.fairway.llvm.lower;

import dev.fairway.llvm.outline.Outline;

/** The lowerings of one function, wired together. */
public record Lowering(
        LlvmEmitter emitter,
        Integers integers,
        ConversionLowering conversions,
        MemoryLowering memory,
        Aggregates aggregates,
        VectorInstructions vectors,
        Atomics atomics,
        CallLowering calls,
        VariableArguments variableArguments,
        Floats floats,
        Intrinsics intrinsics) {

    /** Starts a new graph. */
    public static Lowering start(Outline module, boolean folding) {
        LlvmEmitter emitter = new LlvmEmitter(module, folding);
        Integers integers = new Integers(emitter);
        BitOperations bits = new BitOperations(emitter, integers);
        ConversionLowering conversions = new ConversionLowering(emitter, integers, bits);
        MemoryLowering memory = new MemoryLowering(emitter, integers);
        VariableArguments variableArguments = new VariableArguments(emitter, memory);
        IntegerIntrinsics arithmetic = new IntegerIntrinsics(emitter, integers, bits);
        CallLowering calls = new CallLowering(emitter, integers, conversions, memory);
        Floats floats = new Floats(emitter, integers, conversions, calls);
        FloatIntrinsics onFloats = new FloatIntrinsics(emitter, integers, conversions, memory, calls, floats);
        VectorValues values = new VectorValues(emitter);
        VectorInstructions vectors = new VectorInstructions(values);
        return new Lowering(
                emitter,
                integers,
                conversions,
                memory,
                new Aggregates(emitter, integers, memory, values),
                vectors,
                new Atomics(emitter, integers, conversions, floats),
                calls,
                variableArguments,
                floats,
                new Intrinsics(
                        emitter,
                        integers,
                        memory,
                        variableArguments,
                        arithmetic,
                        onFloats,
                        new CpuIntrinsics(emitter, integers, values),
                        vectors));
    }
}
