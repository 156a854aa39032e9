package dev.fairway.runtime.platform;

import com.sun.jna.Function;
import com.sun.jna.JNIEnv;
import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JNI's table of functions, used from Java with no C of our own. JNA turns objects into local references. The constants
 * are byte offsets into the table that a {@code JNIEnv} or a {@code JavaVM} points to.
 */
public final class Jni {
    public static final int THROW = 13 * Long.BYTES;
    public static final int EXCEPTION_OCCURRED = 15 * Long.BYTES;
    public static final int EXCEPTION_CLEAR = 17 * Long.BYTES;
    public static final int NEW_GLOBAL_REFERENCE = 21 * Long.BYTES;
    public static final int DELETE_GLOBAL_REFERENCE = 22 * Long.BYTES;
    public static final int DELETE_LOCAL_REFERENCE = 23 * Long.BYTES;
    public static final int CALL_STATIC_VOID_METHOD = 143 * Long.BYTES;
    public static final int SET_LONG_ARRAY_REGION = 212 * Long.BYTES;
    public static final int GET_ARRAY_CRITICAL = 222 * Long.BYTES;
    public static final int RELEASE_ARRAY_CRITICAL = 223 * Long.BYTES;
    public static final int EXCEPTION_CHECK = 228 * Long.BYTES;

    // In the table of the JavaVM.
    public static final int DETACH = 5 * Long.BYTES;
    public static final int GET_ENVIRONMENT = 6 * Long.BYTES;
    public static final int ATTACH_AS_DAEMON = 7 * Long.BYTES;

    /** {@code JNI_VERSION_1_8}. */
    public static final int VERSION = 0x10008;

    private static final int NEW_LOCAL_REFERENCE = 25 * Long.BYTES;
    private static final int GET_METHOD_ID = 33 * Long.BYTES;
    private static final int CALL_BOOLEAN_METHOD = 39 * Long.BYTES;
    private static final int GET_STATIC_METHOD_ID = 113 * Long.BYTES;
    private static final int REGISTER_NATIVES = 215 * Long.BYTES;
    private static final int GET_MACHINE = 219 * Long.BYTES;
    private static final int NEW_WEAK_REFERENCE = 226 * Long.BYTES;

    /** The order of the {@code Call<Type>Method} functions, each of which has three forms. */
    private static final List<Class<?>> RESULT_TYPES = List.of(
            boolean.class,
            byte.class,
            char.class,
            short.class,
            int.class,
            long.class,
            float.class,
            double.class,
            void.class);

    private static final Map<String, Object> WITH_OBJECTS = Map.of(Library.OPTION_ALLOW_OBJECTS, true);

    /** JNA passes a thread's environment only as an argument, and {@code memmove} returns its first one. */
    private static final Pointer TABLE =
            new Pointer(call(new Pointer(Libc.address("memmove")), JNIEnv.CURRENT, JNIEnv.CURRENT, 0L)).getPointer(0);

    @SuppressWarnings("unused")
    private static @Nullable Memory keepsCleaner;

    private Jni() {}

    /** Starts JNA's cleaner thread for good, which would otherwise come and go. It stays while any such memory does. */
    public static void keepCleanerThread() {
        keepsCleaner = new Memory(1);
    }

    /** Returns the offset of the {@code Call<Type>MethodA} for a primitive type of result. */
    public static int callMethod(Class<?> result) {
        return CALL_BOOLEAN_METHOD + 3 * Long.BYTES * RESULT_TYPES.indexOf(result);
    }

    /** Returns the address of the {@code JavaVM}. */
    public static long machine() {
        long[] result = new long[1];
        call(TABLE.getPointer(GET_MACHINE), JNIEnv.CURRENT, result);
        return result[0];
    }

    /** Returns a reference by which native code can name an object, until it is deleted. */
    public static long globalReference(Object object) {
        return call(TABLE.getPointer(NEW_GLOBAL_REFERENCE), JNIEnv.CURRENT, object);
    }

    /** Returns a reference that does not keep its object alive, and that is never deleted. */
    public static long weakReference(Object object) {
        return call(TABLE.getPointer(NEW_WEAK_REFERENCE), JNIEnv.CURRENT, object);
    }

    /** Returns the object that a reference names. */
    public static Object object(long reference) {
        Object[] arguments = {JNIEnv.CURRENT, reference};
        return Function.getFunction(TABLE.getPointer(NEW_LOCAL_REFERENCE))
                .invoke(Object.class, arguments, WITH_OBJECTS);
    }

    public static void deleteGlobalReference(long reference) {
        call(TABLE.getPointer(DELETE_GLOBAL_REFERENCE), JNIEnv.CURRENT, reference);
    }

    /** Returns the handle by which native code calls a method of an object, whatever its access. */
    public static long method(Class<?> owner, String name, String descriptor) {
        Pointer function = TABLE.getPointer(GET_METHOD_ID);
        return call(function, JNIEnv.CURRENT, owner, NativeMemory.cString(name), NativeMemory.cString(descriptor));
    }

    /** Returns the handle by which native code calls a static method. */
    public static long staticMethod(Class<?> owner, String name, String descriptor) {
        Pointer function = TABLE.getPointer(GET_STATIC_METHOD_ID);
        return call(function, JNIEnv.CURRENT, owner, NativeMemory.cString(name), NativeMemory.cString(descriptor));
    }

    /** Makes the code at an address the body of a {@code native} method. */
    public static void registerNative(Class<?> owner, String name, String descriptor, long address) {
        byte[] texts = NativeMemory.cString(name + '\0' + descriptor);
        long start = Native.malloc(texts.length);
        try {
            new Pointer(start).write(0, texts, 0, texts.length);
            long[] method = {start, start + NativeMemory.cString(name).length, address};
            if ((int) call(TABLE.getPointer(REGISTER_NATIVES), JNIEnv.CURRENT, owner, method, 1) != 0) {
                throw new IllegalStateException("the JVM refused the native method " + name + descriptor);
            }
        } finally {
            Native.free(start);
        }
    }

    private static long call(Pointer function, Object... arguments) {
        return (Long) Function.getFunction(function).invoke(Long.class, arguments, WITH_OBJECTS);
    }
}
