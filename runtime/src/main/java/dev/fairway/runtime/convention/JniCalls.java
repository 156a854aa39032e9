package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.platform.Jni;
import java.util.List;

/** Emits calls of the functions in the table of a {@code JNIEnv}, which {@link Jni} names by their offsets. */
public final class JniCalls {
    private final GraphEmitter code;
    private final Node environment;

    public JniCalls(GraphEmitter code, Node environment) {
        this.code = code;
        this.environment = environment;
    }

    /** Emits code that finds the environment of a thread that is known to be attached to the JVM. */
    public static JniCalls onThisThread(GraphEmitter code) {
        Node result = code.slot(Long.BYTES);
        findEnvironment(code, result);
        return new JniCalls(code, code.load(PTR, result, 0));
    }

    /** Emits {@code GetEnv}, and returns its status. A thread may be detached at any time, so nothing is cached. */
    static Node findEnvironment(GraphEmitter code, Node result) {
        return callMachine(code, Jni.GET_ENVIRONMENT, result, code.i32(Jni.VERSION));
    }

    /** Emits a call through the table of the {@code JavaVM}, which is laid out alike, and returns its status. */
    static Node callMachine(GraphEmitter code, int function, Node... arguments) {
        return new JniCalls(code, code.pointer(Jni.machine())).callFor(I32, function, arguments);
    }

    public Node environment() {
        return environment;
    }

    public Node[] call(int function, List<Type> results, Node... arguments) {
        Node[] all = GraphEmitter.prepend(environment, arguments);
        return code.call(prototype(all, results), target(function), all);
    }

    /** Like {@link #call}, under a {@link TrapExit} from which Java can walk the stack. */
    public Node[] callJava(Node context, int function, List<Type> results, Node... arguments) {
        Node[] all = GraphEmitter.prepend(environment, arguments);
        return TrapExit.call(code, context, prototype(all, results), target(function), all);
    }

    private Node target(int function) {
        return code.load(PTR, code.load(PTR, environment, 0), function);
    }

    private static Prototype prototype(Node[] arguments, List<Type> results) {
        return Prototype.ofC(GraphEmitter.typesOf(arguments), results.toArray(Type[]::new));
    }

    public Node callFor(Type result, int function, Node... arguments) {
        return call(function, List.of(result), arguments)[0];
    }

    public void run(int function, Node... arguments) {
        call(function, List.of(), arguments);
    }

    /** Calls a static method with no result. The class is held weakly, so that its loader can be collected. */
    public void callStatic(Class<?> owner, String name, String descriptor, Node... arguments) {
        Node array = code.slot(Math.max(1, arguments.length) * Long.BYTES);
        WordEncoding.store(code, array, arguments);
        run(
                Jni.CALL_STATIC_VOID_METHOD,
                code.pointer(Jni.weakReference(owner)),
                code.pointer(Jni.staticMethod(owner, name, descriptor)),
                array);
    }
}
