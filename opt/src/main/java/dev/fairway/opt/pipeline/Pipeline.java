package dev.fairway.opt.pipeline;

import static dev.fairway.opt.OptimizationLevel.O0;
import static dev.fairway.opt.OptimizationLevel.O1;
import static dev.fairway.opt.OptimizationLevel.O2;
import static dev.fairway.opt.pipeline.PipelineStep.fromLevel;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.control.DuplicateMerges;
import dev.fairway.opt.control.MergeChecks;
import dev.fairway.opt.control.MergeGuards;
import dev.fairway.opt.control.SimplifyCfg;
import dev.fairway.opt.control.ThreadSwitches;
import dev.fairway.opt.escape.EscapeAnalysis;
import dev.fairway.opt.escape.LowerAllocations;
import dev.fairway.opt.inline.AnnotateCalls;
import dev.fairway.opt.inline.InferTraits;
import dev.fairway.opt.inline.Inline;
import dev.fairway.opt.loop.ForwardStores;
import dev.fairway.opt.loop.HoistChecks;
import dev.fairway.opt.loop.HoistInvariants;
import dev.fairway.opt.loop.LoopIdioms;
import dev.fairway.opt.loop.PeelLoops;
import dev.fairway.opt.loop.RotateLoops;
import dev.fairway.opt.loop.SpecializeTrips;
import dev.fairway.opt.loop.StrengthReduction;
import dev.fairway.opt.loop.UnrollFully;
import dev.fairway.opt.loop.UnrollLoops;
import dev.fairway.opt.loop.UnswitchLoops;
import dev.fairway.opt.loop.WidenCounters;
import dev.fairway.opt.memory.EliminateLoads;
import dev.fairway.opt.memory.EliminateStores;
import dev.fairway.opt.memory.GatherBytes;
import dev.fairway.opt.memory.MergeStores;
import dev.fairway.opt.memory.PromoteSlots;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.probability.ApplyHints;
import dev.fairway.opt.probability.EstimateProbabilities;
import dev.fairway.opt.probability.StripHints;
import dev.fairway.opt.profile.InstrumentedProgram;
import dev.fairway.opt.program.FindConstantData;
import dev.fairway.opt.program.PropagateArguments;
import dev.fairway.opt.program.RemoveUnused;
import dev.fairway.opt.roots.PromoteRoots;
import dev.fairway.opt.tail.FormTailCalls;
import dev.fairway.opt.tail.LoopTailCalls;
import dev.fairway.opt.value.Canonicalize;
import dev.fairway.opt.value.ExpandLibraryCalls;
import dev.fairway.opt.value.LowerChecks;
import dev.fairway.opt.value.Sccp;
import dev.fairway.opt.value.SinkValues;
import dev.fairway.opt.value.UnboxPhis;
import dev.fairway.opt.vector.VectorizeBlocks;
import dev.fairway.opt.vector.VectorizeLoops;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The phases in their order, each with the level at which it starts. {@code docs/pipeline.md} gives the reasons. */
public final class Pipeline {
    private static final List<PipelineStep> STEPS = List.of(
            fromLevel(O0, new RemoveUnused()),
            fromLevel(O2, new FindConstantData()),

            // Each function by itself: take away what the front end left, to learn its true size and callees.
            fromLevel(O1, new PromoteRoots()),
            fromLevel(O1, new PromoteSlots()),
            fromLevel(O1, new ApplyHints()),
            fromLevel(O1, new Canonicalize()),
            fromLevel(O1, SimplifyCfg.early()),
            fromLevel(O1, new LoopTailCalls()),
            fromLevel(O2, new RemoveUnused()),
            fromLevel(O2, new PropagateArguments()),

            // Callees before callers. What this part leaves is what gets inlined.
            fromLevel(O1, new AnnotateCalls()),
            fromLevel(O1, new EstimateProbabilities()),
            fromLevel(O1, new Inline()),
            fromLevel(O1, new PromoteRoots()),
            fromLevel(O1, new PromoteSlots()),
            fromLevel(O1, new LoopTailCalls()),
            fromLevel(O1, new ApplyHints()),
            fromLevel(O2, new Sccp()),
            fromLevel(O1, new Canonicalize()),
            fromLevel(O1, SimplifyCfg.early()),
            fromLevel(O2, new EliminateLoads()),
            fromLevel(O2, new EliminateStores()),
            fromLevel(O2, new PromoteRoots()),
            fromLevel(O2, new Canonicalize()),
            fromLevel(O2, SimplifyCfg.early()),
            fromLevel(O2, new InferTraits()),
            fromLevel(O1, new RemoveUnused()),

            // Each function that is left: what would hinder the phases above.
            fromLevel(O0, new StripHints()),
            fromLevel(O1, new ExpandLibraryCalls()),
            fromLevel(O1, new Canonicalize()),
            fromLevel(O1, new EstimateProbabilities()),
            fromLevel(O2, new EscapeAnalysis()),
            fromLevel(O2, new MergeGuards()),
            fromLevel(O2, new PeelLoops()),
            fromLevel(O2, new EscapeAnalysis()),
            fromLevel(O1, new LowerAllocations()),
            fromLevel(O2, new DuplicateMerges()),
            fromLevel(O2, new RotateLoops()),
            fromLevel(O2, new UnrollFully()),
            fromLevel(O2, new PromoteSlots()),
            fromLevel(O2, new EliminateLoads()),
            fromLevel(O2, new HoistInvariants()),
            fromLevel(O2, new MergeChecks()),
            fromLevel(O2, new UnswitchLoops()),
            fromLevel(O2, new WidenCounters()),
            fromLevel(O2, new SpecializeTrips()),
            fromLevel(O2, new StrengthReduction()),
            fromLevel(O2, new UnboxPhis()),
            fromLevel(O0, new LowerChecks()),
            fromLevel(O1, new Canonicalize()),
            fromLevel(O2, new ForwardStores()),
            fromLevel(O2, new LoopIdioms()),
            fromLevel(O2, new VectorizeLoops()),
            fromLevel(O2, new VectorizeBlocks()),
            fromLevel(O2, new HoistChecks()),
            fromLevel(O2, new UnrollLoops()),
            fromLevel(O2, new ThreadSwitches()),
            fromLevel(O2, SimplifyCfg.late()),
            fromLevel(O2, new GatherBytes()),
            fromLevel(O2, new MergeStores()),
            fromLevel(O2, new FormTailCalls()),
            fromLevel(O2, new SinkValues()));

    /**
     * These leave the graph as it is: tails are copied in the machine code, and the second tier cuts uncommon paths.
     */
    private static final Set<String> DONE_ELSEWHERE = Set.of("duplicate-tails", "isolate-hot-paths");

    private Pipeline() {}

    /** Runs the phases of the options' level. The input is left as it is, unless it is expendable. */
    public static Unit optimize(Unit unit, CompileOptions options) {
        return optimize(unit, options, CostModel.GENERIC);
    }

    public static Unit optimize(Unit unit, CompileOptions options, CostModel costs) {
        return optimize(unit, options, costs, PhaseObserver.NONE);
    }

    public static Unit optimize(Unit unit, CompileOptions options, CostModel costs, PhaseObserver observer) {
        return new PassManager(unit, options, costs, observer).run(stepsAt(options.level()));
    }

    /** Like {@link #optimize}, for part of a program: code that is not in view may call its internal functions too. */
    public static Unit optimizeExcerpt(Unit unit, CompileOptions options, CostModel costs, PhaseObserver observer) {
        return new PassManager(unit, options, costs, observer).runOnExcerpt(stepsAt(options.level()));
    }

    /** Like {@link #optimize}, but the result also counts what the input does. */
    public static InstrumentedProgram instrument(Unit unit, CompileOptions options) {
        // Below O2, a profile changes no function's shape.
        Unit input = runPhases(unit, List.of(new RemoveUnused().name()), options.withLevel(O0));
        return new InstrumentedProgram(input, probed -> optimize(probed, options.withProfile(Profile.empty())));
    }

    /**
     * Runs just the named phases. The input is left as it is.
     *
     * @throws FairwayException if a name is unknown, or the order breaks a phase's terms
     */
    public static Unit runPhases(Unit unit, List<String> names, CompileOptions options) {
        return runPhases(unit, names, options, PhaseObserver.NONE);
    }

    public static Unit runPhases(Unit unit, List<String> names, CompileOptions options, PhaseObserver observer) {
        List<PipelineStep> steps = stepsNamed(names);
        String problem = PhaseOrder.problem(steps);
        if (problem != null) {
            throw new FairwayException(problem);
        }
        return new PassManager(unit, options, CostModel.GENERIC, observer).run(steps);
    }

    /** Returns the name of every phase, once. They are in an order that {@link #runPhases} accepts. */
    public static List<String> phaseNames() {
        return STEPS.stream().map(PipelineStep::name).distinct().toList();
    }

    /** Returns the names of the phases that a level runs, in their order and as often as they run. */
    public static List<String> phaseNames(OptimizationLevel level) {
        return stepsAt(level).stream().map(PipelineStep::name).toList();
    }

    /** Tells whether {@link #runPhases} accepts this order of known phases. */
    public static boolean isLegalOrder(List<String> names) {
        return PhaseOrder.problem(stepsNamed(names)) == null;
    }

    private static List<PipelineStep> stepsAt(OptimizationLevel level) {
        List<PipelineStep> steps = new ArrayList<>(STEPS.size());
        for (PipelineStep step : STEPS) {
            if (step.level().compareTo(level) <= 0) {
                steps.add(step);
            }
        }
        return steps;
    }

    private static List<PipelineStep> stepsNamed(List<String> names) {
        return names.stream()
                .filter(name -> !DONE_ELSEWHERE.contains(name))
                .map(Pipeline::stepNamed)
                .toList();
    }

    private static PipelineStep stepNamed(String name) {
        return STEPS.stream()
                .filter(step -> step.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new FairwayException(
                        "there is no phase '" + name + "'; the phases are " + String.join(", ", phaseNames())));
    }
}
