package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import com.sun.jna.Pointer;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.runtime.platform.Jni;

/**
 * The host exceptions that catching calls have caught, and that may yet be thrown again. Each gets a serial number,
 * which is its error's value, and a place in a ring of global references in the {@link ThreadRecord}. So a loop that
 * catches for ever holds on to only the latest few. A call from Java, when it ends, lets go of those that were caught
 * in it.
 */
public final class CaughtExceptions {
    /** A power of two. */
    static final int KEPT = 64;

    private CaughtExceptions() {}

    /** Emits code that gives the serial number of the last exception that was caught. */
    public static Node last(GraphEmitter code, Node context) {
        return code.load(I64, context, Context.CAUGHT_COUNT);
    }

    /** Emits code that takes over a reference, and gives its serial number. */
    static Node add(GraphEmitter code, Node context, Node exception) {
        Node serial = code.values().binary(Op.ADD, last(code, context), 1);
        code.store(context, Context.CAUGHT_COUNT, serial);
        replace(code, context, serial, exception);
        return serial;
    }

    /** Emits code that gives the reference for a serial number; null if it is gone. */
    static Node find(GraphEmitter code, Node context, Node serial) {
        Folder values = code.values();
        Node isRecent = values.compare(Predicate.ULT, values.binary(Op.SUB, last(code, context), serial), KEPT);
        return values.select(isRecent, code.load(PTR, place(code, context, serial), 0), code.pointer(0));
    }

    /** Emits a function of a context and a serial number that lets go of the exceptions after that one. */
    static void emitForget(GraphEmitter code) {
        Folder values = code.values();
        Node context = code.parameter(0);
        Node last = last(code, context);
        Node count = values.binary(Op.SUB, last, code.parameter(1));
        code.repeat(
                code.min(count, code.i64(KEPT)),
                age -> replace(code, context, values.binary(Op.SUB, last, age), code.pointer(0)));
        code.returnValues();
    }

    private static void replace(GraphEmitter code, Node context, Node serial, Node exception) {
        Node place = place(code, context, serial);
        Node old = code.load(PTR, place, 0);
        code.store(place, 0, exception);
        code.rarely(code.isNotZero(old), () -> JniCalls.onThisThread(code).run(Jni.DELETE_GLOBAL_REFERENCE, old));
    }

    private static Node place(GraphEmitter code, Node context, Node serial) {
        Folder values = code.values();
        Node bytes = values.binary(Op.MUL, values.binary(Op.AND, serial, KEPT - 1), Long.BYTES);
        return values.binary(Op.OFFSET, values.offset(ThreadRecord.of(code, context), ThreadRecord.CAUGHT), bytes);
    }

    /** Returns what Java would get if the thread with this context threw again an error that it has caught. */
    public static Throwable describe(long context, long error, long value) {
        TrapSite site = SiteTable.read(error);
        Pointer fields = new Pointer(context);
        if (site.reason() == TrapReason.HOST_EXCEPTION
                && Long.compareUnsigned(fields.getLong(Context.CAUGHT_COUNT) - value, KEPT) < 0) {
            long reference =
                    fields.getPointer(Context.RECORD).getLong(ThreadRecord.CAUGHT + (value & (KEPT - 1)) * Long.BYTES);
            if (reference != 0) {
                return (Throwable) Jni.object(reference);
            }
        }
        return FrameWalker.exception(context, error, value);
    }
}
