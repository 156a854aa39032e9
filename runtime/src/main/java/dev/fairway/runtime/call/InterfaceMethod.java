package dev.fairway.runtime.call;

import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The one abstract method of a Java interface, and the C prototype that it amounts to. */
record InterfaceMethod(Class<?> owner, Method method, Prototype prototype) {
    private static final Map<Class<?>, Type> TYPES = Map.of(
            boolean.class, Type.BOOL,
            byte.class, Type.I8,
            short.class, Type.I16,
            char.class, Type.I16,
            int.class, Type.I32,
            long.class, Type.I64,
            float.class, Type.F32,
            double.class, Type.F64);

    static InterfaceMethod of(Class<?> owner) {
        if (!owner.isInterface() || owner.isSealed()) {
            throw refuse(owner, "it is not an interface that anyone may implement");
        }
        Map<List<Object>, Method> open = new HashMap<>();
        for (Method method : owner.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers())) {
                open.put(identity(method), method);
            }
        }
        Stream.of(Object.class.getMethods()).forEach(method -> open.remove(identity(method)));
        if (open.size() != 1) {
            throw refuse(owner, "it has " + open.size() + " abstract methods instead of one");
        }
        Method method = open.values().iterator().next();
        List<Type> parameters = Stream.of(method.getParameterTypes())
                .map(type -> typeOf(owner, type))
                .toList();
        Class<?> result = method.getReturnType();
        Signature signature = Signature.of(parameters.toArray(Type[]::new)).withConvention(Convention.C);
        for (int i = 0; i < parameters.size(); i++) {
            signature = method.getParameterTypes()[i] == char.class ? signature.withUnsigned(i) : signature;
        }
        return new InterfaceMethod(
                owner,
                method,
                Prototype.of(result == void.class ? signature : signature.returns(typeOf(owner, result))));
    }

    private static List<Object> identity(Method method) {
        return List.of(method.getName(), List.of(method.getParameterTypes()));
    }

    private static Type typeOf(Class<?> owner, Class<?> javaType) {
        Type type = TYPES.get(javaType);
        if (type == null) {
            throw refuse(
                    owner, "its method has a " + javaType.getSimpleName() + ", and only primitive types can cross");
        }
        return type;
    }

    static FairwayException refuse(Class<?> owner, String reason) {
        return new FairwayException("cannot bind a function to " + owner.getName() + ": " + reason);
    }

    /** Throws unless a function takes and returns what this method does. A {@code long} also stands for a pointer. */
    void requireFit(NativeFunction function) {
        Prototype actual = function.prototype();
        Signature signature = actual.signature();
        if (!hasTypesOf(signature)) {
            Signature wanted = prototype.signature().withConvention(actual.convention());
            throw refuse(
                    owner, "'" + function.name() + "' is " + signature + ", but " + method.getName() + " is " + wanted);
        }
        if (!isPlain(actual)) {
            throw refuse(owner, "'" + function.name() + "' passes a struct or variable arguments, which Java cannot");
        }
    }

    /** Tells whether this method can stand on the other side of a call. */
    boolean fits(Prototype call) {
        return hasTypesOf(call.signature()) && isPlain(call);
    }

    private boolean hasTypesOf(Signature signature) {
        return List.of(withoutPointers(signature.parameters()))
                        .equals(prototype.signature().parameters())
                && List.of(withoutPointers(signature.results())).equals(prototype.results());
    }

    static boolean isPlain(Prototype other) {
        return other.equals(Prototype.of(other.signature())) && !other.variadic();
    }

    private static Type[] withoutPointers(List<Type> types) {
        return types.stream().map(type -> type == Type.PTR ? Type.I64 : type).toArray(Type[]::new);
    }
}
