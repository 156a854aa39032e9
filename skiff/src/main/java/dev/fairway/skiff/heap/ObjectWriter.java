package dev.fairway.skiff.heap;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;

/** Lays out objects in some memory that is filled with zeros. */
record ObjectWriter(NativeBuffer area) {
    static long tableSize(int count) {
        return HeapLayout.TABLE_ENTRIES + capacity(count) * HeapLayout.ENTRY_BYTES + indexSize(count);
    }

    private static long capacity(int count) {
        return Long.highestOneBit(Math.max(2, 2L * count));
    }

    private static long indexSize(int count) {
        return HeapLayout.HEADER_BYTES + capacity(count) * HeapLayout.INDEX_BYTES_PER_ENTRY;
    }

    /** Writes a header, and returns where the next object starts. */
    long begin(long at, long size, long kind) {
        area.putLong(at + HeapLayout.HEADER, size + kind);
        return at + size;
    }

    long string(long at, byte[] bytes) {
        area.putInt(at + HeapLayout.LENGTH, bytes.length);
        area.putBytes(at + HeapLayout.STRING_BYTES, bytes);
        return begin(at, HeapLayout.stringSize(bytes.length), HeapLayout.RAW);
    }

    /** Writes a handle whose storage follows it, and returns where that is. */
    long handle(long at, int form, int length) {
        long storage = begin(at, HeapLayout.HANDLE_SIZE, HeapLayout.HANDLE);
        area.putLong(at + HeapLayout.STORAGE, area.address() + storage);
        area.putInt(at + HeapLayout.FORM, form);
        area.putInt(at + HeapLayout.LENGTH, length);
        return storage;
    }

    /** Writes a table whose entries and index are yet to be filled in. */
    long table(long at, int count) {
        long index = begin(at, tableSize(count) - indexSize(count), HeapLayout.VECTOR);
        Slot.at(area, at + HeapLayout.TABLE_USED).set(Tag.INTEGER, count);
        Slot.at(area, at + HeapLayout.TABLE_INDEX).set(Tag.PART, area.address() + index);
        return begin(index, indexSize(count), HeapLayout.RAW);
    }
}
