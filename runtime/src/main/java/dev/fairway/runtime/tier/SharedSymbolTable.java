package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The names that added programs show to later ones. A name stays as long as a program that defined it is open; a
 * redefinable function may have several of those. The caller holds a lock.
 */
final class SharedSymbolTable {
    private static final class Entry {
        final LoadedSymbol symbol;
        final LoadedProgram owner;
        int definers;

        Entry(LoadedSymbol symbol, LoadedProgram owner) {
            this.symbol = symbol;
            this.owner = owner;
        }
    }

    private final Map<String, Entry> entries = new HashMap<>();

    /**
     * Gives a new program the symbols that it imports or redefines, and returns the programs that have those.
     *
     * @throws FairwayException if it defines a name that it may not
     */
    Set<LoadedProgram> resolve(LoadedProgram program, Unit unit, Set<String> imports) {
        Set<LoadedProgram> owners = new LinkedHashSet<>();
        for (String name : program.laziness.functions().keySet()) {
            if (entries.containsKey(name)) {
                throw new FairwayException("the lazy function '" + name + "' is defined by an earlier program");
            }
        }
        for (String name :
                Stream.concat(imports.stream(), program.exports.stream()).toList()) {
            Definition definition = unit.definition(name);
            if (definition != null && entries.containsKey(name)) {
                requireRedefinition(definition, entries.get(name).symbol);
            }
            resolve(program, name).ifPresent(owners::add);
        }
        for (Alias alias : unit.aliases()) {
            if (program.symbols.containsKey(alias.target())) {
                throw new FairwayException("'" + alias.name() + "' cannot be an alias of '" + alias.target()
                        + "', which belongs to an earlier program");
            }
        }
        return owners;
    }

    /** Gives a program one symbol, if there is such a one, and returns the program that has it. */
    Optional<LoadedProgram> resolve(LoadedProgram program, String name) {
        Entry entry = entries.get(name);
        if (entry == null) {
            return Optional.empty();
        }
        program.symbols.put(name, entry.symbol);
        entry.owner.usedByOthers.add(entry.symbol.name());
        return Optional.of(entry.owner);
    }

    private static void requireRedefinition(Definition definition, LoadedSymbol earlier) {
        String name = definition.name();
        if (!(earlier instanceof FunctionEntry entry
                && entry.isRedefinable()
                && entry.name().equals(name))) {
            throw new FairwayException("'" + name + "' is defined by an earlier program, and is not redefinable");
        }
        if (!(definition instanceof FunctionDefinition function
                && function.prototype().equals(entry.prototype))) {
            String given = definition instanceof FunctionDefinition function
                    ? "with " + function.prototype().signature()
                    : "as data or an alias";
            throw new FairwayException("'" + name + "' has the signature " + entry.prototype.signature()
                    + ", so it cannot be redefined " + given);
        }
    }

    /** Shows a program's names, or none if its constructors have meanwhile added another with one of them. */
    void publish(LoadedProgram program) {
        for (String name : program.exports) {
            Entry entry = entries.get(name);
            if (entry != null && entry.symbol != program.symbols.get(name)) {
                throw new FairwayException("'" + name + "' was defined by another program while this one started");
            }
        }
        for (String name : program.exports) {
            LoadedSymbol symbol = requireNonNull(program.symbols.get(name));
            LoadedProgram owner = symbol instanceof FunctionEntry entry ? entry.owner : program;
            entries.computeIfAbsent(name, key -> new Entry(symbol, owner)).definers++;
        }
    }

    void withdraw(LoadedProgram program) {
        for (String name : program.exports) {
            if (--requireNonNull(entries.get(name)).definers == 0) {
                entries.remove(name);
            }
        }
    }
}
