package dev.fairway.ir.unit;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.unit.DataDefinition.Reference;
import dev.fairway.ir.unit.Linkage.Binding;
import dev.fairway.ir.unit.Linkage.Visibility;
import dev.fairway.ir.unit.Unit.Environment;
import dev.fairway.ir.unit.Unit.Hook;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Joins units into one, as a linker joins objects. Each visible name goes to the first of its definitions with the
 * strongest {@link Linkage.Binding}, and gets the narrowest visibility. An internal definition is renamed if any other
 * unit means something else by its name. A function is then named after its input, so that the order of the inputs
 * cannot give it another function's profile.
 * <p>The units get {@link SharedRegions}.
 */
public final class UnitLinker {
    private final List<Input> inputs;
    private final Namespace namespace;
    private final Map<String, Input> owners = new HashMap<>();
    private final Map<String, Visibility> visibilities = new HashMap<>();

    /** For each name of common data, a definition with the largest size and alignment. */
    private final Map<String, DataDefinition> commons = new HashMap<>();

    private final Set<String> claimed = new HashSet<>();
    private final Map<String, Integer> definitionCounts = new HashMap<>();
    private final Map<String, Integer> stemCounts = new HashMap<>();
    private final SharedRegions regions = new SharedRegions();

    private final List<Definition> definitions = new ArrayList<>();
    private final Set<String> kept = new HashSet<>();
    private final Map<String, TlsModel> threadLocals = new HashMap<>();
    private final Set<Protection> protections = EnumSet.noneOf(Protection.class);
    private final List<Hook> constructors = new ArrayList<>();
    private final List<Hook> destructors = new ArrayList<>();

    /** A unit, and what to call it in an error. */
    public record Input(String name, Unit unit) {}

    private UnitLinker(List<Input> inputs) {
        this.inputs = inputs;
        this.namespace = new Namespace(inputs.stream().map(Input::unit).toList());
    }

    /** Returns one unit for all the inputs, which are left as they are. */
    public static Unit link(List<Input> inputs) {
        return inputs.size() == 1 ? inputs.get(0).unit() : new UnitLinker(inputs).link();
    }

    /**
     * Returns the places of the units to link. A member of a library is among them if another imports what it defines.
     */
    public static BitSet needed(List<Unit> units, IntPredicate isMember) {
        BitSet needed = new BitSet();
        IntStream.range(0, units.size()).filter(isMember.negate()).forEach(needed::set);
        if (needed.cardinality() == units.size()) {
            return needed;
        }
        Map<String, Integer> definers = new HashMap<>();
        IntStream.concat(needed.stream(), IntStream.range(0, units.size()).filter(isMember))
                .forEach(index -> units.get(index).definitions().stream()
                        .filter(definition -> definition.linkage() != Linkage.INTERNAL)
                        .forEach(definition -> definers.putIfAbsent(definition.name(), index)));
        ArrayDeque<Integer> pending = new ArrayDeque<>(needed.stream().boxed().toList());
        while (!pending.isEmpty()) {
            Unit unit = units.get(pending.remove());
            for (String name : unit.imports()) {
                Integer definer = definers.get(name);
                if (definer != null
                        && !needed.get(definer)
                        && !unit.environment().weakImports().contains(name)) {
                    needed.set(definer);
                    pending.add(definer);
                }
            }
        }
        return needed;
    }

    private Unit link() {
        String architecture = commonArchitecture();
        inputs.forEach(this::claimVisibleNames);
        inputs.forEach(this::add);
        if (!threadLocals.isEmpty()) {
            inputs.forEach(this::requireSameStorage);
        }
        Set<String> hiddenImports = new HashSet<>();
        inputs.forEach(input -> hiddenImports.addAll(input.unit().environment().hiddenImports()));
        hiddenImports.removeIf(owners::containsKey);
        return new Unit(
                definitions,
                new Environment(
                        architecture,
                        weakImports(),
                        hiddenImports,
                        kept,
                        threadLocals,
                        protections,
                        constructors,
                        destructors));
    }

    private @Nullable String commonArchitecture() {
        String common = null;
        String source = "";
        for (Input input : inputs) {
            String architecture = input.unit().environment().architecture();
            if (common == null) {
                common = architecture;
                source = input.name();
            } else if (architecture != null && !architecture.equals(common)) {
                throw new FairwayException(
                        source + " is for " + common + ", but " + input.name() + " is for " + architecture);
            }
        }
        return common;
    }

    private void claimVisibleNames(Input input) {
        stemCounts.merge(stem(input), 1, Integer::sum);
        claimed.addAll(input.unit().imports());
        input.unit().environment().hiddenImports().forEach(name -> visibilities.put(name, Visibility.HIDDEN));
        for (Definition definition : input.unit().definitions()) {
            String name = definition.name();
            definitionCounts.merge(name, 1, Integer::sum);
            if (definition.linkage() == Linkage.INTERNAL) {
                continue;
            }
            claimed.add(name);
            visibilities.merge(
                    name, definition.linkage().visibility(), BinaryOperator.maxBy(Comparator.naturalOrder()));
            Binding binding = definition.linkage().binding();
            if (binding == Binding.COMMON) {
                commons.merge(name, (DataDefinition) definition, UnitLinker::coverBoth);
            }
            Input rival = owners.get(name);
            Binding taken = rival == null
                    ? Binding.LOCAL
                    : requireNonNull(rival.unit().definition(name)).linkage().binding();
            if (binding.compareTo(taken) > 0) {
                owners.put(name, input);
            } else if (rival != null && binding == Binding.STRONG) {
                throw new FairwayException(
                        "'" + name + "' is defined in both " + rival.name() + " and " + input.name());
            }
        }
    }

    private void requireSameStorage(Input input) {
        Unit unit = input.unit();
        Set<String> visible = unit.imports();
        unit.definitions().stream()
                .filter(each -> each.linkage() != Linkage.INTERNAL)
                .forEach(each -> visible.add(each.name()));
        for (String name : visible) {
            if (threadLocals.containsKey(name) && !unit.isThreadLocal(name)) {
                throw new FairwayException(
                        "'" + name + "' is thread-local in another file, but not in " + input.name());
            }
        }
    }

    private static DataDefinition coverBoth(DataDefinition one, DataDefinition other) {
        long size = Math.max(one.size(), other.size());
        int alignment = Math.max(one.alignment(), other.alignment());
        return new DataDefinition(one.name(), one.linkage(), size, alignment, new byte[0], List.of(), false);
    }

    /** An import stays weak only if every unit that uses it can do without it. */
    private Set<String> weakImports() {
        Set<String> weak = new LinkedHashSet<>();
        inputs.forEach(input -> weak.addAll(input.unit().environment().weakImports()));
        for (Input input : inputs) {
            for (String name : input.unit().imports()) {
                if (!input.unit().environment().weakImports().contains(name)) {
                    weak.remove(name);
                }
            }
        }
        weak.removeIf(owners::containsKey);
        return weak;
    }

    private void add(Input input) {
        Unit unit = input.unit();
        Map<String, String> renamed = new HashMap<>();
        for (Definition definition : unit.definitions()) {
            String name = definition.name();
            if (definition.linkage() != Linkage.INTERNAL) {
                continue;
            }
            boolean isTaken = !claimed.add(name);
            if (definition instanceof FunctionDefinition && (isTaken || definitionCounts.getOrDefault(name, 0) > 1)) {
                String origin = stemCounts.getOrDefault(stem(input), 0) > 1 ? input.name() : stem(input);
                renamed.put(name, namespace.fresh(name + "." + origin));
            } else if (isTaken) {
                renamed.put(name, namespace.fresh(name));
            }
        }
        UnaryOperator<String> rename = name -> renamed.getOrDefault(name, name);

        // An alias stays with the bytes that it named, even if their own name has given way.
        Map<String, String> aliased = new HashMap<>();
        for (Alias alias : unit.aliases()) {
            if (givesWay(input, requireNonNull(unit.definition(alias.target())))) {
                aliased.computeIfAbsent(alias.target(), namespace::fresh);
            }
        }
        for (Definition definition : unit.definitions()) {
            String name = definition.name();
            if (aliased.containsKey(name)) {
                definitions.add(copy(definition, aliased.get(name), Linkage.INTERNAL, rename));
            } else if (!givesWay(input, definition)) {
                UnaryOperator<String> references = definition instanceof Alias
                        ? target -> aliased.getOrDefault(target, rename.apply(target))
                        : rename;
                Binding binding = definition.linkage().binding();
                Linkage linkage = Linkage.of(binding, visibilities.getOrDefault(name, Visibility.DEFAULT));
                Definition chosen = binding == Binding.COMMON ? requireNonNull(commons.get(name)) : definition;
                definitions.add(copy(chosen, rename.apply(name), linkage, references));
            }
        }
        unit.environment().kept().stream().map(rename).forEach(kept::add);
        unit.environment()
                .threadLocals()
                .forEach((name, model) ->
                        threadLocals.merge(rename.apply(name), model, BinaryOperator.maxBy(Comparator.naturalOrder())));
        protections.addAll(unit.environment().protections());
        UnaryOperator<Hook> renameHook = hook -> new Hook(rename.apply(hook.function()), hook.priority());
        unit.environment().constructors().stream().map(renameHook).forEach(constructors::add);
        unit.environment().destructors().stream().map(renameHook).forEach(destructors::add);
    }

    /** Returns an input's name without its folder and its extension. */
    private static String stem(Input input) {
        String file = input.name().substring(input.name().lastIndexOf('/') + 1);
        return file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
    }

    private boolean givesWay(Input input, Definition definition) {
        return definition.linkage().givesWay() && owners.get(definition.name()) != input;
    }

    private Definition copy(Definition definition, String name, Linkage linkage, UnaryOperator<String> rename) {
        if (definition instanceof FunctionDefinition function) {
            Graph graph = GraphCopy.of(function.graph(), rename);
            regions.applyTo(graph);
            return function.withName(name, linkage).withGraph(graph);
        }
        if (definition instanceof DataDefinition data) {
            List<Reference> references = data.references().stream()
                    .map(old -> new Reference(old.offset(), rename.apply(old.symbol()), old.addend(), old.relative()))
                    .toList();
            return new DataDefinition(
                    name,
                    linkage,
                    data.size(),
                    data.alignment(),
                    data.content(),
                    references,
                    data.constant(),
                    data.section());
        }
        Alias alias = (Alias) definition;
        return new Alias(name, linkage, rename.apply(alias.target()), alias.offset());
    }
}
