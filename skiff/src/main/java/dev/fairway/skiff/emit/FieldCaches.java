package dev.fairway.skiff.emit;

import dev.fairway.ir.builder.Global;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.skiff.layout.Shapes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one script knows of {@link Shapes}: for each name of a field, tables that are indexed by shape. An entry is
 * written only once, so hot code that has seen one shape takes it as a constant, and other code needs a load but no
 * search.
 */
public final class FieldCaches {
    /**
     * Any further names are searched for each time, so that a generated script does not fill the memory with tables.
     */
    private static final int MAX_NAMES = 1024;

    private final Script script;
    private final Map<String, Global> slots = new HashMap<>();
    private final Map<String, Global> successors = new HashMap<>();
    private final Map<Integer, List<String>> literals = new HashMap<>();

    FieldCaches(Script script) {
        this.script = script;
    }

    public boolean hasRoomFor(String name) {
        return slots.size() < MAX_NAMES || slots.containsKey(name);
    }

    /** Returns the table of {@linkplain Shapes#FIRST_SLOT slots}, which are u8. */
    public Symbol slots(String name) {
        return slots.computeIfAbsent(name, unused -> table("field.slots", Byte.BYTES));
    }

    /** Returns the table for {@link Callbacks#EXTEND_SHAPE}. */
    public Symbol successors(String name) {
        return successors.computeIfAbsent(name, unused -> table("field.successors", Short.BYTES));
    }

    private Global table(String name, int entryBytes) {
        return script.program
                .global(script.unique(name), (long) Shapes.MAX_COUNT * entryBytes, Long.BYTES)
                .internal();
    }

    public void noteLiteral(int shape, List<String> keys) {
        literals.put(shape, keys);
    }

    /**
     * Enters the shapes of the script's own literals, so that the search for those never runs, and is left out of hot
     * code.
     */
    public void prefill() {
        int count =
                literals.keySet().stream().mapToInt(shape -> shape + 1).max().orElse(0);
        slots.forEach((name, table) -> {
            byte[] entries = new byte[count];
            literals.forEach((shape, keys) -> entries[shape] = (byte) (Shapes.FIRST_SLOT + keys.indexOf(name)));
            table.putBytes(0, entries);
        });
    }
}
