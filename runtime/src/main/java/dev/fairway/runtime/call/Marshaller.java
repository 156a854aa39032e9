package dev.fairway.runtime.call;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.ref.Reference;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls that need work in Java before or after the {@link JavaEntry}: those with buffers, segments or a
 * record, and those whose arrays must be copied.
 */
final class Marshaller {
    private static final MethodHandle CALL = findCall();

    private final Long target;
    private final Integer flags;
    private final boolean pins;
    private final boolean[] isMemory;
    private final int spanCount;
    private final int resultCount;
    private final int entryArity;

    /** It takes its arguments in an array. */
    private final MethodHandle entry;

    private final @Nullable ResultRecord record;

    private Marshaller(NativeFunction function, InterfaceMethod method, MethodHandle nativeMethod, boolean pins) {
        this.pins = pins;
        target = function.address();
        flags = JavaEntry.flagsOf(function);
        List<Type> parameters = method.prototype().signature().parameters();
        isMemory = new boolean[parameters.size()];
        for (int i = 0; i < isMemory.length; i++) {
            isMemory[i] = parameters.get(i) == Type.PTR;
        }
        spanCount = Collections.frequency(parameters, Type.PTR);
        resultCount = method.prototype().results().size();
        entryArity = nativeMethod.type().parameterCount();
        entry = nativeMethod.asType(nativeMethod.type().generic()).asSpreader(Object[].class, entryArity);
        record = method.returnsRecord() ? new ResultRecord(method) : null;
    }

    /** Returns a handle with the type of an interface's method, which calls the native method of its binding class. */
    static MethodHandle handle(NativeFunction function, InterfaceMethod method, Class<?> binding, boolean pins)
            throws ReflectiveOperationException {
        Method nativeMethod = binding.getDeclaredMethod(
                BindingClass.NATIVE_METHOD, method.nativeType().parameterArray());
        nativeMethod.setAccessible(true);
        if (!pins) {
            // A call may come with too little stack left to compile the routines.
            MethodHandles.lookup().ensureInitialized(ArrayCopies.class);
        }
        return CALL.bindTo(
                        new Marshaller(function, method, MethodHandles.lookup().unreflect(nativeMethod), pins))
                .asCollector(Object[].class, method.type().parameterCount())
                .asType(method.type());
    }

    private static MethodHandle findCall() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(Marshaller.class, "call", MethodType.methodType(Object.class, Object[].class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot find Marshaller.call", e);
        }
    }

    /** Called through the handle. */
    @Nullable
    Object call(Object[] arguments) {
        Span[] spans = new Span[spanCount];
        List<Object> segments = new ArrayList<>();
        for (int i = 0, next = 0; next < spans.length; i++) {
            if (isMemory[i]) {
                spans[next++] = Span.of(requireNonNull(arguments[i]), segments);
            }
        }
        try {
            return segments.isEmpty()
                    ? callWith(arguments, spans)
                    : SegmentScopes.holding(segments, () -> callWith(arguments, spans));
        } finally {
            Reference.reachabilityFence(arguments); // The collector frees the memory of a direct buffer.
        }
    }

    private @Nullable Object callWith(Object[] arguments, Span[] spans) {
        if (pins) {
            return enter(arguments, spans);
        }
        try (ArrayCopies copies = new ArrayCopies()) {
            copies.substitute(spans);
            return enter(arguments, spans);
        }
    }

    private @Nullable Object enter(Object[] arguments, Span[] spans) {
        @Nullable Object[] lowered = new Object[entryArity];
        int next = 0;
        lowered[next++] = target;
        lowered[next++] = flags;
        for (int i = 0, nextSpan = 0; i < arguments.length; i++) {
            if (isMemory[i]) {
                Span span = spans[nextSpan++];
                lowered[next++] = span.array();
                lowered[next++] = span.offset();
            } else {
                lowered[next++] = arguments[i];
            }
        }
        if (record != null) {
            lowered[next] = new long[resultCount];
        }
        try {
            Object result = (Object) entry.invokeExact(lowered);
            return record == null ? result : record.of((long[]) requireNonNull(lowered[next]));
        } catch (Throwable e) {
            throw Exceptions.rethrow(e);
        }
    }
}
