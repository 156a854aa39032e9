package dev.fairway.wasm.translate;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Root;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.ValueKind;
import java.util.ArrayList;
import java.util.List;

/**
 * The operand stack, which exists only while a function is translated. A comparison's result stays a bool until
 * something wants its number, and a vector keeps the shape that it was made in. A reference waits in a root, where the
 * instance finds it when it lets go of those that are no longer used.
 */
final class OperandStack {
    private final FunctionBuilder f;

    /** Each is a {@link Value} or a {@link Root}. */
    private final List<Object> entries = new ArrayList<>();

    OperandStack(FunctionBuilder f) {
        this.f = f;
    }

    int height() {
        return entries.size();
    }

    void cutTo(int height) {
        entries.subList(height, entries.size()).clear();
    }

    void push(Value value) {
        entries.add(value.type() == Type.PTR ? f.root(value) : value);
    }

    void pushAll(List<Value> values) {
        for (Value value : values) {
            push(value);
        }
    }

    /** Returns a value of the type that its {@link ValueKind} has. */
    Value pop() {
        Value value = take();
        return as(
                value,
                value.type() == Type.BOOL ? Type.I32 : value.type().isVector() ? ValueKind.V128.type() : value.type());
    }

    Value pop(Type type) {
        return as(take(), type);
    }

    /** Pops an i32, and tests whether it is not zero. */
    Value popCondition() {
        Value value = take();
        return value.type() == Type.BOOL ? value : f.ne(value, f.i32(0));
    }

    List<Value> pop(List<ValueKind> kinds) {
        List<Value> values = peek(kinds);
        cutTo(height() - kinds.size());
        return values;
    }

    List<Value> peek(List<ValueKind> kinds) {
        List<Value> values = new ArrayList<>(kinds.size());
        for (int i = 0; i < kinds.size(); i++) {
            values.add(as(
                    valueOf(entries.get(height() - kinds.size() + i)),
                    kinds.get(i).type()));
        }
        return values;
    }

    /** Returns a copy of the top entries, for {@link #restore}. */
    List<Object> save(int count) {
        return count == 0 ? List.of() : List.copyOf(entries.subList(height() - count, height()));
    }

    void restore(List<Object> saved) {
        entries.addAll(saved);
    }

    private Value take() {
        return valueOf(entries.remove(height() - 1));
    }

    private static Value valueOf(Object entry) {
        return entry instanceof Root root ? root.get() : (Value) entry;
    }

    private Value as(Value value, Type type) {
        if (value.type() == type) {
            return value;
        }
        if (value.type() == Type.BOOL && type == Type.I32) {
            return f.zext(value, type);
        }
        if (value.type().isVector() && type.isVector()) {
            return f.bitcast(value, type);
        }
        throw new FairwayException("type mismatch: " + value.type() + " in place of " + type);
    }
}
