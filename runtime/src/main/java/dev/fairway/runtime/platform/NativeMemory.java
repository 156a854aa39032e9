package dev.fairway.runtime.platform;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The C heap, and unchecked access to any address. An allocation that fails gives zero. */
public final class NativeMemory {
    private NativeMemory() {}

    public static long allocate(long bytes) {
        return Native.malloc(bytes);
    }

    public static long allocateZeroed(long bytes) {
        return Libc.call("calloc", 1L, bytes);
    }

    /** Returns a new copy of some bytes, with a NUL behind them. */
    public static long copyOf(byte[] bytes) {
        long address = allocateZeroed(bytes.length + 1L);
        if (address != 0) {
            write(address, bytes);
        }
        return address;
    }

    public static void free(long address) {
        Native.free(address);
    }

    /** Returns a little-endian view, which must not outlive the memory. */
    public static ByteBuffer buffer(long address, int size) {
        return new Pointer(address).getByteBuffer(0, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the address of the first byte of a direct buffer that has any. */
    public static long addressOf(ByteBuffer direct) {
        return Pointer.nativeValue(Native.getDirectBufferPointer(direct));
    }

    /** Reads an integer of 1, 2, 4 or 8 bytes, and extends its sign. */
    public static long load(long address, int bytes) {
        Pointer pointer = new Pointer(address);
        return switch (bytes) {
            case Byte.BYTES -> pointer.getByte(0);
            case Short.BYTES -> pointer.getShort(0);
            case Integer.BYTES -> pointer.getInt(0);
            default -> pointer.getLong(0);
        };
    }

    /** Writes the low 1, 2, 4 or 8 bytes of a value. */
    public static void store(long address, int bytes, long value) {
        Pointer pointer = new Pointer(address);
        switch (bytes) {
            case Byte.BYTES -> pointer.setByte(0, (byte) value);
            case Short.BYTES -> pointer.setShort(0, (short) value);
            case Integer.BYTES -> pointer.setInt(0, (int) value);
            default -> pointer.setLong(0, value);
        }
    }

    public static int[] readInts(long address, int count) {
        return new Pointer(address).getIntArray(0, count);
    }

    /** Reads UTF-8 up to a NUL. */
    public static String readString(long address) {
        return new Pointer(address).getString(0, StandardCharsets.UTF_8.name());
    }

    /** Returns a text in UTF-8, ended by a NUL. */
    public static byte[] cString(String text) {
        return (text + '\0').getBytes(StandardCharsets.UTF_8);
    }

    public static void write(long address, byte[] bytes) {
        new Pointer(address).write(0, bytes, 0, bytes.length);
    }

    /** The ranges may overlap. */
    public static void move(long destination, long source, long length) {
        Libc.call("memmove", destination, source, length);
    }

    public static void fill(long destination, byte value, long length) {
        new Pointer(destination).setMemory(0, length, value);
    }
}
