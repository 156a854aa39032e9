package dev.fairway.codegen.buffer;

import dev.fairway.codegen.object.LinkRules;
import dev.fairway.ir.graph.VectorConstant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.MapCursor;

/** The constants and jump tables of one function, which follow its instructions. */
public final class ConstantPool {
    private static final int TABLE_ENTRY_SIZE = 4;

    private record Table(CodeLabel start, Supplier<List<CodeLabel>> targets) {}

    // By their 64-bit words.
    private final EconomicMap<List<Long>, CodeLabel> vectors = EconomicMap.create();
    private final EconomicMap<List<Long>, CodeLabel> words = EconomicMap.create();
    private final List<Table> tables = new ArrayList<>();

    /** Returns the place of eight bytes, whose start also serves as any narrower constant. */
    public CodeLabel word(long bits) {
        return entry(words, List.of(bits));
    }

    /** Returns the place of sixteen aligned bytes that hold the given eight twice. */
    public CodeLabel vector(long bits) {
        return entry(vectors, List.of(bits, bits));
    }

    /** Returns the place of a vector, which is aligned to sixteen bytes. */
    public CodeLabel vector(VectorConstant constant) {
        List<Long> content = new ArrayList<>();
        for (int i = 0; i < constant.type().bits() / Long.SIZE; i++) {
            content.add(constant.word(i));
        }
        return entry(vectors, content);
    }

    private static CodeLabel entry(EconomicMap<List<Long>, CodeLabel> entries, List<Long> content) {
        return entries.computeIfAbsent(content, unused -> new CodeLabel());
    }

    /** Returns the place of a table of 32-bit distances, from that place to each target. They are asked for last. */
    public CodeLabel jumpTable(Supplier<List<CodeLabel>> targets) {
        Table table = new Table(new CodeLabel(), targets);
        tables.add(table);
        return table.start;
    }

    /** Appends everything, the most strictly aligned first. */
    public void writeTo(CodeBuffer code, LinkRules rules) {
        if (vectors.isEmpty() && words.isEmpty() && tables.isEmpty()) {
            return;
        }
        code.align(CodeBuffer.ALIGNMENT, (buffer, count) -> {
            for (int i = 0; i < count; i++) {
                buffer.put(rules.padding());
            }
        });
        writeEntries(code, vectors);
        writeEntries(code, words);
        for (Table table : tables) {
            code.bind(table.start);
            List<CodeLabel> targets = table.targets.get();
            for (int i = 0; i < targets.size(); i++) {
                code.refer(rules.dataRelocation(true), targets.get(i), (long) i * TABLE_ENTRY_SIZE);
                code.put(TABLE_ENTRY_SIZE, 0);
            }
        }
    }

    private static void writeEntries(CodeBuffer code, EconomicMap<List<Long>, CodeLabel> entries) {
        MapCursor<List<Long>, CodeLabel> entry = entries.getEntries();
        while (entry.advance()) {
            code.bind(entry.getValue());
            for (long word : entry.getKey()) {
                code.put(Long.BYTES, word);
            }
        }
    }
}
