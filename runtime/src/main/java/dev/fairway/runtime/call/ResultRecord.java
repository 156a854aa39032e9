package dev.fairway.runtime.call;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;

/** Makes the record that an interface's method returns, from the words of a function's results. */
final class ResultRecord {
    /** It takes the {@code long[]}. */
    private final MethodHandle factory;

    ResultRecord(InterfaceMethod method) {
        Class<?> type = method.type().returnType();
        Class<?>[] components = InterfaceMethod.resultsOf(type).toArray(Class<?>[]::new);
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(components);
            if (!canonical.trySetAccessible()) {
                throw InterfaceMethod.refuse(method.owner(), type.getSimpleName() + " is " + Binder.INACCESSIBLE);
            }
            MethodHandle handle = MethodHandles.lookup().unreflectConstructor(canonical);
            for (int i = 0; i < components.length; i++) {
                handle = MethodHandles.filterArguments(handle, i, decoder(components[i]));
            }
            factory = handle.asSpreader(long[].class, components.length)
                    .asType(MethodType.methodType(Object.class, long[].class));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot construct a " + type.getName(), e);
        }
    }

    /** Returns a function from a word to a primitive. A cast keeps the low bits, also for a boolean. */
    private static MethodHandle decoder(Class<?> type) throws ReflectiveOperationException {
        MethodHandle fromBits = MethodHandles.identity(type);
        if (type == double.class) {
            fromBits = MethodHandles.lookup()
                    .findStatic(Double.class, "longBitsToDouble", MethodType.methodType(type, long.class));
        } else if (type == float.class) {
            fromBits = MethodHandles.lookup()
                    .findStatic(Float.class, "intBitsToFloat", MethodType.methodType(type, int.class));
        }
        return MethodHandles.explicitCastArguments(fromBits, MethodType.methodType(type, long.class));
    }

    Object of(long[] words) throws Throwable {
        return (Object) factory.invokeExact(words);
    }
}
