package dev.fairway.runtime.platform;

import com.sun.jna.Pointer;
import dev.fairway.ir.FairwayException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** Writes and loads the smallest shared libraries, for what only the dynamic loader can give. */
final class TinyLibrary {
    /** Suits every size of page. */
    private static final int PAGE = 1 << 16;

    /** Where the data of a library with thread-local storage starts. */
    static final int DATA = 0x200;

    // Where a library for debuggers has its two symbols. Its file is mapped twice, a page apart.
    static final int DEBUGGED_DATA = DATA;
    static final int DEBUGGED_CODE = PAGE + 0x300;

    private static final int HEADER_BYTES = 64;
    private static final int SEGMENT_BYTES = 56;
    private static final int SEGMENTS = 4;
    private static final int SECTION_BYTES = 64;
    private static final int ENTRY_BYTES = 24;

    private static final int DYNAMIC = HEADER_BYTES + SEGMENTS * SEGMENT_BYTES;
    private static final int DYNAMIC_BYTES = 9 * 16;
    private static final int RELOCATION = DYNAMIC + DYNAMIC_BYTES;
    private static final int NULL_SYMBOL = RELOCATION + ENTRY_BYTES;
    private static final int STRINGS = NULL_SYMBOL + ENTRY_BYTES;

    // What only a debugger reads.
    private static final int SYMBOLS = 0x400;
    private static final int NAMES = 0x480;
    private static final int SECTIONS = 0x500;
    private static final int SECTION_COUNT = 5;

    private static final short ET_DYN = 3;
    private static final int PT_LOAD = 1;
    private static final int PT_DYNAMIC = 2;
    private static final int PT_TLS = 7;
    private static final int PT_GNU_STACK = 0x6474E551;
    private static final int PF_READ_EXECUTE = 5;
    private static final int PF_READ_WRITE = 6;

    private static final int DT_HASH = 4;
    private static final int DT_STRTAB = 5;
    private static final int DT_SYMTAB = 6;
    private static final int DT_RELA = 7;
    private static final int DT_RELASZ = 8;
    private static final int DT_RELAENT = 9;
    private static final int DT_STRSZ = 10;
    private static final int DT_SYMENT = 11;
    private static final int DT_SONAME = 14;

    private static final int SHT_PROGBITS = 1;
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_STRTAB = 3;
    private static final int SHF_ALLOC_WRITE = 3;
    private static final int SHF_ALLOC_EXECUTE = 6;
    private static final byte GLOBAL_OBJECT = 0x11;
    private static final byte GLOBAL_FUNCTION = 0x12;

    private static final int RTLD_NOW = 2;
    private static final int RTLD_NOLOAD = 4;
    private static final int RTLD_GLOBAL = 0x100;
    private static final short SHN_ABS = (short) 0xFFF1;

    private final byte[] bytes;
    private final ByteBuffer file;
    private int namesEnd = NAMES + 1;

    /** Takes a name of at most 30 bytes. It leaves the position at the last segment, which is still to be written. */
    private TinyLibrary(String name, int size, int sectionCount) {
        this(name, size, size, sectionCount);
    }

    private TinyLibrary(String name, int size, long memoryBytes, int sectionCount) {
        bytes = new byte[size];
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {0x7F, 'E', 'L', 'F', 2, 1, 1}).position(16);
        file.putShort(ET_DYN).putShort((short) LinuxAbi.host().elfMachine()).putInt(1);
        file.putLong(0)
                .putLong(HEADER_BYTES)
                .putLong(sectionCount == 0 ? 0 : SECTIONS)
                .putInt(0);
        file.putShort((short) HEADER_BYTES).putShort((short) SEGMENT_BYTES).putShort((short) SEGMENTS);
        file.putShort((short) SECTION_BYTES).putShort((short) sectionCount).putShort((short)
                Math.max(0, sectionCount - 1));

        byte[] text = NativeMemory.cString(name);
        file.put(STRINGS + 1, text).position(DYNAMIC);
        putLongs(DT_SONAME, 1, DT_STRTAB, STRINGS, DT_STRSZ, 1L + text.length);
        putLongs(DT_SYMTAB, NULL_SYMBOL, DT_SYMENT, ENTRY_BYTES);
        putLongs(DT_RELA, RELOCATION, DT_RELASZ, ENTRY_BYTES, DT_RELAENT, ENTRY_BYTES);

        file.position(HEADER_BYTES);
        putSegment(PT_GNU_STACK, PF_READ_WRITE, 0, 0, 0); // Without it, the loader would make all stacks executable.
        putSegment(PT_DYNAMIC, PF_READ_WRITE, DYNAMIC, DYNAMIC_BYTES, DYNAMIC_BYTES);
        putSegment(PT_LOAD, PF_READ_WRITE, 0, size, memoryBytes);
    }

    /**
     * Returns the address of a library that owns some thread-local storage, loading it unless one of that name is
     * there. Its one relocation leaves the distance from the thread pointer in the first word of its {@link #DATA}.
     */
    static long withThreadStorage(String name, int threadBytes, int dataBytes) {
        long handle = Libc.call("dlopen", NativeMemory.cString(name), RTLD_NOW | RTLD_NOLOAD);
        if (handle == 0) {
            TinyLibrary library = new TinyLibrary(name, DATA + dataBytes, 0);
            library.putSegment(PT_TLS, PF_READ_WRITE, DATA, 0, threadBytes);
            library.file.position(RELOCATION);
            library.putLongs(DATA, LinuxAbi.host().threadOffsetRelocation());
            handle = library.load(name, false, RTLD_NOW);
        }
        return new Pointer(handle).getLong(Libraries.LINK_MAP_BASE);
    }

    /**
     * Loads a library in whose file a debugger finds a short function and some data by name, and returns its address.
     */
    static long loadForDebuggers(String name, String function, byte[] code, String variable, byte[] data) {
        TinyLibrary library = new TinyLibrary(name, SECTIONS + SECTION_COUNT * SECTION_BYTES, SECTION_COUNT);
        library.putSegment(PT_LOAD, PF_READ_EXECUTE, PAGE, SYMBOLS, SYMBOLS);
        library.file.put(DEBUGGED_DATA, data).put(DEBUGGED_CODE % PAGE, code).position(SYMBOLS + ENTRY_BYTES);
        library.putSymbol(function, GLOBAL_FUNCTION, 1, DEBUGGED_CODE, code.length);
        library.putSymbol(variable, GLOBAL_OBJECT, 2, DEBUGGED_DATA, data.length);
        library.file.position(SECTIONS + SECTION_BYTES);
        library.putSection(".text", SHT_PROGBITS, SHF_ALLOC_EXECUTE, DEBUGGED_CODE, code.length);
        library.putSection(".data", SHT_PROGBITS, SHF_ALLOC_WRITE, DEBUGGED_DATA, data.length);
        library.putSection(".symtab", SHT_SYMTAB, 0, SYMBOLS, 3 * ENTRY_BYTES);
        library.putSection(".strtab", SHT_STRTAB, 0, NAMES, SECTIONS - NAMES);
        return new Pointer(library.load(name, true, RTLD_NOW)).getLong(Libraries.LINK_MAP_BASE);
    }

    /** Returns where, in a library of {@link #loadWithThreadImage}, the bytes lie that a thread's storage starts as. */
    static int threadImageOffset(int alignment) {
        return Math.max(DATA, alignment);
    }

    /**
     * Returns the handle of a new library whose thread-local storage is made for each thread when that first uses it.
     */
    static long loadWithThreadImage(int imageBytes, long threadBytes, int alignment) {
        String name = "fairway-thread-locals";
        long start = threadImageOffset(alignment);
        TinyLibrary library = new TinyLibrary(name, DATA, start + imageBytes, 0);
        library.file.putInt(PT_TLS).putInt(PF_READ_WRITE);
        library.putLongs(0, start, start, imageBytes, threadBytes, alignment);
        return library.load(name, false, RTLD_NOW);
    }

    /** Loads a library that has only absolute symbols, which all other libraries can then import. It stays. */
    static void loadGlobalSymbols(Map<String, Long> addresses) {
        String name = "fairway-exports";
        int count = addresses.size() + 1;
        int chains = DATA + (2 + count) * Integer.BYTES;
        int symbols = (chains + count * Integer.BYTES + Long.BYTES - 1) & -Long.BYTES;
        int strings = symbols + count * ENTRY_BYTES;
        int size = strings
                + 1
                + addresses.keySet().stream()
                        .mapToInt(each -> NativeMemory.cString(each).length)
                        .sum();
        TinyLibrary library = new TinyLibrary(name, size, 0);
        ByteBuffer file = library.file.put(DYNAMIC, new byte[DYNAMIC_BYTES]).position(DYNAMIC);
        library.putLongs(
                DT_HASH,
                DATA,
                DT_SYMTAB,
                symbols,
                DT_SYMENT,
                ENTRY_BYTES,
                DT_STRTAB,
                strings,
                DT_STRSZ,
                size - strings);
        file.putInt(DATA, count).putInt(DATA + Integer.BYTES, count).position(symbols + ENTRY_BYTES);
        int index = 1;
        int text = 1;
        for (Map.Entry<String, Long> symbol : addresses.entrySet()) {
            byte[] spelling = NativeMemory.cString(symbol.getKey());
            int bucket = DATA + (2 + hash(spelling) % count) * Integer.BYTES;
            file.putInt(chains + index * Integer.BYTES, file.getInt(bucket))
                    .putInt(bucket, index++)
                    .put(strings + text, spelling);
            file.putInt(text)
                    .put(GLOBAL_OBJECT)
                    .put((byte) 0)
                    .putShort(SHN_ABS)
                    .putLong(symbol.getValue())
                    .putLong(0);
            text += spelling.length;
        }
        library.load(name, false, RTLD_NOW | RTLD_GLOBAL);
    }

    /** The hash function of the System V ABI. */
    private static int hash(byte[] cString) {
        int hash = 0;
        for (int i = 0; i < cString.length - 1; i++) {
            hash = (hash << 4) + Byte.toUnsignedInt(cString[i]);
            hash = (hash ^ (hash >>> 24 & 0xF0)) & 0x0FFFFFFF;
        }
        return hash;
    }

    private void putLongs(long... values) {
        for (long value : values) {
            file.putLong(value);
        }
    }

    private void putSegment(int type, int flags, int address, int fileBytes, long memoryBytes) {
        file.putInt(type).putInt(flags);
        putLongs(address % PAGE, address, address, fileBytes, memoryBytes, type == PT_LOAD ? PAGE : Long.BYTES);
    }

    private void putName(String name) {
        file.putInt(namesEnd - NAMES).put(namesEnd, NativeMemory.cString(name));
        namesEnd += name.length() + 1;
    }

    private void putSymbol(String name, byte kind, int section, int address, int size) {
        putName(name);
        file.put(kind).put((byte) 0).putShort((short) section);
        putLongs(address, size);
    }

    /** A table of symbols links to the last section for its names, and has one local symbol. */
    private void putSection(String name, int type, int flags, int address, int size) {
        boolean isSymbols = type == SHT_SYMTAB;
        putName(name);
        file.putInt(type);
        putLongs(flags, flags == 0 ? 0 : address, address % PAGE, size);
        file.putInt(isSymbols ? SECTION_COUNT - 1 : 0).putInt(isSymbols ? 1 : 0);
        putLongs(1, isSymbols ? ENTRY_BYTES : 0);
    }

    /**
     * A file in memory needs no folder that can be written, but it needs {@code /proc}. A debugger opens the path that
     * the loader was given. That must lead it to the file if that stays, and else to nothing: a descriptor that has
     * been used again, or the debugger's own, may be a pipe on which it would hang.
     */
    private long load(String name, boolean staysReadable, int mode) {
        int descriptor = SharedMemory.createFile(name);
        long handle = 0;
        if (descriptor >= 0 && Libc.call("write", descriptor, bytes, (long) bytes.length) == bytes.length) {
            // The loader remembers the path, so it is spelled as nobody else would spell that of a later file.
            String folder = (staysReadable ? "/proc/" : "/proc/self/task/") + ThisProcess.id();
            String detour = Long.toBinaryString(ThreadLocalRandom.current().nextLong())
                    .replace("0", "/")
                    .replace("1", "./");
            handle = Libc.call("dlopen", NativeMemory.cString(folder + "/fd/" + detour + descriptor), mode);
        }
        if (handle == 0 || !staysReadable) {
            Libc.callInt("close", descriptor);
        }
        return handle != 0 ? handle : loadCopy(name, staysReadable, mode);
    }

    private long loadCopy(String name, boolean staysReadable, int mode) {
        try {
            Path copy = Files.createTempFile(name, "");
            try {
                return Libraries.load(Files.write(copy, bytes), mode);
            } finally {
                if (staysReadable) {
                    copy.toFile().deleteOnExit();
                } else {
                    Files.delete(copy);
                }
            }
        } catch (IOException e) {
            throw new FairwayException("cannot write " + name + ", which compiled code needs: " + e, e);
        }
    }
}
