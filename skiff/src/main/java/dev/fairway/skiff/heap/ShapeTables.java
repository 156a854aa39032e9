package dev.fairway.skiff.heap;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Shows the {@link Shapes} of an engine to its compiled code, in {@link HeapLayout#SHAPE_TABLES}. */
public final class ShapeTables implements AutoCloseable {
    public final Shapes shapes = new Shapes();

    private final NativeBuffer state;

    /** Each starts with a segment that is always live, to which the static strings of its keys belong. */
    private final List<NativeBuffer> areas = new ArrayList<>();

    public ShapeTables(NativeBuffer state) {
        this.state = state;
    }

    /** Writes the tables of the new shapes. */
    public void update() {
        for (int shape = Shapes.EMPTY + areas.size(); shape < shapes.count(); shape++) {
            List<byte[]> keys = shapes.keys(shape).stream()
                    .map(key -> key.getBytes(StandardCharsets.UTF_8))
                    .toList();
            long table = HeapLayout.SEGMENT_VALUES;
            NativeBuffer area = NativeBuffer.allocate(table
                    + ObjectWriter.tableSize(keys.size())
                    + keys.stream()
                            .mapToLong(key -> HeapLayout.stringSize(key.length))
                            .sum());
            ObjectWriter writer = new ObjectWriter(area);
            long next = writer.table(table, keys.size());
            for (int i = 0; i < keys.size(); i++) {
                long string = next;
                next = writer.string(string, keys.get(i));
                area.putLong(string + HeapLayout.HEADER, area.address());
                Slot.at(area, table + HeapLayout.TABLE_ENTRIES + (long) i * HeapLayout.ENTRY_BYTES)
                        .set(Tag.STRING, area.address() + string);
            }
            state.putLong(HeapLayout.SHAPE_TABLES + (long) shape * Long.BYTES, area.address() + table + 1);
            areas.add(area);
        }
    }

    /** See {@link dev.fairway.skiff.emit.Callbacks#EXTEND_SHAPE}. */
    public boolean extend(long shape, long key, long place) {
        int successor = shapes.with((int) shape, ValueReader.string(key));
        update();
        NativeBuffer.view(place, Short.BYTES).putShort(0, (short) (successor + 1));
        return true;
    }

    @Override
    public void close() {
        areas.forEach(NativeBuffer::close);
    }
}
