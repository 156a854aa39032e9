package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the C functions that catch and throw again. They are compiled once, and never freed.
 *
 * @param recover takes the context and its pending error, and returns that error's site and value; or else it unwinds
 *     further, as it does for a cancellation
 * @param rethrow takes such a site and value, and unwinds with them
 */
record CatchRoutines(long recover, long rethrow) {
    private static final Prototype RECOVER = Prototype.ofC(List.of(PTR), PTR, I64);

    private static @Nullable CatchRoutines instance;

    static Node[] emitRecovery(GraphEmitter code, Node context) {
        return code.call(RECOVER, Set.of(Trait.COLD), code.pointer(get().recover()), context);
    }

    static synchronized CatchRoutines get() {
        if (instance == null) {
            Image image = Image.loadStubs(
                    GraphEmitter.function("recover", RECOVER, CatchRoutines::recover),
                    GraphEmitter.function("rethrow", Prototype.ofC(List.of(PTR, I64)), CatchRoutines::rethrow));
            instance = new CatchRoutines(image.address("recover"), image.address("rethrow"));
        }
        return instance;
    }

    /** While the thread is being cancelled, a host exception passes too: it may be that of a nested, cancelled call. */
    private static void recover(GraphEmitter code) {
        Node context = code.parameter(0);
        Node site = code.load(PTR, context, Context.ERROR_SITE);
        Node exception = code.load(PTR, context, Context.ERROR_EXCEPTION);
        code.leaveIf(SiteTable.hasReason(code, site, TrapReason.CANCELLED), () -> unwind(code));
        code.leaveIf(code.isNotZero(exception), () -> {
            code.leaveIf(code.isNotZero(code.load(I32, context, Context.CANCEL_REQUESTS)), () -> unwind(code));
            PendingError.clear(code, context);
            code.returnValues(site, CaughtExceptions.add(code, context, exception));
        });
        PendingError.clear(code, context);
        code.returnValues(site, code.load(I64, context, Context.ERROR_VALUE));
    }

    private static void rethrow(GraphEmitter code) {
        Node context = Context.address(code);
        Node site = code.parameter(0);
        PendingError.set(code, context, site, code.parameter(1));
        StackSnapshot.resume(code, context);
        code.rarely(SiteTable.hasReason(code, site, TrapReason.HOST_EXCEPTION), () -> {
            Node kept = CaughtExceptions.find(code, context, code.parameter(1));
            code.rarely(code.isNotZero(kept), () -> {
                Node copy = JniCalls.onThisThread(code).callFor(PTR, Jni.NEW_GLOBAL_REFERENCE, kept);
                code.store(context, Context.ERROR_EXCEPTION, copy);
            });
        });
        unwind(code);
    }

    private static void unwind(GraphEmitter code) {
        code.leaveThrough(code.pointer(TrapRoutines.get().unwind()));
    }
}
