package dev.fairway.runtime.call;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.Buffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The methods of {@code MemorySegment}, which code for Java 17 cannot name. A segment is an {@code Object} here. */
final class Segments {
    static final boolean EXIST = Runtime.version().feature() >= 22;

    private static final String PACKAGE = "java.lang.foreign.";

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
        return EXIST && type.getName().equals(PACKAGE + "MemorySegment");
    }

    /** Returns a type of the foreign function API. */
    static Class<?> type(String name) {
        try {
            return Class.forName(PACKAGE + name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError("this JDK has no " + name, e);
        }
    }

    /** Returns a method that takes and gives {@code Object}s, the receiver first. */
    static MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            MethodHandle method = MethodHandles.lookup().unreflect(owner.getMethod(name, parameters));
            return method.asFixedArity().asType(method.type().generic());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK has no " + owner.getSimpleName() + "." + name, e);
        }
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
