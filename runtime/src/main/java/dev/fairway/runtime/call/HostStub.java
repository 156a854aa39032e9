package dev.fairway.runtime.call;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.FloatMode;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.HostRoutines;
import dev.fairway.runtime.convention.JniCalls;
import dev.fairway.runtime.convention.SiteTable;
import dev.fairway.runtime.convention.WordEncoding;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.NativeMemory;
import java.lang.reflect.Method;

/**
 * A C function that calls a {@link HostCallback}: it puts its arguments into an array of {@code jvalue}s, and has JNI
 * call the method on the object itself. That needs no generated class, and no access to the interface.
 */
final class HostStub implements AutoCloseable {
    private final long receiver;
    private final long exceptionSite;
    private final long overflowSite;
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
        WordEncoding.store(code, array, arguments);
        Node environment = code.callFor(PTR, code.pointer(routines.begin()), code.pointer(overflowSite));
        code.leaveIf(code.isZero(environment), code::returnZeros);

        JniCalls jni = new JniCalls(code, environment);
        Node context = Context.address(code);
        Node outer = Context.enterJava(code, context);
        Node[] results = FloatMode.inDefaultMode(
                code,
                () -> jni.call(
                        Jni.callMethod(function.method().method().getReturnType()),
                        function.method().prototype().results(),
                        code.pointer(receiver),
                        code.pointer(methodId),
                        array));
        Context.leave(code, context, outer);
        code.leaveIf(jni.callFor(Type.BOOL, Jni.EXCEPTION_CHECK), () -> {
            code.run(code.pointer(routines.fail()), environment, code.pointer(exceptionSite));
            code.returnZeros();
        });
        code.returnValues(results);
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
        Jni.deleteGlobalReference(receiver);
        NativeMemory.free(exceptionSite);
        NativeMemory.free(overflowSite);
    }
}
