package dev.fairway.runtime.call;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.Locale;

/** The foreign function and memory API of JDK 22 and later, which code for Java 17 can reach only by reflection. */
final class Ffm {
    static final boolean EXISTS = Runtime.version().feature() >= 22;

    static final String PACKAGE = "java.lang.foreign.";

    private Ffm() {}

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

    /** Calls such a method, for work that is done seldom. */
    static Object invoke(MethodHandle method, Object... arguments) {
        try {
            return method.invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw Exceptions.rethrow(e);
        }
    }

    /** Tells whether Fairway's own module may use the linker, without a warning or a refusal. */
    static boolean isEnabled() {
        return EXISTS && (Boolean) invoke(method(Module.class, "isNativeAccessEnabled"), Ffm.class.getModule());
    }

    /** Takes the name of one of {@code Arena}'s factories. */
    static AutoCloseable arena(String factory) {
        return (AutoCloseable) invoke(method(type("Arena"), factory));
    }

    static void close(AutoCloseable arena) {
        try {
            arena.close();
        } catch (Exception e) {
            throw Exceptions.rethrow(e);
        }
    }

    /** Returns a handle that calls a C function. Its type has primitives and segments. */
    static MethodHandle downcall(long address, MethodType type) {
        Class<?> segment = type("MemorySegment");
        Object options = noOptions();
        return (MethodHandle) invoke(
                method(type("Linker"), "downcallHandle", segment, type("FunctionDescriptor"), options.getClass()),
                linker(),
                invoke(method(segment, "ofAddress", long.class), address),
                descriptor(type),
                options);
    }

    /** Returns the address of a C function that lasts as long as an arena. If the target throws, the JVM ends. */
    static long upcall(MethodHandle target, AutoCloseable arena) {
        Object options = noOptions();
        Object stub = invoke(
                method(
                        type("Linker"),
                        "upcallStub",
                        MethodHandle.class,
                        type("FunctionDescriptor"),
                        type("Arena"),
                        options.getClass()),
                linker(),
                target,
                descriptor(target.type()),
                arena,
                options);
        return (Long) invoke(method(type("MemorySegment"), "address"), stub);
    }

    private static Object linker() {
        return invoke(method(type("Linker"), "nativeLinker"));
    }

    private static Object noOptions() {
        return Array.newInstance(type("Linker$Option"), 0);
    }

    private static Object descriptor(MethodType type) {
        Class<?> layout = type("MemoryLayout");
        Object parameters = Array.newInstance(layout, type.parameterCount());
        for (int i = 0; i < type.parameterCount(); i++) {
            Array.set(parameters, i, layout(type.parameterType(i)));
        }
        Class<?> descriptor = type("FunctionDescriptor");
        return type.returnType() == void.class
                ? invoke(method(descriptor, "ofVoid", parameters.getClass()), new Object[] {parameters})
                : invoke(
                        method(descriptor, "of", layout, parameters.getClass()), layout(type.returnType()), parameters);
    }

    private static Object layout(Class<?> carrier) {
        String name = carrier.isPrimitive() ? "JAVA_" + carrier.getName().toUpperCase(Locale.ROOT) : "ADDRESS";
        try {
            return type("ValueLayout").getField(name).get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK has no layout " + name, e);
        }
    }
}
