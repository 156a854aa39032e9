package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.runtime.platform.StaticTls;
import org.jspecify.annotations.Nullable;

/**
 * What compiled code knows about the thread that runs it. It lies in {@linkplain StaticTls thread-local storage}, where
 * a C function finds it by the thread pointer; a managed one gets its address as a hidden first parameter. That storage
 * is scarce, so all that is large or seldom needed lies in a {@link ThreadRecord}.
 *
 * <p>An <em>entry</em> leads from Java or C into managed code. It calls under a {@link TrapExit}, as a catching call
 * does. An error records itself here and goes to the innermost exit. The record stays <em>pending</em> until Java or a
 * catching call takes it, or until it is {@linkplain ErrorReports reported}.
 */
public final class Context {
    /** The lowest stack pointer at which a function may still call; zero until the context is set up. */
    static final int STACK_LIMIT = 0;

    /** The lowest address of the thread's stack. It follows the limit, as {@link Op#FRAME_GUARD} has it. */
    static final int STACK_END = 8;

    /** What cancellable code checks instead of the limit: the same, or else {@link #CANCELLED_LIMIT}. */
    static final int POLLED_STACK_LIMIT = 16;

    /** No stack pointer reaches this limit, so the stack check is a poll for free. */
    static final long CANCELLED_LIMIT = -1;

    /** The innermost {@link dev.fairway.ir.graph.RootFrame}. */
    public static final int ROOTS = 24;

    /** The innermost {@link TrapExit}. */
    static final int TRAP_EXIT = 32;

    /** The record in the {@link SiteTable} of the {@link PendingError}; null if there is none. */
    static final int ERROR_SITE = 40;

    static final int ERROR_VALUE = 48;

    /** A global reference if the pending error is a host function's exception; else null. */
    static final int ERROR_EXCEPTION = 56;

    /** A context in an object file has only the fields so far. */
    static final int OBJECT_BYTES = 64;

    /** An i32 that counts the {@link CancelRequests} for this thread. */
    static final int CANCEL_REQUESTS = 64;

    /** An i32 that is not zero if C started this thread, and a call of a host function attached it to the JVM. */
    static final int ATTACHED = 68;

    /**
     * The stack pointer at the outermost call into compiled code, or zero if there is none; and three flags.
     */
    static final int ENTRY = 72;

    /** Set in {@link #ENTRY} while a frame that will take a pending error waits, and no Java runs beneath it. */
    static final long RECEIVES = 1;

    /** Set there while the latest call came from Java, so that the thread is sure to be attached to the JVM. */
    public static final int FROM_JAVA = 2;

    /** Set there while the latest call from Java is one that leaves the mode of floats alone. */
    public static final int DEFAULT_FLOATS = 4;

    static final long ENTRY_FLAGS = RECEIVES | FROM_JAVA | DEFAULT_FLOATS;

    /** The {@link ThreadRecord}; null until the context is set up. */
    static final int RECORD = 80;

    /** The last serial number of the {@link CaughtExceptions}. */
    static final int CAUGHT_COUNT = 88;

    /** The latest of the {@link HazardEras} that this thread has announced. */
    static final int ERA = 96;

    private static final int BYTES = 104;

    private static @Nullable StaticTls storage;

    private Context() {}

    /** Other releases of Fairway may share the process, so the number in the name changes with any of the layouts. */
    static synchronized StaticTls storage() {
        if (storage == null) {
            storage = StaticTls.open("libfairway-context-2.so", BYTES, ThreadRecord.PROCESS_BYTES);
        }
        return storage;
    }

    /** Emits code that finds this thread's context, which may not have been set up. */
    public static Node address(GraphEmitter code) {
        return code.values().offset(code.intrinsic(Op.THREAD_POINTER), storage().threadOffset());
    }

    /** Emits code that finds this thread's context, and sets it up if it is new. */
    public static Node current(GraphEmitter code) {
        Node context = address(code);
        code.rarely(code.isZero(code.load(PTR, context, RECORD)), () -> code.run(code.pointer(ThreadRecord.setUp())));
        return context;
    }

    /** Emits code that gives the signed distance from the stack pointer down to the limit. */
    public static Node bytesLeft(GraphEmitter code, Node context) {
        return code.values().binary(Op.SUB, code.stackPointer(), code.load(Type.I64, context, STACK_LIMIT));
    }

    /** Emits the start of a frame that receives errors, and returns what {@link #leave} needs. */
    public static Node enter(GraphEmitter code, Node context, Node stackPointer) {
        return enter(code, context, stackPointer, code.i64(RECEIVES));
    }

    /** Likewise for a call from Java. Takes an i32 that may have {@link #DEFAULT_FLOATS} among other bits. */
    public static Node enterFromJava(GraphEmitter code, Node context, Node flags) {
        Folder values = code.values();
        Node floats = values.binary(Op.AND, values.convert(Op.ZEXT, Type.I64, flags), DEFAULT_FLOATS);
        return enter(code, context, code.stackPointer(), values.binary(Op.OR, floats, RECEIVES | FROM_JAVA));
    }

    /** Emits a test of whether a flag of {@link #ENTRY} is clear. */
    public static Node lacks(GraphEmitter code, Node context, int flag) {
        return code.isZero(code.values().binary(Op.AND, code.load(Type.I64, context, ENTRY), flag));
    }

    private static Node enter(GraphEmitter code, Node context, Node stackPointer, Node flags) {
        Folder values = code.values();
        Node outer = code.load(Type.I64, context, ENTRY);
        code.store(context, ENTRY, values.binary(Op.OR, values.select(code.isZero(outer), stackPointer, outer), flags));
        if (!HazardEras.hasBarrier()) {
            code.intrinsic(Op.FENCE);
        }
        return outer;
    }

    /** Emits the start of a call into Java, which receives no error, and returns what {@link #leave} needs. */
    public static Node enterJava(GraphEmitter code, Node context) {
        Node outer = code.load(Type.I64, context, ENTRY);
        code.store(context, ENTRY, code.values().binary(Op.AND, outer, ~ENTRY_FLAGS));
        return outer;
    }

    public static void leave(GraphEmitter code, Node context, Node outer) {
        code.store(context, ENTRY, outer);
    }

    /** Emits a test of whether a value of {@link #ENTRY} says that no frame will take an error. */
    static Node lacksReceiver(GraphEmitter code, Node entry) {
        return code.isZero(code.values().binary(Op.AND, entry, RECEIVES));
    }
}
