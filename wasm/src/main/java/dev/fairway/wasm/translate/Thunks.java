package dev.fairway.wasm.translate;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.FunctionShape;
import java.util.List;

/** The functions by which calls cross between Java and a module, as {@linkplain FunctionShape#fitsRegisters words}. */
final class Thunks {
    private static final Signature IN_REGISTERS =
            Signature.of(PTR, I64, I64, I64, I64).returns(I64);
    private static final Signature IN_ARRAY = Signature.of(PTR, PTR);

    private Thunks() {}

    static Signature entrySignature(FunctionShape type) {
        return type.fitsRegisters() ? IN_REGISTERS : IN_ARRAY;
    }

    /** Builds the function by which Java calls one of the module's. */
    static void enter(FunctionScope code, int function) {
        FunctionBuilder f = code.f;
        FunctionShape type = code.info.functions().get(function);
        Callee callee = code.program.function(function);
        List<Value> arguments = Words.values(
                f, type.parameters(), i -> type.fitsRegisters() ? f.parameter(1 + i) : load(f, f.parameter(1), i));
        List<Value> returned = f.invoke(callee, CallingConvention.pass(code, callee.signature(), arguments));
        List<Value> results = Words.of(f, CallingConvention.results(code, type, returned));
        if (type.fitsRegisters()) {
            f.ret(results.isEmpty() ? f.i64(0) : results.get(0));
        } else {
            store(f, f.parameter(1), results);
            f.ret();
        }
    }

    /** Builds a function of the module that hands its calls to Java. */
    static void callJava(FunctionScope code, FunctionShape type, int selector) {
        FunctionBuilder f = code.f;
        List<Value> arguments = Words.of(f, CallingConvention.receive(code, type));
        if (type.fitsRegisters()) {
            Value result = code.callHost(selector, arguments.toArray(new Value[0]));
            CallingConvention.leave(code, Words.values(f, type.results(), i -> result));
        } else {
            Value array = f.slot(type.arrayWords() * Long.BYTES, Long.BYTES);
            store(f, array, arguments);
            code.callHost(selector, f.bitcast(array, I64));
            CallingConvention.leave(code, Words.values(f, type.results(), i -> load(f, array, i)));
        }
    }

    private static Value load(FunctionBuilder f, Value array, int index) {
        return f.load(I64, f.offset(array, (long) index * Long.BYTES));
    }

    private static void store(FunctionBuilder f, Value array, List<Value> words) {
        for (int i = 0; i < words.size(); i++) {
            f.store(f.offset(array, (long) i * Long.BYTES), words.get(i));
        }
    }
}
