package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.TieredSource;
import dev.fairway.opt.program.FindConstantData;
import dev.fairway.opt.program.RemoveUnused;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.load.Loader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the first image of a program: all its data, and its functions as optimised code or as the first tier. */
final class Installation {
    private final LoadedProgram program;
    private final Loader loader;
    private final Links links;
    private final Map<String, FunctionVersion> versions = new LinkedHashMap<>();
    private Unit unit = new Unit(List.of(), Unit.Environment.NONE);
    private @Nullable Namespace names;

    /** Takes a program that has only the symbols of earlier programs so far. */
    Installation(LoadedProgram program, Loader loader) {
        this.program = program;
        this.loader = loader;
        links = new Links(loader, this::freshName);
    }

    private String freshName(String wanted) {
        if (names == null) {
            names = new Namespace(List.of(unit));
            program.symbols.keySet().forEach(names::fresh);
        }
        return names.fresh(wanted);
    }

    /** Loads the program as optimised code, and returns the names of its functions. */
    List<String> plain(Unit input, boolean isOptimized, UnaryOperator<Unit> completion) {
        unit = complete(isOptimized ? input : optimize(checked(input)), completion);
        declare();
        for (FunctionDefinition function : unit.functions()) {
            if (program.laziness.functions().containsKey(function.name())
                    || (program.isShared
                            && function.has(Trait.REDEFINABLE)
                            && function.linkage() != Linkage.INTERNAL)) {
                versions.put(function.name(), new FunctionVersion(entry(function.name()), program));
            }
        }
        link(unit.definitions(), ".defined", program.options);
        return written(input);
    }

    private Unit complete(Unit bare, UnaryOperator<Unit> completion) {
        Unit whole = completion.apply(bare);
        for (FunctionDefinition function : whole.functions()) {
            if (bare.definition(function.name()) == null) {
                links.leaveUnchecked(function.name());
            }
        }
        return whole;
    }

    /** The optimiser takes an import like {@code sqrt} for the C library's, so any other is disguised meanwhile. */
    private Unit optimize(Unit input) {
        Set<String> disguised = input.imports();
        disguised.removeIf(
                name -> !(program.symbols.get(name) instanceof FunctionEntry) && !loader.isHostFunction(name));
        List<Definition> optimized = new ArrayList<>(Pipeline.optimize(
                        withPlaceholders(input, disguised),
                        program.options,
                        Targets.thisProcessor().costs())
                .definitions());
        optimized.removeIf(definition -> disguised.contains(definition.name()));
        return input.withDefinitions(optimized);
    }

    /** Defines those of some names that a unit does not, in a way that tells nothing about them. */
    private static Unit withPlaceholders(Unit unit, Set<String> names) {
        List<Definition> definitions = new ArrayList<>(unit.definitions());
        for (String name : new TreeSet<>(names)) {
            if (unit.definition(name) == null) {
                definitions.add(new DataDefinition(name, Linkage.WEAK, 0, 1, new byte[0], List.of(), false));
            }
        }
        return unit.withDefinitions(definitions);
    }

    /** Loads the program as the first tier, and returns the names of its functions. */
    List<String> tiered(Unit input, UnaryOperator<Unit> completion, TierCompiler compiler) {
        links.forFirstTier();
        // What is concluded here about the whole program holds for every later compilation of a part of it.
        Unit whole = new FindConstantData().run(complete(new RemoveUnused().run(checked(input)), completion));
        List<TieredSource> sources = Parallel.map(
                whole.functions(), program.options.threads(), each -> new TieredSource(each, whole, program.options));
        unit = withFunctions(whole, sources.stream().map(TieredSource::function).toList());
        declare();
        for (String name : unit.imports()) {
            if (!program.symbols.containsKey(name)) {
                LoadedSymbol external =
                        new LoadedSymbol.External(name, loader.find(name), !loader.isHostFunction(name));
                program.symbols.put(name, external);
                links.bind(name, external);
            }
        }
        TieredProgram tiers = new TieredProgram(
                program, unit, TieredSource.contextsOf(unit, sources), compiler.policy(), loader, this::freshName);
        for (TieredSource source : sources) {
            String name = source.function().name();
            versions.put(name, tiers.add(entry(name), source, isWritten(name, input), this::freshName));
        }
        link(tiers.instrument(links, compiler.signal()), ".instrumented", tiers.quickOptions());
        tiers.start();
        program.setTiers(tiers);
        return written(input);
    }

    /** Tells a front end's function from one that the runtime has added. */
    private boolean isWritten(String function, Unit input) {
        return input.definition(function) != null;
    }

    private List<String> written(Unit input) {
        return unit.functions().stream()
                .map(FunctionDefinition::name)
                .filter(name -> isWritten(name, input))
                .toList();
    }

    private static Unit withFunctions(Unit unit, List<FunctionDefinition> functions) {
        Iterator<FunctionDefinition> next = functions.iterator();
        List<Definition> definitions = new ArrayList<>();
        for (Definition definition : unit.definitions()) {
            definitions.add(definition instanceof FunctionDefinition ? next.next() : definition);
        }
        return unit.withDefinitions(definitions);
    }

    /** Checks the calls that leave the program, and returns it with each redefinition redefinable in its turn. */
    private Unit checked(Unit input) {
        loader.hostFunctions()
                .requireFit(withPlaceholders(
                        input,
                        program.symbols.keySet().stream()
                                .filter(loader::isHostFunction)
                                .collect(Collectors.toSet())));
        if (program.symbols.isEmpty()) {
            return input;
        }
        List<FunctionDefinition> functions = new ArrayList<>();
        for (FunctionDefinition function : input.functions()) {
            checkCalls(function);
            Set<Trait> traits = EnumSet.of(Trait.REDEFINABLE);
            traits.addAll(function.traits());
            functions.add(
                    program.symbols.get(function.name()) instanceof FunctionEntry entry && entry.isRedefinable()
                            ? function.withTraits(traits)
                            : function);
        }
        return withFunctions(input, functions);
    }

    /** C may call C by another prototype, as it may across objects; a managed function must be called as it is. */
    private void checkCalls(FunctionDefinition caller) {
        for (int id = 0; id < caller.graph().nodeLimit(); id++) {
            if (caller.graph().node(id) instanceof Invocation call && call.callee() != null) {
                LoadedSymbol callee = program.symbols.get(call.callee());
                String what = "'" + caller.name() + "' calls '" + call.callee() + "'";
                if (callee instanceof LoadedSymbol.Datum) {
                    throw new FairwayException(what + ", which is data in an earlier program");
                }
                if (callee instanceof FunctionEntry entry
                        && (entry.prototype.convention() == Convention.MANAGED
                                || call.prototype().convention() == Convention.MANAGED)
                        && !call.prototype()
                                .withConvention(entry.prototype.convention())
                                .equals(entry.prototype)) {
                    throw new FairwayException(what + " as " + call.prototype().signature()
                            + (entry.isLazy
                                    ? ", but it is a lazy function with "
                                    : ", but an earlier program defines it as ")
                            + entry.prototype.signature());
                }
            }
        }
    }

    /** Binds the symbols of earlier programs, and makes those of this one. */
    private void declare() {
        Set<String> named = unit.imports();
        unit.functions().forEach(function -> named.add(function.name()));
        named.retainAll(program.symbols.keySet());
        new TreeSet<>(named).forEach(name -> links.bind(name, requireNonNull(program.symbols.get(name))));
        for (FunctionDefinition function : unit.functions()) {
            program.symbols.computeIfAbsent(function.name(), name -> new FunctionEntry(program, function));
        }
        unit.data().forEach(data -> program.symbols.put(data.name(), new LoadedSymbol.Datum(program, data)));
        for (Alias alias : unit.aliases()) {
            LoadedSymbol target = requireNonNull(program.symbols.get(alias.target()));
            boolean isSame = target instanceof FunctionEntry && alias.offset() == 0;
            program.symbols.put(alias.name(), isSame ? target : new LoadedSymbol.Datum(program, alias));
        }
    }

    private FunctionEntry entry(String name) {
        return (FunctionEntry) requireNonNull(program.symbols.get(name));
    }

    /** Loads definitions that are ready for lowering. Each body gets a name of its own, and its old one a stub. */
    private void link(List<Definition> definitions, String suffix, CompileOptions options) {
        List<Definition> all = new ArrayList<>();
        Map<String, String> cells = addCells(all);
        Map<String, String> codeNames = new HashMap<>();
        for (Definition definition : definitions) {
            if (definition instanceof FunctionDefinition function) {
                links.followRoutes(function.graph());
                // Nothing can hand variable arguments on, so such a function's address is that of its first code.
                boolean moves = versions.containsKey(function.name())
                        && !function.prototype().variadic();
                all.add(moves ? links.rename(function, function.name(), suffix) : function);
                codeNames.put(function.name(), all.get(all.size() - 1).name());
            } else {
                all.add(definition);
            }
        }
        if (!cells.isEmpty()) {
            addStubs(all, cells.keySet());
        }
        Set<String> entries = program.isImported() ? Set.copyOf(program.exports) : Set.of();
        Unit linkable = unit.withDefinitions(all);
        Links.Linked linked = links.load(linkable, options, program.safety, entries, null);
        program.add(linked.image());
        for (FunctionDefinition function : unit.functions()) {
            String name = function.name();
            if (entry(name).owner == program) {
                long code = linkable.definition(name) == null ? 0 : linked.code(name);
                long cell = cells.containsKey(name) ? linked.image().address(cells.get(name)) : 0;
                entry(name).place(linked.address(name), code, cell);
            }
        }
        versions.forEach((name, version) -> {
            version.setCode(linked.code(requireNonNull(codeNames.get(name))));
            program.versions.add(version);
            if (version.entry.owner == program) {
                version.entry.define(version);
            }
        });
    }

    /** Returns the name of each new cell, by that of its function. */
    private Map<String, String> addCells(List<Definition> all) {
        Map<String, String> cells = new LinkedHashMap<>();
        versions.forEach((name, version) -> {
            if (version.entry.owner == program) {
                String cell = freshName(name + ".cell");
                all.add(SharedWords.define(cell, Long.BYTES));
                links.routeThroughCell(name, version.entry, cell, 0);
                cells.put(name, cell);
            }
        });
        return cells;
    }

    /** A function that is internal, and only ever called, needs no address. */
    private void addStubs(List<Definition> all, Set<String> functions) {
        Set<String> taken = new HashSet<>(unit.withDefinitions(all).imports());
        unit.aliases().forEach(alias -> taken.add(alias.target()));
        for (String name : functions) {
            FunctionDefinition written = (FunctionDefinition) requireNonNull(unit.definition(name));
            Linkage linkage = written.linkage();
            Prototype prototype = entry(name).prototype;
            if (!prototype.variadic() && (linkage != Linkage.INTERNAL || taken.contains(name))) {
                all.add(written.withTraits(Set.of())
                        .withGraph(links.stub(name, linkage, prototype).graph()));
            }
        }
    }
}
