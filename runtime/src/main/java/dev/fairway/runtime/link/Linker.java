package dev.fairway.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.elf.ElfWriter;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.ObjectSymbol;
import dev.fairway.codegen.object.Relocation;
import dev.fairway.codegen.object.RelocationKind;
import dev.fairway.codegen.object.Section;
import dev.fairway.codegen.object.Section.Kind;
import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.GdbRegistration;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns object code into the bytes of an image. It first gathers the sections into {@linkplain Part parts}, with a far
 * jump or a table entry for each import that may be out of reach; once the parts have addresses, it relocates them.
 */
final class Linker {
    private static final int STUB_ALIGNMENT = 16;

    private final ObjectCode code;
    private final Map<String, Long> imports;
    private final Map<String, Integer> stubs = new HashMap<>();
    private final Map<String, Integer> tableEntries = new HashMap<>();
    private final Map<Section, Integer> sectionOffsets = new HashMap<>();
    private final int[] sizes = new int[Part.ALL.size()];
    private final int[] alignments = new int[Part.ALL.size()];
    private final long[] addresses = new long[Part.ALL.size()];

    private final List<PatchSites.Site> patchSites = new ArrayList<>(0);
    private final boolean isDebugged;

    Linker(ObjectCode code, ToLongFunction<String> libraries, boolean isDebugged) {
        this.isDebugged = isDebugged;
        this.code = code;
        this.imports = Imports.resolve(code, libraries);
        addStubsAndTable();
        gatherSections();
    }

    private void addStubsAndTable() {
        for (Section section : code.sections()) {
            for (Relocation relocation : List.copyOf(section.relocations())) {
                RelocationKind.Reach reach = relocation.kind().reach();
                if (reach == RelocationKind.Reach.TABLE_ENTRY) {
                    tableEntries.computeIfAbsent(relocation.symbol(), this::addTableEntry);
                } else if (reach == RelocationKind.Reach.CALL && imports.containsKey(relocation.symbol())) {
                    stubs.computeIfAbsent(relocation.symbol(), this::addStub);
                }
            }
        }
    }

    private int addTableEntry(String symbol) {
        Section table = code.section(Kind.RELOCATED_CONSTANTS);
        int offset = table.append(new byte[0], Long.BYTES, Long.BYTES);
        table.relocate(offset, code.rules().dataRelocation(false), symbol, 0);
        return offset;
    }

    private int addStub(String symbol) {
        byte[] jump = code.rules().farJump(requireNonNull(imports.get(symbol)));
        return code.section(Kind.CODE).append(jump, jump.length, STUB_ALIGNMENT);
    }

    private void gatherSections() {
        for (Section section : code.sections()) {
            if (section.isEmpty()) {
                continue;
            }
            int part = Part.of(section.kind()).ordinal();
            long start = Section.alignUp(sizes[part], section.alignment());
            if (start + section.size() > Section.MAX_SIZE) {
                throw Section.tooLarge();
            }
            sectionOffsets.put(section, (int) start);
            sizes[part] = Math.max(1, (int) start + section.size()); // Data of no size still needs an address.
            alignments[part] = Math.max(alignments[part], section.alignment());
        }
    }

    boolean isDebugged() {
        return isDebugged;
    }

    LinkRules rules() {
        return code.rules();
    }

    /** Returns zero for a part that the image does not have. */
    int size(Part part) {
        return sizes[part.ordinal()];
    }

    int alignment(Part part) {
        return alignments[part.ordinal()];
    }

    long codeBytes() {
        return (long) size(Part.HOT) + size(Part.COLD);
    }

    /** Fixes the addresses, which all that follows needs. */
    void placeAt(List<Extent> blocks) {
        blocks.forEach(block -> addresses[block.part().ordinal()] = block.address());
    }

    /** Writes a part into a buffer of zeros. */
    void write(Part part, ByteBuffer bytes) {
        for (Section section : code.sections()) {
            if (Part.of(section.kind()) != part) {
                continue;
            }
            int start = sectionOffsets.getOrDefault(section, 0);
            section.copyTo(bytes, start);
            for (Relocation relocation : section.relocations()) {
                long place = addressOf(section) + relocation.offset();
                long value = standIn(relocation, place) + relocation.addend();
                if (relocation.kind().reach() == RelocationKind.Reach.ASSUMPTION) {
                    patchSites.add(new PatchSites.Site(place, value));
                    continue;
                }
                if (!relocation.kind().fits(place, value)) {
                    throw new FairwayException("'" + relocation.symbol() + "' is too far for a relative reference");
                }
                relocation.kind().apply(bytes, start + relocation.offset(), place, value);
            }
            for (Section.Reference reference : section.references()) {
                long place = addressOf(section) + reference.offset();
                long value = addressOf(reference.target()) + reference.addend();
                if (!reference.kind().fits(place, value)) {
                    throw new FairwayException("the program has too much code for a branch to reach its cold part");
                }
                reference.kind().apply(bytes, start + reference.offset(), place, value);
            }
        }
    }

    /** Returns those in the parts that have been written. */
    List<PatchSites.Site> patchSites() {
        return patchSites;
    }

    /** Returns the address that a relocation takes for its symbol. */
    private long standIn(Relocation relocation, long place) {
        String name = relocation.symbol();
        ObjectSymbol symbol = code.symbol(name);
        long own = symbol == null ? requireNonNull(imports.get(name)) : addressOf(symbol);
        return switch (relocation.kind().reach()) {
            case DIRECT, ASSUMPTION -> own;
            case THREAD_ENTRY -> throw new IllegalStateException(name + " should have been reached through a call");
            case TABLE_ENTRY ->
                addressOf(code.section(Kind.RELOCATED_CONSTANTS)) + requireNonNull(tableEntries.get(name));
            case CALL ->
                stubs.containsKey(name) && !relocation.kind().fits(place, own + relocation.addend())
                        ? addressOf(code.section(Kind.CODE)) + stubs.get(name)
                        : own;
        };
    }

    /** Returns the address of each name that the image defines or imports. */
    Map<String, Long> addresses() {
        Map<String, Long> all = new HashMap<>(imports);
        code.symbols().forEach(symbol -> all.put(symbol.name(), addressOf(symbol)));
        return all;
    }

    /** Returns the functions and their cold parts, in the order of their addresses. */
    List<Image.Function> functions() {
        List<Image.Function> functions = new ArrayList<>();
        for (ObjectCode.PlacedPart part : code.placedParts()) {
            ObjectSymbol symbol = part.symbol();
            functions.add(new Image.Function(
                    symbol.name(), addressOf(symbol), (int) symbol.size(), part.instructionBytes(), part.frames()));
        }
        Collections.sort(functions);
        return List.copyOf(functions);
    }

    /** Tells gdb of the code, if that was asked for. */
    @Nullable
    GdbRegistration register() {
        return isDebugged ? GdbRegistration.of(ElfWriter.describeLoaded(code, this::addressOf), Routines::empty) : null;
    }

    private long addressOf(ObjectSymbol symbol) {
        return addressOf(symbol.section()) + symbol.offset();
    }

    private long addressOf(Section section) {
        return addresses[Part.of(section.kind()).ordinal()] + sectionOffsets.getOrDefault(section, 0);
    }
}
