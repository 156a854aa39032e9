package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.load.CompileReport;
import dev.fairway.runtime.load.Loader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One compilation of the second tier. The optimiser sees the unit of a {@link BatchBuilder}, which has callees as
 * internal copies. Then all that was there only to be seen is taken away again: data, and callees that have good code
 * or are not worth any. What is left calls itself directly and the rest through cells, and any name that it uses as a
 * value has its old address.
 */
final class Batch {

    private final TieredProgram program;
    private final Loader loader;
    private final BatchBuilder builder;
    private final Links links;

    /** By its new name, what each function that gets code is for. */
    private final Map<String, Trigger> kept = new LinkedHashMap<>();

    /** The name of the assumption that the batch has not been invalidated. */
    private final String validName;

    private @Nullable OptimizedCode code;

    Batch(TieredProgram program, List<Trigger> hot, Loader loader) {
        this.program = program;
        this.loader = loader;
        builder = new BatchBuilder(program, hot);
        validName = builder.namespace.fresh("fairway.valid");
        links = new Links(loader, builder.namespace::fresh);
    }

    /**
     * Compiles, and puts the code to use.
     *
     * @throws CancellationException if the code is no longer wanted
     */
    CompileReport compile(int threads, BooleanSupplier isUnwanted, long start) {
        CompileOptions options = program.loaded
                .options
                .withProfile(Profile.empty())
                .withThreads(threads)
                .withRemarks(remark -> {});
        Unit optimized = Pipeline.optimizeExcerpt(
                builder.unit(), options, Targets.thisProcessor().costs(), (phase, function) -> {
                    if (isUnwanted.getAsBoolean()) {
                        throw new CancellationException();
                    }
                });
        Unit unit = strip(optimized);
        List<Image> images = bindContinuations(unit.imports(), threads);
        Links.Linked linked = links.load(unit, options, program.loaded.safety, Set.of(), program.loaded.image());
        program.loaded.add(linked.image());
        images.add(linked.image());
        OptimizedCode installed = new OptimizedCode(program, linked.image());
        code = installed;
        installed.detector = new FailureDetector(
                linked.image().address(builder.detectorName),
                linked.image().address(validName),
                program.policy,
                kept.values().stream().map(trigger -> trigger.function).collect(Collectors.toSet()),
                builder.measured);
        // A function goes before its loops, so that a tail call out of a loop never starts a first-tier frame anew.
        for (boolean loops : new boolean[] {false, true}) {
            kept.forEach((name, trigger) -> {
                if (trigger.isLoop() == loops) {
                    trigger.install(installed, linked.code(name));
                }
            });
        }

        Collection<Trigger> done = kept.values();
        return CompileReport.of(CompileReport.Kind.OPTIMIZED, namesOf(done, false), namesOf(done, true), start, images);
    }

    /** An outlined loop needs its function's continuation too, by which it is called. Returns the new images. */
    private List<Image> bindContinuations(Set<String> imports, int threads) {
        Map<String, TieredFunction> called = new LinkedHashMap<>(builder.continuations);
        called.keySet().retainAll(imports);
        List<TieredFunction> needed = new ArrayList<>(called.values());
        kept.values().stream().filter(Trigger::isLoop).forEach(loop -> needed.add(loop.function));
        List<Image> images = Continuations.provide(needed, loader, threads);
        called.forEach((name, function) -> links.bind(name, requireNonNull(function.continuation())));
        return images;
    }

    /** Returns what has been compiled. */
    OptimizedCode code() {
        return requireNonNull(code);
    }

    static CompileReport failure(List<Trigger> hot, long start, Throwable cause) {
        long nanoseconds = System.nanoTime() - start;
        return new CompileReport(
                CompileReport.Kind.OPTIMIZED, namesOf(hot, false), namesOf(hot, true), nanoseconds, 0, 0, cause);
    }

    private static List<String> namesOf(Collection<Trigger> triggers, boolean ofLoops) {
        return triggers.stream()
                .filter(trigger -> trigger.isLoop() == ofLoops)
                .map(trigger -> trigger.function.entry.name())
                .toList();
    }

    private Unit strip(Unit optimized) {
        builder.names.forEach((symbol, name) -> links.bind(name, symbol));
        List<Definition> definitions = new ArrayList<>(List.of(SharedWords.define(validName, Long.BYTES)));
        Set<String> named = new HashSet<>();
        optimized
                .functions()
                .forEach(function -> function.graph().symbols().stream()
                        .filter(Node::isUsed)
                        .forEach(symbol -> named.add(symbol.symbol())));
        for (Definition definition : optimized.definitions()) {
            Trigger trigger = builder.wanted.get(definition.name());
            if (definition instanceof FunctionDefinition function && trigger != null) {
                String suffix = trigger.isLoop() ? ".loop" + trigger.index : ".optimized";
                FunctionDefinition renamed = links.rename(function, trigger.function.entry.name(), suffix);
                if (!named.contains(builder.detectorName)
                        || !named.contains(function.name())
                        || leaveOnceInvalid(function, trigger.function.entry)) {
                    links.routeTo(function.name(), function.prototype().convention(), renamed.name());
                }
                kept.put(renamed.name(), trigger);
                definitions.add(renamed);
            } else if (!(definition instanceof FunctionDefinition) && !builder.isShared(definition)) {
                definitions.add(definition);
            }
        }
        Unit unit = optimized.withDefinitions(definitions);
        unit.functions().forEach(function -> links.followRoutes(function.graph()));
        // Inlining, or a profile, may call for an address that the first tier never needed, and so cannot compare with.
        Set<String> imports = unit.imports();
        builder.names.forEach((symbol, name) -> {
            if (symbol instanceof FunctionEntry entry
                    && !entry.isLazy
                    && entry.address() == 0
                    && imports.contains(name)) {
                definitions.add(links.stub(name, Linkage.INTERNAL, entry.prototype));
            }
        });
        return optimized.withDefinitions(definitions);
    }

    /** Has a function hand its calls on to its cell once the batch is invalid. Returns false if it cannot. */
    private boolean leaveOnceInvalid(FunctionDefinition function, FunctionEntry entry) {
        if (!entry.prototype.isPlain()) {
            return false;
        }
        String cell = builder.namespace.fresh(function.name() + ".anew");
        links.bind(cell, entry);
        Graph graph = function.graph();
        Block leaving = graph.newBlock();
        Node[] arguments = new Node[entry.prototype.parameters().size()];
        Arrays.setAll(arguments, graph::parameter);
        leaving.terminate(new TailCall(entry.prototype, Set.of(Trait.COLD), graph.symbol(cell), arguments));
        Block start = graph.start();
        Block body = start.splitBefore(requireNonNull(start.next()));
        Node isValid = start.append(new Intrinsic(Op.HOLDS, graph.symbol(validName)));
        start.terminate(new If(isValid, body, leaving, 1, Branch.Source.MEASURED));
        return true;
    }
}
