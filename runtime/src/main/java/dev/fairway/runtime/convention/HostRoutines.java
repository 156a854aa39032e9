package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.NativeMemory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the C functions that surround every call into Java. They are compiled once, and never freed. But for
 * {@linkplain ErrorReports reports}, neither runs any Java, so they work where Java has no stack left.
 *
 * @param begin takes the site of a stack overflow in a host function, and returns this thread's {@code JNIEnv},
 * attaching a thread that C
 *     started; it returns null if an error is pending, as it is if the JVM finds the stack too small to attach
 * @param fail takes that environment and the site of an exception, and moves JNI's pending exception into the context
 */
public record HostRoutines(long begin, long fail) {
    private static @Nullable HostRoutines instance;

    public static synchronized HostRoutines get() {
        if (instance == null) {
            rehearseTrap();
            Image image = Image.loadStubs(
                    GraphEmitter.function("begin_host_call", Prototype.ofC(List.of(PTR), PTR), HostRoutines::begin),
                    GraphEmitter.function("fail_host_call", Prototype.ofC(List.of(PTR, PTR)), HostRoutines::fail));
            instance = new HostRoutines(image.address("begin_host_call"), image.address("fail_host_call"));
        }
        return instance;
    }

    /**
     * Beneath host functions, a trap may reach Java with almost no stack left. A class whose initialisation overflowed
     * there would be broken for good, so those that a trap needs are initialised now.
     */
    private static void rehearseTrap() {
        long site = SiteTable.allocate(new TrapSite(TrapReason.STACK_OVERFLOW, "", new SourcePosition("", 1, 1), 0));
        FrameWalker.rehearse(SiteTable.read(site));
        NativeMemory.free(site);
    }

    private static void begin(GraphEmitter code) {
        Node context = Context.current(code);
        code.leaveIf(PendingError.exists(code, context), code::returnZeros);
        Node result = code.slot(Long.BYTES);
        code.leaveIf(code.isNotZero(JniCalls.findEnvironment(code, result)), () -> {
            Node error = JniCalls.callMachine(code, Jni.ATTACH_AS_DAEMON, result, code.pointer(0));
            code.leaveIf(code.isNotZero(error), () -> {
                code.run(code.pointer(ErrorReports.get().fail()), code.parameter(0), code.i64(0));
                code.returnZeros();
            });
            code.store(context, Context.ATTACHED, code.i32(1));
            code.returnValues(code.load(PTR, result, 0));
        });
        code.returnValues(code.load(PTR, result, 0));
    }

    private static void fail(GraphEmitter code) {
        JniCalls jni = new JniCalls(code, code.parameter(0));
        Node exception = jni.callFor(PTR, Jni.EXCEPTION_OCCURRED);
        jni.run(Jni.EXCEPTION_CLEAR);
        code.store(
                Context.address(code), Context.ERROR_EXCEPTION, jni.callFor(PTR, Jni.NEW_GLOBAL_REFERENCE, exception));
        jni.run(Jni.DELETE_LOCAL_REFERENCE, exception);
        code.run(code.pointer(ErrorReports.get().fail()), code.parameter(1), code.i64(0));
        code.returnValues();
    }
}
