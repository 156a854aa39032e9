package dev.fairway.ir.unit;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.graph.SymbolAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Program}. Names that it uses but does not define are imports. Once a unit has been
 * handed out as a program, its graphs are only read: the compiler works on copies, unless the unit is
 * {@linkplain #expendable expendable}.
 */
public final class Unit implements Program {
    private final List<Definition> definitions;
    private final Map<String, Integer> indices;
    private final Environment environment;
    private final boolean isExpendable;

    /**
     * What a unit asks of the process around it.
     *
     * @param architecture the processor whose C ABI the front end assumed, as a target triple names it; null for any
     * @param weakImports imports whose address is null if nothing defines them
     * @param hiddenImports imports that must be defined in the same executable or shared library, and end there
     * @param kept definitions that are used in ways that the unit does not show, so they stay as they are
     * @param threadLocals the data, defined or imported, of which each thread has a copy. In code, such a name gives
     *     the address of the running thread's; no data may refer to it
     * @param constructors C functions to run before {@code main}, lowest priority first
     * @param destructors C functions to run at exit, highest priority first
     */
    public record Environment(
            @Nullable String architecture,
            Set<String> weakImports,
            Set<String> hiddenImports,
            Set<String> kept,
            Map<String, TlsModel> threadLocals,
            Set<Protection> protections,
            List<Hook> constructors,
            List<Hook> destructors) {
        public static final Environment NONE =
                new Environment(null, Set.of(), Set.of(), Set.of(), Map.of(), Set.of(), List.of(), List.of());

        public Environment withWeakImports(Set<String> names) {
            return new Environment(
                    architecture, names, hiddenImports, kept, threadLocals, protections, constructors, destructors);
        }

        public Environment withKept(Set<String> names) {
            return new Environment(
                    architecture,
                    weakImports,
                    hiddenImports,
                    names,
                    threadLocals,
                    protections,
                    constructors,
                    destructors);
        }

        public Environment withThreadLocals(Map<String, TlsModel> models) {
            return new Environment(
                    architecture, weakImports, hiddenImports, kept, models, protections, constructors, destructors);
        }

        public Environment without(Protection dropped) {
            Set<Protection> rest = EnumSet.noneOf(Protection.class);
            rest.addAll(protections);
            rest.remove(dropped);
            return new Environment(
                    architecture, weakImports, hiddenImports, kept, threadLocals, rest, constructors, destructors);
        }

        public Environment withHooks(List<Hook> atStart, List<Hook> atExit) {
            return new Environment(
                    architecture, weakImports, hiddenImports, kept, threadLocals, protections, atStart, atExit);
        }
    }

    /** A function that runs when the program starts or ends. */
    public record Hook(String function, int priority) {
        public static final int DEFAULT_PRIORITY = 65535;
    }

    public Unit(List<? extends Definition> definitions, Environment environment) {
        this.definitions = List.copyOf(definitions);
        this.indices = new HashMap<>(2 * definitions.size());
        for (Definition definition : definitions) {
            if (indices.put(definition.name(), indices.size()) != null) {
                throw new FairwayException("'" + definition.name() + "' is defined twice");
            }
        }
        this.environment = environment;
        this.isExpendable = false;
    }

    private Unit(Unit model, List<Definition> definitions, boolean isExpendable) {
        this.definitions = definitions;
        this.isExpendable = isExpendable;
        this.indices = model.indices;
        this.environment = model.environment;
    }

    public static Unit of(Program program) {
        if (program instanceof Unit unit) {
            return unit;
        }
        throw new IllegalArgumentException("this program was not made by Fairway: " + program.getClass());
    }

    public Unit withDefinitions(List<? extends Definition> newDefinitions) {
        return new Unit(newDefinitions, environment);
    }

    /** Returns a unit in which each of the given definitions takes the place of the one with its name. */
    public Unit replacing(List<? extends Definition> replacements) {
        Definition[] all = definitions.toArray(new Definition[0]);
        for (Definition replacement : replacements) {
            all[indexOf(replacement.name())] = replacement;
        }
        return new Unit(this, List.of(all), false);
    }

    /** Returns this program for one last use, in which the optimiser may change its graphs instead of copying them. */
    public Unit expendable() {
        return new Unit(this, definitions, true);
    }

    public boolean isExpendable() {
        return isExpendable;
    }

    public Environment environment() {
        return environment;
    }

    /** Returns all definitions, in input order. */
    public List<Definition> definitions() {
        return definitions;
    }

    public boolean isThreadLocal(String name) {
        return environment.threadLocals().containsKey(name);
    }

    public List<FunctionDefinition> functions() {
        return all(FunctionDefinition.class);
    }

    public List<DataDefinition> data() {
        return all(DataDefinition.class);
    }

    public List<Alias> aliases() {
        return all(Alias.class);
    }

    private <D> List<D> all(Class<D> kind) {
        List<D> found = new ArrayList<>();
        for (Definition definition : definitions) {
            if (kind.isInstance(definition)) {
                found.add(kind.cast(definition));
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** Returns the place of a name's definition among {@link #definitions}; negative for an import. */
    public int indexOf(String name) {
        return indices.getOrDefault(name, -1);
    }

    /** Returns the definition of a name; null for an import. */
    public @Nullable Definition definition(String name) {
        int index = indexOf(name);
        return index < 0 ? null : definitions.get(index);
    }

    /** Returns the names that the unit uses but does not define, in the order of their first use. */
    public Set<String> imports() {
        Set<String> used = new LinkedHashSet<>();
        for (Definition definition : definitions) {
            if (definition instanceof DataDefinition data) {
                data.references().forEach(reference -> used.add(reference.symbol()));
            } else if (definition instanceof FunctionDefinition function) {
                for (SymbolAddress address : function.graph().symbols()) {
                    if (address.isUsed()) {
                        used.add(address.symbol());
                    }
                }
            }
        }
        environment.constructors().forEach(hook -> used.add(hook.function()));
        environment.destructors().forEach(hook -> used.add(hook.function()));
        used.removeIf(indices::containsKey);
        return used;
    }

    @Override
    public Optional<Signature> signature(String function) {
        Definition named = definition(function);
        Definition found = named instanceof Alias alias ? definition(alias.target()) : named;
        return found instanceof FunctionDefinition defined
                ? Optional.of(defined.prototype().signature())
                : Optional.empty();
    }
}
