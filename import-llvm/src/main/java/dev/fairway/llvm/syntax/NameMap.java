package dev.fairway.llvm.syntax;

import dev.fairway.ir.support.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A map from the {@linkplain LlvmLexer#key keys} of names, which are small enough to index an array. */
public final class NameMap<T> {
    private @Nullable Object[] entries = new Object[64];
    private final IntList keys = new IntList();

    @SuppressWarnings("unchecked")
    public @Nullable T get(int key) {
        return key < entries.length ? (T) entries[key] : null;
    }

    public void put(int key, T value) {
        if (key >= entries.length) {
            entries = Arrays.copyOf(entries, Math.max(key + 1, 2 * entries.length));
        }
        entries[key] = value;
        keys.add(key);
    }

    /** Empties the map, in time proportional to what it held. */
    public void clear() {
        while (!keys.isEmpty()) {
            entries[keys.removeLast()] = null;
        }
    }
}
