package dev.fairway.skiff.host;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.runtime.CaughtErrors;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.emit.Session;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The three host functions through which compiled code reaches Java. {@link Session} describes them. */
public final class Bridge {
    /** See {@link Session#CALL}. */
    public interface Call {
        boolean call(int number, long values, int count);
    }

    /** See {@link Session#CAUGHT}. */
    public interface Caught {
        boolean describe(long error, long detail, long result);
    }

    private final Session session;
    private final NativeBuffer state;
    private final Heap heap;
    private final Errors errors;
    private final List<Function<List<@Nullable Object>, @Nullable Object>> functions = new ArrayList<>();

    public Bridge(Jit jit, Session session, NativeBuffer state, Heap heap, Errors errors) {
        this.session = session;
        this.state = state;
        this.heap = heap;
        this.errors = errors;
        jit.hostFunction(Session.COLLECT, LongPredicate.class, bytes -> asTrap(() -> heap.collect(bytes)));
        jit.hostFunction(
                Session.CALL, Call.class, (number, values, count) -> asTrap(() -> call(number, values, count)));
        jit.hostFunction(
                Session.CAUGHT, Caught.class, (error, detail, result) -> asTrap(() -> describe(error, detail, result)));
    }

    /** If the stack runs out while Java has it, that is the same error to the script as anywhere else. */
    private static boolean asTrap(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (StackOverflowError e) {
            throw new TrapException(TrapReason.STACK_OVERFLOW, Session.CALL, null, 0, 0);
        }
    }

    /** Adds a Java function or, for all scripts, replaces one. */
    public void define(String name, Function<List<@Nullable Object>, @Nullable Object> function) {
        int number = session.javaFunction(name);
        if (number == functions.size()) {
            functions.add(function);
        } else {
            functions.set(number, function);
        }
    }

    /** An exception could cross compiled code as it is, but would then not say where in the script the call was. */
    private boolean call(int number, long values, int count) {
        try {
            if (!ValueWriter.write(heap, values, functions.get(number).apply(ValueReader.read(values, count)))) {
                throw new ScriptError(Failure.HEAP_FULL.message(0));
            }
            return true;
        } catch (TrapException collectorHadNoStack) {
            throw collectorHadNoStack;
        } catch (RuntimeException failure) {
            errors.noteHostFailure(failure);
            return false;
        }
    }

    private boolean describe(long error, long detail, long result) {
        Throwable caught = CaughtErrors.get(error, detail);
        if (caught instanceof TrapException trap && Errors.is(trap, Failure.THROWN)) {
            NativeBuffer.view(result, Layout.VALUE_BYTES)
                    .putBytes(0, state.getBytes(Layout.THROWN, Layout.VALUE_BYTES));
            return true;
        } else if (caught instanceof TrapException trap) {
            return ValueWriter.write(heap, result, errors.message(trap));
        } else if (caught instanceof Error fatal) {
            throw fatal;
        }
        throw new IllegalStateException(caught);
    }
}
