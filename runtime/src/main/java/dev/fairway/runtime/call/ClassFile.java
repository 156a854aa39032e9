package dev.fairway.runtime.call;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * As much of the class file format (JVMS chapter 4) as a {@link BindingClass} needs. ASM would do the same, but loading
 * it makes the first binding in a JVM about 10 ms slower, and a shaded copy adds 120 KB to the jar. Constants are not
 * shared, as the format allows.
 */
final class ClassFile {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int JAVA_17 = 61;
    private static final int SYNTHETIC = 0x1000;

    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int NAME_AND_TYPE = 12;

    /** The frame that has the locals of the method's entry, and one value on the stack. */
    private static final int SAME_LOCALS_ONE_ITEM = 247;

    private static final int OBJECT_ITEM = 7;

    private final List<Bytes> constants = new ArrayList<>();
    private final List<Bytes> fields = new ArrayList<>();
    private final List<Bytes> methods = new ArrayList<>();

    /** A kind of constant that refers to a member of a class. */
    enum Reference {
        FIELD(9),
        METHOD(10),
        INTERFACE_METHOD(11);

        private final int tag;

        Reference(int tag) {
            this.tag = tag;
        }
    }

    /** The code at {@code target} gets whatever is thrown from {@code start} up to {@code end}. */
    record Handler(int start, int end, int target) {}

    /** Big-endian bytes. */
    static final class Bytes {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();

        Bytes u1(int value) {
            out.write(value);
            return this;
        }

        Bytes u2(int value) {
            return u1(value >> 8).u1(value);
        }

        int size() {
            return out.size();
        }

        private Bytes u4(int value) {
            return u2(value >> 16).u2(value);
        }

        private Bytes modifiedUtf8(String text) {
            try {
                new DataOutputStream(out).writeUTF(text);
                return this;
            } catch (IOException tooLong) {
                throw new UncheckedIOException(tooLong);
            }
        }

        private Bytes append(List<Bytes> parts) {
            for (Bytes part : parts) {
                out.writeBytes(part.out.toByteArray());
            }
            return this;
        }

        private Bytes table(List<Bytes> entries) {
            return u2(entries.size()).append(entries);
        }

        private Bytes block(Bytes content) {
            return u4(content.size()).append(List.of(content));
        }
    }

    /** Returns the index of a new constant. */
    int reference(Reference kind, String className, String name, String descriptor) {
        int member = constant(new Bytes().u1(NAME_AND_TYPE).u2(text(name)).u2(text(descriptor)));
        return constant(new Bytes().u1(kind.tag).u2(type(className)).u2(member));
    }

    void addField(int modifiers, String name, String descriptor) {
        fields.add(member(modifiers, name, descriptor, List.of()));
    }

    void addNativeMethod(int modifiers, String name, String descriptor) {
        methods.add(member(modifiers | Modifier.NATIVE, name, descriptor, List.of()));
    }

    /** The code must not branch, nor store to a local. Handlers come in the order of their targets. */
    void addMethod(String name, String descriptor, int maxStack, int locals, Bytes code, List<Handler> handlers) {
        Bytes body = new Bytes().u2(maxStack).u2(locals).block(code).u2(handlers.size());
        Bytes frames = new Bytes().u2(handlers.size());
        int previous = -1;
        for (Handler handler : handlers) {
            body.u2(handler.start()).u2(handler.end()).u2(handler.target()).u2(0);
            frames.u1(SAME_LOCALS_ONE_ITEM).u2(handler.target() - previous - 1);
            frames.u1(OBJECT_ITEM).u2(type(Throwable.class.getName()));
            previous = handler.target();
        }
        body.table(List.of(attribute("StackMapTable", frames)));
        methods.add(member(Modifier.PUBLIC, name, descriptor, List.of(attribute("Code", body))));
    }

    /** Returns a public, final class that extends {@code Object}. */
    byte[] toBytes(String className, Class<?> implemented) {
        Bytes declaration = new Bytes()
                .u2(Modifier.PUBLIC | Modifier.FINAL | SYNTHETIC)
                .u2(type(className))
                .u2(type(Object.class.getName()))
                .table(List.of(new Bytes().u2(type(implemented.getName()))))
                .table(fields)
                .table(methods)
                .table(List.of());
        Bytes file = new Bytes().u4(MAGIC).u2(0).u2(JAVA_17);
        file.u2(constants.size() + 1).append(constants).append(List.of(declaration));
        return file.out.toByteArray();
    }

    private Bytes member(int modifiers, String name, String descriptor, List<Bytes> attributes) {
        return new Bytes().u2(modifiers).u2(text(name)).u2(text(descriptor)).table(attributes);
    }

    private Bytes attribute(String name, Bytes content) {
        return new Bytes().u2(text(name)).block(content);
    }

    private int type(String className) {
        return constant(new Bytes().u1(CLASS).u2(text(className.replace('.', '/'))));
    }

    private int text(String text) {
        return constant(new Bytes().u1(UTF8).modifiedUtf8(text));
    }

    /** Constants count from 1. */
    private int constant(Bytes entry) {
        constants.add(entry);
        return constants.size();
    }
}
