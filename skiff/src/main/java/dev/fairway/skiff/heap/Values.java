package dev.fairway.skiff.heap;

import static java.util.Objects.requireNonNull;

import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Copies values between Java and one heap. */
public final class Values {
    /** The text of a value shows so many containers within each other. */
    public static final int TEXT_DEPTH = 100;

    private final Heap heap;
    private final Slots slots;
    private final Shapes shapes;
    private final boolean functionsCross;
    private final Set<FunctionHandle> handles = Collections.newSetFromMap(new WeakHashMap<>());

    /** Gives a function the same handle each time. It is made anew when objects have moved. */
    private final Map<Long, WeakReference<FunctionHandle>> handlesByAddress = new HashMap<>();

    private long indexedAt;

    public Values(Heap heap, Slots slots, Shapes shapes, boolean functionsCross) {
        this.shapes = shapes;
        this.heap = heap;
        this.slots = slots;
        this.functionsCross = functionsCross;
    }

    public @Nullable Object read(Slot slot) {
        return read(slot.address(), 1).get(0);
    }

    /** Returns the values that lie in a row at an address. */
    public List<@Nullable Object> read(long address, int count) {
        return new ValueReader(shapes, this::handleOf).read(address, count, Integer.MAX_VALUE);
    }

    /** Returns a value for its text alone, so only as deep as that goes, and with no handle for any function. */
    public @Nullable Object peek(Slot slot) {
        return new ValueReader(shapes, address -> FunctionHandle.OPAQUE)
                .read(slot.address(), 1, TEXT_DEPTH)
                .get(0);
    }

    /**
     * Returns false, and leaves the slot as it is, if the heap is full.
     *
     * @throws ScriptError if a function is not this engine's
     */
    public boolean write(Slot slot, Snapshot value) {
        for (FunctionHandle function : value.functions()) {
            if (!handles.contains(function)) {
                throw new ScriptError(
                        function == FunctionHandle.OPAQUE
                                ? "Java cannot hand a function back to Skiff"
                                : "the function belongs to another engine");
            }
        }
        return ValueWriter.write(heap, slot, value);
    }

    /** Like {@link #write}, but a full heap is a {@link ScriptError} too. */
    public void store(Slot slot, Snapshot value) {
        if (!write(slot, value)) {
            throw new ScriptError(Failure.HEAP_FULL.message(0));
        }
    }

    private FunctionHandle handleOf(long address) {
        if (!functionsCross) {
            return FunctionHandle.OPAQUE;
        }
        if (indexedAt != heap.collections()) {
            handlesByAddress.clear();
            handles.forEach(this::index);
            indexedAt = heap.collections();
        }
        WeakReference<FunctionHandle> known = handlesByAddress.get(address);
        FunctionHandle handle = known == null ? null : known.get();
        if (handle == null) {
            handle = new FunctionHandle();
            handle.slot = slots.allocateFor(handle);
            handle.slot.set(Tag.FUNCTION, address);
            handles.add(handle);
            index(handle);
        }
        return handle;
    }

    private void index(FunctionHandle handle) {
        handlesByAddress.put(requireNonNull(handle.slot).payload(), new WeakReference<>(handle));
    }
}
