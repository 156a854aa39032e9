package dev.fairway.codegen.elf;

import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.ObjectSymbol;
import dev.fairway.codegen.object.Relocation;
import dev.fairway.codegen.object.RelocationKind;
import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit.Hook;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes object code as a relocatable file: the file header, each section's content, and the section headers. The
 * program's sections come first, then the symbol table, and after it the relocations, which refer to both.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is freshly allocated.
public final class ElfWriter {
    /** The magic number, then: 64 bits, little-endian, version 1. */
    private static final byte[] IDENTITY = {0x7F, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    private static final short ET_REL = 1;
    private static final short FILE_HEADER_BYTES = 64;
    private static final short SECTION_HEADER_BYTES = 64;
    private static final int RELOCATION_BYTES = 24;
    private static final int SHN_LORESERVE = 0xFF00;

    private static final String UNWIND_TABLE = ".eh_frame";

    private static final int SHT_PROGBITS = 1;
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_STRTAB = 3;
    private static final int SHT_RELA = 4;
    private static final int SHT_NOTE = 7;
    private static final int SHT_NOBITS = 8;
    private static final int SHT_INIT_ARRAY = 14;
    private static final int SHT_FINI_ARRAY = 15;

    private static final int SHF_WRITE = 1;
    private static final int SHF_ALLOC = 2;
    private static final int SHF_EXECINSTR = 4;
    private static final int SHF_INFO_LINK = 0x40;
    private static final int SHF_TLS = 0x400;

    /** Keeps a section from the linker's garbage collection, in a file that has {@link #ELFOSABI_GNU}. */
    private static final int SHF_GNU_RETAIN = 1 << 21;

    private static final int EI_OSABI = 7;
    private static final byte ELFOSABI_GNU = 3;
    private static final int NT_GNU_PROPERTY_TYPE_0 = 5;

    /** A section with its header. What {@code link} and {@code info} mean depends on the type. */
    private record Part(String name, int type, int flags, Section content, int link, int info, int entryBytes) {
        Part(String name, int type, int flags, Section content) {
            this(name, type, flags, content, 0, 0, 0);
        }

        int bytesInFile() {
            return type == SHT_NOBITS ? 0 : content.size();
        }
    }

    private final ObjectCode code;

    /** The file's sections from index 1 on. */
    private final List<Part> parts = new ArrayList<>();

    private final Set<Section> retained = new HashSet<>();

    /** Where each section has been loaded; null for a file that is still to be linked. */
    private final @Nullable ToLongFunction<Section> addresses;

    private ElfWriter(ObjectCode code, @Nullable ToLongFunction<Section> addresses) {
        this.addresses = addresses;
        this.code = code;
        for (String name : code.environment().kept()) {
            ObjectSymbol symbol = code.symbol(name);
            if (symbol != null) {
                retained.add(symbol.section());
            }
        }
    }

    public static byte[] write(ObjectCode code, boolean withDebugInfo) {
        return new ElfWriter(code, null).write(withDebugInfo);
    }

    /** Describes code that has been loaded, for a debugger: its sections have addresses, and no content. */
    public static byte[] describeLoaded(ObjectCode code, ToLongFunction<Section> addresses) {
        return new ElfWriter(code, addresses).write(true);
    }

    private byte[] write(boolean withDebugInfo) {
        List<Section> sections = new ArrayList<>(code.sections());
        sections.removeIf(section -> section.isEmpty() || section == code.commons());
        sections.forEach(section -> parts.add(partFor(section)));
        if (withDebugInfo && !code.placedParts().isEmpty()) {
            DebugInfo.of(code).forEach((name, section) -> {
                sections.add(section);
                parts.add(new Part(name, SHT_PROGBITS, 0, section));
            });
        }
        addHooks(".init_array", SHT_INIT_ARRAY, code.environment().constructors());
        addHooks(".fini_array", SHT_FINI_ARRAY, code.environment().destructors());
        if (!code.placedParts().isEmpty()) {
            parts.add(new Part(UNWIND_TABLE, SHT_PROGBITS, addresses == null ? SHF_ALLOC : 0, UnwindTable.of(code)));
        }
        parts.add(new Part(".note.GNU-stack", SHT_PROGBITS, 0, table(new byte[0], 1)));
        addProtections();
        addSymbolsAndRelocations(new SymbolTable(code, sections));
        return assemble();
    }

    private Part partFor(Section section) {
        Part usual = usualPart(section);
        String name = Objects.requireNonNullElse(section.name(), usual.name());
        int flags = usual.flags() | (retained.contains(section) ? SHF_GNU_RETAIN : 0);
        int type = addresses != null ? SHT_NOBITS : name.startsWith(".note") ? SHT_NOTE : usual.type();
        return new Part(name, type, flags, section);
    }

    /** Adds a note with one property, of which a linker keeps the bits that all its objects have. */
    private void addProtections() {
        int bits = code.environment().protections().stream()
                .mapToInt(code.rules()::protectionBit)
                .sum();
        if (bits != 0) {
            ByteBuffer note = buffer(32).putInt(4).putInt(16).putInt(NT_GNU_PROPERTY_TYPE_0); // the sizes of both parts
            note.put(new byte[] {'G', 'N', 'U', 0});
            note.putInt(code.rules().protectionProperty()).putInt(Integer.BYTES).putInt(bits);
            parts.add(new Part(".note.gnu.property", SHT_NOTE, SHF_ALLOC, table(note.array(), Long.BYTES)));
        }
    }

    private static Part usualPart(Section section) {
        return switch (section.kind()) {
            case CODE -> new Part(".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, section);
            case COLD_CODE -> new Part(".text.unlikely", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, section);
            case CONSTANTS -> new Part(".rodata", SHT_PROGBITS, SHF_ALLOC, section);
            case RELOCATED_CONSTANTS -> new Part(".data.rel.ro", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE, section);
            case VARIABLES -> new Part(".data", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE, section);
            case ZEROS -> new Part(".bss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE, section);
            case THREAD_VARIABLES -> new Part(".tdata", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE | SHF_TLS, section);
            case THREAD_ZEROS -> new Part(".tbss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE | SHF_TLS, section);
        };
    }

    /** Adds an array of function addresses for each priority. The linker sorts them by the number in their names. */
    private void addHooks(String name, int type, List<Hook> hooks) {
        Map<Integer, Section> arrays = new TreeMap<>();
        for (Hook hook : hooks) {
            Section array = arrays.computeIfAbsent(
                    hook.priority(), priority -> new Section(Section.Kind.RELOCATED_CONSTANTS, (byte) 0));
            int offset = array.append(new byte[0], Long.BYTES, Long.BYTES);
            array.relocate(offset, code.rules().dataRelocation(false), hook.function(), 0);
        }
        arrays.forEach((priority, array) -> {
            String suffix = priority == Hook.DEFAULT_PRIORITY ? "" : String.format(Locale.ROOT, ".%05d", priority);
            parts.add(new Part(name + suffix, type, SHF_ALLOC | SHF_WRITE, array, 0, 0, Long.BYTES));
        });
    }

    private void addSymbolsAndRelocations(SymbolTable symbols) {
        int symbolsIndex = parts.size() + 1;
        List<Part> relocations = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            byte[] encoded = encodeRelocations(part.content(), symbols);
            if (encoded.length > 0 && part.type() != SHT_NOBITS) {
                Section entries = table(encoded, Long.BYTES);
                String name = ".rela" + part.name();
                relocations.add(
                        new Part(name, SHT_RELA, SHF_INFO_LINK, entries, symbolsIndex, i + 1, RELOCATION_BYTES));
            }
        }
        Section entries = table(symbols.toBytes(), Long.BYTES);
        int namesIndex = symbolsIndex + 1;
        parts.add(new Part(
                ".symtab", SHT_SYMTAB, 0, entries, namesIndex, symbols.firstVisible(), SymbolTable.ENTRY_BYTES));
        parts.add(new Part(".strtab", SHT_STRTAB, 0, table(symbols.names(), 1)));
        parts.addAll(relocations);
    }

    private byte[] encodeRelocations(Section section, SymbolTable symbols) {
        long count = (long) section.relocations().size() + section.references().size();
        ByteBuffer entries = buffer(count * RELOCATION_BYTES);
        for (Relocation relocation : section.relocations()) {
            ObjectSymbol defined = code.symbol(relocation.symbol());
            long symbol = symbols.indexOf(relocation.symbol());
            long addend = relocation.addend();
            // In a shared library, some linkers refuse a direct reference to any exported symbol, even a protected one.
            if (defined != null
                    && defined.linkage() == Linkage.EXPORTED_DIRECT
                    && relocation.kind().reach() == RelocationKind.Reach.DIRECT) {
                symbol = symbols.indexOf(defined.section());
                addend += defined.offset();
            }
            putRelocation(entries, relocation.offset(), symbol, relocation.kind(), addend);
        }
        for (Section.Reference reference : section.references()) {
            int symbol = symbols.indexOf(reference.target());
            putRelocation(entries, reference.offset(), symbol, reference.kind(), reference.addend());
        }
        return entries.array();
    }

    private static void putRelocation(ByteBuffer entries, int offset, long symbol, RelocationKind kind, long addend) {
        entries.putLong(offset).putLong(symbol << Integer.SIZE | kind.elfType()).putLong(addend);
    }

    private byte[] assemble() {
        StringTable sectionNames = new StringTable();
        IntList nameOffsets = new IntList();
        parts.forEach(part -> nameOffsets.add(sectionNames.add(part.name())));
        nameOffsets.add(sectionNames.add(".shstrtab"));
        parts.add(new Part(".shstrtab", SHT_STRTAB, 0, table(sectionNames.toBytes(), 1)));
        if (parts.size() + 1 >= SHN_LORESERVE) {
            throw new FairwayException("the program has too many sections, or priorities of constructors");
        }

        long[] offsets = new long[parts.size()];
        long end = FILE_HEADER_BYTES;
        for (int i = 0; i < parts.size(); i++) {
            offsets[i] = end;
            end = Section.alignUp(end + parts.get(i).bytesInFile(), Long.BYTES);
        }
        ByteBuffer file = buffer(end + (parts.size() + 1L) * SECTION_HEADER_BYTES);
        putFileHeader(file, end);
        file.position((int) end + SECTION_HEADER_BYTES);
        for (int i = 0; i < parts.size(); i++) {
            putSectionHeader(file, parts.get(i), nameOffsets.get(i), offsets[i]);
            if (parts.get(i).bytesInFile() > 0) {
                parts.get(i).content().copyTo(file, (int) offsets[i]);
            }
        }
        return file.array();
    }

    private void putFileHeader(ByteBuffer file, long sectionHeaders) {
        file.put(IDENTITY).putShort(ET_REL).putShort((short) code.rules().elfMachine());
        if (!retained.isEmpty()) {
            file.put(EI_OSABI, ELFOSABI_GNU);
        }
        file.putInt(1); // version
        file.putLong(0).putLong(0); // no entry point and no program headers
        file.putLong(sectionHeaders).putInt(0); // no flags
        file.putShort(FILE_HEADER_BYTES).putShort((short) 0).putShort((short) 0);
        file.putShort(SECTION_HEADER_BYTES).putShort((short) (parts.size() + 1));
        file.putShort((short) parts.size()); // the last section holds the sections' names
    }

    /** The unwind table counts 32 bits from itself to the code, so it pretends to lie there. */
    private long addressOf(Part part) {
        if (addresses == null || (part.type() != SHT_NOBITS && !part.name().equals(UNWIND_TABLE))) {
            return 0;
        }
        return addresses.applyAsLong(
                part.type() == SHT_NOBITS
                        ? part.content()
                        : code.placedParts().get(0).symbol().section());
    }

    private void putSectionHeader(ByteBuffer file, Part part, int name, long offset) {
        file.putInt(name).putInt(part.type()).putLong(part.flags()).putLong(addressOf(part));
        file.putLong(offset).putLong(part.content().size());
        file.putInt(part.link()).putInt(part.info());
        file.putLong(part.content().alignment()).putLong(part.entryBytes());
    }

    private static Section table(byte[] bytes, int alignment) {
        Section section = new Section(Section.Kind.CONSTANTS, (byte) 0);
        section.append(bytes, bytes.length, alignment);
        return section;
    }

    private static ByteBuffer buffer(long size) {
        if (size > Section.MAX_SIZE) {
            throw Section.tooLarge();
        }
        return ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
