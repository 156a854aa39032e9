package dev.fairway.runtime.call;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.Emitter;
import dev.fairway.runtime.platform.Jni;
import java.util.ArrayList;
import java.util.List;

/**
 * The body of a {@code static native} method {@code (long target, boolean managed, arguments)}. It calls the target, as
 * an entry if that is managed, and throws a trap that is pending afterwards. One serves all functions of a signature.
 */
final class JavaEntry {
    static final String NAME = "java_entry";

    /** JNI's environment and class, the target and whether it is managed. */
    private static final List<Type> LEADING = List.of(Type.PTR, Type.PTR, Type.PTR, Type.BOOL);

    private static final long THIS_CLASS = Jni.globalReference(JavaEntry.class);
    private static final long THROW_PENDING_TRAP = Jni.staticMethod(JavaEntry.class, "throwPendingTrap", "(J)V");

    private JavaEntry() {}

    /** Takes the C prototype of the functions to call. */
    static FunctionDefinition to(Prototype callee) {
        List<Type> parameters = new ArrayList<>(LEADING);
        parameters.addAll(callee.signature().parameters());
        Prototype prototype = Prototype.ofC(parameters, callee.results().toArray(Type[]::new));
        return Emitter.function(NAME, prototype, code -> emit(code, callee));
    }

    private static void emit(Emitter code, Prototype callee) {
        Node target = code.parameter(2);
        Node[] arguments = code.parametersFrom(LEADING.size());
        Node context = Context.current(code);
        code.store(context, Context.JNI_ENVIRONMENT, code.parameter(0));
        Runnable leaveWithTrap = () -> emitThrow(code, context);
        code.choose(
                code.parameter(3), () -> Context.enter(code, context, callee, target, arguments, leaveWithTrap), () -> {
                    Node[] results = code.call(callee, target, arguments);
                    code.leaveIf(Context.isTrapPending(code, context), leaveWithTrap);
                    code.returnValues(results);
                });
    }

    /** What the Java method throws stays pending in JNI, and is thrown on when the native method returns. */
    private static void emitThrow(Emitter code, Node context) {
        Node environment = code.load(Type.PTR, context, Context.JNI_ENVIRONMENT);
        Node callStatic = code.load(Type.PTR, code.load(Type.PTR, environment, 0), Jni.CALL_STATIC_VOID_METHOD);
        Node arguments = code.slot(Long.BYTES);
        code.store(arguments, 0, context);
        code.run(callStatic, environment, code.pointer(THIS_CLASS), code.pointer(THROW_PENDING_TRAP), arguments);
        code.returnZeros();
    }

    /** Called by native code. */
    static void throwPendingTrap(long context) {
        throw Context.takePendingTrap(context);
    }
}
