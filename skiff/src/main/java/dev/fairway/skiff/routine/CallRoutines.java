package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What calls of values, and names that are bound as the script runs, need. */
public final class CallRoutines {
    /** Takes a value and a count of arguments, and does what {@link #codeOf} does. */
    public static final Routine CODE_OF = Routine.plain(
            "code_of",
            Signature.of(I64, I64, I64).returns(PTR),
            e -> e.f.ret(codeOf(e, e.parameter(0), e.f.parameter(2))));

    /** See {@link Callbacks#BIND}. */
    public static final Routine BIND = Routine.collecting("bind_global", Signature.of(I32, I32), e -> {
        e.require(e.callHost(Callbacks.BIND, e.f.parameter(0), e.f.parameter(1)), Failure.HOST);
        e.f.ret();
    });

    private CallRoutines() {}

    /** A function takes its arguments and then its closure, and returns one value. */
    public static Signature signature(int arity) {
        return Routine.givingValue(
                Signature.of(Collections.nCopies(2 * arity + 1, I64).toArray(Type[]::new)));
    }

    /** Returns the code of a value that must be a function, and take a count of arguments. */
    public static Value codeOf(Emitter e, Dynamic callee, Value count) {
        FunctionBuilder f = e.f;
        Value closure = e.expect(callee, Tag.FUNCTION, Failure.NOT_A_FUNCTION);
        Value arity = e.field(closure, HeapLayout.FUNCTION_ARITY);
        e.require(f.eq(arity, count), Failure.WRONG_ARITY, f.or(f.shl(arity, f.i64(Integer.SIZE)), count));
        return e.pointer(e.field(closure, HeapLayout.FUNCTION_CODE), 0);
    }

    public static Dynamic call(Emitter e, Value code, Dynamic callee, List<Dynamic> arguments) {
        List<Object> all = new ArrayList<>(arguments);
        all.add(callee.payload());
        return Emitter.result(
                e.collecting(() -> e.f.invoke(signature(arguments.size()), code, Emitter.flatten(all.toArray()))));
    }

    /**
     * Returns a routine for Java to call. It takes the address of an array of a function and its arguments, and writes
     * the result there. Its name is that of an {@linkplain dev.fairway.skiff.emit.Script#isEntry entry}.
     */
    public static Routine apply(int arity) {
        return Routine.collecting("script.apply." + arity, Signature.of(PTR), e -> {
            Value array = e.loadValue(Area.STATE, e.f.parameter(0)).payload();
            List<Dynamic> values = new ArrayList<>();
            for (int i = 0; i <= arity; i++) {
                values.add(ArrayRoutines.get(e, array, e.f.i64(i)));
            }
            Value code = codeOf(e, values.get(0), e.f.i64(arity));
            e.storeValue(Area.STATE, e.f.parameter(0), call(e, code, values.get(0), values.subList(1, arity + 1)));
            e.f.ret();
        });
    }
}
