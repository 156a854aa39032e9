package dev.fairway.runtime;

import com.sun.jna.Pointer;
import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.platform.NativeMemory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;

/**
 * Bytes that both Java and compiled code can reach. Compiled code gets the {@link #address}; Java's accesses are
 * checked, little-endian, and need no alignment.
 *
 * <p>An access outside the buffer throws {@link IndexOutOfBoundsException}, and one after closing throws {@link
 * IllegalStateException}. Any thread may use or close a buffer at any time, but accesses are not ordered between
 * threads. Nothing checks compiled code, which must not use the address after closing.
 */
public final class NativeBuffer implements AutoCloseable {
    private final long address;
    private final ByteBuffer bytes;
    private final Lifetime lifetime;
    private final boolean ownsLifetime;

    private NativeBuffer(long address, long size, boolean writable, Lifetime lifetime, boolean ownsLifetime) {
        ByteBuffer view = size == 0 ? ByteBuffer.allocate(0) : new Pointer(address).getByteBuffer(0, size);
        this.address = address;
        this.bytes = (writable ? view : view.asReadOnlyBuffer()).order(ByteOrder.LITTLE_ENDIAN);
        this.lifetime = lifetime;
        this.ownsLifetime = ownsLifetime;
    }

    /**
     * Returns new bytes, all zero and aligned to 16. Only {@link #close} frees them, as compiled code may still hold
     * their address when Java has dropped this object.
     *
     * @throws IllegalArgumentException if the size is negative, or 2 GiB or more
     * @throws OutOfMemoryError if the system has no memory left
     */
    public static NativeBuffer allocate(long size) {
        requireSize(size);
        long address = NativeMemory.allocateZeroed(Math.max(1, size));
        if (address == 0) {
            throw new OutOfMemoryError("no native memory for a buffer of " + size + " bytes");
        }
        return new NativeBuffer(
                address, size, true, new Lifetime("this buffer", () -> NativeMemory.free(address)), true);
    }

    /**
     * Returns a view of memory that something else owns, such as a pointer that a host function was given. The caller
     * vouches that the bytes exist for as long as the view is used. Closing it frees nothing.
     *
     * @throws IllegalArgumentException if the size is negative, or 2 GiB or more, or bytes are wanted at null
     */
    public static NativeBuffer view(long address, long size) {
        requireSize(size);
        if (address == 0 && size > 0) {
            throw new IllegalArgumentException("a view of " + size + " bytes cannot start at the null pointer");
        }
        return new NativeBuffer(address, size, true, new Lifetime("this buffer", () -> {}), true);
    }

    static NativeBuffer ofGlobal(long address, long size, boolean writable, Lifetime code) {
        return new NativeBuffer(address, size, writable, code, false);
    }

    private static void requireSize(long size) {
        if (size < 0 || size > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("a buffer holds 0 to " + Integer.MAX_VALUE + " bytes, not " + size);
        }
    }

    /**
     * Returns the address of the first byte, to be passed as a {@code ptr}.
     *
     * @throws IllegalStateException if the buffer has been closed
     */
    public long address() {
        return access(0, 0, index -> address);
    }

    /** Returns the count of bytes. */
    public long size() {
        return bytes.capacity();
    }

    /** Reads an i8. */
    public byte getByte(long offset) {
        return (byte) access(offset, Byte.BYTES, bytes::get);
    }

    /** Reads an i16. */
    public short getShort(long offset) {
        return (short) access(offset, Short.BYTES, bytes::getShort);
    }

    /** Reads an i32. */
    public int getInt(long offset) {
        return (int) access(offset, Integer.BYTES, bytes::getInt);
    }

    /** Reads an i64 or a ptr. */
    public long getLong(long offset) {
        return access(offset, Long.BYTES, bytes::getLong);
    }

    /** Reads an f32. */
    public float getFloat(long offset) {
        return Float.intBitsToFloat(getInt(offset));
    }

    /** Reads an f64. */
    public double getDouble(long offset) {
        return Double.longBitsToDouble(getLong(offset));
    }

    /** Returns a copy of some bytes. */
    public byte[] getBytes(long offset, int length) {
        Objects.checkFromIndexSize(offset, length, size());
        byte[] copy = new byte[length];
        transfer(offset, length, index -> bytes.get(index, copy));
        return copy;
    }

    /** Writes an i8. Like every write, it throws {@link java.nio.ReadOnlyBufferException} for a constant global. */
    public void putByte(long offset, byte value) {
        transfer(offset, Byte.BYTES, index -> bytes.put(index, value));
    }

    /** Writes an i16. */
    public void putShort(long offset, short value) {
        transfer(offset, Short.BYTES, index -> bytes.putShort(index, value));
    }

    /** Writes an i32. */
    public void putInt(long offset, int value) {
        transfer(offset, Integer.BYTES, index -> bytes.putInt(index, value));
    }

    /** Writes an i64 or a ptr. */
    public void putLong(long offset, long value) {
        transfer(offset, Long.BYTES, index -> bytes.putLong(index, value));
    }

    /** Writes an f32. */
    public void putFloat(long offset, float value) {
        putInt(offset, Float.floatToRawIntBits(value));
    }

    /** Writes an f64. */
    public void putDouble(long offset, double value) {
        putLong(offset, Double.doubleToRawLongBits(value));
    }

    /** Writes all of some bytes or, if they do not fit, none. */
    public void putBytes(long offset, byte[] source) {
        transfer(offset, source.length, index -> bytes.put(index, source));
    }

    private void transfer(long offset, int length, IntConsumer action) {
        access(offset, length, index -> {
            action.accept(index);
            return 0;
        });
    }

    private long access(long offset, int length, IntToLongFunction action) {
        lifetime.enter();
        try {
            return action.applyAsLong((int) Objects.checkFromIndexSize(offset, length, size()));
        } finally {
            lifetime.leave();
        }
    }

    /**
     * Refuses further accesses, and frees allocated bytes once the running ones have ended. Closing again does nothing;
     * nor does closing a global, which lasts as long as its code.
     */
    @Override
    public void close() {
        if (ownsLifetime) {
            lifetime.close();
        }
    }
}
