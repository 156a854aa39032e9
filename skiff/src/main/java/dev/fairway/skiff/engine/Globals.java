package dev.fairway.skiff.engine;

import static java.util.Objects.requireNonNull;

import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Slots;
import dev.fairway.skiff.layout.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names of the variables that scripts share. A name keeps its slot as long as it is declared, or a script that uses
 * it is loaded.
 */
final class Globals {
    /** One name. */
    static final class Global {
        final String name;
        final Slot slot;
        boolean isDeclared;
        private int users;

        private Global(String name, Slot slot) {
            this.name = name;
            this.slot = slot;
        }
    }

    private final Slots slots;
    private final Tag initial;
    private final Map<String, Global> byName = new HashMap<>();
    private final List<@Nullable Global> byNumber = new ArrayList<>();

    /** Takes what a new global holds. */
    Globals(Slots slots, Tag initial) {
        this.slots = slots;
        this.initial = initial;
    }

    @Nullable
    Global declared(String name) {
        Global global = byName.get(name);
        return global != null && global.isDeclared ? global : null;
    }

    Global get(int number) {
        return requireNonNull(byNumber.get(number));
    }

    /** Begins a use, which {@link #release} ends. */
    Global acquire(String name) {
        Global global = byName.computeIfAbsent(name, this::add);
        global.users++;
        return global;
    }

    private Global add(String name) {
        Global global = new Global(name, slots.allocate());
        global.slot.set(initial, 0);
        while (byNumber.size() <= global.slot.number()) {
            byNumber.add(null);
        }
        byNumber.set(global.slot.number(), global);
        return global;
    }

    void release(Global global) {
        if (--global.users == 0 && !global.isDeclared) {
            byName.remove(global.name);
            byNumber.set(global.slot.number(), null);
            slots.free(global.slot);
        }
    }

    void remove(String name) {
        Global global = acquire(name);
        global.isDeclared = false;
        global.slot.set(initial, 0);
        release(global);
    }
}
