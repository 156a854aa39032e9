package dev.fairway.opt.profile;

import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Remark;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.counts.ProgramCounts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts the options' profile onto a program, before any phase has changed the functions that it is keyed by. */
public final class ApplyProfile {
    /** The functions that had counts, and what is hot among those. */
    public record Result(List<FunctionDefinition> measured, HotCounts hotCounts) {}

    private ApplyProfile() {}

    /** Changes the unit's graphs, which have no unreachable block. */
    public static Result run(Unit unit, CompileOptions options) {
        ProgramCounts profile = ProgramCounts.of(options.profile());
        List<FunctionDefinition> functions = unit.functions();
        if (profile.isEmpty() || functions.isEmpty()) {
            return new Result(List.of(), HotCounts.of(functions, 0));
        }
        if (functions.stream().noneMatch(function -> profile.knows(function.name()))) {
            options.warnings().accept("the profile knows none of this program's functions; using estimates");
            return new Result(List.of(), HotCounts.of(functions, 0));
        }
        List<MeasuredFunction> measured = new ArrayList<>();
        double branches = 0;
        for (FunctionDefinition function : functions) {
            MeasuredFunction match = match(function, unit, profile, options);
            if (match != null) {
                match.setProbabilities();
                measured.add(match);
                branches += match.branches();
            }
        }
        HotCounts hot = HotCounts.of(functions, branches);
        if (options.level() == OptimizationLevel.O2) {
            measured.forEach(function -> function.promoteCalls(hot.ofCall(), unit));
        }
        List<FunctionDefinition> withTraits = measured.stream()
                .map(function -> function.withMeasuredTraits(hot.ofCall()))
                .toList();
        return new Result(withTraits, hot);
    }

    private static @Nullable MeasuredFunction match(
            FunctionDefinition function, Unit unit, ProgramCounts profile, CompileOptions options) {
        String name = function.name();
        Consumer<String> remarks = message -> options.remarks().accept(new Remark(name, message));
        if (!profile.knows(name)) {
            remarks.accept("the profile does not know this function; using estimates");
            return null;
        }
        FunctionCounts counts = profile.find(name, FunctionHash.of(function, unit));
        if (counts == null && ProfileMatcher.appliesTo(unit)) {
            counts = ProfileMatcher.find(profile, function, Sites.of(function.graph()));
            if (counts != null) {
                remarks.accept("the profile is of another version of this function, but its counts fit the branches");
            }
        }
        if (counts == null) {
            options.warnings().accept("'" + name + "' has changed since it was profiled; using estimates for it");
            return null;
        }
        MeasuredFunction measured = new MeasuredFunction(function, counts, remarks);
        if (!measured.fits()) {
            options.warnings().accept("the profile has sites that '" + name + "' lacks; using estimates for it");
            return null;
        }
        return measured;
    }
}
