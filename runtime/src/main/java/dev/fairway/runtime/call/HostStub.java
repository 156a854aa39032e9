package dev.fairway.runtime.call;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.FloatMode;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.HostRoutines;
import dev.fairway.runtime.convention.JniCalls;
import dev.fairway.runtime.convention.PendingError;
import dev.fairway.runtime.convention.SiteTable;
import dev.fairway.runtime.convention.WordEncoding;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.NativeMemory;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A C function that calls a {@link HostCallback}: it puts its arguments into an array of {@code jvalue}s, and has JNI
 * call the method on the object itself. That needs no generated class, and no access to the interface. A busy one may
 * move to a {@link HostUpcall}.
 */
final class HostStub implements AutoCloseable {
    private final long receiver;
    private final long exceptionSite;
    private final long overflowSite;
    private final @Nullable HostUpcall upcall;
    private final Image image;
    private final long address;

    HostStub(HostCallback function) {
        Method method = function.method().method();
        long methodId = Jni.method(
                function.implementation().getClass(),
                method.getName(),
                function.method().type().descriptorString());
        String name = function.name() + ".host";
        exceptionSite = SiteTable.allocate(TrapSite.of(TrapReason.HOST_EXCEPTION, function.name()));
        overflowSite = SiteTable.allocate(TrapSite.of(TrapReason.STACK_OVERFLOW, function.name()));
        receiver = Jni.globalReference(function.implementation());
        upcall = Ffm.EXISTS ? new HostUpcall(function) : null;
        try {
            image = Image.loadStubs(
                    GraphEmitter.function(name, function.method().prototype(), code -> emit(code, function, methodId)));
        } catch (RuntimeException | Error e) {
            release();
            throw e;
        }
        address = image.address(name);
    }

    private void emit(GraphEmitter code, HostCallback function, long methodId) {
        HostRoutines routines = HostRoutines.get();

        Node[] arguments = code.parametersFrom(0);
        Node array = code.slot(Math.max(1, arguments.length) * Long.BYTES);
        Node context = Context.address(code);
        code.rarely(
                Context.lacks(code, context, Context.FROM_JAVA),
                () -> code.leaveIf(
                        code.isZero(code.callFor(PTR, code.pointer(routines.begin()), code.pointer(overflowSite))),
                        code::returnZeros));
        code.leaveIf(PendingError.exists(code, context), code::returnZeros);
        Node hasOtherMode = FloatMode.isChanged(code, context);
        Node outer = Context.enterJava(code, context);
        List<Type> resultTypes = function.method().prototype().results();
        HostUpcall quick = upcall;
        if (quick != null) {
            quick.choose(code, context, hasOtherMode, target -> {
                Node word = FloatMode.inDefaultMode(
                        code, hasOtherMode, () -> new Node[] {quick.call(code, context, target, arguments)})[0];
                Context.leave(code, context, outer);
                code.rarely(
                        code.values().compare(Predicate.EQ, word, HostUpcall.FAILED),
                        () -> leaveIfThrown(code, JniCalls.onThisThread(code)));
                code.store(array, 0, word);
                code.returnValues(WordEncoding.load(code, array, 0, resultTypes));
            });
        }
        WordEncoding.store(code, array, arguments);
        JniCalls jni = JniCalls.onThisThread(code);
        Node[] results = FloatMode.inDefaultMode(
                code,
                hasOtherMode,
                () -> jni.callJava(
                        context,
                        Jni.callMethod(function.method().method().getReturnType()),
                        resultTypes,
                        code.pointer(receiver),
                        code.pointer(methodId),
                        array));
        Context.leave(code, context, outer);
        leaveIfThrown(code, jni);
        code.returnValues(results);
    }

    private void leaveIfThrown(GraphEmitter code, JniCalls jni) {
        code.leaveIf(jni.callFor(Type.BOOL, Jni.EXCEPTION_CHECK), () -> {
            code.run(code.pointer(HostRoutines.get().fail()), jni.environment(), code.pointer(exceptionSite));
            code.returnZeros();
        });
    }

    long address() {
        return address;
    }

    @Override
    public void close() {
        image.close();
        release();
    }

    private void release() {
        if (upcall != null) {
            upcall.close();
        }
        Jni.deleteGlobalReference(receiver);
        NativeMemory.free(exceptionSite);
        NativeMemory.free(overflowSite);
    }
}
