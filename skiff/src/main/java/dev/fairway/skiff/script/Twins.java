package dev.fairway.skiff.script;

import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Slots;
import dev.fairway.skiff.heap.Snapshot;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import javax.script.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the lists and maps in bindings with their copies in the heap. As long as Java leaves one as it is, scripts get
 * the same object again, so what shared that object in one run still does in the next.
 */
final class Twins {
    /** A Java container, what it held when it was paired, and the slot of the heap's object. */
    record Twin(WeakReference<Object> original, Snapshot content, Slot slot) {}

    /** Bindings are maps, which compare by content, so a {@code WeakHashMap} will not do. */
    private static final class Key extends WeakReference<Bindings> {
        private final int hash;

        Key(Bindings bindings, @Nullable ReferenceQueue<Bindings> queue) {
            super(bindings, queue);
            hash = System.identityHashCode(bindings);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other == this || (other instanceof Key key && !refersTo(null) && key.refersTo(get()));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Slots slots;
    private final ReferenceQueue<Bindings> dropped = new ReferenceQueue<>();
    private final Map<Key, Map<String, Twin>> byBindings = new HashMap<>();

    Twins(Slots slots) {
        this.slots = slots;
    }

    /** Returns the heap's object for a name, if the bindings still have the same value with the same content. */
    @Nullable
    Slot find(Bindings bindings, String name, Object value, Snapshot content) {
        Twin twin = byBindings.getOrDefault(new Key(bindings, null), Map.of()).get(name);
        return twin != null && twin.original().refersTo(value) && twin.content().equals(content) ? twin.slot() : null;
    }

    void pair(Bindings bindings, String name, Object value, Snapshot content, Slot object) {
        Twin twin = new Twin(new WeakReference<>(value), content, slots.allocateFor(bindings));
        twin.slot().copyFrom(object);
        Twin old = byBindings
                .computeIfAbsent(new Key(bindings, dropped), key -> new HashMap<>())
                .put(name, twin);
        if (old != null) {
            slots.free(old.slot());
        }
    }

    /** Forgets the bindings that Java has dropped, and in these the values that it has taken out. */
    void prune(Bindings bindings) {
        for (Reference<?> key = dropped.poll(); key != null; key = dropped.poll()) {
            byBindings.remove(key);
        }
        Map<String, Twin> twins = byBindings.get(new Key(bindings, null));
        if (twins != null) {
            twins.entrySet().removeIf(entry -> {
                Object value = bindings instanceof HeapBindings own && own.slotOf(entry.getKey()) != null
                        ? null
                        : bindings.get(entry.getKey());
                boolean isStale = value == null || !entry.getValue().original().refersTo(value);
                if (isStale) {
                    slots.free(entry.getValue().slot());
                }
                return isStale;
            });
        }
    }
}
