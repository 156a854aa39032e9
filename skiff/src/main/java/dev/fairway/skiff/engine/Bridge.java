package dev.fairway.skiff.engine;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.runtime.CaughtErrors;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.heap.Heap;
import dev.fairway.skiff.heap.ShapeTables;
import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Snapshot;
import dev.fairway.skiff.heap.Values;
import dev.fairway.skiff.host.Arguments;
import dev.fairway.skiff.host.JavaFunction;
import dev.fairway.skiff.host.Library;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.GlobalAccess;
import dev.fairway.skiff.layout.HeapLayout;
import java.lang.ref.WeakReference;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries out the {@link Callbacks}. */
public final class Bridge {
    /** See {@link Callbacks#CALL}. */
    public interface Call {
        boolean call(int number, long values, int count);
    }

    /** See {@link Callbacks#CAUGHT}. */
    public interface Caught {
        boolean describe(long error, long detail, long result);
    }

    /** See {@link Callbacks#BIND}. */
    public interface Bind {
        boolean bind(int global, int access);
    }

    /** See {@link Callbacks#EXTEND_SHAPE}. */
    public interface ExtendShape {
        boolean extend(long shape, long key, long place);
    }

    private final Heap heap;
    private final ShapeTables shapeTables;
    private final Values values;
    private final Globals globals;
    private final Library library;
    private final @Nullable Supplier<LateBinder> binder;
    private final Errors errors;

    /** Null unless a script is running. */
    volatile @Nullable Run run;

    Bridge(
            Heap heap,
            ShapeTables shapeTables,
            Values values,
            Globals globals,
            Library library,
            @Nullable Supplier<LateBinder> binder,
            Errors errors) {
        this.heap = heap;
        this.shapeTables = shapeTables;
        this.values = values;
        this.globals = globals;
        this.library = library;
        this.binder = binder;
        this.errors = errors;
    }

    /** Native code holds a JIT's host functions, so they must not keep the host's objects, or the engine, alive. */
    static void connect(Jit jit, WeakReference<Bridge> bridge) {
        jit.hostFunction(Callbacks.COLLECT, LongPredicate.class, bytes -> enter(bridge, to -> to.heap.collect(bytes)));
        jit.hostFunction(
                Callbacks.CALL, Call.class, (number, row, count) -> enter(bridge, to -> to.call(number, row, count)));
        jit.hostFunction(
                Callbacks.CAUGHT,
                Caught.class,
                (error, detail, result) -> enter(bridge, to -> to.describe(error, detail, result)));
        jit.hostFunction(
                Callbacks.EXTEND_SHAPE,
                ExtendShape.class,
                (shape, key, place) -> enter(bridge, to -> to.shapeTables.extend(shape, key, place)));
        jit.hostFunction(Callbacks.BIND, Bind.class, (global, access) -> enter(bridge, to -> to.bind(global, access)));
    }

    /** Code that is not cancellable stops here. If the stack runs out in Java, that is the same error as elsewhere. */
    private static boolean enter(WeakReference<Bridge> reference, Predicate<Bridge> work) {
        try {
            Bridge bridge = requireNonNull(reference.get());
            Run run = requireNonNull(bridge.run);
            boolean succeeds;
            try {
                succeeds = !run.isCancelled() && work.test(bridge);
            } finally {
                run.resume();
            }
            if (run.isCancelled()) {
                throw trap(TrapReason.CANCELLED);
            }
            return succeeds;
        } catch (StackOverflowError e) {
            throw trap(TrapReason.STACK_OVERFLOW);
        }
    }

    private static TrapException trap(TrapReason reason) {
        return new TrapException(reason, Callbacks.CALL, null, 0, 0);
    }

    private boolean call(int number, long address, int count) {
        NativeBuffer row = NativeBuffer.view(address, (long) Math.max(1, count) * HeapLayout.VALUE_BYTES);
        return attempt(() -> {
            JavaFunction function = number >= 0
                    ? library.get(number)
                    : requireNonNull(binder).get().function(globals.get(Callbacks.boundFunction(number)).name);
            values.store(Slot.at(row, 0), Snapshot.of(function.call(new Arguments(values, row, count))));
        });
    }

    private boolean bind(int number, int access) {
        Globals.Global global = globals.get(number);
        return attempt(
                () -> requireNonNull(binder).get().bind(global.name, global.slot, GlobalAccess.values()[access]));
    }

    /** An exception could cross compiled code as it is, but would then not say where in the script the call was. */
    private boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (StackOverflowError e) {
            errors.noteHostFailure(trap(TrapReason.STACK_OVERFLOW));
        } catch (Exception failure) {
            errors.noteHostFailure(failure);
        }
        return false;
    }

    private boolean describe(long error, long detail, long address) {
        Throwable caught = CaughtErrors.get(error, detail);
        Slot result = Slot.at(NativeBuffer.view(address, HeapLayout.VALUE_BYTES), 0);
        if (caught instanceof TrapException trap && Errors.is(trap, Failure.THROWN)) {
            result.copyFrom(errors.thrown());
            return true;
        } else if (caught instanceof TrapException trap) {
            return values.write(result, Snapshot.of(errors.message(trap)));
        } else if (caught instanceof Error fatal) {
            throw fatal;
        }
        throw new IllegalStateException(caught);
    }
}
