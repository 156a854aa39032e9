package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.graph.Node;
import dev.fairway.runtime.platform.Jni;

/**
 * The trap or host exception that is on its way out of compiled code, as a {@link Context} holds it. Recording and
 * taking one runs no Java, so an error is never lost or left behind for want of Java's stack.
 */
public final class PendingError {
    private PendingError() {}

    public static Node exists(GraphEmitter code, Node context) {
        return code.isNotZero(code.load(PTR, context, Context.ERROR_SITE));
    }

    static void set(GraphEmitter code, Node context, Node site, Node value) {
        code.store(context, Context.ERROR_SITE, site);
        code.store(context, Context.ERROR_VALUE, value);
    }

    static void clear(GraphEmitter code, Node context) {
        code.store(context, Context.ERROR_SITE, code.pointer(0));
        code.store(context, Context.ERROR_EXCEPTION, code.pointer(0));
    }

    /** Ends a function with no result by leaving the error pending in JNI instead. */
    static void throwInJava(GraphEmitter code, Node environment, Node context) {
        JniCalls jni = new JniCalls(code, environment);
        Node exception = code.load(PTR, context, Context.ERROR_EXCEPTION);
        Node site = code.load(PTR, context, Context.ERROR_SITE);
        clear(code, context);
        code.leaveIf(code.isNotZero(exception), () -> {
            jni.run(Jni.THROW, exception);
            jni.run(Jni.DELETE_GLOBAL_REFERENCE, exception);
            code.returnValues();
        });
        jni.callStatic(
                PendingError.class, "throwTrap", "(JJJ)V", context, site, code.load(I64, context, Context.ERROR_VALUE));
        code.returnValues();
    }

    /** Called by native code. */
    static void throwTrap(long context, long site, long value) {
        throw FrameWalker.exception(context, site, value);
    }
}
