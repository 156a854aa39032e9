package dev.fairway.runtime.call;

import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import java.lang.invoke.MethodHandles;
import java.lang.ref.Cleaner;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Makes native functions look like Java interfaces. Each interface gets one {@link BindingClass}, whose native method
 * is a {@link JavaEntry}; after that, binding a function costs no more than making an object.
 */
public final class Binder {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final AtomicInteger SERIAL = new AtomicInteger();

    private static final ClassValue<Binder> BINDERS = new ClassValue<>() {
        @Override
        protected Binder computeValue(Class<?> type) {
            return new Binder(InterfaceMethod.of(type));
        }
    };

    private final InterfaceMethod method;
    private final Constructor<?> constructor;

    private Binder(InterfaceMethod method) {
        this.method = method;
        Class<?> binding = define(method);
        Image entry = Image.loadStubs(JavaEntry.to(method.prototype()));
        CLEANER.register(binding, entry::close);
        String descriptor = BindingClass.nativeDescriptor(method.method());
        Jni.registerNative(binding, BindingClass.NATIVE_METHOD, descriptor, entry.address(JavaEntry.NAME));
        constructor = binding.getConstructors()[0];
        constructor.setAccessible(true);
    }

    /** Returns an object whose method calls a function, each time as a use of the given lifetime. */
    public static <T> T bind(NativeFunction function, Class<T> type, Lifetime lifetime) {
        Binder binder = BINDERS.get(type);
        binder.method.requireFit(function);
        Runnable enter = lifetime::enterCall;
        Runnable leave = lifetime::leaveCall;
        try {
            return type.cast(binder.constructor.newInstance(function.address(), function.isManaged(), enter, leave));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot instantiate the binding for " + type.getName(), e);
        }
    }

    /** Does now what the first binding to an interface would do. */
    public static void prepare(Class<?> type) {
        BINDERS.get(type);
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
            String name = owner.getName() + "$Fairway" + SERIAL.incrementAndGet();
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
