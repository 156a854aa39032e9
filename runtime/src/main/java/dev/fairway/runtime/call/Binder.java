package dev.fairway.runtime.call;

import dev.fairway.ir.graph.Prototype;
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
 * Makes native functions look like Java interfaces. Each interface gets one {@link BindingClass}, whose native method
 * is a {@link JavaEntry}; after that, binding a function compiles nothing.
 */
public final class Binder {
    /** The address of the entry for each prototype. There are few, and they are never freed. */
    private static final Map<Prototype, Long> ENTRIES = new ConcurrentHashMap<>();

    /** The constructors for interfaces that outlive Fairway's own classes, and must not keep those alive. */
    private static final Map<Class<?>, Constructor<?>> LASTING = new ConcurrentHashMap<>();

    /** Those for other interfaces, which Fairway must not keep alive. */
    private static final ClassValue<Constructor<?>> OTHERS = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
            return implement(type);
        }
    };

    private Binder() {}

    private static Constructor<?> implement(Class<?> type) {
        InterfaceMethod method = InterfaceMethod.of(type);
        Class<?> binding = define(method);
        long entry = ENTRIES.computeIfAbsent(
                method.prototype(),
                prototype -> Image.loadStubs(JavaEntry.to(prototype)).address(JavaEntry.NAME));
        Jni.registerNative(binding, BindingClass.NATIVE_METHOD, BindingClass.nativeDescriptor(method.method()), entry);
        Constructor<?> constructor = binding.getConstructors()[0];
        constructor.setAccessible(true);
        return constructor;
    }

    private static Constructor<?> constructorFor(Class<?> type) {
        return outlivesFairway(type) ? LASTING.computeIfAbsent(type, Binder::implement) : OTHERS.get(type);
    }

    private static boolean outlivesFairway(Class<?> type) {
        ClassLoader loader = Binder.class.getClassLoader();
        while (loader != null && loader != type.getClassLoader()) {
            loader = loader.getParent();
        }
        return loader == type.getClassLoader();
    }

    /** Returns an object whose method calls a function, each time as a use of the given lifetime. */
    public static <T> T bind(NativeFunction function, Class<T> type, Lifetime lifetime) {
        InterfaceMethod.of(type).requireFit(function);
        Runnable enter = lifetime::enterCall;
        Runnable leave = lifetime::leaveCall;
        try {
            return type.cast(
                    constructorFor(type).newInstance(function.address(), JavaEntry.flagsOf(function), enter, leave));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot instantiate the binding for " + type.getName(), e);
        }
    }

    /** Does now what the first binding to an interface would do. */
    public static void prepare(Class<?> type) {
        constructorFor(type);
    }

    /** Binds a function that its caller keeps alive. */
    public static <T> T bind(NativeFunction function, Class<T> type) {
        return bind(function, type, new Lifetime(function.name(), () -> {}));
    }

    /** An interface that everyone can see is implemented from outside, and any other from within its package. */
    private static Class<?> define(InterfaceMethod method) {
        Class<?> owner = method.owner();
        if (Modifier.isPublic(owner.getModifiers()) && owner.getModule().isExported(owner.getPackageName())) {
            String name = "dev.fairway.bound." + owner.getSimpleName() + "$Fairway";
            return new Loader(owner.getClassLoader()).define(name, BindingClass.write(name, owner, method.method()));
        }
        try {
            // Other copies of Fairway may define classes in that package too.
            String name = owner.getName() + "$Fairway"
                    + Long.toHexString(ThreadLocalRandom.current().nextLong());
            Binder.class.getModule().addReads(owner.getModule());
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .defineClass(BindingClass.write(name, owner, method.method()));
        } catch (IllegalAccessException e) {
            throw InterfaceMethod.refuse(owner, "it is not public and exported, nor is its package open to Fairway");
        }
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
