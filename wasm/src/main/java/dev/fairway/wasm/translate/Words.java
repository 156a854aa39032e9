package dev.fairway.wasm.translate;

import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.ValueKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Values as the longs that Endive has: an i32 and the bits of an f32 with their sign extended, and a vector as two. */
final class Words {
    private Words() {}

    static List<Value> of(FunctionBuilder f, List<Value> values) {
        List<Value> words = new ArrayList<>();
        for (Value value : values) {
            words.add(of(f, value, 0));
            if (value.type().isVector()) {
                words.add(of(f, value, 1));
            }
        }
        return words;
    }

    static Value of(FunctionBuilder f, Value value, int word) {
        return switch (value.type()) {
            case I64 -> value;
            case I32 -> f.sext(value, Type.I64);
            case F32 -> f.sext(f.bitcast(value, Type.I32), Type.I64);
            case F64, PTR -> f.bitcast(value, Type.I64);
            default -> f.vectors().extract(f.bitcast(value, Type.I64X2), word);
        };
    }

    static List<Value> values(FunctionBuilder f, List<ValueKind> kinds, IntFunction<Value> words) {
        List<Value> values = new ArrayList<>();
        int next = 0;
        for (ValueKind kind : kinds) {
            Value word = words.apply(next++);
            values.add(
                    switch (kind) {
                        case I64 -> word;
                        case I32 -> f.trunc(word, Type.I32);
                        case F32 -> f.bitcast(f.trunc(word, Type.I32), Type.F32);
                        case F64, FUNCREF, EXTERNREF -> f.bitcast(word, kind.type());
                        case V128 -> vectorOf(f, word, words.apply(next++));
                    });
        }
        return values;
    }

    static Value vectorOf(FunctionBuilder f, Value low, Value high) {
        return f.bitcast(f.vectors().of(Type.I64X2, low, high), ValueKind.V128.type());
    }
}
