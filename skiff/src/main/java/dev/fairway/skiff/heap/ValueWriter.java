package dev.fairway.skiff.heap;

import static java.util.Objects.requireNonNull;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.heap.Snapshot.Container;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.Support;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies a value into the heap. It first gives every object an offset, and then allocates once for all of them, so that
 * no collection can move one that is half written.
 */
final class ValueWriter {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record PlacedString(long offset, byte[] bytes) {}

    private final List<Container> containers;
    private final long[] offsets;
    private final IdentityHashMap<String, PlacedString> strings = new IdentityHashMap<>();
    private long size;

    private ValueWriter(Snapshot value) {
        containers = value.containers;
        offsets = new long[containers.size()];
        place(value.root);
        for (int i = 0; i < offsets.length; i++) {
            Container container = containers.get(i);
            offsets[i] = size;
            size += container.tag() == Tag.ARRAY
                    ? HeapLayout.ARRAY_SIZE + vectorSize(container.items().size())
                    : HeapLayout.MAP_SIZE + vectorSize(2 * capacity(container)) + indexSize(container);
            container.items().forEach(this::place);
        }
    }

    /** Returns false if the heap is full. */
    static boolean write(Heap heap, Slot slot, Snapshot value) {
        ValueWriter writer = new ValueWriter(value);
        NativeBuffer area = heap.allocate(writer.size);
        if (area == null) {
            return false;
        }
        writer.strings.values().forEach(string -> writeString(area, string));
        for (int i = 0; i < writer.offsets.length; i++) {
            writer.writeContainer(area, writer.offsets[i], writer.containers.get(i));
        }
        writer.writeItem(slot, value.root, area);
        return true;
    }

    private void place(@Nullable Object item) {
        if (item instanceof String text && !strings.containsKey(text)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            strings.put(text, new PlacedString(size, bytes));
            size += HeapLayout.stringSize(bytes.length);
        }
    }

    private static long vectorSize(long count) {
        return HeapLayout.HEADER_BYTES + count * HeapLayout.VALUE_BYTES;
    }

    private static long capacity(Container map) {
        return Long.highestOneBit(Math.max(2, map.items().size()));
    }

    private static long indexSize(Container map) {
        return HeapLayout.HEADER_BYTES + capacity(map) * HeapLayout.INDEX_BYTES_PER_ENTRY;
    }

    private static void writeString(NativeBuffer area, PlacedString string) {
        long at = string.offset();
        begin(area, at, HeapLayout.stringSize(string.bytes().length), HeapLayout.RAW);
        area.putLong(at + HeapLayout.STRING_LENGTH, string.bytes().length);
        area.putBytes(at + HeapLayout.STRING_BYTES, string.bytes());
    }

    private void writeContainer(NativeBuffer area, long at, Container container) {
        boolean isArray = container.tag() == Tag.ARRAY;
        int count = container.items().size();
        long vector = begin(area, at, isArray ? HeapLayout.ARRAY_SIZE : HeapLayout.MAP_SIZE, HeapLayout.VECTOR);
        long after = begin(area, vector, vectorSize(isArray ? count : 2 * capacity(container)), HeapLayout.VECTOR);
        for (int i = 0; i < count; i++) {
            writeItem(Slot.at(area, vector + vectorSize(i)), container.items().get(i), area);
        }
        if (isArray) {
            Slot.at(area, at + HeapLayout.ARRAY_LENGTH).set(Tag.INTEGER, count);
            Slot.at(area, at + HeapLayout.ARRAY_ELEMENTS).set(Tag.PART, area.address() + vector);
        } else {
            begin(area, after, indexSize(container), HeapLayout.RAW);
            Slot.at(area, at + HeapLayout.MAP_COUNT).set(Tag.INTEGER, count / 2);
            Slot.at(area, at + HeapLayout.MAP_USED).set(Tag.INTEGER, count / 2);
            Slot.at(area, at + HeapLayout.MAP_ENTRIES).set(Tag.PART, area.address() + vector);
            Slot.at(area, at + HeapLayout.MAP_INDEX).set(Tag.PART, area.address() + after);
            Support.get().indexer().accept(area.address() + at);
        }
    }

    /** Writes an object of zeros, and returns where the next one starts. */
    private static long begin(NativeBuffer area, long at, long size, long kind) {
        area.putBytes(at, new byte[(int) size]);
        area.putLong(at + HeapLayout.HEADER, size + kind);
        return at + size;
    }

    private void writeItem(Slot slot, @Nullable Object item, NativeBuffer area) {
        if (item instanceof Integer number) {
            slot.set(containers.get(number).tag(), area.address() + offsets[number]);
        } else if (item instanceof String text) {
            slot.set(
                    Tag.STRING,
                    area.address() + requireNonNull(strings.get(text)).offset());
        } else if (item instanceof FunctionHandle function) {
            slot.copyFrom(requireNonNull(function.slot));
        } else {
            slot.set(Tag.ofScalar(item), Tag.payloadOf(item));
        }
    }
}
