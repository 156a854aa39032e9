package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.References;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Remark;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.decision.Decisions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts the options' profile onto a program, before any phase has changed the functions that it is keyed by. */
public final class ApplyProfile implements ContextInlining.Callees {
    /** The functions that had counts, and what is hot among those. */
    public record Result(List<FunctionDefinition> measured, HotCounts hotCounts) {}

    private final Unit unit;
    private final CompileOptions options;

    /** The functions whose graphs are still as they were counted. */
    private final Map<String, ContextInlining.Body> waiting = new HashMap<>();

    /** Their counts, less the contexts that callers have inlined. */
    private final Map<String, FunctionCounts> remaining = new HashMap<>();

    private ApplyProfile(Unit unit, CompileOptions options) {
        this.unit = unit;
        this.options = options;
    }

    /** Changes the unit's graphs, which have no unreachable block. */
    public static Result run(
            Unit unit,
            CompileOptions options,
            Function<String, Decisions> decisions,
            Consumer<Supplier<FunctionDefinition>> totals) {
        ProgramCounts profile = ProgramCounts.of(options.profile());
        List<FunctionDefinition> functions = unit.functions();
        if (profile.isEmpty() || functions.isEmpty()) {
            return new Result(List.of(), HotCounts.of(functions));
        }
        if (functions.stream().noneMatch(function -> profile.knows(function.name()))) {
            options.warnings().accept("the profile knows none of this program's functions; using estimates");
            return new Result(List.of(), HotCounts.of(functions));
        }
        ApplyProfile applying = new ApplyProfile(unit, options);
        functions.forEach(function -> applying.match(function, profile));
        for (ContextInlining.Body body : applying.waiting.values()) {
            totals.accept(() -> body.copy(body.totals).function());
        }
        return applying.apply(decisions);
    }

    /** Callers go first, since what they inline by context no longer counts for the callee. */
    private Result apply(Function<String, Decisions> decisions) {
        double calls = 0;
        double branches = 0;
        long nodes = 0;
        for (FunctionDefinition function : unit.functions()) {
            FunctionCounts counts = remaining.get(function.name());
            nodes += function.graph().nodeCount();
            calls += counts == null ? Math.max(0, function.graph().entryCount()) : counts.calls();
            for (Site site : counts == null ? List.<Site>of() : counts.sites().values()) {
                branches += site instanceof Site.Values ? 0 : site.total();
            }
        }
        HotCounts hot = HotCounts.of(calls, branches, nodes);
        List<FunctionDefinition> measured = new ArrayList<>();
        for (IntList order = new References(unit).bottomUp(); !order.isEmpty(); ) {
            String name = unit.definitions().get(order.removeLast()).name();
            ContextInlining.Body body = waiting.remove(name);
            if (body != null) {
                MeasuredFunction function = new MeasuredFunction(
                        body.function, requireNonNull(remaining.get(name)), body.sites, remarksOn(name));
                function.setProbabilities();
                if (options.level() == OptimizationLevel.O2) {
                    function.specialize(this, hot, unit, decisions.apply(name));
                }
                measured.add(function.withMeasuredTraits(hot.ofCall()));
            }
        }
        return new Result(measured, hot);
    }

    @Override
    public ContextInlining.@Nullable Body find(String name) {
        return waiting.get(name);
    }

    @Override
    public void inlined(FunctionCounts context) {
        remaining.computeIfPresent(context.name(), (name, counts) -> counts.minus(context));
    }

    private Consumer<String> remarksOn(String function) {
        return message -> options.remarks().accept(new Remark(function, message));
    }

    private void match(FunctionDefinition function, ProgramCounts profile) {
        String name = function.name();
        Consumer<String> remarks = remarksOn(name);
        if (!profile.knows(name)) {
            remarks.accept("the profile does not know this function; using estimates");
            return;
        }
        Sites sites = Sites.of(function.graph());
        FunctionCounts counts = profile.find(name, FunctionHash.of(function, unit));
        if (counts == null && ProfileMatcher.appliesTo(unit)) {
            counts = ProfileMatcher.find(profile, function, sites);
            if (counts != null) {
                remarks.accept("the profile is of another version of this function, but its counts fit the branches");
            }
        }
        if (counts == null) {
            options.warnings().accept("'" + name + "' has changed since it was profiled; using estimates for it");
            return;
        }
        if (!MeasuredFunction.fits(counts, sites)) {
            options.warnings().accept("the profile has sites that '" + name + "' lacks; using estimates for it");
            return;
        }
        waiting.put(name, new ContextInlining.Body(function, sites, counts));
        remaining.put(name, counts);
    }
}
