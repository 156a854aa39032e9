package dev.fairway.llvm.module;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.analysis.References;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.support.Printable;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.UnitLinker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A unit in which each refused global is a <em>stand-in</em>: data that refers to all that the global names, and to a
 * marker. So units can be linked before it is known what the program reaches, and that alone is an error.
 *
 * @param standIns by the name of each marker, which is an import
 */
public record ImportedModule(Unit unit, Map<String, StandIn> standIns) {
    private static final int MAX_SHOWN = 100;
    private static final int MAX_WRAPPERS = 4;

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
        /** Takes where it is used, which stands in for an origin that it lacks. */
        SourceException toError(String user, @Nullable SourcePosition use) {
            SourcePosition place = origin != null ? origin : use;
            String text = subject.isEmpty() ? reason : "in " + subject + user + ": " + reason;
            return place == null
                    ? source.error(position, text)
                    : new SourceException(
                            Printable.of(place.file()),
                            place.line(),
                            Math.max(1, place.column()),
                            Printable.of(text),
                            "");
        }
    }

    /**
     * What is known of a refused global.
     *
     * @param uses for each reference after the marker, where it was written
     */
    public record StandIn(List<Refused> reasons, List<Optional<SourcePosition>> uses) {}

    /** Takes a unit in which nothing is refused. */
    public ImportedModule(Unit unit) {
        this(unit, Map.of());
    }

    /** Links modules, given what to call each in an error. */
    public static ImportedModule link(List<String> names, List<ImportedModule> modules) {
        List<UnitLinker.Input> inputs = new ArrayList<>();
        Map<String, StandIn> all = new HashMap<>();
        for (ImportedModule module : modules) {
            inputs.add(new UnitLinker.Input(names.get(inputs.size()), module.unit));
            all.putAll(module.standIns);
        }
        return new ImportedModule(UnitLinker.link(inputs), all);
    }

    /**
     * Returns the unit without the stand-ins, and without whatever leads to one.
     *
     * @param entry the only export that is used, as {@code main} is of a program; null if all are
     * @throws SourceException with all that is refused and can be reached
     */
    public Unit resolve(@Nullable String entry) {
        if (standIns.isEmpty()) {
            return unit;
        }
        References references = new References(unit);
        IntList refused = new IntList();
        IntStream.range(0, unit.definitions().size())
                .filter(index -> standInAt(index) != null)
                .forEach(refused::add);
        int[] live = (entry == null ? references.live() : references.liveFrom(entry)).toArray();
        Arrays.sort(live);
        requireNoneAmong(live, references);
        Set<String> dropped = IntStream.of(references.reaching(refused).toArray())
                .mapToObj(index -> unit.definitions().get(index).name())
                .collect(Collectors.toSet());
        return unit.withDefinitions(unit.definitions().stream()
                .filter(definition -> !dropped.contains(definition.name()))
                .toList());
    }

    private @Nullable StandIn standInAt(int index) {
        return unit.definitions().get(index) instanceof DataDefinition data
                        && !data.references().isEmpty()
                ? standIns.get(data.references().get(0).symbol())
                : null;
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
            StandIn standIn = standInAt(index);
            for (Refused each : standIn == null ? List.<Refused>of() : standIn.reasons) {
                if (++count <= MAX_SHOWN) {
                    shown.add(
                            user == null
                                    ? each.toError("", null)
                                    : each.toError(
                                            ", which '"
                                                    + unit.definitions()
                                                            .get(user)
                                                            .name() + "' uses",
                                            useOf(index, firstUsers)));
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

    /** Returns the line of a call that leads to a definition, through the few wrappers that have no lines. */
    private @Nullable SourcePosition useOf(int index, Map<Integer, Integer> firstUsers) {
        int used = index;
        for (int depth = 0; depth < MAX_WRAPPERS && firstUsers.containsKey(used); depth++) {
            int user = requireNonNull(firstUsers.get(used));
            Optional<SourcePosition> use = usesIn(
                            user, unit.definitions().get(used).name())
                    .flatMap(Optional::stream)
                    .findFirst();
            if (use.isPresent()) {
                return use.get();
            }
            used = user;
        }
        return null;
    }

    private Stream<Optional<SourcePosition>> usesIn(int user, String name) {
        StandIn standIn = standInAt(user);
        Definition definition = unit.definitions().get(user);
        if (standIn != null && definition instanceof DataDefinition data) {
            return IntStream.range(1, data.references().size())
                    .filter(i -> data.references().get(i).symbol().equals(name))
                    .mapToObj(i -> standIn.uses.get(i - 1));
        }
        return definition instanceof FunctionDefinition function
                ? IntStream.range(0, function.graph().nodeLimit())
                        .mapToObj(id -> function.graph().node(id) instanceof Call call && name.equals(call.callee())
                                ? Optional.ofNullable(call.origin())
                                        .flatMap(
                                                origin -> origin.frames().get(0).position())
                                : Optional.empty())
                : Stream.empty();
    }
}
