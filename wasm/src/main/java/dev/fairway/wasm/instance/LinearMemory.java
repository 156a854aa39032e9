package dev.fairway.wasm.instance;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.TrapCause;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import run.endive.runtime.ConstantEvaluators;
import run.endive.runtime.Instance;
import run.endive.runtime.Memory;
import run.endive.runtime.WasmRuntimeException;
import run.endive.wasm.UninstantiableException;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.types.ActiveDataSegment;
import run.endive.wasm.types.DataSegment;
import run.endive.wasm.types.MemoryLimits;
import run.endive.wasm.types.PassiveDataSegment;

/**
 * A memory outside the heap, which never moves. In front of it lie its size and room for the state of one instance.
 * Java's addresses are unsigned. It is freed when the last of its users has let go, or when it is unreachable.
 */
final class LinearMemory implements Memory {
    private static final int PAGE = InstanceLayout.PAGE_BYTES;
    private static final long ADDRESSES = 1L << Integer.SIZE;

    final NativeBuffer buffer;

    /** The offset of address zero in the buffer. */
    final long start;

    final boolean isGuarded;
    private final MemoryLimits limits;
    private final long mostPages;
    private final AtomicInteger users = new AtomicInteger();
    private final AtomicBoolean isRoomTaken = new AtomicBoolean();
    private DataSegment[] segments = {};

    /** Endive clears each new memory, which would make the system back all its pages. */
    private boolean isUntouched = true;

    /** @param room how many bytes in front of it an instance may want */
    LinearMemory(MemoryLimits limits, long limitBytes, boolean isGuarded, int room) {
        this.limits = limits;
        this.isGuarded = isGuarded;
        start = (room + PAGE - 1L) & -PAGE;
        mostPages = Math.min(limits.maximumPages(), limitBytes / PAGE);
        if (limits.initialPages() > mostPages) {
            throw new UninstantiableException(
                    "a memory of " + limits.initialPages() + " pages exceeds the limit of " + limitBytes + " bytes");
        }
        buffer = NativeBuffer.reserve(
                start + (isGuarded ? ADDRESSES + InstanceLayout.GUARDED_OFFSETS + PAGE : mostPages * PAGE), isGuarded);
        if (!growBy(start + (long) limits.initialPages() * PAGE)) {
            buffer.close();
            throw new UninstantiableException(
                    "the system has no room for a memory of " + limits.initialPages() + " pages");
        }
    }

    private boolean growBy(long bytes) {
        if (!buffer.grow(bytes)) {
            return false;
        }
        buffer.putLong(start + InstanceLayout.SIZE, size());
        return true;
    }

    /** Tells whether an instance may keep some bytes of state in front of it. Only the first that asks may. */
    boolean takeRoom(int bytes) {
        return bytes <= start && !isRoomTaken.getAndSet(true);
    }

    void addUser() {
        buffer.address(); // This throws if the memory has been freed.
        users.incrementAndGet();
    }

    void removeUser() {
        if (users.decrementAndGet() == 0) {
            buffer.close();
        }
    }

    long address() {
        return buffer.address() + start;
    }

    long size() {
        return buffer.size() - start;
    }

    boolean hasRoomFor(long pages) {
        return pages >= 0 && pages <= mostPages - pages();
    }

    @Override
    public int pages() {
        return (int) (size() / PAGE);
    }

    @Override
    public synchronized int grow(int count) {
        int former = pages();
        return hasRoomFor(count) && growBy((long) count * PAGE) ? former : -1;
    }

    @Override
    public int initialPages() {
        return limits.initialPages();
    }

    /** Endive links no memory that admits to more than its own can have. */
    @Override
    public int maximumPages() {
        return Math.min(limits.maximumPages(), RUNTIME_MAX_PAGES);
    }

    /** Returns the offset of some bytes in the buffer. */
    private long offsetOf(int address, int count) {
        long first = Integer.toUnsignedLong(address);
        if (count < 0 || first + count > size()) {
            throw new WasmRuntimeException(
                    TrapCause.MEMORY_BOUNDS.words() + ": " + count + " bytes at " + first + ", but it has " + size());
        }
        return start + first;
    }

    @Override
    public void initialize(Instance instance, DataSegment[] data) {
        initialize(instance, data, 0);
    }

    @Override
    public void initialize(Instance instance, DataSegment[] data, int index) {
        segments = data;
        isUntouched = false;
        for (DataSegment segment : data) {
            if (segment instanceof ActiveDataSegment active && active.index() == index) {
                try {
                    write(
                            (int) ConstantEvaluators.computeConstantValue(instance, active.offsetInstructions())[0],
                            active.bytes());
                } catch (WasmRuntimeException outOfBounds) {
                    throw new UninstantiableException(outOfBounds.getMessage(), outOfBounds);
                }
            }
        }
    }

    /** This and {@link #drop} serve an importer that Endive itself runs. */
    @Override
    public void initPassiveSegment(int segment, int address, int offset, int count) {
        write(address, segments[segment].bytes(), offset, count);
    }

    @Override
    public void drop(int segment) {
        segments[segment] = PassiveDataSegment.EMPTY;
    }

    @Override
    public void zero() {
        for (int page = 0; !isUntouched && page < pages(); page++) {
            fill((byte) 0, page * PAGE, (page + 1) * PAGE);
        }
    }

    @Override
    public void fill(byte value, int from, int to) {
        int count = to - from;
        offsetOf(from, count);
        byte[] chunk = new byte[Math.min(count, PAGE)];
        Arrays.fill(chunk, value);
        for (int done = 0; done < count; done += Math.min(chunk.length, count - done)) {
            write(from + done, chunk, 0, Math.min(chunk.length, count - done));
        }
    }

    @Override
    public void write(int address, byte[] data, int offset, int count) {
        if (offset < 0 || count > data.length - offset) {
            throw new WasmRuntimeException(
                    TrapCause.MEMORY_BOUNDS.words() + ": the source has only " + data.length + " bytes");
        }
        buffer.putBytes(offsetOf(address, count), data, offset, count);
    }

    @Override
    public byte[] readBytes(int address, int count) {
        return buffer.getBytes(offsetOf(address, count), count);
    }

    @Override
    public byte read(int address) {
        return buffer.getByte(offsetOf(address, Byte.BYTES));
    }

    @Override
    public short readShort(int address) {
        return buffer.getShort(offsetOf(address, Short.BYTES));
    }

    @Override
    public long readU16(int address) {
        return Short.toUnsignedLong(readShort(address));
    }

    @Override
    public int readInt(int address) {
        return buffer.getInt(offsetOf(address, Integer.BYTES));
    }

    @Override
    public long readLong(int address) {
        return buffer.getLong(offsetOf(address, Long.BYTES));
    }

    @Override
    public long readF32(int address) {
        return readInt(address);
    }

    @Override
    public float readFloat(int address) {
        return Float.intBitsToFloat(readInt(address));
    }

    @Override
    public long readF64(int address) {
        return readLong(address);
    }

    @Override
    public double readDouble(int address) {
        return Double.longBitsToDouble(readLong(address));
    }

    @Override
    public void writeByte(int address, byte value) {
        buffer.putByte(offsetOf(address, Byte.BYTES), value);
    }

    @Override
    public void writeShort(int address, short value) {
        buffer.putShort(offsetOf(address, Short.BYTES), value);
    }

    @Override
    public void writeI32(int address, int value) {
        buffer.putInt(offsetOf(address, Integer.BYTES), value);
    }

    @Override
    public void writeLong(int address, long value) {
        buffer.putLong(offsetOf(address, Long.BYTES), value);
    }

    @Override
    public void writeF32(int address, float value) {
        writeI32(address, Float.floatToRawIntBits(value));
    }

    @Override
    public void writeF64(int address, double value) {
        writeLong(address, Double.doubleToRawLongBits(value));
    }

    @Override
    public boolean shared() {
        return false;
    }

    @Override
    @SuppressWarnings("removal")
    public Object lock(int address) {
        return this;
    }

    @Override
    @SuppressWarnings("removal")
    public int waitOn(int address, int expected, long timeout) {
        return waitOn(address, (long) expected, timeout);
    }

    @Override
    @SuppressWarnings("removal")
    public int waitOn(int address, long expected, long timeout) {
        throw new WasmEngineException("nothing can wait on a memory that is not shared");
    }

    @Override
    @SuppressWarnings("removal")
    public int notify(int address, int threads) {
        return 0;
    }
}
