package dev.fairway.runtime.call;

import static dev.fairway.runtime.call.Ffm.method;
import static dev.fairway.runtime.call.Ffm.type;

import java.lang.invoke.MethodHandle;
import java.nio.Buffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The methods of {@code MemorySegment}, which code for Java 17 cannot name. A segment is an {@code Object} here. */
final class Segments {

    /** It is initialised only where segments exist. */
    private static final class Methods {
        static final Class<?> SEGMENT = type("MemorySegment");
        static final MethodHandle ADDRESS = method(SEGMENT, "address");
        static final MethodHandle BYTE_SIZE = method(SEGMENT, "byteSize");
        static final MethodHandle IS_READ_ONLY = method(SEGMENT, "isReadOnly");
        static final MethodHandle HEAP_BASE = method(SEGMENT, "heapBase");
        static final MethodHandle SCOPE = method(SEGMENT, "scope");
        static final MethodHandle OF_BUFFER = method(SEGMENT, "ofBuffer", Buffer.class);
        static final MethodHandle OF_ARRAY = method(SEGMENT, "ofArray", long[].class);
        static final MethodHandle COPY_FROM = method(SEGMENT, "copyFrom", SEGMENT);

        private Methods() {}
    }

    private Segments() {}

    static boolean isSegment(Class<?> type) {
        return Ffm.EXISTS && type.getName().equals(Ffm.PACKAGE + "MemorySegment");
    }

    private static Object apply(MethodHandle method, Object argument) {
        try {
            return (Object) method.invokeExact(argument);
        } catch (Throwable e) {
            throw Exceptions.rethrow(e);
        }
    }

    /** For a segment in the heap, this is its offset into the array. */
    static long address(Object segment) {
        return (Long) apply(Methods.ADDRESS, segment);
    }

    static long byteSize(Object segment) {
        return (Long) apply(Methods.BYTE_SIZE, segment);
    }

    static boolean isReadOnly(Object segment) {
        return (Boolean) apply(Methods.IS_READ_ONLY, segment);
    }

    static @Nullable Object heapBase(Object segment) {
        return ((Optional<?>) apply(Methods.HEAP_BASE, segment)).orElse(null);
    }

    static Object scope(Object segment) {
        return apply(Methods.SCOPE, segment);
    }

    static Object ofBuffer(Buffer buffer) {
        return apply(Methods.OF_BUFFER, buffer);
    }

    static void copy(Object segment, long[] target) {
        apply(Methods.COPY_FROM.bindTo(apply(Methods.OF_ARRAY, target)), segment);
    }
}
