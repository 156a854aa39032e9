package dev.fairway.runtime.call;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.runtime.convention.BodyCalls;
import dev.fairway.runtime.convention.CaughtExceptions;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.FloatMode;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.PendingError;
import dev.fairway.runtime.convention.TrapRoutines;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The body of a {@code static native} method {@code (long target, int flags, arguments)}. It calls the target, as
 * an entry if that is managed, and throws an error that is pending afterwards. One serves all functions of a signature.
 */
final class JavaEntry {
    static final String NAME = "java_entry";

    /** JNI's environment and class, the target and its flags. */
    private static final List<Type> LEADING = List.of(Type.PTR, Type.PTR, Type.PTR, Type.I32);

    private static final int MANAGED = 1;

    /** Reading the mode of floats can take as long as a third of the call, so that is done only where needed. */
    private static final int MAY_CHANGE_FLOAT_MODE = 2;

    private JavaEntry() {}

    static int flagsOf(NativeFunction function) {
        return (function.isManaged() ? MANAGED : 0) | (function.isSelfContained() ? 0 : MAY_CHANGE_FLOAT_MODE);
    }

    private static Node has(GraphEmitter code, int flag) {
        return code.isNotZero(code.values().binary(Op.AND, code.parameter(3), flag));
    }

    /** Takes the C prototype of the functions to call. */
    static FunctionDefinition to(Prototype callee) {
        List<Type> parameters = new ArrayList<>(LEADING);
        parameters.addAll(callee.signature().parameters());
        Prototype prototype = Prototype.ofC(parameters, callee.results().toArray(Type[]::new));
        return GraphEmitter.function(NAME, prototype, code -> emit(code, callee));
    }

    private static void emit(GraphEmitter code, Prototype callee) {
        Node target = code.parameter(2);
        Node[] arguments = code.parametersFrom(LEADING.size());
        Node context = Context.current(code);
        Node caughtBefore = CaughtExceptions.last(code, context);
        Node outer = Context.enter(code, context, code.stackPointer());
        Runnable tidyUp = () ->
                code.run(code.pointer(TrapRoutines.get().returnToJava()), code.parameter(0), context, caughtBefore);
        Consumer<Node[]> leave = results -> {
            Folder values = code.values();
            Node caught = values.binary(Op.XOR, CaughtExceptions.last(code, context), caughtBefore);
            code.rarely(values.binary(Op.OR, code.isNotZero(caught), PendingError.exists(code, context)), tidyUp);
            code.rarely(has(code, MAY_CHANGE_FLOAT_MODE), () -> FloatMode.restoreDefault(code));
            Context.leave(code, context, outer);
            code.returnValues(results);
        };
        Runnable leaveWithError = () -> {
            tidyUp.run();
            Context.leave(code, context, outer);
            code.returnZeros();
        };
        code.choose(
                has(code, MANAGED),
                () -> leave.accept(Context.guard(
                        code,
                        context,
                        () -> new BodyCalls(callee).call(code, context, target, arguments),
                        leaveWithError)),
                () -> leave.accept(code.call(callee, target, arguments)));
    }
}
