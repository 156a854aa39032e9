package dev.fairway.runtime.call;

import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
                .map(type -> Span.isMemory(type) ? Type.PTR : typeOf(owner, type))
                .toList();
        Type[] results = resultsOf(method.getReturnType()).stream()
                .map(type -> typeOf(owner, type))
                .toArray(Type[]::new);
        if (results.length > Signature.MAX_RESULTS) {
            throw refuse(owner, "a function has at most " + Signature.MAX_RESULTS + " results");
        }
        Signature signature = Signature.of(parameters.toArray(Type[]::new)).withConvention(Convention.C);
        for (int i = 0; i < parameters.size(); i++) {
            signature = method.getParameterTypes()[i] == char.class ? signature.withUnsigned(i) : signature;
        }
        return new InterfaceMethod(owner, method, Prototype.of(signature.returns(results)));
    }

    /** Returns the Java types of the results that a return type stands for. */
    static List<Class<?>> resultsOf(Class<?> type) {
        if (type.isRecord()) {
            return Stream.of(type.getRecordComponents())
                    .<Class<?>>map(RecordComponent::getType)
                    .toList();
        }
        return type == void.class ? List.of() : List.of(type);
    }

    static Type primitive(Class<?> javaType) {
        return Objects.requireNonNull(TYPES.get(javaType));
    }

    MethodType type() {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }

    boolean takesMemory() {
        return prototype.signature().parameters().contains(Type.PTR);
    }

    boolean returnsRecord() {
        return method.getReturnType().isRecord();
    }

    /** Tells whether the method has only primitives and arrays, which JNI takes as they are. */
    boolean suitsJni() {
        for (Class<?> parameter : method.getParameterTypes()) {
            if (!parameter.isPrimitive() && !parameter.isArray()) {
                return false;
            }
        }
        return !returnsRecord();
    }

    JavaEntry.Shape shape() {
        return new JavaEntry.Shape(prototype, returnsRecord());
    }

    /** Returns the type of the native method whose body is the {@link JavaEntry}. */
    MethodType nativeType() {
        List<Class<?>> parameters = new ArrayList<>(List.of(long.class, int.class));
        for (Class<?> parameter : method.getParameterTypes()) {
            parameters.addAll(parameter.isPrimitive() ? List.of(parameter) : List.of(Object.class, long.class));
        }
        return returnsRecord()
                ? MethodType.methodType(void.class, parameters).appendParameterTypes(long[].class)
                : MethodType.methodType(method.getReturnType(), parameters);
    }

    private static List<Object> identity(Method method) {
        return List.of(method.getName(), List.of(method.getParameterTypes()));
    }

    private static Type typeOf(Class<?> owner, Class<?> javaType) {
        Type type = TYPES.get(javaType);
        if (type == null) {
            throw refuse(
                    owner,
                    "its method has a " + javaType.getSimpleName()
                            + ", and only primitive types can cross; a parameter may also be an array"
                            + " of them, a ByteBuffer or a MemorySegment, and the result a record of them");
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
        return standFor(prototype.signature().parameters(), signature.parameters())
                && standFor(prototype.results(), signature.results());
    }

    static boolean isPlain(Prototype other) {
        return other.equals(Prototype.of(other.signature())) && !other.variadic();
    }

    private static boolean standFor(List<Type> own, List<Type> actual) {
        boolean fits = own.size() == actual.size();
        for (int i = 0; fits && i < own.size(); i++) {
            fits = own.get(i) == actual.get(i) || (own.get(i) == Type.I64 && actual.get(i) == Type.PTR);
        }
        return fits;
    }
}
