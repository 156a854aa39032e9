package dev.fairway.runtime.call;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static java.lang.invoke.MethodType.methodType;

import dev.fairway.ir.Signature;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.FloatMode;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.JniCalls;
import dev.fairway.runtime.convention.TrapExit;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.NativeMemory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The quicker way to a busy host function where {@link Ffm} exists: an upcall stub in place of JNI. Making the first
 * one takes tens of milliseconds, so the {@link HostStub} counts its calls and asks for it late.
 *
 * <p>Whatever an upcall throws ends the JVM. So it is used only far from the end of the stack, and it catches the
 * host's exception, parks it and returns {@link #FAILED}. The stub then has it thrown again through JNI, and goes on as
 * usual.
 */
final class HostUpcall implements AutoCloseable {
    static final long CALLS_BEFORE_LINKING = 200_000;

    /** A function may also return this word in earnest, which only costs time. */
    static final long FAILED = 0xFA17_ED5E_11A7_C0DEL;

    /** More than the largest shadow zone that HotSpot can be given. */
    private static final long NEEDED_STACK_BYTES = 256 << 10;

    // The words that the stub reads.
    private static final int TARGET = 0;
    private static final int CALLS = 8;
    private static final int BYTES = 16;

    private static final long LINK = Jni.method(HostUpcall.class, "linkUpcall", "()V");
    private static final long THROW_PARKED = Jni.method(HostUpcall.class, "throwParked", "()V");

    private final HostCallback function;
    private final long words = NativeMemory.allocateZeroed(BYTES);
    private final long self;
    private @Nullable AutoCloseable arena;

    /** One thread at a time parks an exception here, as that must work with no memory left. */
    private @Nullable Throwable parked;

    private @Nullable Thread parker;

    HostUpcall(HostCallback function) {
        if (words == 0) {
            throw new OutOfMemoryError("no native memory for a host function");
        }
        this.function = function;
        self = Jni.globalReference(this);
    }

    /**
     * Emits the choice between the two ways. The code for the upcall must leave the function, and gets the address to
     * call; that for JNI follows.
     */
    void choose(GraphEmitter code, Node context, Node hasOtherMode, Consumer<Node> byUpcall) {
        Folder values = code.values();
        Node target = code.load(PTR, code.pointer(words), TARGET, MemoryAccess.Mode.ATOMIC);
        Node hasRoom = values.compare(Predicate.SGT, Context.bytesLeft(code, context), NEEDED_STACK_BYTES);
        code.choose(values.binary(Op.AND, hasRoom, code.isNotZero(target)), () -> byUpcall.accept(target), () -> {});
        // Threads race for the count, which need not be exact. It stops once it has asked, so that they can share it.
        Node calls = code.load(I64, code.pointer(words), CALLS);
        code.rarely(values.binary(Op.AND, hasRoom, values.compare(Predicate.ULT, calls, CALLS_BEFORE_LINKING)), () -> {
            code.store(code.pointer(words), CALLS, values.binary(Op.ADD, calls, 1));
            code.rarely(values.compare(Predicate.EQ, calls, CALLS_BEFORE_LINKING - 1), () -> {
                JniCalls jni = JniCalls.onThisThread(code);
                FloatMode.inDefaultMode(code, hasOtherMode, () -> callJava(code, jni, LINK));
                jni.run(Jni.EXCEPTION_CLEAR);
            });
        });
    }

    /** Emits the upcall, and returns its result as a word. If that is {@link #FAILED}, JNI may have an exception. */
    Node call(GraphEmitter code, Node context, Node target, Node... arguments) {
        Signature signature = function.method().prototype().signature().returns(I64);
        Node word = TrapExit.call(code, context, Prototype.of(signature), target, arguments)[0];
        code.rarely(
                code.values().compare(Predicate.EQ, word, FAILED),
                () -> callJava(code, JniCalls.onThisThread(code), THROW_PARKED));
        return word;
    }

    private Node[] callJava(GraphEmitter code, JniCalls jni, long method) {
        return jni.call(
                Jni.callMethod(void.class), List.of(), code.pointer(self), code.pointer(method), code.pointer(0));
    }

    /** Called by native code. If this does nothing or throws, the function stays with JNI. */
    synchronized void linkUpcall() throws ReflectiveOperationException {
        Method method = function.method().method();
        if (arena != null || !Ffm.isEnabled() || !method.trySetAccessible()) {
            return;
        }
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle host = lookup.unreflect(method).asFixedArity().bindTo(function.implementation());
        MethodHandle park = lookup.bind(this, "park", methodType(long.class, Throwable.class));
        arena = Ffm.arena("ofShared");
        long target = Ffm.upcall(MethodHandles.catchException(returningWord(host), Throwable.class, park), arena);
        // Whatever the failing path links or loads on its first use, it does now.
        park(new Error());
        take();
        VarHandle.releaseFence();
        NativeMemory.store(words + TARGET, Long.BYTES, target);
    }

    private static MethodHandle returningWord(MethodHandle host) throws ReflectiveOperationException {
        Class<?> result = host.type().returnType();
        MethodHandle bits = host;
        if (result == double.class) {
            bits = MethodHandles.filterReturnValue(
                    host,
                    MethodHandles.lookup()
                            .findStatic(Double.class, "doubleToRawLongBits", methodType(long.class, result)));
        } else if (result == float.class) {
            bits = MethodHandles.filterReturnValue(
                    host,
                    MethodHandles.lookup().findStatic(Float.class, "floatToRawIntBits", methodType(int.class, result)));
        }
        return MethodHandles.explicitCastArguments(bits, bits.type().changeReturnType(long.class));
    }

    private long park(Throwable thrown) {
        while (!tryToPark(thrown)) {
            Thread.onSpinWait();
        }
        return FAILED;
    }

    private synchronized boolean tryToPark(Throwable thrown) {
        if (parker != null) {
            return false;
        }
        parker = Thread.currentThread();
        parked = thrown;
        return true;
    }

    private synchronized @Nullable Throwable take() {
        if (parker != Thread.currentThread()) {
            return null;
        }
        Throwable thrown = parked;
        parker = null;
        parked = null;
        return thrown;
    }

    /** Called by native code. */
    void throwParked() throws Throwable {
        Throwable thrown = take();
        if (thrown != null) {
            throw thrown;
        }
    }

    /** No call may be running. */
    @Override
    public synchronized void close() {
        if (arena != null) {
            Ffm.close(arena);
        }
        Jni.deleteGlobalReference(self);
        NativeMemory.free(words);
    }
}
