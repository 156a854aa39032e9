package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.UncommonPathCounters;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.load.CompileReport;
import dev.fairway.runtime.load.Loader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One compilation of the second tier. The optimiser sees the unit of a {@link BatchBuilder}, which has callees as
 * internal copies. Then all that was there only to be seen is taken away again: data, and callees that have good code
 * or are not worth any. What is left calls itself directly and the rest through cells, and any name that it uses as a
 * value has its old address.
 */
final class Batch {
    /** Code gets no {@link PhaseChangeDetector} once its functions have been sent back this often. */
    private static final int MAX_TIMES_SENT_BACK = 4;

    /** For each so many nodes, compiling them again costs about what a threshold's worth of uncommon paths does. */
    private static final int NODES_PER_THRESHOLD = 20;

    private final TieredProgram program;
    private final boolean isWatched;
    private final BatchBuilder builder;
    private final Links links;

    /** By its new name, what each function that gets code is for. */
    private final Map<String, Trigger> kept = new LinkedHashMap<>();

    private @Nullable OptimizedCode code;

    Batch(TieredProgram program, List<Trigger> hot, Loader loader) {
        this.program = program;
        isWatched = hot.stream().anyMatch(trigger -> trigger.function.timesSentBack() < MAX_TIMES_SENT_BACK);
        builder = new BatchBuilder(program, hot, isWatched);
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
        Unit unit = strip(Pipeline.optimizeExcerpt(
                builder.unit(), options, Targets.thisProcessor().costs(), (phase, function) -> {
                    if (isUnwanted.getAsBoolean()) {
                        throw new CancellationException();
                    }
                }));
        boolean counts = false;
        long nodes = 0;
        for (FunctionDefinition function : unit.functions()) {
            counts |= isWatched
                    && UncommonPathCounters.count(
                            function.graph(), builder.detectorName, PhaseChangeDetector.UNCOMMON_PATHS);
            nodes += function.graph().nodeCount();
        }
        Links.Linked linked = links.load(unit, options, program.loaded.safety, Set.of(), program.loaded.image());
        program.loaded.add(linked.image());
        OptimizedCode installed = new OptimizedCode(program, linked.image());
        code = installed;
        // A function goes before its loops, so that a tail call out of a loop never starts a first-tier frame anew.
        for (boolean loops : new boolean[] {false, true}) {
            kept.forEach((name, trigger) -> {
                if (trigger.isLoop() == loops) {
                    trigger.install(installed, linked.code(name));
                }
            });
        }
        if (counts) {
            long limit = (long) (program.policy.threshold() * Math.max(1.0, (double) nodes / NODES_PER_THRESHOLD));
            installed.detector = new PhaseChangeDetector(
                    linked.image().address(builder.detectorName), limit, List.copyOf(builder.measured));
        }
        Collection<Trigger> done = kept.values();
        return CompileReport.of(
                CompileReport.Kind.OPTIMIZED, namesOf(done, false), namesOf(done, true), start, linked.image());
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
        List<Definition> definitions = new ArrayList<>();
        for (Definition definition : optimized.definitions()) {
            Trigger trigger = builder.wanted.get(definition.name());
            if (definition instanceof FunctionDefinition function && trigger != null) {
                String suffix = trigger.isLoop() ? ".loop" + trigger.index : ".optimized";
                FunctionDefinition renamed = links.rename(function, trigger.function.entry.name(), suffix);
                links.routeTo(function.name(), function.prototype().convention(), renamed.name());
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
            if (symbol instanceof FunctionEntry entry && entry.address() == 0 && imports.contains(name)) {
                definitions.add(links.stub(name, Linkage.INTERNAL, entry.prototype));
            }
        });
        return optimized.withDefinitions(definitions);
    }
}
