package dev.fairway.opt.pipeline;

import dev.fairway.ir.analysis.InvalidGraphException;
import dev.fairway.ir.analysis.PromiseCheck;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.support.Verification;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.phase.CalleeSnapshot;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.InlinedCalls;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.profile.ApplyProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One run of a list of steps over one program. The steps on the whole program divide the list into stages; in a stage,
 * each function passes all the phases in one go, on one thread.
 */
final class PassManager {
    /** Only on request: the first use of SLF4J prints warnings in a program that has no provider for it. */
    private static final boolean LOGS_PHASES = Boolean.getBoolean("fairway.logPhases");

    private final CompileOptions options;
    private final CostModel costs;
    private final PhaseObserver observer;
    private final Unit input;
    private @Nullable Set<String> imports;
    private Unit unit;
    private boolean ownsGraphs;
    private boolean hasAllCallers = true;
    private HotCounts hotCounts = HotCounts.LEAST;

    PassManager(Unit unit, CompileOptions options, CostModel costs, PhaseObserver observer) {
        this.costs = costs;
        this.input = unit;
        this.unit = unit;
        this.imports = unit.isExpendable() ? unit.imports() : null;
        this.options = options;
        this.observer = observer;
    }

    /** Runs the steps on part of a program: code that is not in view may call its internal functions too. */
    Unit runOnExcerpt(List<PipelineStep> steps) {
        hasAllCallers = false;
        return run(steps.stream()
                .filter(step -> !(step instanceof PipelineStep.OnUnit onUnit
                        && onUnit.phase().needsAllCallers()))
                .toList());
    }

    Unit run(List<PipelineStep> steps) {
        List<Phase> stage = new ArrayList<>();
        for (PipelineStep step : steps) {
            if (step instanceof PipelineStep.OnFunction onFunction) {
                stage.add(onFunction.phase());
            } else {
                runStage(stage);
                stage.clear();
                unit = ((PipelineStep.OnUnit) step).phase().run(unit);
            }
        }
        runStage(stage);
        takeOverGraphs();
        return unit;
    }

    /** For what needs all graphs at once: copies them, by a stage with no phase, and puts the profile onto those. */
    private void takeOverGraphs() {
        if (!ownsGraphs) {
            adopt(runOnAll(unit.functions(), List.of(), callee -> null));
            ApplyProfile.Result applied =
                    ApplyProfile.run(unit, options, observer::decisionsAbout, observer::withTotals);
            applied.measured().forEach(observer::afterProfile);
            unit = unit.replacing(applied.measured());
            hotCounts = applied.hotCounts();
        }
    }

    /** Returns a function of the input with a graph that may be changed. */
    private FunctionDefinition takeOver(FunctionDefinition function) {
        Graph graph = input.isExpendable() ? function.graph() : function.graph().duplicate();
        graph.suspectAll();
        DeadCode.removeUnreachableBlocks(graph);
        // Whoever made the graph may have removed the blocks already, and left the cycles of their variables.
        DeadCode.removeUnusedFloatingNodes(graph);
        return function.withGraph(graph);
    }

    private void runStage(List<Phase> phases) {
        if (phases.isEmpty()) {
            return;
        }
        boolean readsCallees = false;
        for (Phase phase : phases) {
            readsCallees |= phase.readsCallees();
        }
        if (readsCallees || !ProgramCounts.of(options.profile()).isEmpty()) {
            takeOverGraphs();
        } else if (!ownsGraphs) {
            hotCounts = HotCounts.of(unit.functions());
        }
        adopt(readsCallees ? runBottomUp(phases) : runOnAll(unit.functions(), phases, callee -> null));
    }

    private List<PhaseContext> runBottomUp(List<Phase> phases) {
        List<PhaseContext> finished = new ArrayList<>();
        BottomUp bottomUp = new BottomUp(unit);
        for (List<FunctionDefinition> wave : bottomUp.waves()) {
            for (PhaseContext context : runOnAll(wave, phases, bottomUp::callee)) {
                bottomUp.publish(context.function());
                finished.add(context);
            }
        }
        return finished;
    }

    /** Makes what a stage has left the program. */
    private void adopt(List<PhaseContext> finished) {
        List<FunctionDefinition> functions = new ArrayList<>(finished.size());
        List<Definition> tables = new ArrayList<>();
        List<InlinedCalls> inlined = new ArrayList<>();
        for (PhaseContext context : finished) {
            context.remarks().forEach(options.remarks());
            functions.add(context.function());
            tables.addAll(context.tables());
            inlined.addAll(context.inlinedCalls());
        }
        ownsGraphs = true;
        unit = unit.replacing(functions);
        if (!tables.isEmpty()) {
            tables.addAll(0, unit.definitions());
            unit = unit.withDefinitions(tables);
        }
        EntryCounts.deduct(unit, inlined, hasAllCallers);
    }

    /** Any thread may ask. The imports are read from the input: now, or at the start if its graphs are to change. */
    private synchronized boolean isNameTaken(String name) {
        if (imports == null) {
            imports = input.imports();
        }
        return unit.definition(name) != null || imports.contains(name);
    }

    /** A graph that is still the input's is copied only now, so that most of the copy dies young and in the cache. */
    private List<PhaseContext> runOnAll(
            List<FunctionDefinition> functions,
            List<Phase> phases,
            Function<String, @Nullable CalleeSnapshot> callees) {
        return Parallel.map(functions, options.threads(), given -> {
            FunctionDefinition function = ownsGraphs ? given : takeOver(given);
            PhaseContext context =
                    new PhaseContext(unit, function, options, costs, hotCounts, callees, this::isNameTaken);
            context.setDecisions(observer.decisionsAbout(function.name()));
            for (Phase phase : phases) {
                runPhase(phase, context);
            }
            function.graph().compact();
            return context;
        });
    }

    private void runPhase(Phase phase, PhaseContext context) {
        String function = context.function().name();
        Graph graph = context.function().graph();
        long start = LOGS_PHASES ? System.nanoTime() : 0;
        int controlVersion = graph.controlVersion();
        PromiseCheck promises = Verification.ENABLED ? new PromiseCheck(graph) : null;
        phase.run(graph, context);
        if (graph.controlVersion() != controlVersion && DeadCode.removeUnreachableBlocks(graph)) {
            DeadCode.removeUnusedFloatingNodes(graph);
        }
        if (promises != null) {
            verify(phase, function, graph, promises);
        }
        if (graph.nodeCount() < graph.nodeLimit() / 2) {
            graph.compact();
        }
        if (LOGS_PHASES) {
            long microseconds = (System.nanoTime() - start) / 1000;
            LoggerFactory.getLogger(PassManager.class)
                    .debug(
                            "{}: {} took {} us and left {} nodes",
                            function,
                            phase.name(),
                            microseconds,
                            graph.nodeCount());
        }

        observer.afterPhase(phase.name(), context.function());
    }

    private static void verify(Phase phase, String function, Graph graph, PromiseCheck promises) {
        try {
            Verifier.verify(function, graph);
            promises.verify(function);
        } catch (InvalidGraphException e) {
            throw new IllegalStateException("phase '" + phase.name() + "' left an invalid graph " + e.getMessage(), e);
        }
    }
}
