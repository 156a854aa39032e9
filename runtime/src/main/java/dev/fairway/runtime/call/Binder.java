package dev.fairway.runtime.call;

import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes native functions look like Java interfaces. Each interface gets a {@link BindingClass} or two, whose native
 * method is a {@link JavaEntry}; after that, binding a function compiles nothing.
 */
public final class Binder {
    static final String INACCESSIBLE = "not public and exported, nor is its package open to Fairway";

    /** The address of the entry for each shape. There are few, and they are never freed. */
    private static final Map<JavaEntry.Shape, Long> ENTRIES = new ConcurrentHashMap<>();

    private static final Constructors DIRECT = new Constructors(false);
    private static final Constructors MARSHALLED = new Constructors(true);

    /** Those of one kind of binding class. As a class value, it keeps no interface alive. */
    private static final class Constructors extends ClassValue<Constructor<?>> {
        /** Those for interfaces that outlive Fairway's own classes, and must not keep those alive. */
        private final Map<Class<?>, Constructor<?>> lasting = new ConcurrentHashMap<>();

        private final boolean isMarshalled;

        Constructors(boolean isMarshalled) {
            this.isMarshalled = isMarshalled;
        }

        Constructor<?> of(Class<?> type) {
            return outlivesFairway(type) ? lasting.computeIfAbsent(type, this::computeValue) : get(type);
        }

        @Override
        protected Constructor<?> computeValue(Class<?> type) {
            InterfaceMethod method = InterfaceMethod.of(type);
            Class<?> binding = define(method, isMarshalled);
            long entry = ENTRIES.computeIfAbsent(
                    method.shape(),
                    shape -> Image.loadStubs(JavaEntry.to(shape)).address(JavaEntry.NAME));
            Jni.registerNative(
                    binding, BindingClass.NATIVE_METHOD, method.nativeType().descriptorString(), entry);
            Constructor<?> constructor = binding.getConstructors()[0];
            constructor.setAccessible(true);
            return constructor;
        }
    }

    private Binder() {}

    private static boolean outlivesFairway(Class<?> type) {
        ClassLoader loader = Binder.class.getClassLoader();
        while (loader != null && loader != type.getClassLoader()) {
            loader = loader.getParent();
        }
        return loader == type.getClassLoader();
    }

    /** Returns an object whose method calls a function, each time as a use of the given lifetime. */
    public static <T> T bind(NativeFunction function, Class<T> type, Lifetime lifetime) {
        InterfaceMethod method = InterfaceMethod.of(type);
        method.requireFit(function);
        boolean pins = !method.takesMemory() || (function.isPinnable() && PinningProbe.PINS_IN_PLACE);
        CallCounter calls = lifetime.calls;
        try {
            if (pins && method.suitsJni()) {
                return type.cast(
                        DIRECT.of(type).newInstance(function.address(), JavaEntry.flagsOf(function), calls, calls));
            }
            Constructor<?> constructor = MARSHALLED.of(type);
            return type.cast(constructor.newInstance(
                    Marshaller.handle(function, method, constructor.getDeclaringClass(), pins), calls, calls));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot instantiate the binding for " + type.getName(), e);
        }
    }

    /** Does now what the first binding to an interface would do. */
    public static void prepare(Class<?> type) {
        DIRECT.of(type);
    }

    /** Binds a function that its caller keeps alive. */
    public static <T> T bind(NativeFunction function, Class<T> type) {
        return bind(function, type, new Lifetime(function.name(), () -> {}));
    }

    /** An interface that everyone can see is implemented from outside, and any other from within its package. */
    private static Class<?> define(InterfaceMethod method, boolean isMarshalled) {
        Class<?> owner = method.owner();
        if (isVisible(owner) && isVisible(method.method().getReturnType())) {
            String name = "dev.fairway.bound." + owner.getSimpleName() + "$Fairway";
            return new Loader(owner.getClassLoader()).define(name, BindingClass.write(name, method, isMarshalled));
        }
        try {
            // Other copies of Fairway may define classes in that package too.
            String name = owner.getName() + "$Fairway"
                    + Long.toHexString(ThreadLocalRandom.current().nextLong());
            Binder.class.getModule().addReads(owner.getModule());
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .defineClass(BindingClass.write(name, method, isMarshalled));
        } catch (IllegalAccessException e) {
            throw InterfaceMethod.refuse(owner, (isVisible(owner) ? "its result is " : "it is ") + INACCESSIBLE);
        }
    }

    private static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers()) && type.getModule().isExported(type.getPackageName());
    }

    private static final class Loader extends ClassLoader {
        Loader(@Nullable ClassLoader parent) {
            super(parent);
        }

        Class<?> define(String name, byte[] bytes) {
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
