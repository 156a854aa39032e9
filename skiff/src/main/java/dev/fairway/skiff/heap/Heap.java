package dev.fairway.skiff.heap;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.routine.Support;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Two halves, of which one is in use. Compiled code allocates up to a limit, and then calls {@link #collect}. The limit
 * follows what was alive last time, so a small script stays in the cache and touches little of either half.
 */
public final class Heap implements AutoCloseable {
    private static final long MIN_ROOM = 4 << 20;
    private static final long ROOM_PER_LIVE_BYTE = 3;

    /** A half is given back to the system if it has touched this much more than twice what the next cycle needs. */
    private static final long SPARED_BYTES = 16 << 20;

    /** A heap with less than this part free counts as full: it would spend all its time collecting. */
    private static final int LEAST_FREE_PART = 32;

    /**
     * Each half has this much more, for the objects that optimised code makes where it cannot collect. They are few, as
     * the next other allocation collects, so hardly any of it is ever touched.
     */
    private static final long MARGIN = 64 << 20;

    /** What dead objects are overwritten with under stress, so that a stale reference cannot go unnoticed. */
    private static final byte POISON = (byte) 0xAB;

    /** The scripts, whose code and static objects live as long as something refers to them. */
    public interface Statics {
        /** Marks the segments for a collection, and returns the list of those that are roots. */
        long mark(long roomForLiterals);

        /** Reads the marks afterwards. */
        void sweep();

        /** Returns how many live bytes would take as long to collect. */
        long weight();
    }

    /** A new one takes memory only as it is touched. */
    private static final class Half {
        final NativeBuffer memory;
        long touched;

        Half(long bytes) {
            memory = NativeBuffer.allocate(bytes + MARGIN);
        }
    }

    private final NativeBuffer state;
    private final Slots slots;
    private final Statics statics;
    private final long size;
    private final boolean isStressed;
    private Half used;
    private Half spare;
    private long live;
    private long allocatedBefore;
    private long collections;

    public Heap(NativeBuffer state, Slots slots, Statics statics, long bytes, boolean isStressed) {
        this.state = state;
        this.slots = slots;
        this.statics = statics;
        this.isStressed = isStressed;
        size = bytes / 2;
        used = new Half(size);
        spare = new Half(size);
        state.putLong(HeapLayout.HEAP_TOP, used.memory.address());
        setLimit(0);
    }

    /** Returns what the last collection had to go through, in bytes. */
    public long work() {
        return live + slots.bytes() + statics.weight();
    }

    /** Returns the bytes that the last collection left free. */
    public long free() {
        return size - live;
    }

    /** Returns the bytes that have ever been allocated. */
    public long allocated() {
        return allocatedBefore + filled() - live;
    }

    /** Returns a number that changes whenever objects move. */
    long collections() {
        return collections;
    }

    private long filled() {
        return state.getLong(HeapLayout.HEAP_TOP) - used.memory.address();
    }

    /** Collects, and tells whether there is room for some bytes afterwards. */
    public boolean collect(long wanted) {
        flip(wanted);
        if (!fits(wanted) && wanted < size && slots.haveOwners()) {
            System.gc(); // As for a direct ByteBuffer: objects that Java has dropped may be holding the room.
            flip(wanted);
        }
        if (isOversized(used, wanted)) {
            flip(wanted);
        }
        setLimit(wanted);
        return fits(wanted);
    }

    private void flip(long wanted) {
        Support.CopyLiveObjects collector = Support.get().collector();
        long from = used.memory.address();
        long filled = filled();
        long allocated = allocated();
        long roots = slots.prependTo(statics.mark(size / 2 - filled));
        long top = collector.copy(from, from + filled, spare.memory.address(), roots);
        Half emptied = used;
        used = spare;
        spare = emptied;
        live = top - used.memory.address();
        state.putLong(HeapLayout.HEAP_TOP, top);
        state.putLong(HeapLayout.HEAP_LIMIT, top);
        allocatedBefore = allocated;
        collections++;
        statics.sweep();

        emptied.touched = Math.max(emptied.touched, filled);
        if (isOversized(emptied, wanted)) {
            spare = new Half(size);
            emptied.memory.close();
        } else if (isStressed) {
            byte[] poison = new byte[(int) filled];
            Arrays.fill(poison, POISON);
            emptied.memory.putBytes(0, poison);
        }
    }

    private boolean fits(long wanted) {
        return wanted <= free() - size / LEAST_FREE_PART;
    }

    private long room(long wanted) {
        return (fits(wanted) ? wanted : 0) + (isStressed ? 0 : Math.max(MIN_ROOM, ROOM_PER_LIVE_BYTE * work()));
    }

    private boolean isOversized(Half half, long wanted) {
        return half.touched > 2 * (live + room(wanted)) + SPARED_BYTES;
    }

    /** Some room is held back for the handler of a full heap, which gets half of what is left each time. */
    private void setLimit(long wanted) {
        long most = fits(wanted) ? free() - size / LEAST_FREE_PART / 2 : free() / 2;
        state.putLong(HeapLayout.HEAP_LIMIT, state.getLong(HeapLayout.HEAP_TOP) + Math.min(room(wanted), most));
        state.putLong(HeapLayout.HEAP_END, used.memory.address() + size + MARGIN / 2);
    }

    /** Returns bytes for Java to fill with objects before anything else allocates; null if the heap is full. */
    @Nullable
    NativeBuffer allocate(long bytes) {
        if (bytes > state.getLong(HeapLayout.HEAP_LIMIT) - state.getLong(HeapLayout.HEAP_TOP) && !collect(bytes)) {
            return null;
        }
        long top = state.getLong(HeapLayout.HEAP_TOP);
        state.putLong(HeapLayout.HEAP_TOP, top + bytes);
        return NativeBuffer.view(top, bytes);
    }

    @Override
    public void close() {
        used.memory.close();
        spare.memory.close();
    }
}
