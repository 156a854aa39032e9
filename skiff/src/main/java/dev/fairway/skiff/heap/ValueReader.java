package dev.fairway.skiff.heap;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Copies values out of the heap. Objects that are shared, or hold themselves, are so in the copy too. */
final class ValueReader {
    private final Shapes shapes;
    private final LongFunction<FunctionHandle> functions;
    private final Map<Long, Object> copies = new HashMap<>();

    /** Containers are filled from a queue, so a long linked list takes no stack. */
    private final Deque<Runnable> unfilled = new ArrayDeque<>();

    ValueReader(Shapes shapes, LongFunction<FunctionHandle> functions) {
        this.shapes = shapes;
        this.functions = functions;
    }

    /** Returns the values that lie in a row at an address. Containers beyond a depth are left empty. */
    List<@Nullable Object> read(long address, long count, int depth) {
        List<@Nullable Object> values = row(address, count);
        for (int level = 0; level < depth && !unfilled.isEmpty(); level++) {
            for (int left = unfilled.size(); left > 0; left--) {
                unfilled.remove().run();
            }
        }
        return values;
    }

    private List<@Nullable Object> row(long address, long count) {
        NativeBuffer row = NativeBuffer.view(address, count * HeapLayout.VALUE_BYTES);
        List<@Nullable Object> values = new ArrayList<>();
        for (long offset = 0; offset < row.size(); offset += HeapLayout.VALUE_BYTES) {
            values.add(value(Tag.of(row.getLong(offset + HeapLayout.TAG)), row.getLong(offset + HeapLayout.PAYLOAD)));
        }
        return values;
    }

    private @Nullable Object value(Tag tag, long payload) {
        return switch (tag) {
            case NIL -> null;
            case BOOLEAN -> payload != 0;
            case INTEGER -> payload;
            case FLOAT -> Double.longBitsToDouble(payload);
            case STRING -> copies.computeIfAbsent(payload, ValueReader::string);
            case ARRAY -> copies.computeIfAbsent(payload, this::array);
            case MAP -> copies.computeIfAbsent(payload, this::map);
            case FUNCTION -> functions.apply(payload);
            case PART, UNBOUND, JAVA, BUILT_IN -> throw new IllegalStateException(tag + " is no value");
        };
    }

    static String string(long address) {
        int length = NativeBuffer.view(address, HeapLayout.STRING_BYTES).getInt(HeapLayout.LENGTH);
        return new String(
                NativeBuffer.view(address + HeapLayout.STRING_BYTES, length).getBytes(0, length),
                StandardCharsets.UTF_8);
    }

    private Object array(long address) {
        NativeBuffer array = NativeBuffer.view(address, HeapLayout.HANDLE_SIZE);
        long content = array.getLong(HeapLayout.STORAGE) + HeapLayout.HEADER_BYTES;
        int form = array.getInt(HeapLayout.FORM);
        long length = array.getInt(HeapLayout.LENGTH);
        List<@Nullable Object> copy = new ArrayList<>();
        unfilled.add(() -> {
            if (form == HeapLayout.MIXED) {
                copy.addAll(row(content, length));
                return;
            }
            NativeBuffer payloads = NativeBuffer.view(content, length * Long.BYTES);
            for (long i = 0; i < length; i++) {
                copy.add(value(Tag.of(form), payloads.getLong(i * Long.BYTES)));
            }
        });
        return copy;
    }

    private Object map(long address) {
        NativeBuffer map = NativeBuffer.view(address, HeapLayout.HANDLE_SIZE);
        long storage = map.getLong(HeapLayout.STORAGE);
        int shape = map.getInt(HeapLayout.FORM);
        Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
        unfilled.add(() -> {
            if (shape != Shapes.DICTIONARY) {
                List<String> keys = shapes.keys(shape);
                Iterator<@Nullable Object> values =
                        row(storage + HeapLayout.HEADER_BYTES, keys.size()).iterator();
                keys.forEach(key -> copy.put(key, values.next()));
                return;
            }
            long used = NativeBuffer.view(storage, HeapLayout.TABLE_ENTRIES).getLong(HeapLayout.TABLE_USED);
            List<@Nullable Object> entries = row(storage + HeapLayout.TABLE_ENTRIES, 2 * used);
            for (int i = 0; i < entries.size(); i += 2) {
                Object key = entries.get(i);
                if (key != null) {
                    copy.put(key, entries.get(i + 1));
                }
            }
        });
        return copy;
    }
}
