package dev.fairway.wasm.translate;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.ValueKind;
import java.util.ArrayList;
import java.util.List;

/**
 * How a module's functions call each other. The first argument is the instance. So that any call can be a tail call, a
 * vector that would get no register goes as two words, and results beyond Fairway's most go through the instance.
 */
final class CallingConvention {
    /** Both targets have this many for the arguments that are floats or vectors. */
    private static final int VECTOR_REGISTERS = 8;

    private CallingConvention() {}

    static Signature signatureOf(FunctionShape type) {
        List<Type> parameters = new ArrayList<>(List.of(Type.PTR));
        int registers = 0;
        for (ValueKind kind : type.parameters()) {
            registers += kind.type().isFloat() || kind == ValueKind.V128 ? 1 : 0;
            parameters.addAll(
                    kind == ValueKind.V128 && registers > VECTOR_REGISTERS
                            ? List.of(Type.I64, Type.I64)
                            : List.of(kind.type()));
        }
        Type[] results = new Type[Math.min(type.results().size(), Signature.MAX_RESULTS)];
        for (int i = 0; i < results.length; i++) {
            results[i] = type.results().get(i).type();
        }
        return Signature.of(parameters.toArray(new Type[0])).returns(results);
    }

    /** Returns the values of the present function's parameters. */
    static List<Value> receive(FunctionScope code, FunctionShape type) {
        List<Value> values = new ArrayList<>();
        int next = 1;
        for (ValueKind kind : type.parameters()) {
            Value value = code.f.parameter(next++);
            values.add(value.type() == kind.type() ? value : Words.vectorOf(code.f, value, code.f.parameter(next++)));
        }
        return values;
    }

    /** Returns the arguments of a call. */
    static Value[] pass(FunctionScope code, Signature callee, List<Value> values) {
        Value[] arguments = new Value[callee.parameters().size()];
        arguments[0] = code.instance;
        int next = 1;
        for (Value value : values) {
            if (value.type().isVector() && !callee.parameters().get(next).isVector()) {
                arguments[next++] = Words.of(code.f, value, 0);
                arguments[next++] = Words.of(code.f, value, 1);
            } else {
                arguments[next++] = value;
            }
        }
        return arguments;
    }

    static void leave(FunctionScope code, List<Value> results) {
        int inRegisters = Math.min(results.size(), Signature.MAX_RESULTS);
        for (int i = inRegisters; i < results.size(); i++) {
            code.f.store(code.field(code.layout.result(i)), results.get(i), code.program.globals);
        }
        code.f.ret(results.subList(0, inRegisters).toArray(new Value[0]));
    }

    /** Returns all results of the call that has just been made. */
    static List<Value> results(FunctionScope code, FunctionShape type, List<Value> inRegisters) {
        List<Value> results = new ArrayList<>(inRegisters);
        for (int i = inRegisters.size(); i < type.results().size(); i++) {
            results.add(
                    code.f.load(type.results().get(i).type(), code.field(code.layout.result(i)), code.program.globals));
        }
        return results;
    }
}
