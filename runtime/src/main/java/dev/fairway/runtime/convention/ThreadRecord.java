package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import com.sun.jna.Pointer;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.LibcTypes;
import dev.fairway.runtime.platform.Mapping;
import dev.fairway.runtime.platform.PosixThreads;
import java.util.List;

/**
 * The part of a thread's {@link Context} that lies on the C heap, from the thread's first call into compiled code to
 * its end. The records of a process form a list, which a mutex guards.
 */
final class ThreadRecord {
    static final int NEXT = 0;

    /** The address of the word that points to this record. */
    private static final int LINK = 8;

    static final int CONTEXT = 16;

    // What the thread has told, or has been seen to do, for HazardEras.
    static final int IDLE_ERA = 24;
    static final int SNAPSHOT = 32;
    static final int SNAPSHOT_BYTES = 40;

    /** The address just above the thread's stack. */
    static final int STACK_TOP = 48;

    // The StackSnapshot: its memory, how much of that is used, and the site and the value of its trap.
    static final int TRACE = 56;
    static final int TRACE_BYTES = 64;
    static final int TRACE_SITE = 72;
    static final int TRACE_VALUE = 80;

    /** The ring of the {@link CaughtExceptions}. */
    static final int CAUGHT = 88;

    /** Words for the arguments that {@link BodyCalls} has no registers for. */
    static final int ARGUMENTS = CAUGHT + CaughtExceptions.KEPT * Long.BYTES;

    static final int ARGUMENT_WORDS = 1024;
    private static final int BYTES = ARGUMENTS + ARGUMENT_WORDS * Long.BYTES;

    // What the process has once.
    static final int FIRST = 0;
    static final int ERA = 8;

    /** One more than the key whose destructor ends a record; zero until there is one. */
    private static final int KEY = 16;

    static final int MUTEX = 24;
    static final int PROCESS_BYTES = MUTEX + LibcTypes.MUTEX_BYTES;

    /** HotSpot's red, yellow and reserved zones each take whole pages. */
    private static final long GUARD_BYTES = Math.max(16 << 10, 3L * Mapping.PAGE_BYTES);

    /** Below the limit lie those, and room for a leaf function, a C function or a call into Java. */
    private static final long STACK_RESERVE = GUARD_BYTES + (112 << 10);

    /** A stack that is too small for that still gives its upper half to compiled code, or this much. */
    private static final long SMALL_STACK_SHARE = 96 << 10;

    private static long setUp;

    private ThreadRecord() {}

    /** Returns the address of a field that the process has once. */
    static long shared(int field) {
        return Context.storage().processAddress() + field;
    }

    /** Emits code that finds the record of a context that has been set up. */
    static Node of(GraphEmitter code, Node context) {
        return code.load(PTR, context, Context.RECORD);
    }

    /** Returns the address of a C function that sets up this thread's context. It is never freed. */
    static synchronized long setUp() {
        if (setUp == 0) {
            int key = key();
            setUp = Image.loadStubs(
                            GraphEmitter.function("set_up", Prototype.ofC(List.of()), code -> emitSetUp(code, key)))
                    .address("set_up");
        }
        return setUp;
    }

    /** The first copy of Fairway in a process makes the key, for all. */
    private static int key() {
        Pointer key = new Pointer(shared(KEY));
        if (key.getInt(0) == 0) {
            Image image = Image.loadStubs(
                    GraphEmitter.function("end_thread", Prototype.ofC(List.of(PTR)), ThreadRecord::emitEnd));
            key.setInt(0, PosixThreads.createKey(image.address("end_thread")) + 1);
        }
        return key.getInt(0) - 1;
    }

    /** Emits code that makes zeroed memory, and ties it to this thread under a thread-local key. */
    static Node allocate(GraphEmitter code, Node key, int bytes) {
        Node memory = code.callFor(PTR, code.symbol(LibcSymbol.CALLOC), code.i64(1), code.i64(bytes));
        code.leaveIf(code.isZero(memory), () -> code.leaveThrough(code.symbol(LibcSymbol.ABORT)));
        code.run(code.symbol(LibcSymbol.PTHREAD_SETSPECIFIC), key, memory);
        return memory;
    }

    private static void emitSetUp(GraphEmitter code, int key) {
        Node context = Context.address(code);
        Node record = allocate(code, code.i32(key), BYTES);
        code.store(context, Context.RECORD, record);
        code.store(record, CONTEXT, context);
        locked(code, () -> {
            Node first = code.pointer(shared(FIRST));
            link(code, code.values().offset(record, NEXT), code.load(PTR, first, 0));
            link(code, first, record);
        });

        // If the stack's bounds cannot be learnt, the limit stays zero.
        Node attributes = code.slot(LibcTypes.THREAD_ATTRIBUTE_BYTES);
        Node thread = code.callFor(I64, code.symbol(LibcSymbol.PTHREAD_SELF));
        code.leaveIf(
                code.isNotZero(code.callFor(I32, code.symbol(LibcSymbol.PTHREAD_GETATTR_NP), thread, attributes)),
                code::returnValues);
        Node sizeSlot = code.slot(Long.BYTES);
        code.run(
                code.symbol(LibcSymbol.PTHREAD_ATTR_GETSTACK),
                attributes,
                code.values().offset(context, Context.STACK_END),
                sizeSlot);
        code.run(code.symbol(LibcSymbol.PTHREAD_ATTR_DESTROY), attributes);

        Folder values = code.values();
        Node size = code.load(I64, sizeSlot, 0);
        Node share = code.min(values.binary(Op.LSHR, size, 1), code.i64(SMALL_STACK_SHARE));
        Node reserve = code.min(values.binary(Op.SUB, size, share), code.i64(STACK_RESERVE));
        Node limit = values.binary(Op.ADD, code.load(I64, context, Context.STACK_END), reserve);
        code.store(record, STACK_TOP, values.binary(Op.ADD, code.load(I64, context, Context.STACK_END), size));
        code.store(context, Context.STACK_LIMIT, limit);
        code.store(context, Context.POLLED_STACK_LIMIT, limit);
        code.returnValues();
    }

    /** Has a word of the list point to a record, or to none. */
    private static void link(GraphEmitter code, Node word, Node record) {
        code.store(word, 0, record);
        code.rarely(code.isNotZero(record), () -> code.store(record, LINK, word));
    }

    private static void locked(GraphEmitter code, Runnable emitWork) {
        code.run(code.symbol(LibcSymbol.PTHREAD_MUTEX_LOCK), code.pointer(shared(MUTEX)));
        emitWork.run();
        code.run(code.symbol(LibcSymbol.PTHREAD_MUTEX_UNLOCK), code.pointer(shared(MUTEX)));
    }

    /** A later destructor of the thread may call compiled code again, which then sets the context up anew. */
    private static void emitEnd(GraphEmitter code) {
        Node record = code.parameter(0);
        Node context = Context.address(code);
        code.rarely(code.isNotZero(code.load(I32, context, Context.ATTACHED)), () -> {
            code.store(context, Context.ATTACHED, code.i32(0));
            code.rarely(code.isZero(JniCalls.findEnvironment(code, code.slot(Long.BYTES))), () -> {
                code.run(code.pointer(TrapRoutines.get().forget()), context, code.i64(0));
                JniCalls.callMachine(code, Jni.DETACH);
            });
            reopenStack(code, context);
        });
        locked(code, () -> link(code, code.load(PTR, record, LINK), code.load(PTR, record, NEXT)));
        code.store(context, Context.RECORD, code.pointer(0));
        code.store(context, Context.ENTRY, code.i64(0));
        code.store(context, Context.ERA, code.i64(0));
        code.run(code.symbol(LibcSymbol.FREE), code.load(PTR, record, SNAPSHOT));
        code.run(code.symbol(LibcSymbol.FREE), code.load(PTR, record, TRACE));
        code.run(code.symbol(LibcSymbol.FREE), record);
        code.returnValues();
    }

    /**
     * HotSpot leaves its guard zones inaccessible when a thread detaches. A thread of its own that gets this stack next
     * may have its zones a page lower, and would die of a stack overflow in the page that is left.
     */
    private static void reopenStack(GraphEmitter code, Node context) {
        Folder values = code.values();
        Node end = code.load(I64, context, Context.STACK_END);
        Node start = values.binary(Op.AND, values.binary(Op.ADD, end, Mapping.PAGE_BYTES - 1L), -Mapping.PAGE_BYTES);
        Node limit = values.binary(Op.AND, code.load(I64, context, Context.STACK_LIMIT), -Mapping.PAGE_BYTES);
        code.rarely(
                values.compare(Predicate.ULT, start, limit),
                () -> code.run(
                        code.symbol(LibcSymbol.MPROTECT),
                        start,
                        values.binary(Op.SUB, limit, start),
                        code.i32(LibcTypes.PROT_READ_WRITE)));
    }
}
