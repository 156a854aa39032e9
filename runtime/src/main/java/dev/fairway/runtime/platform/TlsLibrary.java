package dev.fairway.runtime.platform;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Writes the smallest shared library that owns some thread-local storage at a fixed distance from the thread pointer.
 * It has no code and no symbols. The loader applies its one relocation, which leaves that distance in the first word
 * of its data.
 */
final class TlsLibrary {
    /** Where the data starts in the library. */
    static final int DATA = 0x200;

    private static final int HEADER_BYTES = 64;
    private static final int SEGMENT_BYTES = 56;
    private static final int SEGMENTS = 4;
    private static final int DYNAMIC = HEADER_BYTES + SEGMENTS * SEGMENT_BYTES;
    private static final int DYNAMIC_BYTES = 9 * 16;
    private static final int RELOCATION = DYNAMIC + DYNAMIC_BYTES;
    private static final int SYMBOL = RELOCATION + 24;
    private static final int STRINGS = SYMBOL + 24;

    /** Suits every size of page. */
    private static final int SEGMENT_ALIGNMENT = 1 << 16;

    private static final short ET_DYN = 3;
    private static final int PT_LOAD = 1;
    private static final int PT_DYNAMIC = 2;
    private static final int PT_TLS = 7;
    private static final int PT_GNU_STACK = 0x6474E551;
    private static final int PF_READ_WRITE = 6;
    private static final int DT_STRTAB = 5;
    private static final int DT_SYMTAB = 6;
    private static final int DT_RELA = 7;
    private static final int DT_RELASZ = 8;
    private static final int DT_RELAENT = 9;
    private static final int DT_STRSZ = 10;
    private static final int DT_SYMENT = 11;
    private static final int DT_SONAME = 14;

    private TlsLibrary() {}

    /** Takes a name of at most 30 bytes, by which {@code dlopen} finds the library once it has been loaded. */
    static byte[] write(String name, int threadBytes, int dataBytes) {
        LinuxAbi abi = LinuxAbi.host();
        ByteBuffer file = ByteBuffer.allocate(DATA + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {0x7F, 'E', 'L', 'F', 2, 1, 1}).position(16);
        file.putShort(ET_DYN).putShort((short) abi.elfMachine()).putInt(1);
        file.putLong(0).putLong(HEADER_BYTES).putLong(0).putInt(0); // no entry point, sections or flags
        file.putShort((short) HEADER_BYTES).putShort((short) SEGMENT_BYTES).putShort((short) SEGMENTS);

        file.position(HEADER_BYTES);
        putSegment(file, PT_LOAD, 0, file.capacity(), file.capacity(), SEGMENT_ALIGNMENT);
        putSegment(file, PT_DYNAMIC, DYNAMIC, DYNAMIC_BYTES, DYNAMIC_BYTES, Long.BYTES);
        putSegment(file, PT_TLS, DATA, 0, threadBytes, Long.BYTES);
        putSegment(file, PT_GNU_STACK, 0, 0, 0, Long.BYTES); // Without it, the loader would make all stacks executable.

        byte[] text = NativeMemory.cString(name);
        file.putLong(DT_SONAME)
                .putLong(1)
                .putLong(DT_STRTAB)
                .putLong(STRINGS)
                .putLong(DT_STRSZ)
                .putLong(1L + text.length);
        file.putLong(DT_SYMTAB).putLong(SYMBOL).putLong(DT_SYMENT).putLong(24);
        file.putLong(DT_RELA)
                .putLong(RELOCATION)
                .putLong(DT_RELASZ)
                .putLong(24)
                .putLong(DT_RELAENT)
                .putLong(24);
        file.position(RELOCATION).putLong(DATA).putLong(abi.threadOffsetRelocation());

        byte[] bytes = new byte[file.capacity()];
        file.put(STRINGS + 1, text).get(0, bytes);
        return bytes;
    }

    private static void putSegment(
            ByteBuffer file, int type, int offset, int fileBytes, int memoryBytes, int alignment) {
        file.putInt(type).putInt(PF_READ_WRITE).putLong(offset).putLong(offset).putLong(offset);
        file.putLong(fileBytes).putLong(memoryBytes).putLong(alignment);
    }
}
