package dev.fairway.runtime.tier;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.Triggers;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.load.Loader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Compiles continuations, as first-tier code, when optimised code first needs them. They stay as long as their program.
 */
final class Continuations {
    private Continuations() {}

    /** Sees to it that each of some functions has its continuation, and returns the new images. */
    static List<Image> provide(Collection<TieredFunction> functions, Loader loader, int threads) {
        Map<TieredProgram, Set<TieredFunction>> missing = new LinkedHashMap<>();
        for (TieredFunction function : functions) {
            if (function.continuation() == null) {
                missing.computeIfAbsent(function.tiers, program -> new LinkedHashSet<>())
                        .add(function);
            }
        }
        List<Image> images = new ArrayList<>();
        missing.forEach((program, own) -> images.add(load(program, List.copyOf(own), loader, threads)));
        return images;
    }

    private static Image load(TieredProgram tiers, List<TieredFunction> functions, Loader loader, int threads) {
        LoadedProgram program = tiers.loaded;
        CompileOptions quick = tiers.quickOptions().withThreads(threads).withRemarks(remark -> {});
        List<FunctionDefinition> made = Parallel.map(functions, threads, Continuations::of);
        Unit.Environment whole = tiers.unit.environment();
        Unit.Environment environment =
                Unit.Environment.NONE.withWeakImports(whole.weakImports()).withThreadLocals(whole.threadLocals());
        Unit unit = Pipeline.optimize(new Unit(made, environment).expendable(), quick);
        Namespace names = new Namespace(List.of(unit));
        Links links = new Links(loader, names::fresh).forFirstTier();
        Set<String> imports = unit.imports();
        for (TieredFunction function : functions) {
            for (int loop = Triggers.CALLS + 1; loop < function.source.triggerCount(); loop++) {
                function.routeThroughCell(links, loop);
                imports.remove(function.names.versions().get(loop));
            }
            imports.add(function.names.counters());
        }
        for (String name : imports) {
            LoadedSymbol symbol = program.symbols.get(name);
            links.bind(name, symbol != null ? symbol : new LoadedSymbol.External(name, program.address(name), false));
        }
        List<Definition> renamed = new ArrayList<>();
        for (int i = 0; i < functions.size(); i++) {
            FunctionDefinition function = unit.functions().get(i);
            links.followRoutes(function.graph());
            renamed.add(links.rename(function, functions.get(i).entry.name(), ".continuation"));
        }
        Links.Linked linked =
                links.load(unit.withDefinitions(renamed), quick, program.safety, Set.of(), program.image());
        program.add(linked.image());
        for (int i = 0; i < functions.size(); i++) {
            FunctionEntry entry = new FunctionEntry(program, made.get(i));
            long code = linked.code(renamed.get(i).name());
            entry.place(entry.prototype.convention() == Convention.C ? code : 0, code, 0);
            functions.get(i).setContinuation(entry);
        }
        return linked.image();
    }

    private static FunctionDefinition of(TieredFunction function) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        traits.addAll(function.source.function().traits());
        traits.removeIf(trait -> !Trait.INHERITED.contains(trait) && !Trait.EXTENSIONS.contains(trait));
        return new FunctionDefinition(
                function.names.versions().get(Triggers.CALLS),
                Linkage.HIDDEN,
                traits,
                function.source.continuation(function.tiers.contexts, function.names));
    }
}
