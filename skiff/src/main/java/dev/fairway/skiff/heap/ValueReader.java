package dev.fairway.skiff.heap;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Copies values out of the heap. Objects that are shared, or hold themselves, are so in the copy too. */
final class ValueReader {
    private final LongFunction<FunctionHandle> functions;
    private final Map<Long, Object> copies = new HashMap<>();

    /** Containers are filled from a queue, so a long linked list takes no stack. */
    private final Deque<Runnable> unfilled = new ArrayDeque<>();

    private ValueReader(LongFunction<FunctionHandle> functions) {
        this.functions = functions;
    }

    /** Returns the values that lie in a row at an address. Containers beyond a depth are left empty. */
    static List<@Nullable Object> read(long address, long count, int depth, LongFunction<FunctionHandle> functions) {
        ValueReader reader = new ValueReader(functions);
        List<@Nullable Object> values = reader.row(address, count);
        for (int level = 0; level < depth && !reader.unfilled.isEmpty(); level++) {
            for (int left = reader.unfilled.size(); left > 0; left--) {
                reader.unfilled.remove().run();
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
            case FALSE, TRUE -> tag == Tag.TRUE;
            case INTEGER -> payload;
            case FLOAT -> Double.longBitsToDouble(payload);
            case STRING -> copies.computeIfAbsent(payload, ValueReader::string);
            case ARRAY -> copies.computeIfAbsent(payload, this::array);
            case MAP -> copies.computeIfAbsent(payload, this::map);
            case FUNCTION -> functions.apply(payload);
            case PART, UNBOUND, JAVA -> throw new IllegalStateException(tag + " is no value");
        };
    }

    private static String string(long address) {
        int length = (int) NativeBuffer.view(address, HeapLayout.STRING_BYTES).getLong(HeapLayout.STRING_LENGTH);
        return new String(
                NativeBuffer.view(address + HeapLayout.STRING_BYTES, length).getBytes(0, length),
                StandardCharsets.UTF_8);
    }

    private Object array(long address) {
        NativeBuffer array = NativeBuffer.view(address, HeapLayout.ARRAY_SIZE);
        List<@Nullable Object> copy = new ArrayList<>();
        unfilled.add(() -> copy.addAll(row(
                array.getLong(HeapLayout.ARRAY_ELEMENTS) + HeapLayout.HEADER_BYTES,
                array.getLong(HeapLayout.ARRAY_LENGTH))));
        return copy;
    }

    private Object map(long address) {
        NativeBuffer map = NativeBuffer.view(address, HeapLayout.MAP_SIZE);
        Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
        unfilled.add(() -> {
            List<@Nullable Object> entries = row(
                    map.getLong(HeapLayout.MAP_ENTRIES) + HeapLayout.HEADER_BYTES,
                    2 * map.getLong(HeapLayout.MAP_USED));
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
