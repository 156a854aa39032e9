package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Libc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the few C functions on which managed code relies. They are compiled once, and never freed.
 *
 * @param context returns this thread's context, and makes it on first use
 * @param note takes a reason and a function's name, and makes that trap pending unless another one is
 * @param unwind jumps to the trap exit
 * @param trap does {@code note} and then {@code unwind}
 */
record TrapRoutines(long context, long note, long unwind, long trap) {
    /** Below the limit lie the JVM's guard pages, and room for a leaf function, a C function or a call into Java. */
    private static final long STACK_RESERVE = 128 << 10;

    private static final int THREAD_ATTRIBUTE_BYTES = 128;

    private static @Nullable TrapRoutines instance;

    static synchronized TrapRoutines get() {
        if (instance == null) {
            instance = load();
        }
        return instance;
    }

    private static TrapRoutines load() {
        int[] key = new int[1];
        if (Libc.callInt("pthread_key_create", key, Libc.address("free")) != 0) {
            throw new FairwayException("the process has no thread-local key left");
        }
        Prototype finder = Prototype.ofC(List.of(), PTR);
        Prototype reporter = Prototype.ofC(List.of(I32, PTR));
        Image image = Image.loadStubs(
                Emitter.function("context", finder, code -> findContext(code, key[0])),
                Emitter.function("new_context", finder, code -> makeContext(code, key[0])),
                Emitter.function("note", reporter, TrapRoutines::note),
                Emitter.function("unwind", Prototype.ofC(List.of()), TrapRoutines::unwind),
                Emitter.function("trap", reporter, code -> {
                    code.run(code.symbol("note"), code.parametersFrom(0));
                    code.leaveThrough(code.symbol("unwind"));
                }));
        return new TrapRoutines(
                image.address("context"), image.address("note"), image.address("unwind"), image.address("trap"));
    }

    private static void findContext(Emitter code, int key) {
        Node context = code.callFor(PTR, code.symbol("pthread_getspecific"), code.i32(key));
        code.leaveIf(code.isZero(context), () -> code.returnValues(code.callFor(PTR, code.symbol("new_context"))));
        code.returnValues(context);
    }

    private static void makeContext(Emitter code, int key) {
        Node context = code.callFor(PTR, code.symbol("calloc"), code.i64(1), code.i64(Context.BYTES));
        code.leaveIf(code.isZero(context), () -> code.leaveThrough(code.symbol("abort")));
        code.run(code.symbol("pthread_setspecific"), code.i32(key), context);

        // If the stack's bounds cannot be learnt, the limit stays zero.
        Node attributes = code.slot(THREAD_ATTRIBUTE_BYTES);
        Node thread = code.callFor(I64, code.symbol("pthread_self"));
        Node error = code.callFor(I32, code.symbol("pthread_getattr_np"), thread, attributes);
        code.leaveIf(code.isNotZero(error), () -> code.returnValues(context));
        Node lowEnd = code.slot(Long.BYTES);
        Node size = code.slot(Long.BYTES);
        code.run(code.symbol("pthread_attr_getstack"), attributes, lowEnd, size);
        code.run(code.symbol("pthread_attr_destroy"), attributes);

        // A C library may start a thread whose whole stack is smaller than the reserve.
        Folder values = code.values();
        Node half = values.binary(Op.LSHR, code.load(I64, size, 0), 1);
        Node reserve = values.select(values.compare(Predicate.ULT, half, STACK_RESERVE), half, code.i64(STACK_RESERVE));
        code.store(context, Context.STACK_LIMIT, values.binary(Op.ADD, code.load(I64, lowEnd, 0), reserve));
        code.returnValues(context);
    }

    private static void note(Emitter code) {
        Node context = code.callFor(PTR, code.symbol("context"));
        code.leaveIf(Context.isTrapPending(code, context), code::returnValues);
        code.store(context, Context.TRAP_REASON, code.parameter(0));
        code.store(context, Context.TRAP_FUNCTION, code.parameter(1));
        code.returnValues();
    }

    private static void unwind(Emitter code) {
        Node exit = code.load(PTR, code.callFor(PTR, code.symbol("context")), Context.TRAP_EXIT);
        code.leaveThrough(code.symbol("_longjmp"), exit, code.i32(1));
    }
}
