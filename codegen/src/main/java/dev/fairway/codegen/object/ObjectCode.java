package dev.fairway.codegen.object;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.object.Section.Kind;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.layout.FunctionOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A unit's functions and data, sorted into sections: functions by call affinity, and data in input order. No address is
 * known yet: an object file or the JIT takes it from here.
 */
public final class ObjectCode {
    /** The size of the field, just below a function, that holds the distance from there to its companion. */
    public static final int COMPANION_FIELD_BYTES = 4;

    private static final byte[] NO_BYTES = {};

    /** Suits the instructions of every target. */
    private static final int COLD_PART_ALIGNMENT = 4;

    /** What is kept free, of the range of a jump, for the stubs and veneers that a loader or a linker adds. */
    private static final int ROOM_FOR_FAR_JUMPS = 1 << 20;

    /** The main or the cold part of a function in its section. Constants may follow its instructions. */
    public record PlacedPart(ObjectSymbol symbol, int instructionBytes, FrameInfo frames) {}

    private final LinkRules rules;
    private final Unit unit;
    private final Map<Kind, Section> sections = new EnumMap<>(Kind.class);
    private final Map<String, Section> namedSections = new LinkedHashMap<>();

    private final Section commons = new Section(Kind.ZEROS, (byte) 0);
    private final Map<String, ObjectSymbol> symbols = new LinkedHashMap<>();
    private final List<ObjectSymbol> coldParts = new ArrayList<>();
    private final List<PlacedPart> placedParts = new ArrayList<>();

    private ObjectCode(LinkRules rules, Unit unit) {
        this.rules = rules;
        this.unit = unit;
        for (Kind kind : Kind.values()) {
            sections.put(kind, new Section(kind, kind.isCode() ? rules.padding() : 0));
        }
    }

    /**
     * Lays out a unit.
     *
     * @param functions the code of the unit's functions
     * @param companions for some functions, a symbol that can be found at run time from that function's address
     */
    public static ObjectCode of(
            Unit unit, List<CompiledFunction> functions, Map<String, String> companions, LinkRules rules) {
        ObjectCode code = new ObjectCode(rules, unit);
        Map<String, CompiledFunction> inNamedSections = new HashMap<>();
        for (int index : orderOf(functions)) {
            CompiledFunction function = functions.get(index);
            FunctionDefinition definition = (FunctionDefinition) requireNonNull(unit.definition(function.name()));
            if (definition.section() == null) {
                code.addFunction(function, definition, companions.get(function.name()));
            } else {
                inNamedSections.put(function.name(), function);
            }
        }
        code.makeNamedSections();
        // The symbol that ends a section stays behind the functions that lowering has added to it.
        List<Definition> definitions = new ArrayList<>(unit.definitions());
        definitions.sort(
                Comparator.comparing(definition -> definition.name().equals("__stop_" + definition.section())));
        for (Definition definition : definitions) {
            if (definition instanceof DataDefinition data) {
                code.addData(data);
            } else if (definition instanceof FunctionDefinition function && function.section() != null) {
                code.addFunction(
                        requireNonNull(inNamedSections.get(function.name())),
                        function,
                        companions.get(function.name()));
            }
        }
        code.requireWithinReach();
        unit.aliases().forEach(code::addAlias);
        return code;
    }

    /** A section that the program names allows the most that any of its data needs. */
    private void makeNamedSections() {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        for (Definition definition : unit.definitions()) {
            String name = definition.section();
            if (name != null) {
                Kind kind = definition instanceof DataDefinition data ? kindOf(data) : Kind.CODE;
                kinds.merge(
                        name,
                        kind == Kind.ZEROS && !name.startsWith(".bss") ? Kind.VARIABLES : kind,
                        (one, other) -> join(name, one, other));
            }
        }
        kinds.forEach(
                (name, kind) -> namedSections.put(name, new Section(kind, name, kind.isCode() ? rules.padding() : 0)));
    }

    private static Kind join(String section, Kind one, Kind other) {
        Kind first = one.compareTo(other) < 0 ? one : other;
        Kind last = first == one ? other : one;
        if (first == Kind.CODE && last.compareTo(Kind.CONSTANTS) > 0) {
            throw new FairwayException("the section '" + section + "' would hold both code and data that is written");
        }
        return first == Kind.CODE || first == last ? first : last == Kind.ZEROS ? Kind.VARIABLES : last;
    }

    private Section sectionOf(Definition definition, Kind usual) {
        return definition.section() == null ? section(usual) : requireNonNull(namedSections.get(definition.section()));
    }

    /** No linker puts a veneer inside a section, so every jump must be able to cross all the code. */
    private void requireWithinReach() {
        long limit = rules.branchReach() - ROOM_FOR_FAR_JUMPS;
        long bytes = 0;
        for (Section section : sections()) {
            bytes += section.kind().isCode() ? section.size() : 0;
        }
        if (bytes > limit) {
            throw new FairwayException("the program's code is larger than the limit of " + (limit >> 20) + " MiB for "
                    + rules.architecture() + "; compile it in several parts");
        }
    }

    /** A cold function is left out of the affinities, as it will lie elsewhere. */
    private static int[] orderOf(List<CompiledFunction> functions) {
        Map<String, Integer> warm = new HashMap<>();
        int[] sizes = new int[functions.size()];
        double[] heats = new double[functions.size()];
        for (int i = 0; i < sizes.length; i++) {
            CompiledFunction function = functions.get(i);
            sizes[i] = function.bytes().length;
            heats[i] = function.usage().heat();
            if (!function.usage().isCold()) {
                warm.put(function.name(), i);
            }
        }
        List<FunctionOrder.Calls> calls = new ArrayList<>();
        for (CompiledFunction function : functions) {
            Integer caller = warm.get(function.name());
            function.usage().calls().forEach((name, count) -> {
                Integer callee = warm.get(name);
                if (caller != null && callee != null) {
                    calls.add(new FunctionOrder.Calls(caller, callee, count));
                }
            });
        }
        return FunctionOrder.of(sizes, heats, calls);
    }

    private void addFunction(CompiledFunction function, FunctionDefinition definition, @Nullable String companion) {
        Section code = sectionOf(definition, function.usage().isCold() ? Kind.COLD_CODE : Kind.CODE);
        int alignment = Math.max(function.alignment(), definition.alignment());
        if (function.usage().isCold() && function.instructionBytes() == function.bytes().length) {
            alignment = Math.max(COLD_PART_ALIGNMENT, definition.alignment()); // It has no constants to align.
        }
        if (companion != null) {
            int room = Math.max(alignment, COMPANION_FIELD_BYTES);
            int field = code.append(NO_BYTES, room, room) + room - COMPANION_FIELD_BYTES;
            code.relocate(field, rules.dataRelocation(true), companion, 0);
        }
        int start = code.append(function.bytes(), function.bytes().length, alignment);
        ObjectSymbol main =
                new ObjectSymbol(function.name(), definition.linkage(), code, start, function.bytes().length);
        symbols.put(function.name(), main);
        placedParts.add(new PlacedPart(
                main, function.instructionBytes(), function.main().frames()));
        ObjectSymbol cold = main;
        byte[] coldBytes = function.cold().bytes();
        if (coldBytes.length > 0) {
            Section region = sectionOf(definition, Kind.COLD_CODE);
            int coldStart = region.append(coldBytes, coldBytes.length, COLD_PART_ALIGNMENT);
            cold = new ObjectSymbol(function.name() + ".cold", Linkage.INTERNAL, region, coldStart, coldBytes.length);
            coldParts.add(cold);
            placedParts.add(
                    new PlacedPart(cold, coldBytes.length, function.cold().frames()));
            relocate(function.cold(), cold, main);
        }
        relocate(function.main(), main, cold);
    }

    /** The parts of a function refer to each other by section, since a linker may bind its name to another. */
    private static void relocate(CompiledFunction.Part part, ObjectSymbol place, ObjectSymbol otherPart) {
        Section code = place.section();
        int start = (int) place.offset();
        for (Relocation relocation : part.relocations()) {
            code.relocate(start + relocation.offset(), relocation.kind(), relocation.symbol(), relocation.addend());
        }
        for (CompiledFunction.Crossing crossing : part.crossings()) {
            long addend = otherPart.offset() + crossing.addend();
            code.refer(start + crossing.offset(), crossing.kind(), otherPart.section(), addend);
        }
    }

    private void addData(DataDefinition data) {
        Section section = data.linkage().binding() == Linkage.Binding.COMMON ? commons : sectionOf(data, kindOf(data));
        byte[] content =
                section.kind() == Kind.ZEROS || section.kind() == Kind.THREAD_ZEROS ? NO_BYTES : data.content();
        int start = section.append(content, data.size(), data.alignment());
        for (DataDefinition.Reference reference : data.references()) {
            RelocationKind kind = rules.dataRelocation(reference.relative());
            section.relocate(start + reference.offset(), kind, reference.symbol(), reference.addend());
        }
        symbols.put(data.name(), new ObjectSymbol(data.name(), data.linkage(), section, start, data.size()));
    }

    private Kind kindOf(DataDefinition data) {
        if (unit.isThreadLocal(data.name())) {
            return data.isZero() ? Kind.THREAD_ZEROS : Kind.THREAD_VARIABLES;
        }
        if (data.constant()) {
            boolean holdsAddresses = data.references().stream().anyMatch(reference -> !reference.relative());
            return holdsAddresses ? Kind.RELOCATED_CONSTANTS : Kind.CONSTANTS;
        }
        return data.isZero() ? Kind.ZEROS : Kind.VARIABLES;
    }

    private void addAlias(Alias alias) {
        ObjectSymbol target = requireNonNull(symbols.get(alias.target()));
        long offset = target.offset() + alias.offset();
        long size = Math.max(0, Math.min(target.size(), target.size() - alias.offset()));
        symbols.put(alias.name(), new ObjectSymbol(alias.name(), alias.linkage(), target.section(), offset, size));
    }

    public LinkRules rules() {
        return rules;
    }

    public Unit unit() {
        return unit;
    }

    public Unit.Environment environment() {
        return unit.environment();
    }

    public Section section(Kind kind) {
        return requireNonNull(sections.get(kind));
    }

    /** Returns one section of each kind, empty ones included, then those with names, and last the {@link #commons}. */
    public List<Section> sections() {
        List<Section> all = new ArrayList<>(sections.values());
        all.addAll(namedSections.values());
        all.add(commons);
        return all;
    }

    /** Returns the room for common data, which an object file leaves to the linker. */
    public Section commons() {
        return commons;
    }

    public List<ObjectSymbol> symbols() {
        return List.copyOf(symbols.values());
    }

    /** Returns the cold parts of functions. Their names are only for tools to show: nothing refers to them. */
    public List<ObjectSymbol> coldParts() {
        return List.copyOf(coldParts);
    }

    /** Returns the parts of all functions. */
    public List<PlacedPart> placedParts() {
        return List.copyOf(placedParts);
    }

    /** Returns the place of a name; null for an import. */
    public @Nullable ObjectSymbol symbol(String name) {
        return symbols.get(name);
    }
}
