package dev.fairway.runtime.call;

import dev.fairway.runtime.call.ClassFile.Bytes;
import dev.fairway.runtime.call.ClassFile.Handler;
import dev.fairway.runtime.call.ClassFile.Reference;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;

/**
 * Writes the class that implements an interface by native code. It names no type of Fairway's, so that it works in any
 * class loader and module:
 *
 * <pre>
 * final class Name implements Interface {
 *     Name(long target, int flags, Runnable enter, AutoCloseable leave) { ... }
 *     public R method(arguments) {
 *         enter.run();
 *         try { return fairway$call(target, flags, arguments); } finally { leave.close(); }
 *     }
 *     private static native R fairway$call(long target, int flags, arguments);
 * }
 * </pre>
 *
 * <p>A <em>marshalled</em> class has the handle of a {@link Marshaller} in place of the target and the flags. Its
 * method calls that, which calls the native one.
 */
final class BindingClass {
    static final String NATIVE_METHOD = "fairway$call";

    private static final int LCONST_0 = 0x09;
    private static final int ILOAD = 0x15;
    private static final int ALOAD_0 = 0x2a;
    private static final int IRETURN = 0xac;
    private static final int RETURN = 0xb1;
    private static final int GETFIELD = 0xb4;
    private static final int PUTFIELD = 0xb5;
    private static final int INVOKEVIRTUAL = 0xb6;
    private static final int INVOKESPECIAL = 0xb7;
    private static final int INVOKESTATIC = 0xb8;
    private static final int INVOKEINTERFACE = 0xb9;
    private static final int ATHROW = 0xbf;

    private record Field(String name, Class<?> type) {}

    private static final Field TARGET = new Field("target", long.class);
    private static final Field FLAGS = new Field("flags", int.class);
    private static final Field HANDLE = new Field("handle", MethodHandle.class);
    private static final Field ENTER = new Field("enter", Runnable.class);
    private static final Field LEAVE = new Field("leave", AutoCloseable.class);

    private final ClassFile file = new ClassFile();
    private final String name;

    private BindingClass(String name) {
        this.name = name;
    }

    static byte[] write(String className, InterfaceMethod method, boolean isMarshalled) {
        BindingClass binding = new BindingClass(className);
        if (isMarshalled) {
            binding.writeConstructor(HANDLE, ENTER, LEAVE);
        } else {
            binding.writeConstructor(TARGET, FLAGS, ENTER, LEAVE);
        }
        binding.writeMethod(method, isMarshalled);
        binding.file.addNativeMethod(
                Modifier.PRIVATE | Modifier.STATIC,
                NATIVE_METHOD,
                method.nativeType().descriptorString());
        return binding.file.toBytes(className, method.owner());
    }

    private void writeConstructor(Field... fields) {
        Bytes code = new Bytes().u1(ALOAD_0);
        code.u1(INVOKESPECIAL).u2(file.reference(Reference.METHOD, Object.class.getName(), "<init>", "()V"));
        MethodType type = MethodType.methodType(void.class);
        int local = 1;
        for (Field field : fields) {
            file.addField(
                    Modifier.PRIVATE | Modifier.FINAL,
                    field.name(),
                    field.type().descriptorString());
            type = type.appendParameterTypes(field.type());
            local = pushLocal(code.u1(ALOAD_0), field.type(), local);
            code.u1(PUTFIELD).u2(reference(field));
        }
        file.addMethod("<init>", type.descriptorString(), local, local, code.u1(RETURN), List.of());
    }

    private void writeMethod(InterfaceMethod implemented, boolean isMarshalled) {
        Method method = implemented.method();
        String descriptor = implemented.type().descriptorString();
        Bytes code = new Bytes();
        runField(code, ENTER);
        int entered = code.size();
        for (Field field : isMarshalled ? List.of(HANDLE) : List.of(TARGET, FLAGS)) {
            pushField(code, field);
        }
        int local = 1;
        for (Class<?> parameter : method.getParameterTypes()) {
            local = pushLocal(code, parameter, local);
            if (!isMarshalled && parameter.isArray()) {
                String check = MethodType.genericMethodType(1).descriptorString();
                code.u1(INVOKESTATIC)
                        .u2(file.reference(Reference.METHOD, Objects.class.getName(), "requireNonNull", check));
                code.u1(LCONST_0);
            }
        }
        if (isMarshalled) {
            code.u1(INVOKEVIRTUAL)
                    .u2(file.reference(Reference.METHOD, MethodHandle.class.getName(), "invokeExact", descriptor));
        } else {
            code.u1(INVOKESTATIC)
                    .u2(file.reference(
                            Reference.METHOD,
                            name,
                            NATIVE_METHOD,
                            implemented.nativeType().descriptorString()));
        }
        int returned = code.size();
        runField(code, LEAVE);
        code.u1(method.getReturnType() == void.class ? RETURN : forType(IRETURN, method.getReturnType()));
        Handler handler = new Handler(entered, returned, code.size());
        runField(code, LEAVE);
        code.u1(ATHROW);
        int stack = 2 * implemented.nativeType().parameterCount();
        file.addMethod(method.getName(), descriptor, stack, local, code, List.of(handler));
    }

    /** Returns the index of the next local variable. One byte holds each, as parameters fill at most 255. */
    private static int pushLocal(Bytes code, Class<?> type, int local) {
        code.u1(forType(ILOAD, type)).u1(local);
        return local + (type == long.class || type == double.class ? 2 : 1);
    }

    /** The opcode for an int is followed by those for a long, a float, a double and a reference. */
    private static int forType(int intOpcode, Class<?> type) {
        return intOpcode
                + 1
                + "JFDL".indexOf(type.isPrimitive() ? type.descriptorString().charAt(0) : 'L');
    }

    private int reference(Field field) {
        return file.reference(Reference.FIELD, name, field.name(), field.type().descriptorString());
    }

    private void pushField(Bytes code, Field field) {
        code.u1(ALOAD_0).u1(GETFIELD).u2(reference(field));
    }

    private void runField(Bytes code, Field field) {
        pushField(code, field);
        int run = file.reference(
                Reference.INTERFACE_METHOD, field.type().getName(), field == ENTER ? "run" : "close", "()V");
        code.u1(INVOKEINTERFACE).u2(run).u1(1).u1(0); // The receiver is the only argument.
    }
}
