package dev.fairway.skiff.script;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/** Implements a Java interface by the functions of a script that have the names of its methods. */
final class ScriptProxy implements InvocationHandler {
    /** Calls a function by its name. */
    interface Caller {
        @Nullable
        Object call(String name, @Nullable Object @Nullable [] arguments) throws ScriptException, NoSuchMethodException;
    }

    private final Class<?> type;

    private final Predicate<String> isFunction;
    private final Caller caller;

    private ScriptProxy(Class<?> type, Predicate<String> isFunction, Caller caller) {
        this.type = type;
        this.isFunction = isFunction;
        this.caller = caller;
    }

    /** Returns null if an abstract method has no function. */
    static <T> @Nullable T of(@Nullable Class<T> type, Predicate<String> isFunction, Caller caller) {
        if (type == null || !type.isInterface()) {
            throw new IllegalArgumentException(type + " is not an interface");
        }
        for (Method method : type.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers())
                    && !isOfObject(method)
                    && !isFunction.test(method.getName())) {
                return null;
            }
        }
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, new ScriptProxy(type, isFunction, caller)));
    }

    private static boolean isOfObject(Method method) {
        return Stream.of(Object.class.getMethods())
                .anyMatch(each -> each.getName().equals(method.getName())
                        && Arrays.equals(each.getParameterTypes(), method.getParameterTypes()));
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return switch (method.getName()) {
                case "equals" -> proxy == requireNonNull(arguments)[0];
                case "hashCode" -> System.identityHashCode(proxy);
                default -> type.getName() + " in Skiff";
            };
        } else if (method.isDefault() && !isFunction.test(method.getName())) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        try {
            return convert(caller.call(method.getName(), arguments), method.getReturnType());
        } catch (ScriptException | NoSuchMethodException e) {
            if (Stream.of(method.getExceptionTypes()).anyMatch(declared -> declared.isInstance(e))) {
                throw e;
            }
            throw e.getCause() instanceof FairwayException cause ? cause : new FairwayException(e.toString(), e);
        }
    }

    /** An integer fits any type of number that holds it. What does not fit is a {@code ClassCastException}. */
    private static @Nullable Object convert(@Nullable Object result, Class<?> type) {
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        if (result instanceof Number number && (boxed == Double.class || boxed == Float.class)) {
            return boxed == Double.class ? (Object) number.doubleValue() : (Object) number.floatValue();
        } else if (result instanceof Long whole) {
            for (Number narrow : List.<Number>of(whole.intValue(), whole.shortValue(), whole.byteValue())) {
                if (narrow.getClass() == boxed && narrow.longValue() == whole) {
                    return narrow;
                }
            }
        } else if (result instanceof String text && boxed == Character.class && text.length() == 1) {
            return text.charAt(0);
        }
        return result;
    }
}
