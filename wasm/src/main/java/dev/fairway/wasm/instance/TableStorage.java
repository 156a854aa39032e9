package dev.fairway.wasm.instance;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.ValueKind;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.Instance;
import run.endive.runtime.TableInstance;
import run.endive.wasm.WasmEngineException;

/** The entries of one table, as the {@link InstanceLayout} has them. They move when it grows. */
final class TableStorage {
    private static final int HEADER = InstanceLayout.TABLE_HEADER_BYTES;

    final ValueKind kind;
    private final References references;
    private final long maximum;

    /** Hears the address of the first entry. */
    private final LongConsumer onMove;

    /** Old ones stay, so that a thread which uses the instance out of turn can do no harm. */
    private final List<NativeBuffer> buffers = new ArrayList<>();

    private NativeBuffer buffer;
    private long version;

    TableStorage(ValueKind kind, long maximum, References references, LongConsumer onMove) {
        this.kind = kind;
        this.maximum = maximum;
        this.references = references;
        this.onMove = onMove;
        buffer = allocate(0);
    }

    private NativeBuffer allocate(long capacity) {
        ByteBuffer bytes = ByteBuffer.allocateDirect((int) offsetOf(capacity));
        buffers.add(NativeBuffer.wrap(bytes));
        return buffers.get(buffers.size() - 1);
    }

    private static long offsetOf(long index) {
        return HEADER + index * InstanceLayout.ENTRY_BYTES;
    }

    long address() {
        return buffer.address() + HEADER;
    }

    int size() {
        return (int) buffer.getLong(HEADER + InstanceLayout.SIZE);
    }

    /** Returns a number that differs after any change. */
    long version() {
        version += buffer.getLong(HEADER + InstanceLayout.CHANGED);
        buffer.putLong(HEADER + InstanceLayout.CHANGED, 0);
        return version;
    }

    @Nullable
    Object get(int index) {
        return references.objectOf(buffer.getLong(offsetOf(index)));
    }

    void set(int index, @Nullable Object reference) {
        if (!holds(index, reference)) {
            references.sweepIfDue();
            write(index, references.wordOf(reference));
        }
    }

    private boolean holds(int index, @Nullable Object reference) {
        return kind == ValueKind.FUNCREF ? Objects.equals(get(index), reference) : get(index) == reference;
    }

    private void write(long index, long word) {
        buffer.putLong(offsetOf(index), word);
        setTarget(index, 0);
        version++;
    }

    void setTarget(long index, long target) {
        buffer.putLong(offsetOf(index) + InstanceLayout.TARGET, target);
    }

    boolean hasRoomFor(long count) {
        return count >= 0 && count <= maximum - size();
    }

    /** Returns the former size; -1 if there is no room. */
    int grow(long count, @Nullable Object reference) {
        int size = size();
        if (!hasRoomFor(count) || !reserve(size + count)) {
            return -1;
        }
        long word = references.wordOf(reference);
        for (long index = size; word != 0 && index < size + count; index++) {
            write(index, word);
        }
        buffer.putLong(HEADER + InstanceLayout.SIZE, size + count);
        version++;
        return size;
    }

    private boolean reserve(long count) {
        if (offsetOf(count) > buffer.size()) {
            int used = (int) offsetOf(size());
            NativeBuffer larger;
            try {
                larger = allocate(Math.min(maximum, Math.max(count, 2L * size())));
            } catch (OutOfMemoryError noDirectMemory) {
                return false;
            }
            larger.putBytes(0, buffer.getBytes(0, used));
            buffer = larger;
            onMove.accept(address());
        }
        return true;
    }

    /** Reads an entry of one of Endive's tables. */
    @Nullable
    Object read(TableInstance table, int index) {
        return kind == ValueKind.EXTERNREF ? table.objRef(index) : functionOf(table.ref(index), table.instance(index));
    }

    @Nullable
    FunctionReference functionOf(int index, @Nullable Instance owner) {
        return FunctionReference.of(index, null, Objects.requireNonNullElse(owner, references.instance()));
    }

    void copyFrom(TableInstance table) {
        if (table.size() > size() && grow(table.size() - size(), null) < 0) {
            throw new WasmEngineException("a table of " + table.size() + " elements exceeds the limit of memory");
        }
        for (int i = 0; i < size(); i++) {
            set(i, read(table, i));
        }
    }

    void copyTo(TableInstance table) {
        for (int i = 0; i < size(); i++) {
            Object reference = get(i);
            if (kind == ValueKind.EXTERNREF) {
                table.setObjRef(i, reference, references.instance());
            } else {
                table.setRef(i, FunctionReference.wordOf(reference), ownerOf(reference));
            }
        }
    }

    Instance ownerOf(@Nullable Object reference) {
        return reference instanceof FunctionReference function ? function.instance() : references.instance();
    }

    void showReferences(LongConsumer mark) {
        for (int i = size() - 1; i >= 0; i--) {
            mark.accept(buffer.getLong(offsetOf(i)));
        }
    }
}
