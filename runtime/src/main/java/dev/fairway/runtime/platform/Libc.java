package dev.fairway.runtime.platform;

import com.sun.jna.Function;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.fairway.ir.FairwayException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Calls into the C library that the JVM has loaded. A pointer is passed as a {@code long}, or as an array. */
final class Libc {

    private static final long RTLD_DEFAULT = 0;
    private static final Map<String, Long> ADDRESSES = new ConcurrentHashMap<>();

    private static final Function DLSYM = findDlsym();

    private Libc() {}

    /**
     * A {@code NativeLibrary} starts JNA's cleaner thread, which holds on to the class loader until half a minute after
     * the last one has been closed. So JNA's own look-up comes first, where it is open to us. Reflection
     * would load the types of all of its class's methods, and a small JRE lacks AWT's.
     */
    private static Function findDlsym() {
        if (Native.class.getModule().isOpen(Native.class.getPackageName(), Libc.class.getModule())) {
            try {
                MethodHandle findSymbol = MethodHandles.privateLookupIn(Native.class, MethodHandles.lookup())
                        .findStatic(
                                Native.class,
                                "findSymbol",
                                MethodType.methodType(long.class, long.class, String.class));
                return Function.getFunction(new Pointer((long) findSymbol.invokeExact(RTLD_DEFAULT, "dlsym")));
            } catch (Throwable e) {
                throw new LinkageError("JNA cannot find dlsym", e);
            }
        }
        try (NativeLibrary process =
                NativeLibrary.getProcess(Map.of(Library.OPTION_CLASSLOADER, Libc.class.getClassLoader()))) {
            return Function.getFunction(new Pointer(Pointer.nativeValue(process.getFunction("dlsym"))));
        }
    }

    /** Calls a function that returns a pointer or a {@code long}. */
    static long call(String function, Object... arguments) {
        return Function.getFunction(new Pointer(address(function))).invokeLong(arguments);
    }

    /** Calls a function that returns an {@code int}, or nothing. */
    static int callInt(String function, Object... arguments) {
        return Function.getFunction(new Pointer(address(function))).invokeInt(arguments);
    }

    /** Returns the address that the dynamic linker gives to a name in this process; zero if there is none. */
    static long find(String symbol) {
        return find(RTLD_DEFAULT, symbol);
    }

    static long find(long library, String symbol) {
        return symbol.indexOf('\0') >= 0 ? 0 : DLSYM.invokeLong(new Object[] {library, NativeMemory.cString(symbol)});
    }

    /** Returns the address of something that the C library is known to have. */
    static long address(String symbol) {
        return ADDRESSES.computeIfAbsent(symbol, name -> {
            long address = find(name);
            if (address == 0) {
                throw new FairwayException("the C library has no '" + name + "'");
            }
            return address;
        });
    }

    /** Describes why this thread's last call failed. */
    static String lastError() {
        return NativeMemory.readString(call("strerror", Native.getLastError()));
    }
}
