package dev.fairway.wasm.instance;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.TrapException;
import dev.fairway.runtime.Jit;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.Service;
import dev.fairway.wasm.module.TrapCause;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.CallResult;
import run.endive.runtime.Instance;
import run.endive.runtime.Machine;
import run.endive.wasm.WasmEngineException;

/**
 * Runs one instance's functions. Calls between instances always pass through Java, so the innermost machine on a thread
 * is the one whose code is running.
 */
public final class NativeMachine implements Machine {
    /** That of the one host function. */
    interface Host {
        long call(int selector, long a, long b, long c, long d);
    }

    /** Each thread has an array with one element, which holds nothing of ours between calls. */
    private static final ThreadLocal<@Nullable Object[]> RUNNING = ThreadLocal.withInitial(() -> new Object[1]);

    private static final int CLOSED = Integer.MIN_VALUE;

    private final Instance instance;
    private final ModuleCode code;
    private final InstanceState state;
    private final HostCalls hostCalls;
    private final Marshalling marshalling;

    /** The count of calls that are under way, and the sign bit once closed. */
    private final AtomicInteger calls = new AtomicInteger();

    /** The thread of all those calls; null if they are on several. */
    private @Nullable Thread caller;

    NativeMachine(Instance instance, ModuleCode code) {
        if (instance.module() != code.info.module()) {
            throw new IllegalArgumentException("the instance is of another module than the code");
        }
        this.instance = instance;
        this.code = code;
        References references = new References(instance, code.info.functions().size(), this::showReferences);
        state = new InstanceState(instance, code, references);
        hostCalls = new HostCalls(instance, code, state, references);
        marshalling = new Marshalling(references);
    }

    /** Gives a JIT the host function that modules import. */
    public static void serve(Jit jit) {
        jit.hostFunction(
                Service.HOST_FUNCTION,
                Host.class,
                (selector, a, b, c, d) ->
                        ((NativeMachine) requireNonNull(RUNNING.get()[0])).hostCalls.call(selector, a, b, c, d));
    }

    private boolean showReferences(LongConsumer mark) {
        return ((calls.get() & ~CLOSED) == 0 || caller == Thread.currentThread()) && state.showReferences(mark);
    }

    @Override
    public long @Nullable [] call(int function, long @Nullable [] arguments) {
        return call(function, arguments, null);
    }

    @Override
    public long @Nullable [] call(int function, long @Nullable [] arguments, @Nullable Object @Nullable [] objects) {
        return callWithRefs(function, arguments, objects).longs();
    }

    /** As in Endive, a function with no result gives null for its words. */
    @Override
    public CallResult callWithRefs(int function, long @Nullable [] arguments, @Nullable Object @Nullable [] objects) {
        FunctionShape type = code.info.functions().get(function);
        int given = arguments == null ? 0 : arguments.length;
        if (given < type.parameterWords() && !(type.hasReferences() && objects != null)) {
            throw new WasmEngineException(
                    code.info.name(function) + " takes " + type.parameters() + ", but got " + given + " words");
        }
        @Nullable Object[] running = RUNNING.get();
        Object outer = running[0];
        enter();
        try {
            running[0] = this;
            state.requireLinked();
            state.pull();
            long[] words = Arrays.copyOf(
                    arguments == null ? new long[0] : arguments,
                    Math.max(FunctionShape.REGISTER_WORDS, type.arrayWords()));
            if (type.hasReferences()) {
                marshalling.toNative(type.parameters(), words, objects, instance);
            }
            invoke(function, words);
            long[] results = type.resultWords() == 0 ? null : Arrays.copyOf(words, type.resultWords());
            return CallResult.of(
                    results,
                    results != null && type.hasReferences() ? marshalling.toJava(type.results(), results) : null);
        } finally {
            running[0] = outer;
            leave();
        }
    }

    private void invoke(int function, long[] words) {
        try {
            code.call(function, state.pointer, words);
        } catch (TrapException trap) {
            throw Traps.translate(trap);
        } catch (StackOverflowError overflow) {
            throw new WasmEngineException(TrapCause.STACK_EXHAUSTED.words(), overflow);
        } finally {
            state.push();
        }
    }

    private void enter() {
        int others;
        do {
            others = calls.get();
            if (others < 0) {
                throw new IllegalStateException("this instance has been closed");
            }
        } while (!calls.compareAndSet(others, others + 1));
        caller = others == 0 || caller == Thread.currentThread() ? Thread.currentThread() : null;
    }

    private void leave() {
        if (calls.decrementAndGet() == CLOSED) {
            state.release();
        }
    }

    /** Frees the instance's memories once its last call has returned, unless others use them. */
    @Override
    public void close() {
        if (calls.getAndUpdate(count -> count | CLOSED) == 0) {
            state.release();
        }
    }
}
