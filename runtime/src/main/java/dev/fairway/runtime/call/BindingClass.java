package dev.fairway.runtime.call;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Writes the class that implements an interface by native code. It names no type of Fairway's, so that it works in any
 * class loader and module:
 *
 * <pre>
 * final class Name implements Interface {
 *     Name(long target, boolean managed, Runnable enter, Runnable leave) { ... }
 *     public R method(arguments) {
 *         enter.run();
 *         try { return fairway$call(target, managed, arguments); } finally { leave.run(); }
 *     }
 *     private static native R fairway$call(long target, boolean managed, arguments);
 * }
 * </pre>
 */
final class BindingClass {
    static final String NATIVE_METHOD = "fairway$call";

    private static final String OBJECT = Type.getInternalName(Object.class);
    private static final Type RUNNABLE = Type.getType(Runnable.class);

    private record Field(String name, Type type) {}

    private static final Field TARGET = new Field("target", Type.LONG_TYPE);
    private static final Field MANAGED = new Field("managed", Type.BOOLEAN_TYPE);
    private static final Field ENTER = new Field("enter", RUNNABLE);
    private static final Field LEAVE = new Field("leave", RUNNABLE);

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final String name;

    private BindingClass(String name) {
        this.name = name;
    }

    static byte[] write(String className, Class<?> implemented, Method method) {
        BindingClass binding = new BindingClass(className.replace('.', '/'));
        String[] interfaces = {Type.getInternalName(implemented)};
        binding.writer.visit(V17, ACC_PUBLIC | ACC_FINAL | ACC_SYNTHETIC, binding.name, null, OBJECT, interfaces);
        binding.writeConstructor(TARGET, MANAGED, ENTER, LEAVE);
        binding.writeMethod(method);
        int access = ACC_PRIVATE | ACC_STATIC | ACC_NATIVE;
        binding.writer.visitMethod(access, NATIVE_METHOD, nativeDescriptor(method), null, null);
        return binding.writer.toByteArray();
    }

    static String nativeDescriptor(Method method) {
        return "(JZ" + Type.getMethodDescriptor(method).substring(1);
    }

    private void writeConstructor(Field... fields) {
        String descriptor = Type.getMethodDescriptor(
                Type.VOID_TYPE, Stream.of(fields).map(Field::type).toArray(Type[]::new));
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "<init>", descriptor, null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
        int local = 1;
        for (Field field : fields) {
            writer.visitField(
                    ACC_PRIVATE | ACC_FINAL, field.name(), field.type().getDescriptor(), null, null);
            code.visitVarInsn(ALOAD, 0);
            local = pushLocal(code, field.type(), local);
            code.visitFieldInsn(PUTFIELD, name, field.name(), field.type().getDescriptor());
        }
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    private void writeMethod(Method method) {
        String descriptor = Type.getMethodDescriptor(method);
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, method.getName(), descriptor, null, null);
        Label entered = new Label();
        Label returned = new Label();
        Label threw = new Label();
        code.visitTryCatchBlock(entered, returned, threw, null);
        runField(code, ENTER);
        code.visitLabel(entered);
        pushField(code, TARGET);
        pushField(code, MANAGED);
        int local = 1;
        for (Type parameter : Type.getArgumentTypes(method)) {
            local = pushLocal(code, parameter, local);
        }
        code.visitMethodInsn(INVOKESTATIC, name, NATIVE_METHOD, nativeDescriptor(method), false);
        code.visitLabel(returned);
        runField(code, LEAVE);
        code.visitInsn(Type.getReturnType(method).getOpcode(IRETURN));
        code.visitLabel(threw);
        runField(code, LEAVE);
        code.visitInsn(ATHROW);
        code.visitMaxs(0, 0);
    }

    /** Returns the index of the next local variable. */
    private static int pushLocal(MethodVisitor code, Type type, int local) {
        code.visitVarInsn(type.getOpcode(ILOAD), local);
        return local + type.getSize();
    }

    private void pushField(MethodVisitor code, Field field) {
        code.visitVarInsn(ALOAD, 0);
        code.visitFieldInsn(GETFIELD, name, field.name(), field.type().getDescriptor());
    }

    private void runField(MethodVisitor code, Field field) {
        pushField(code, field);
        code.visitMethodInsn(INVOKEINTERFACE, RUNNABLE.getInternalName(), "run", "()V", true);
    }
}
