package dev.fairway.llvm.module;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.analysis.References;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.support.Printable;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.UnitLinker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A unit in which each refused global is a <em>stand-in</em>: data that refers to all that the global names, and to a
 * marker. So units can be linked before it is known what the program reaches, and that alone is an error.
 *
 * @param refused by the name of each marker, which is an import
 */
public record ImportedModule(Unit unit, Map<String, List<Refused>> refused) {
    private static final int MAX_SHOWN = 100;

    /**
     * One thing that is not supported.
     *
     * @param subject the function or the variable that has it, in words; empty for the module itself
     * @param position its offset in the text
     * @param origin where debug information says that it was written
     */
    public record Refused(
            SourceText source,
            String subject,
            int position,
            @Nullable SourcePosition origin,
            String reason) {
        SourceException toError(String user) {
            String text = subject.isEmpty() ? reason : "in " + subject + user + ": " + reason;
            return origin == null
                    ? source.error(position, text)
                    : new SourceException(
                            Printable.of(origin.file()),
                            origin.line(),
                            Math.max(1, origin.column()),
                            Printable.of(text),
                            "");
        }
    }

    /** Takes a unit in which nothing is refused. */
    public ImportedModule(Unit unit) {
        this(unit, Map.of());
    }

    /** Links modules, given what to call each in an error. */
    public static ImportedModule link(List<String> names, List<ImportedModule> modules) {
        List<UnitLinker.Input> inputs = new ArrayList<>();
        Map<String, List<Refused>> refused = new HashMap<>();
        for (ImportedModule module : modules) {
            inputs.add(new UnitLinker.Input(names.get(inputs.size()), module.unit));
            refused.putAll(module.refused);
        }
        return new ImportedModule(UnitLinker.link(inputs), refused);
    }

    /**
     * Returns the unit without the stand-ins, and without whatever leads to one.
     *
     * @param entry the only export that is used, as {@code main} is of a program; null if all are
     * @throws SourceException with all that is refused and can be reached
     */
    public Unit resolve(@Nullable String entry) {
        if (refused.isEmpty()) {
            return unit;
        }
        References references = new References(unit);
        IntList standIns = new IntList();
        IntStream.range(0, unit.definitions().size())
                .filter(index -> !refusedIn(index).isEmpty())
                .forEach(standIns::add);
        int[] live = (entry == null ? references.live() : references.liveFrom(entry)).toArray();
        Arrays.sort(live);
        requireNoneAmong(live, references);
        Set<String> dropped = IntStream.of(references.reaching(standIns).toArray())
                .mapToObj(index -> unit.definitions().get(index).name())
                .collect(Collectors.toSet());
        return unit.withDefinitions(unit.definitions().stream()
                .filter(definition -> !dropped.contains(definition.name()))
                .toList());
    }

    private List<Refused> refusedIn(int index) {
        return unit.definitions().get(index) instanceof DataDefinition data
                        && !data.references().isEmpty()
                ? refused.getOrDefault(data.references().get(0).symbol(), List.of())
                : List.of();
    }

    /** What is internal may be a header's wrapper of an intrinsic, so the first of its users is named too. */
    private void requireNoneAmong(int[] live, References references) {
        Map<Integer, Integer> firstUsers = new HashMap<>();
        for (int user : live) {
            IntStream.of(references.namedBy(user).toArray())
                    .filter(used -> used != user)
                    .forEach(used -> firstUsers.putIfAbsent(used, user));
        }
        List<SourceException> shown = new ArrayList<>();
        int count = 0;
        for (int index : live) {
            Integer user = unit.definitions().get(index).linkage() == Linkage.INTERNAL ? firstUsers.get(index) : null;
            for (Refused each : refusedIn(index)) {
                if (++count <= MAX_SHOWN) {
                    shown.add(each.toError(
                            user == null
                                    ? ""
                                    : ", which '" + unit.definitions().get(user).name() + "' uses"));
                }
            }
        }
        if (count > 0) {
            SourceException first = shown.get(0);
            String all = shown.stream().map(SourceException::getMessage).collect(Collectors.joining("\n"))
                    + (count > MAX_SHOWN ? "\nand " + (count - MAX_SHOWN) + " more" : "");
            throw new SourceException(
                    first.file(),
                    first.line(),
                    first.column(),
                    first.reason(),
                    all.lines().skip(1).collect(Collectors.joining("\n")));
        }
    }
}
