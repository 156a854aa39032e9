package dev.fairway.runtime.call;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.runtime.convention.BodyCalls;
import dev.fairway.runtime.convention.CaughtExceptions;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.FloatMode;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.JniCalls;
import dev.fairway.runtime.convention.PendingError;
import dev.fairway.runtime.convention.TrapExit;
import dev.fairway.runtime.convention.TrapRoutines;
import dev.fairway.runtime.convention.WordEncoding;
import dev.fairway.runtime.platform.Jni;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The body of a {@code static native} method {@code (long target, int flags, arguments)}. It calls the target, as
 * an entry if that is managed, and throws an error that is pending afterwards. One serves all functions of a signature.
 *
 * <p>Memory comes as two arguments, an array and an offset, and is {@linkplain ArrayPins pinned} around the call.
 */
final class JavaEntry {
    static final String NAME = "java_entry";

    /** JNI's environment and class, the target and its flags. */
    private static final List<Type> LEADING = List.of(Type.PTR, Type.PTR, Type.PTR, Type.I32);

    private static final int MANAGED = 1;

    /**
     * What one entry serves.
     *
     * @param callee the C prototype of the functions to call, with a ptr where Java passes memory
     * @param returnsWords whether the results go into a {@code long[]}, which is the last argument
     */
    record Shape(Prototype callee, boolean returnsWords) {
        // Written out, like Prototype's.

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shape that && returnsWords == that.returnsWords && callee.equals(that.callee);
        }

        @Override
        public int hashCode() {
            return callee.hashCode();
        }
    }

    private JavaEntry() {}

    static int flagsOf(NativeFunction function) {
        return (function.isManaged() ? MANAGED : 0) | (function.isSelfContained() ? Context.DEFAULT_FLOATS : 0);
    }

    private static Node has(GraphEmitter code, int flag) {
        return code.isNotZero(code.values().binary(Op.AND, code.parameter(3), flag));
    }

    static FunctionDefinition to(Shape shape) {
        List<Type> parameters = new ArrayList<>(LEADING);
        for (Type type : shape.callee.signature().parameters()) {
            parameters.addAll(type == Type.PTR ? List.of(Type.PTR, Type.I64) : List.of(type));
        }
        List<Type> results = shape.callee.results();
        if (shape.returnsWords) {
            parameters.add(Type.PTR);
            results = List.of();
        }
        return GraphEmitter.function(
                NAME, Prototype.ofC(parameters, results.toArray(Type[]::new)), code -> emit(code, shape));
    }

    private static Node[] arguments(GraphEmitter code, Prototype callee, ArrayPins pins) {
        Node[] arguments = new Node[callee.parameters().size()];
        for (int i = 0, next = LEADING.size(); i < arguments.length; i++) {
            Node first = code.parameter(next++);
            arguments[i] = first.type() == Type.PTR ? pins.pin(first, code.parameter(next++)) : first;
        }
        return arguments;
    }

    private static void storeWords(GraphEmitter code, Node[] results) {
        Node[] parameters = code.parametersFrom(0);
        Node words = code.slot(Signature.MAX_RESULTS * Long.BYTES);
        WordEncoding.store(code, words, results);
        new JniCalls(code, parameters[0])
                .run(
                        Jni.SET_LONG_ARRAY_REGION,
                        parameters[parameters.length - 1],
                        code.i32(0),
                        code.i32(results.length),
                        words);
    }

    private static void emit(GraphEmitter code, Shape shape) {
        Prototype callee = shape.callee;
        Node target = code.parameter(2);
        // Setting a context up takes a lock that Java threads hold too, so it comes before any pin.
        Node context = Context.current(code);
        ArrayPins pins = new ArrayPins(code);
        Node[] arguments = arguments(code, callee, pins);
        Node caughtBefore = CaughtExceptions.last(code, context);
        Node outer = Context.enterFromJava(code, context, code.parameter(3));
        Runnable tidyUp = () ->
                code.run(code.pointer(TrapRoutines.get().returnToJava()), code.parameter(0), context, caughtBefore);
        Consumer<Node[]> leave = results -> {
            pins.release();
            if (shape.returnsWords) {
                storeWords(code, results);
            }
            code.rarely(PendingError.exists(code, context), tidyUp);
            code.rarely(
                    code.values().compare(Predicate.NE, CaughtExceptions.last(code, context), caughtBefore), tidyUp);
            code.rarely(Context.lacks(code, context, Context.DEFAULT_FLOATS), () -> FloatMode.restoreDefault(code));
            Context.leave(code, context, outer);
            code.returnValues(shape.returnsWords ? new Node[0] : results);
        };
        BodyCalls managed = new BodyCalls(callee);
        code.choose(
                has(code, MANAGED),
                () -> leave.accept(TrapExit.call(
                        code, context, managed.prototype(), target, managed.pass(code, context, arguments))),
                () -> leave.accept(TrapExit.call(code, context, callee, target, arguments)));
    }
}
