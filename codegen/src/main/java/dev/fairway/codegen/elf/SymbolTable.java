package dev.fairway.codegen.elf;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.object.MappingSymbols;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.ObjectSymbol;
import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An object's symbols, in the order that ELF demands: the null symbol, the sections and the internal definitions, and
 * then what other objects can see. Imports are added as relocations ask for them.
 */
final class SymbolTable {
    static final int ENTRY_BYTES = 24;

    private static final int STB_LOCAL = 0;
    private static final int STB_GLOBAL = 1;
    private static final int STB_WEAK = 2;
    private static final int STT_NOTYPE = 0;
    private static final int STT_OBJECT = 1;
    private static final int STT_FUNC = 2;
    private static final int STT_SECTION = 3;
    private static final int STT_TLS = 6;
    private static final int STV_DEFAULT = 0;
    private static final int STV_HIDDEN = 2;
    private static final int STV_PROTECTED = 3;
    private static final int SHN_UNDEF = 0;
    private static final int SHN_COMMON = 0xFFF2;

    private record Entry(int name, int binding, int type, int visibility, int section, long value, long size) {}

    private final ObjectCode code;
    private final Map<Section, Integer> sectionIndices = new HashMap<>();
    private final StringTable names = new StringTable();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Integer> indices = new HashMap<>();
    private final int firstVisible;

    /** Takes the sections that symbols lie in, which must be the file's first, in this order. */
    SymbolTable(ObjectCode code, List<Section> sections) {
        this.code = code;
        sections.forEach(section -> sectionIndices.put(section, sectionIndices.size() + 1));
        entries.add(new Entry(0, STB_LOCAL, STT_NOTYPE, STV_DEFAULT, SHN_UNDEF, 0, 0));
        for (Section section : sections) {
            entries.add(new Entry(0, STB_LOCAL, STT_SECTION, STV_DEFAULT, indexOf(section), 0, 0));
        }
        defineAll(true);
        code.coldParts().forEach(this::describe);
        code.rules().mappingSymbols().ifPresent(this::markInstructionsAndData);
        firstVisible = entries.size();
        defineAll(false);
    }

    private void markInstructionsAndData(MappingSymbols marks) {
        int instructions = names.add(marks.instructions());
        int data = names.add(marks.data());
        for (ObjectCode.PlacedPart part : code.placedParts()) {
            mark(instructions, part.symbol(), 0);
            if (part.instructionBytes() < part.symbol().size()) {
                mark(data, part.symbol(), part.instructionBytes());
            }
        }
    }

    private void mark(int name, ObjectSymbol part, int offset) {
        entries.add(new Entry(
                name, STB_LOCAL, STT_NOTYPE, STV_DEFAULT, indexOf(part.section()), part.offset() + offset, 0));
    }

    private void defineAll(boolean internal) {
        for (ObjectSymbol symbol : code.symbols()) {
            if ((symbol.linkage() == Linkage.INTERNAL) == internal) {
                indices.put(symbol.name(), entries.size());
                describe(symbol);
            }
        }
    }

    private void describe(ObjectSymbol symbol) {
        int binding = switch (symbol.linkage().binding()) {
            case LOCAL -> STB_LOCAL;
            case WEAK -> STB_WEAK;
            case COMMON, STRONG -> STB_GLOBAL;
        };
        int visibility = switch (symbol.linkage().visibility()) {
            case DEFAULT -> STV_DEFAULT;
            case PROTECTED -> STV_PROTECTED;
            case HIDDEN -> STV_HIDDEN;
        };
        Definition definition = code.unit().definition(symbol.name());
        int type = symbol.section().kind().isCode() && !(definition instanceof DataDefinition)
                ? STT_FUNC
                : symbol.section().kind().isThreadLocal() ? STT_TLS : STT_OBJECT;
        int name = addName(symbol.name(), binding);
        entries.add(
                definition instanceof DataDefinition data && data.linkage().binding() == Linkage.Binding.COMMON
                        ? new Entry(name, binding, type, visibility, SHN_COMMON, data.alignment(), data.size())
                        : new Entry(
                                name,
                                binding,
                                type,
                                visibility,
                                indexOf(symbol.section()),
                                symbol.offset(),
                                symbol.size()));
    }

    private int addName(String name, int binding) {
        if (name.isEmpty() && binding != STB_LOCAL) {
            throw new FairwayException("a symbol that other objects can see needs a name");
        }
        return names.add(name);
    }

    /** Returns the index of a section's header, which is also that of its symbol. */
    int indexOf(Section section) {
        return requireNonNull(sectionIndices.get(section));
    }

    int indexOf(String name) {
        Integer index = indices.get(name);
        return index != null ? index : addImport(name);
    }

    private int addImport(String name) {
        indices.put(name, entries.size());
        int binding = code.environment().weakImports().contains(name) ? STB_WEAK : STB_GLOBAL;
        int visibility = code.environment().hiddenImports().contains(name) ? STV_HIDDEN : STV_DEFAULT;
        int type = code.unit().isThreadLocal(name) ? STT_TLS : STT_NOTYPE;
        entries.add(new Entry(addName(name, binding), binding, type, visibility, SHN_UNDEF, 0, 0));
        return entries.size() - 1;
    }

    int firstVisible() {
        return firstVisible;
    }

    byte[] names() {
        return names.toBytes();
    }

    byte[] toBytes() {
        ByteBuffer table = ByteBuffer.allocate(entries.size() * ENTRY_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (Entry entry : entries) {
            table.putInt(entry.name())
                    .put((byte) (entry.binding() << 4 | entry.type()))
                    .put((byte) entry.visibility())
                    .putShort((short) entry.section())
                    .putLong(entry.value())
                    .putLong(entry.size());
        }
        return table.array();
    }
}
