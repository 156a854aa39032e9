package dev.fairway.skiff.heap;

import static java.util.Objects.requireNonNull;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.heap.Snapshot.Container;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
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
            size += HeapLayout.HANDLE_SIZE
                    + (container.tag() == Tag.ARRAY
                            ? storageSize(container, formOf(container))
                            : ObjectWriter.tableSize(container.items().size() / 2));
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
        area.putBytes(0, new byte[(int) writer.size]);
        ObjectWriter objects = new ObjectWriter(area);
        writer.strings.values().forEach(string -> objects.string(string.offset(), string.bytes()));
        for (int i = 0; i < writer.offsets.length; i++) {
            writer.writeContainer(objects, writer.offsets[i], writer.containers.get(i));
        }
        slot.set(writer.tagOf(value.root), writer.payloadOf(value.root, area));
        return true;
    }

    private void place(@Nullable Object item) {
        if (item instanceof String text && !strings.containsKey(text)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            strings.put(text, new PlacedString(size, bytes));
            size += HeapLayout.stringSize(bytes.length);
        }
    }

    private int formOf(Container array) {
        List<Tag> tags =
                array.items().stream().map(this::tagOf).distinct().limit(2).toList();
        return tags.isEmpty()
                ? HeapLayout.UNTYPED
                : tags.size() == 1 && tags.get(0) != Tag.NIL ? tags.get(0).ordinal() : HeapLayout.MIXED;
    }

    private static long storageSize(Container array, int form) {
        return HeapLayout.HEADER_BYTES
                + (long) array.items().size() * (form == HeapLayout.MIXED ? HeapLayout.VALUE_BYTES : Long.BYTES);
    }

    private void writeContainer(ObjectWriter objects, long at, Container container) {
        NativeBuffer area = objects.area();
        List<@Nullable Object> items = container.items();
        if (container.tag() == Tag.MAP) {
            long table = objects.handle(at, Shapes.DICTIONARY, items.size() / 2);
            objects.table(table, items.size() / 2);
            writeValues(area, table + HeapLayout.TABLE_ENTRIES, items);
            Support.get().indexer().accept(area.address() + table);
            return;
        }
        int form = formOf(container);
        long storage = objects.handle(at, form, items.size());
        long content = storage + HeapLayout.HEADER_BYTES;
        if (form == HeapLayout.MIXED) {
            objects.begin(storage, storageSize(container, form), HeapLayout.VECTOR);
            writeValues(area, content, items);
            return;
        }
        objects.begin(
                storage,
                storageSize(container, form),
                form >= Tag.FIRST_REFERENCE.ordinal() ? HeapLayout.REFERENCES : HeapLayout.RAW);
        for (int i = 0; i < items.size(); i++) {
            area.putLong(content + (long) i * Long.BYTES, payloadOf(items.get(i), area));
        }
    }

    private void writeValues(NativeBuffer area, long at, List<@Nullable Object> items) {
        for (int i = 0; i < items.size(); i++) {
            Slot.at(area, at + (long) i * HeapLayout.VALUE_BYTES)
                    .set(tagOf(items.get(i)), payloadOf(items.get(i), area));
        }
    }

    private Tag tagOf(@Nullable Object item) {
        if (item instanceof Integer number) {
            return containers.get(number).tag();
        }
        return item instanceof String ? Tag.STRING : item instanceof FunctionHandle ? Tag.FUNCTION : Tag.ofScalar(item);
    }

    private long payloadOf(@Nullable Object item, NativeBuffer area) {
        if (item instanceof Integer number) {
            return area.address() + offsets[number];
        } else if (item instanceof String text) {
            return area.address() + requireNonNull(strings.get(text)).offset();
        }
        return item instanceof FunctionHandle function
                ? requireNonNull(function.slot).payload()
                : Tag.payloadOf(item);
    }
}
