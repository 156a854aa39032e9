package dev.fairway.wasm.translate;

import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Root;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.wasm.module.ValueKind;
import java.util.ArrayList;
import java.util.List;
import run.endive.wasm.types.ValType;

/** A function's parameters and locals. Like one on the {@link OperandStack}, a reference is kept in a root. */
final class Locals {
    private final List<Type> types = new ArrayList<>();

    /** Each is a {@link Variable} or a {@link Root}. */
    private final List<Object> places = new ArrayList<>();

    /** Must be made in the first block. */
    Locals(FunctionScope code, List<Value> parameters, List<ValType> declared) {
        List<Value> values = new ArrayList<>(parameters);
        for (ValType type : declared) {
            values.add(code.zero(ValueKind.of(type).type()));
        }
        for (Value value : values) {
            types.add(value.type());
            places.add(value.type() == Type.PTR ? code.f.root(value) : code.f.variable(value));
        }
    }

    Type type(int index) {
        return types.get(index);
    }

    Value get(int index) {
        return places.get(index) instanceof Variable variable ? variable.get() : ((Root) places.get(index)).get();
    }

    void set(int index, Value value) {
        if (places.get(index) instanceof Variable variable) {
            variable.set(value);
        } else {
            ((Root) places.get(index)).set(value);
        }
    }
}
