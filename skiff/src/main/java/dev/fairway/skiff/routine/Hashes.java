package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.HeapLayout;

/**
 * Hashes of keys, by seeded folded multiplication as in wyhash. No pattern of keys makes them collide, and their high
 * bits are the best.
 */
final class Hashes {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    private static final Routine HASH_STRING = Routine.plain("hash_string", Signature.of(I64), Hashes::hashString);

    private Hashes() {}

    static Value ofWord(Emitter e, Value word) {
        return fold(e, e.f.xor(word, seed(e)));
    }

    /** A string keeps its hash. */
    static Value ofString(Emitter e, Value string) {
        e.f.ifThen(e.f.eq(e.field(string, HeapLayout.STRING_HASH), e.f.i64(0)), () -> e.invoke(HASH_STRING, string));
        return e.field(string, HeapLayout.STRING_HASH);
    }

    private static Value seed(Emitter e) {
        return e.load(Area.STATE, e.state(HeapLayout.HASH_SEED));
    }

    private static Value fold(Emitter e, Value word) {
        return e.f.xor(e.f.umulh(word, e.f.i64(GOLDEN_RATIO)), e.f.mul(word, e.f.i64(GOLDEN_RATIO)));
    }

    private static Value finish(Emitter e, Value word) {
        return e.f.mul(word, e.f.i64(GOLDEN_RATIO));
    }

    /** Takes a word at a time, and shifts the padding out of the last. The result is odd, and so never zero. */
    private static void hashString(Emitter e) {
        FunctionBuilder f = e.f;
        Value string = f.parameter(0);
        Value length = Handles.length(e, string);
        Variable hash = f.variable(fold(e, f.xor(length, seed(e))));
        Variable offset = f.variable(f.i64(0));
        f.whileLoop(() -> f.slt(offset.get(), length), () -> {
            Value word = f.load(I64, e.pointer(string, HeapLayout.STRING_BYTES, offset.get(), 1));
            offset.set(f.add(offset.get(), f.i64(Long.BYTES)));
            Value padding = f.select(f.sgt(offset.get(), length), f.sub(offset.get(), length), f.i64(0));
            hash.set(fold(e, f.xor(hash.get(), f.shl(word, f.mul(padding, f.i64(Byte.SIZE))))));
        });
        e.setField(string, HeapLayout.STRING_HASH, f.or(finish(e, hash.get()), f.i64(1)));
        f.ret();
    }
}
