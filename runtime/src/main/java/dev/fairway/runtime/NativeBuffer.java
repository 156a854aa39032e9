package dev.fairway.runtime;

import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.memory.Reclaimer;
import dev.fairway.runtime.memory.Reservation;
import dev.fairway.runtime.memory.Windows;
import dev.fairway.runtime.platform.NativeMemory;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that both Java and compiled code can reach. Compiled code gets the {@link #address}; Java's accesses are
 * checked, little-endian, and need no alignment.
 *
 * <p>An access that does not fit throws {@link IndexOutOfBoundsException} and changes nothing, a write to read-only
 * memory throws {@link java.nio.ReadOnlyBufferException}, and any access after closing throws {@link
 * IllegalStateException}. Any thread may use or close a buffer at any time, but accesses are not ordered between
 * threads: one that races with closing may go on with unspecified values, and harms no other memory. Nothing checks
 * compiled code, which must not use the address after closing.
 */
public final class NativeBuffer implements AutoCloseable {
    private static final int DEFAULT_ALIGNMENT = 16;
    private static final Object ANY_THREAD = new Object();

    private enum Kind {
        ALLOCATED,
        RESERVED,
        /** Something else keeps the memory. */
        BORROWED,
        /** The lifetime is that of its code. */
        GLOBAL
    }

    private interface Read {
        long from(ByteBuffer window, int index);
    }

    private final Kind kind;
    private final long address;
    private final Lifetime lifetime;
    private final Object lock = new Object();

    /** Growing replaces them. A thread that sees the old ones sees fewer bytes. */
    private Windows windows;

    private @Nullable Room room;

    /** Where a reserved buffer can grow. */
    private record Room(Reservation reservation, Windows whole) {}

    /**
     * Who may access the bytes without counting as a user of the lifetime: the thread that made the buffer, {@link
     * #ANY_THREAD}, or nobody. As in biased locking, a second thread revokes the bias once. It is read without a fence,
     * so {@link #close} frees at once only on the thread that still has the bias, and otherwise leaves that to the
     * collector. Writes hold the lock of {@link #lock}.
     */
    private @Nullable Object uncounted;

    private NativeBuffer(Kind kind, long address, Windows windows, Lifetime lifetime) {
        this.kind = kind;
        this.address = address;
        this.windows = windows;
        this.lifetime = lifetime;
        uncounted = switch (kind) {
            case ALLOCATED, RESERVED -> Thread.currentThread();
            case BORROWED -> ANY_THREAD;
            case GLOBAL -> null;
        };
    }

    /**
     * Returns new bytes, all zero and aligned to 16. Only {@link #close} frees them, as compiled code may still hold
     * their address when Java has dropped this object.
     *
     * @throws IllegalArgumentException if the size is negative, or more than 2<sup>48</sup>
     * @throws OutOfMemoryError if the system has no memory left
     */
    public static NativeBuffer allocate(long size) {
        return allocate(size, DEFAULT_ALIGNMENT);
    }

    /**
     * Like {@link #allocate(long)}, at a multiple of an alignment.
     *
     * @throws IllegalArgumentException also if the alignment is not a power of two
     */
    public static NativeBuffer allocate(long size, int alignment) {
        Windows.requireSize(size);
        if (alignment <= 0 || Integer.bitCount(alignment) != 1) {
            throw new IllegalArgumentException("an alignment is a power of two, not " + alignment);
        }
        long block = NativeMemory.allocateZeroed(size + alignment);
        if (block == 0) {
            throw new OutOfMemoryError("no native memory for a buffer of " + size + " bytes");
        }
        long address = Section.alignUp(block, alignment);
        Lifetime lifetime = new Lifetime("this buffer", () -> NativeMemory.free(block));
        return new NativeBuffer(Kind.ALLOCATED, address, Windows.over(address, size, true), lifetime);
    }

    /**
     * Returns an empty buffer that can {@link #grow} in place. It takes only address space until then. It is freed when
     * it is closed, or when neither it nor a view of it is reachable, so keep it while compiled code has its address.
     * @param isGuarded whether the bytes from its size up to its capacity are <em>guard pages</em>, in which the
     *     builder's {@code loadTrapping} and {@code storeTrapping} trap. This installs a handler of SIGSEGV, and
     *     takes up to 2 GiB more of address space.
     * @throws IllegalArgumentException if the capacity is negative, or more than 2<sup>48</sup>
     * @throws FairwayException if there is no room, or guard pages are wanted where {@link #canGuard} is false
     */
    public static NativeBuffer reserve(long capacity, boolean isGuarded) {
        Windows.requireSize(capacity);
        if (isGuarded && !canGuard()) {
            throw new FairwayException("this process cannot have guard pages");
        }
        Reservation reservation = new Reservation(capacity, isGuarded);
        Windows whole = reservation.open(capacity);
        NativeBuffer buffer = new NativeBuffer(
                Kind.RESERVED, reservation.address(), whole.prefix(0), new Lifetime("this buffer", reservation::free));
        buffer.room = new Room(reservation, whole);
        return buffer;
    }

    /**
     * Tells whether this process can have guard pages: not under {@code -Xcheck:jni}, nor with a limit on its address
     * space.
     */
    public static boolean canGuard() {
        return Reservation.canGuard();
    }

    /**
     * Adds zeroed bytes to a {@linkplain #reserve reserved} buffer. Returns false, and changes nothing, if they exceed
     * its capacity or the system has no memory for them.
     *
     * @throws IllegalArgumentException unless the count is a multiple of 65,536 that is not negative
     * @throws IllegalStateException if the buffer is of another kind, or has been closed
     */
    public boolean grow(long bytes) {
        if (bytes < 0 || bytes % Reservation.STEP != 0) {
            throw new IllegalArgumentException(
                    "a buffer grows by multiples of " + Reservation.STEP + ", not by " + bytes);
        }
        synchronized (lock) {
            lifetime.requireOpen();
            if (room == null) {
                throw new IllegalStateException("only a reserved buffer can grow");
            }
            if (bytes > room.whole.size() - size() || !room.reservation.growTo(size() + bytes)) {
                return false;
            }
            windows = room.whole.prefix(size() + bytes);
            return true;
        }
    }

    /**
     * Returns a view of memory that something else owns, such as a pointer that a host function was given. The caller
     * vouches that the bytes exist for as long as the view is used. Closing it frees nothing.
     *
     * @throws IllegalArgumentException if the size is negative or more than 2<sup>48</sup>, or bytes are wanted at null
     */
    public static NativeBuffer view(long address, long size) {
        Windows.requireSize(size);
        if (address == 0 && size > 0) {
            throw new IllegalArgumentException("a view of " + size + " bytes cannot start at the null pointer");
        }
        return borrow(address, Windows.borrowing(address, size));
    }

    /**
     * Returns a view of a direct buffer, from its position to its limit, which is read-only if that is. The view keeps
     * the buffer from being collected, so keep the view while compiled code has its address. Closing it frees nothing.
     *
     * @throws IllegalArgumentException if the buffer is not direct
     */
    public static NativeBuffer wrap(ByteBuffer direct) {
        if (!direct.isDirect()) {
            throw new IllegalArgumentException("only a direct buffer has an address");
        }
        ByteBuffer slice = direct.slice();
        return borrow(slice.capacity() == 0 ? 0 : NativeMemory.addressOf(slice), Windows.over(slice));
    }

    private static NativeBuffer borrow(long address, Windows windows) {
        return new NativeBuffer(Kind.BORROWED, address, windows, new Lifetime("this buffer", () -> {}));
    }

    static NativeBuffer ofGlobal(long address, long size, boolean writable, Lifetime code) {
        return new NativeBuffer(Kind.GLOBAL, address, Windows.over(address, size, writable), code);
    }

    /**
     * Returns the address of the first byte, to be passed as a {@code ptr}.
     *
     * @throws IllegalStateException if the buffer has been closed
     */
    public long address() {
        lifetime.requireOpen();
        return address;
    }

    /** Returns the count of bytes. */
    public long size() {
        return windows.size();
    }

    /**
     * Returns a direct, little-endian buffer that shares some of these bytes. It stays safe to use after closing, but
     * its contents are then unspecified. That of a global keeps the code in memory until the buffer is collected.
     */
    public ByteBuffer asByteBuffer(long offset, int length) {
        return lifetime.during(() -> {
            Objects.checkFromIndexSize(offset, length, size());
            revokeBias();
            ByteBuffer root = windows.open(offset, length);
            if (kind == Kind.ALLOCATED || kind == Kind.GLOBAL) {
                Reclaimer.holdWhileReachable(root, lifetime);
            }
            return windows.restrict(root);
        });
    }

    /** Reads an i8. */
    public byte getByte(long offset) {
        return isUncounted() ? windows.at(offset).get(Windows.index(offset)) : (byte) counted(offset, ByteBuffer::get);
    }

    /** Reads an i16. */
    public short getShort(long offset) {
        return isUncounted()
                ? windows.at(offset).getShort(Windows.index(offset))
                : (short) counted(offset, ByteBuffer::getShort);
    }

    /** Reads an i32. */
    public int getInt(long offset) {
        return isUncounted()
                ? windows.at(offset).getInt(Windows.index(offset))
                : (int) counted(offset, ByteBuffer::getInt);
    }

    /** Reads an i64 or a ptr. */
    public long getLong(long offset) {
        return isUncounted() ? windows.at(offset).getLong(Windows.index(offset)) : counted(offset, ByteBuffer::getLong);
    }

    /** Reads an f32. */
    public float getFloat(long offset) {
        return Float.intBitsToFloat(getInt(offset));
    }

    /** Reads an f64. */
    public double getDouble(long offset) {
        return Double.longBitsToDouble(getLong(offset));
    }

    /** Writes an i8. */
    public void putByte(long offset, byte value) {
        if (isUncounted()) {
            windows.at(offset).put(Windows.index(offset), value);
        } else {
            countedWrite(offset, (window, index) -> window.put(index, value));
        }
    }

    /** Writes an i16. */
    public void putShort(long offset, short value) {
        if (isUncounted()) {
            windows.at(offset).putShort(Windows.index(offset), value);
        } else {
            countedWrite(offset, (window, index) -> window.putShort(index, value));
        }
    }

    /** Writes an i32. */
    public void putInt(long offset, int value) {
        if (isUncounted()) {
            windows.at(offset).putInt(Windows.index(offset), value);
        } else {
            countedWrite(offset, (window, index) -> window.putInt(index, value));
        }
    }

    /** Writes an i64 or a ptr. */
    public void putLong(long offset, long value) {
        if (isUncounted()) {
            windows.at(offset).putLong(Windows.index(offset), value);
        } else {
            countedWrite(offset, (window, index) -> window.putLong(index, value));
        }
    }

    /** Writes an f32. */
    public void putFloat(long offset, float value) {
        putInt(offset, Float.floatToRawIntBits(value));
    }

    /** Writes an f64. */
    public void putDouble(long offset, double value) {
        putLong(offset, Double.doubleToRawLongBits(value));
    }

    /** Returns a copy of some bytes. */
    public byte[] getBytes(long offset, int length) {
        Objects.checkFromIndexSize(offset, length, size());
        byte[] copy = new byte[length];
        getBytes(offset, copy, 0, length);
        return copy;
    }

    /** Writes all of some bytes. */
    public void putBytes(long offset, byte[] source) {
        putBytes(offset, source, 0, source.length);
    }

    /** Copies {@code count} bytes from a byte offset into an array, from an index on. */
    public void getBytes(long offset, byte[] target, int index, int count) {
        Objects.checkFromIndexSize(index, count, target.length);
        copy(offset, count, Byte.BYTES, (bytes, done, length) -> bytes.get(target, index + done, length));
    }

    /** Copies {@code count} bytes of an array, from an index on, to a byte offset. */
    public void putBytes(long offset, byte[] source, int index, int count) {
        Objects.checkFromIndexSize(index, count, source.length);
        copy(offset, count, Byte.BYTES, (bytes, done, length) -> bytes.put(source, index + done, length));
    }

    /** Copies {@code count} shorts from a byte offset into an array, from an index on. */
    public void getShorts(long offset, short[] target, int index, int count) {
        Objects.checkFromIndexSize(index, count, target.length);
        copy(
                offset,
                count,
                Short.BYTES,
                (bytes, done, length) -> bytes.asShortBuffer().get(target, index + done, length));
    }

    /** Copies {@code count} shorts of an array, from an index on, to a byte offset. */
    public void putShorts(long offset, short[] source, int index, int count) {
        Objects.checkFromIndexSize(index, count, source.length);
        copy(
                offset,
                count,
                Short.BYTES,
                (bytes, done, length) -> bytes.asShortBuffer().put(source, index + done, length));
    }

    /** Copies {@code count} ints from a byte offset into an array, from an index on. */
    public void getInts(long offset, int[] target, int index, int count) {
        Objects.checkFromIndexSize(index, count, target.length);
        copy(
                offset,
                count,
                Integer.BYTES,
                (bytes, done, length) -> bytes.asIntBuffer().get(target, index + done, length));
    }

    /** Copies {@code count} ints of an array, from an index on, to a byte offset. */
    public void putInts(long offset, int[] source, int index, int count) {
        Objects.checkFromIndexSize(index, count, source.length);
        copy(
                offset,
                count,
                Integer.BYTES,
                (bytes, done, length) -> bytes.asIntBuffer().put(source, index + done, length));
    }

    /** Copies {@code count} longs from a byte offset into an array, from an index on. */
    public void getLongs(long offset, long[] target, int index, int count) {
        Objects.checkFromIndexSize(index, count, target.length);
        copy(
                offset,
                count,
                Long.BYTES,
                (bytes, done, length) -> bytes.asLongBuffer().get(target, index + done, length));
    }

    /** Copies {@code count} longs of an array, from an index on, to a byte offset. */
    public void putLongs(long offset, long[] source, int index, int count) {
        Objects.checkFromIndexSize(index, count, source.length);
        copy(
                offset,
                count,
                Long.BYTES,
                (bytes, done, length) -> bytes.asLongBuffer().put(source, index + done, length));
    }

    /** Copies {@code count} floats from a byte offset into an array, from an index on. */
    public void getFloats(long offset, float[] target, int index, int count) {
        Objects.checkFromIndexSize(index, count, target.length);
        copy(
                offset,
                count,
                Float.BYTES,
                (bytes, done, length) -> bytes.asFloatBuffer().get(target, index + done, length));
    }

    /** Copies {@code count} floats of an array, from an index on, to a byte offset. */
    public void putFloats(long offset, float[] source, int index, int count) {
        Objects.checkFromIndexSize(index, count, source.length);
        copy(
                offset,
                count,
                Float.BYTES,
                (bytes, done, length) -> bytes.asFloatBuffer().put(source, index + done, length));
    }

    /** Copies {@code count} doubles from a byte offset into an array, from an index on. */
    public void getDoubles(long offset, double[] target, int index, int count) {
        Objects.checkFromIndexSize(index, count, target.length);
        copy(
                offset,
                count,
                Double.BYTES,
                (bytes, done, length) -> bytes.asDoubleBuffer().get(target, index + done, length));
    }

    /** Copies {@code count} doubles of an array, from an index on, to a byte offset. */
    public void putDoubles(long offset, double[] source, int index, int count) {
        Objects.checkFromIndexSize(index, count, source.length);
        copy(
                offset,
                count,
                Double.BYTES,
                (bytes, done, length) -> bytes.asDoubleBuffer().put(source, index + done, length));
    }

    private void copy(long offset, int count, int elementBytes, Windows.Chunk chunk) {
        lifetime.enter();
        try {
            windows.forEachChunk(offset, count, elementBytes, chunk);
        } finally {
            lifetime.leave();
        }
    }

    private boolean isUncounted() {
        Object who = uncounted;
        return who == Thread.currentThread() || who == ANY_THREAD;
    }

    private long counted(long offset, Read access) {
        lifetime.enter();
        try {
            revokeBias();
            return access.from(windows.at(offset), Windows.index(offset));
        } finally {
            lifetime.leave();
        }
    }

    private void countedWrite(long offset, ObjIntConsumer<ByteBuffer> write) {
        counted(offset, (window, index) -> {
            write.accept(window, index);
            return 0;
        });
    }

    private void revokeBias() {
        if (kind != Kind.GLOBAL) {
            synchronized (lock) {
                uncounted = lifetime.isClosed() ? null : ANY_THREAD;
            }
        }
    }

    /**
     * Refuses further accesses, and frees allocated bytes. If another thread or a {@link ByteBuffer} may still reach
     * them, whole pages go back to the system now, and the rest once the collector has found this object and those
     * buffers unreachable. Closing again does nothing; nor does closing a global, which lasts as long as its code.
     */
    @Override
    public void close() {
        synchronized (lock) {
            if (kind == Kind.GLOBAL || lifetime.isClosed()) {
                return;
            }
            if (kind == Kind.ALLOCATED && uncounted != Thread.currentThread()) {
                Reclaimer.retire(address, windows, lifetime);
            } else if (room != null && uncounted != Thread.currentThread()) {
                room.reservation.discard();
                lifetime.enter(); // This use never ends, which leaves the addresses to the collector.
            }
            uncounted = null;
            lifetime.close();
        }
    }
}
