package dev.fairway.runtime.platform;

import com.sun.jna.Function;
import com.sun.jna.JNIEnv;
import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.util.Map;

/** JNI's table of functions, used from Java with no C of our own. JNA turns objects into local references. */
public final class Jni {
    /** The byte offset of {@code CallStaticVoidMethodA} in the table that a {@code JNIEnv} points to. */
    public static final int CALL_STATIC_VOID_METHOD = 143 * Long.BYTES;

    private static final int NEW_GLOBAL_REFERENCE = 21 * Long.BYTES;
    private static final int GET_STATIC_METHOD_ID = 113 * Long.BYTES;
    private static final int REGISTER_NATIVES = 215 * Long.BYTES;

    private static final Map<String, Object> WITH_OBJECTS = Map.of(Library.OPTION_ALLOW_OBJECTS, true);

    /** JNA passes a thread's environment only as an argument, and {@code memmove} returns its first one. */
    private static final Pointer TABLE =
            new Pointer(call(new Pointer(Libc.address("memmove")), JNIEnv.CURRENT, JNIEnv.CURRENT, 0L)).getPointer(0);

    private Jni() {}

    /** Returns a reference by which native code can name an object for as long as the JVM lives. */
    public static long globalReference(Object object) {
        return call(TABLE.getPointer(NEW_GLOBAL_REFERENCE), JNIEnv.CURRENT, object);
    }

    /** Returns the handle by which native code calls a static method. */
    public static long staticMethod(Class<?> owner, String name, String descriptor) {
        Pointer function = TABLE.getPointer(GET_STATIC_METHOD_ID);
        return call(function, JNIEnv.CURRENT, owner, Libc.cString(name), Libc.cString(descriptor));
    }

    /** Makes the code at an address the body of a {@code native} method. */
    public static void registerNative(Class<?> owner, String name, String descriptor, long address) {
        byte[] texts = Libc.cString(name + '\0' + descriptor);
        try (Memory memory = new Memory(texts.length)) {
            memory.write(0, texts, 0, texts.length);
            long start = Pointer.nativeValue(memory);
            long[] method = {start, start + Libc.cString(name).length, address};
            if ((int) call(TABLE.getPointer(REGISTER_NATIVES), JNIEnv.CURRENT, owner, method, 1) != 0) {
                throw new IllegalStateException("the JVM refused the native method " + name + descriptor);
            }
        }
    }

    private static long call(Pointer function, Object... arguments) {
        return (Long) Function.getFunction(function).invoke(Long.class, arguments, WITH_OBJECTS);
    }
}
