package dev.fairway.opt.memory;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Divides the bytes of a slot into pieces that can each be one value. Any division that covers what is read gives the
 * right results, as an access can be put together from several pieces or cut out of one. To need little of that, the
 * shapes that are accessed most often become pieces first. Integers fill what is left.
 */
final class Partition {
    /**
     * Bytes that are only ever copied in bulk are better left in memory, beyond this many pieces (about 64 bytes): as
     * values they would take registers, and save no work.
     */
    private static final int MOST_COPIED_PIECES = 8;

    /** A bulk operation becomes an access for each of its pieces. */
    private static final int MOST_PIECES_IN_BULK = 64;

    private final TreeMap<Integer, Piece> pieces = new TreeMap<>();

    /** The place and type of a value in a slot. */
    record Piece(int offset, Type type) {
        // Written out, as a record's own methods take a new JVM milliseconds to link.

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Piece that && offset == that.offset && type == that.type;
        }

        @Override
        public int hashCode() {
            return offset * 31 + type.ordinal();
        }

        int end() {
            return offset + type.bytes();
        }
    }

    private Partition() {}

    /** Returns null if the slot is better left whole. */
    static @Nullable Partition of(List<SlotAccess> accesses) {
        Partition partition = new Partition();
        for (Piece shape : shapesByFrequency(accesses)) {
            if (partition.overlapping(shape.offset, shape.end()).isEmpty()) {
                partition.pieces.put(shape.offset, shape);
            }
        }
        for (SlotAccess access : accesses) {
            if (access.node() instanceof Load) {
                partition.cover(access, Integer.MAX_VALUE);
            }
        }
        int limit = partition.pieces.size() + MOST_COPIED_PIECES;
        for (SlotAccess access : accesses) {
            if (access.node() instanceof BulkMemory && !partition.isWorthExpanding(access, limit)) {
                return null;
            }
        }
        return partition;
    }

    private boolean isWorthExpanding(SlotAccess bulk, int limit) {
        return overlapping(bulk.offset(), bulk.end()).size() <= MOST_PIECES_IN_BULK
                && (!bulk.reads() || cover(bulk, limit));
    }

    private static List<Piece> shapesByFrequency(List<SlotAccess> accesses) {
        Map<Piece, Integer> counts = new LinkedHashMap<>();
        for (SlotAccess access : accesses) {
            if (access.node() instanceof MemoryAccess scalar) {
                counts.merge(new Piece(access.offset(), scalar.accessType()), 1, Integer::sum);
            }
        }
        List<Piece> shapes = new ArrayList<>(counts.keySet());
        shapes.sort(Comparator.comparing((Piece shape) -> -counts.getOrDefault(shape, 0))
                .thenComparing(shape -> shape.type.bytes()));
        return shapes;
    }

    /** Adds pieces for the bytes of an access that have none; tells whether the count of all pieces is within limit. */
    private boolean cover(SlotAccess access, int limit) {
        int at = access.offset();
        while (at < access.end() && pieces.size() <= limit) {
            Map.Entry<Integer, Piece> before = pieces.floorEntry(at);
            if (before != null && before.getValue().end() > at) {
                at = before.getValue().end();
            } else {
                Integer next = pieces.higherKey(at);
                Piece filler = widestInteger(at, next == null ? access.end() : Math.min(next, access.end()));
                pieces.put(at, filler);
                at = filler.end();
            }
        }
        return pieces.size() <= limit;
    }

    static Piece widestInteger(int start, int end) {
        return new Piece(start, Bytes.integerType(Integer.highestOneBit(Math.min(end - start, Long.BYTES))));
    }

    /** Returns the pieces that have bytes from {@code start} up to {@code end}, in order. */
    Collection<Piece> overlapping(int start, int end) {
        Map.Entry<Integer, Piece> before = pieces.floorEntry(start);
        int first = before != null && before.getValue().end() > start ? before.getKey() : start;
        return pieces.subMap(first, end).values();
    }
}
