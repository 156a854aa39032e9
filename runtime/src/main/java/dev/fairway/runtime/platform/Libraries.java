package dev.fairway.runtime.platform;

import com.sun.jna.Pointer;
import dev.fairway.ir.FairwayException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The shared libraries in which imports are looked up: those that were asked for, in order, and then the system's. */
public final class Libraries implements AutoCloseable {
    // A handle is a struct link_map: where the library lies, the name of its file, and the next that was loaded.
    static final int LINK_MAP_BASE = 0;
    private static final int LINK_MAP_NAME = 8;
    private static final int LINK_MAP_NEXT = 24;

    private static final int RTLD_LAZY = 1;

    /** libgcc_s has the variables of {@code __builtin_cpu_supports} under this version alone. */
    private static final String OLD_LIBGCC_VERSION = "GCC_4.8.0";

    /** What a C compiler links without being asked, and libm. Threads and dlopen left libc's side only in 2.34. */
    private static final List<String> SYSTEM =
            List.of("libc.so.6", "libm.so.6", "libpthread.so.0", "libdl.so.2", "libgcc_s.so.1");

    private final List<Long> requested = new ArrayList<>();
    private final List<Long> system = new ArrayList<>();

    /** A search takes several calls through JNA. Missing names are not kept, as there is no end to them. */
    private final Map<String, Long> found = new ConcurrentHashMap<>();

    private Libraries() {}

    /** Opens libraries that are named as for a linker's {@code -l}, with folders as for its {@code -L}. */
    public static Libraries open(List<String> names, List<Path> folders) {
        Platform.requireSupported();
        Libraries libraries = new Libraries();
        try {
            for (String name : names) {
                new LibraryFiles(folders).find(name).forEach(libraries::add);
            }
        } catch (RuntimeException e) {
            libraries.close();
            throw e;
        }
        for (String name : SYSTEM) {
            long handle = Libc.call("dlopen", NativeMemory.cString(name), RTLD_LAZY);
            if (handle != 0) {
                libraries.system.add(handle);
            }
        }
        return libraries;
    }

    /** A library's constructors may change how floats are rounded, which Java must not notice. */
    private void add(Path file) {
        byte[] floatEnvironment = new byte[LibcTypes.FENV_BYTES];
        Libc.address("fesetenv");
        Libc.callInt("fegetenv", (Object) floatEnvironment);
        try {
            requested.add(load(file, RTLD_LAZY));
        } finally {
            Libc.callInt("fesetenv", (Object) floatEnvironment);
        }
        restoreStackGuards(requested.get(requested.size() - 1));
    }

    /**
     * A library that needs an executable stack has the loader open the guard pages of all threads. HotSpot closes them
     * again if it loads such a file itself, so it is shown this library and all that came with it.
     */
    private static void restoreStackGuards(long handle) {
        List<String> files = new ArrayList<>();
        for (long map = handle; map != 0; map = new Pointer(map).getLong(LINK_MAP_NEXT)) {
            files.add(NativeMemory.readString(new Pointer(map).getLong(LINK_MAP_NAME)));
        }
        for (String file : Libc.find("JVM_LoadLibrary") == 0 ? List.<String>of() : files) {
            if (!file.startsWith("/proc/") && new File(file).isFile()) {
                long again = Libc.call("JVM_LoadLibrary", NativeMemory.cString(file), 0);
                if (again != 0) {
                    Libc.callInt("dlclose", again);
                }
            }
        }
    }

    /** Returns the handle of a library. */
    static long load(Path file, int mode) {
        // Any look-up wipes the loader's message, and JNA and the JVM look up on first use. So rehearse reading it.
        Libc.call("dlerror");
        NativeMemory.readString(Libc.call("gnu_get_libc_version"));
        long handle =
                Libc.call("dlopen", NativeMemory.cString(file.toAbsolutePath().toString()), mode);
        if (handle == 0) {
            long reason = Libc.call("dlerror");
            throw new FairwayException(
                    "cannot load " + file + (reason == 0 ? "" : ": " + NativeMemory.readString(reason)));
        }
        return handle;
    }

    /** Returns the address that the dynamic linker gives to a name in this process; zero if there is none. */
    public static long findInProcess(String symbol) {
        return Libc.find(symbol);
    }

    /** Lets every library of the process import some names from now on, unless it finds them in an earlier one. */
    public static void export(Map<String, Long> addresses) {
        TinyLibrary.loadGlobalSymbols(addresses);
    }

    /**
     * Finds a thread-local variable; null if no library has it. The loader only tells where this thread's copy is. That
     * belongs to the library whose storage starts nearest below it.
     */
    public ThreadStorage.@Nullable Index findThreadLocal(String symbol) {
        long address = search(symbol);
        ThreadStorage.Index nearest = null;
        for (long map = system.get(0); map != 0 && address != 0; map = new Pointer(map).getLong(LINK_MAP_NEXT)) {
            ThreadStorage.Index index = ThreadStorage.indexIn(map, address);
            nearest = index != null && (nearest == null || index.offset() < nearest.offset()) ? index : nearest;
        }
        return nearest;
    }

    public boolean hasRequested() {
        return !requested.isEmpty();
    }

    /** Returns the address of a function or of data; zero if no library has it. */
    public long find(String symbol) {
        Long known = found.get(symbol);
        if (known != null) {
            return known;
        }
        long address = search(symbol);
        if (address == 0 && symbol.startsWith("__cpu_")) {
            for (int i = 0; address == 0 && i < system.size(); i++) {
                address = Libc.call(
                        "dlvsym",
                        system.get(i),
                        NativeMemory.cString(symbol),
                        NativeMemory.cString(OLD_LIBGCC_VERSION));
            }
        }
        if (address != 0) {
            found.put(symbol, address);
        }
        return address;
    }

    /** Has {@link #find} give another address for a symbol that the libraries have. */
    public void interpose(String symbol, long address) {
        if (find(symbol) != 0) {
            found.put(symbol, address);
        }
    }

    private long search(String symbol) {
        long inSystem = find(system, symbol);
        long inRequested = find(requested, symbol);
        if (inSystem == 0 || (inRequested != 0 && inRequested != inSystem)) {
            return inRequested;
        }
        // The process may have put something in its place, such as another malloc, which libc itself then uses.
        long inProcess = Libc.find(symbol);
        return inProcess != 0 ? inProcess : inSystem;
    }

    private static long find(List<Long> handles, String symbol) {
        for (long handle : handles) {
            long address = Libc.find(handle, symbol);
            if (address != 0) {
                return address;
            }
        }
        return 0;
    }

    /** Lets go of the requested libraries. The system's stay, as the JVM itself needs them. */
    @Override
    public void close() {
        requested.forEach(handle -> Libc.callInt("dlclose", handle));
        requested.clear();
        found.clear();
    }
}
