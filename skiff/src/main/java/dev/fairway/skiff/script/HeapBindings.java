package dev.fairway.skiff.script;

import dev.fairway.skiff.engine.Engine;
import dev.fairway.skiff.heap.Slot;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;

/**
 * The bindings that an engine starts with. The objects that scripts put here stay in the heap, and are copied only when
 * Java reads them. So a large global costs a script that uses it nothing.
 */
final class HeapBindings extends SimpleBindings {
    private final Variables variables;

    HeapBindings(Engine engine) {
        this(new Variables(engine));
    }

    private HeapBindings(Variables variables) {
        super(variables);
        this.variables = variables;
    }

    /** Returns where the heap's object of a name is held; null if Java has the value, or there is none. */
    @Nullable
    Slot slotOf(String name) {
        return variables.held.get(name) instanceof Slot slot ? slot : null;
    }

    /** Binds a name to the very object that a slot has. */
    void hold(String name, Slot value) {
        Slot slot = variables.engine.slots.allocate();
        slot.copyFrom(value);
        variables.release(variables.held.put(name, slot));
    }

    /** Each operation takes the engine's turn. */
    private static final class Variables extends AbstractMap<String, @Nullable Object> {
        final Engine engine;

        /** Java's values, and slots. */
        final Map<String, @Nullable Object> held = new LinkedHashMap<>();

        Variables(Engine engine) {
            this.engine = engine;
        }

        private @Nullable Object copyOf(@Nullable Object value) {
            return value instanceof Slot slot ? engine.access(() -> engine.values.read(slot)) : value;
        }

        void release(@Nullable Object value) {
            if (value instanceof Slot slot && !engine.isClosed()) {
                engine.slots.free(slot);
            }
        }

        private @Nullable Object takeOut(@Nullable Object value) {
            Object copy = engine.isClosed() && value instanceof Slot ? null : copyOf(value);
            release(value);
            return copy;
        }

        @Override
        public @Nullable Object get(@Nullable Object name) {
            return engine.accessEvenIfClosed(() -> copyOf(held.get(name)));
        }

        @Override
        public boolean containsKey(@Nullable Object name) {
            return engine.accessEvenIfClosed(() -> held.containsKey(name));
        }

        @Override
        public @Nullable Object put(String name, @Nullable Object value) {
            return engine.accessEvenIfClosed(() -> takeOut(held.put(name, value)));
        }

        @Override
        public @Nullable Object remove(@Nullable Object name) {
            return engine.accessEvenIfClosed(() -> takeOut(held.remove(name)));
        }

        private boolean discard(String name) {
            return engine.accessEvenIfClosed(() -> {
                release(held.remove(name));
                return true;
            });
        }

        @Override
        public Set<Entry<String, @Nullable Object>> entrySet() {
            return new AbstractSet<>() {
                @Override
                public int size() {
                    return engine.accessEvenIfClosed(held::size);
                }

                @Override
                public Iterator<Entry<String, @Nullable Object>> iterator() {
                    return new Entries(engine.accessEvenIfClosed(() -> List.copyOf(held.keySet()))
                            .iterator());
                }
            };
        }

        /** Goes through the names that there were at its start. */
        private final class Entries implements Iterator<Entry<String, @Nullable Object>> {
            private final Iterator<String> names;
            private @Nullable String last;

            Entries(Iterator<String> names) {
                this.names = names;
            }

            @Override
            public boolean hasNext() {
                return names.hasNext();
            }

            @Override
            public Entry<String, @Nullable Object> next() {
                last = names.next();
                return new Variable(last);
            }

            @Override
            public void remove() {
                if (last == null) {
                    throw new IllegalStateException("there is no entry to remove");
                }
                discard(last);
                last = null;
            }
        }

        /** It copies the value only if that is asked for. */
        private final class Variable implements Entry<String, @Nullable Object> {
            private final String name;

            Variable(String name) {
                this.name = name;
            }

            @Override
            public String getKey() {
                return name;
            }

            @Override
            public @Nullable Object getValue() {
                return get(name);
            }

            @Override
            public @Nullable Object setValue(@Nullable Object value) {
                return put(name, value);
            }

            @Override
            public boolean equals(@Nullable Object other) {
                return new SimpleEntry<>(this).equals(other);
            }

            @Override
            public int hashCode() {
                return new SimpleEntry<>(this).hashCode();
            }

            @Override
            public String toString() {
                return name + "=" + getValue();
            }
        }
    }
}
