package dev.fairway.opt.profile;

import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Remark;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProgramCounts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts the options' profile onto a program, before any phase has changed the functions that it is keyed by. */
public final class ApplyProfile {
    private ApplyProfile() {}

    /** Changes the unit's graphs, which have no unreachable block, and returns the functions that had counts. */
    public static List<FunctionDefinition> run(Unit unit, CompileOptions options) {
        ProgramCounts profile = ProgramCounts.of(options.profile());
        List<FunctionDefinition> functions = unit.functions();
        if (profile.isEmpty() || functions.isEmpty()) {
            return List.of();
        }
        if (functions.stream().noneMatch(function -> profile.knows(function.name()))) {
            options.warnings().accept("the profile knows none of this program's functions; using estimates");
            return List.of();
        }
        List<MeasuredFunction> measured = new ArrayList<>();
        for (FunctionDefinition function : functions) {
            MeasuredFunction match = match(function, unit, profile, options);
            if (match != null) {
                match.setProbabilities();
                measured.add(match);
            }
        }
        long hotCount = HotCalls.threshold(functions);
        if (options.level() == OptimizationLevel.O2) {
            measured.forEach(function -> function.promoteCalls(hotCount, unit));
        }
        return measured.stream()
                .map(function -> function.withMeasuredTraits(hotCount))
                .toList();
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
