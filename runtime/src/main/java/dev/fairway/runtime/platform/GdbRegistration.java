package dev.fairway.runtime.platform;

import com.sun.jna.Pointer;
import java.util.function.Supplier;

/**
 * An object file in the list of gdb's JIT interface. gdb finds that list by two symbols, which a
 * {@linkplain TinyLibrary tiny library} has: a descriptor, and an empty function on which it keeps a breakpoint.
 */
public final class GdbRegistration implements AutoCloseable {
    // The descriptor.
    private static final int VERSION = 0;
    private static final int ACTION = 4;
    private static final int RELEVANT = 8;
    private static final int FIRST = 16;
    private static final int DESCRIPTOR_BYTES = 24;

    private static final int REGISTER = 1;
    private static final int UNREGISTER = 2;

    // An entry, which the file follows.
    private static final int NEXT = 0;
    private static final int PREVIOUS = 8;
    private static final int FILE = 16;
    private static final int FILE_BYTES = 24;
    private static final int ENTRY_BYTES = 32;

    /** Where the library lies; zero until it has been loaded. */
    private static long library;

    private final Pointer entry;

    private GdbRegistration(Pointer entry) {
        this.entry = entry;
    }

    /** Takes an ELF file whose sections have their addresses, and what gives the code of an empty function. */
    public static synchronized GdbRegistration of(byte[] file, Supplier<byte[]> emptyFunction) {
        if (library == 0) {
            byte[] descriptor = new byte[DESCRIPTOR_BYTES];
            descriptor[VERSION] = 1;
            library = TinyLibrary.loadForDebuggers(
                    "libfairway-gdb.so",
                    "__jit_debug_register_code",
                    emptyFunction.get(),
                    "__jit_debug_descriptor",
                    descriptor);
        }
        long address = NativeMemory.allocateZeroed((long) ENTRY_BYTES + file.length);
        if (address == 0) {
            throw new OutOfMemoryError("no native memory for debug information");
        }
        Pointer entry = new Pointer(address);
        entry.write(ENTRY_BYTES, file, 0, file.length);
        entry.setLong(FILE, address + ENTRY_BYTES);
        entry.setLong(FILE_BYTES, file.length);

        Pointer next = descriptor().getPointer(FIRST);
        entry.setPointer(NEXT, next);
        if (next != null) {
            next.setPointer(PREVIOUS, entry);
        }
        descriptor().setPointer(FIRST, entry);
        tell(REGISTER, entry);
        return new GdbRegistration(entry);
    }

    private static Pointer descriptor() {
        return new Pointer(library + TinyLibrary.DEBUGGED_DATA);
    }

    private static void tell(int action, Pointer entry) {
        descriptor().setPointer(RELEVANT, entry);
        descriptor().setInt(ACTION, action);
        new NativeRoutine(library + TinyLibrary.DEBUGGED_CODE).call(0, 0);
    }

    @Override
    public void close() {
        synchronized (GdbRegistration.class) {
            Pointer next = entry.getPointer(NEXT);
            Pointer previous = entry.getPointer(PREVIOUS);
            if (next != null) {
                next.setPointer(PREVIOUS, previous);
            }
            if (previous != null) {
                previous.setPointer(NEXT, next);
            } else {
                descriptor().setPointer(FIRST, next);
            }
            tell(UNREGISTER, entry);
            NativeMemory.free(Pointer.nativeValue(entry));
        }
    }
}
