package dev.fairway.tests.differential;

import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.call.HostFunctions;
import dev.fairway.runtime.link.CodeCache;
import dev.fairway.runtime.load.CompileReport;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.program.InstalledProgram;
import dev.fairway.runtime.tier.LoadMode;
import dev.fairway.runtime.tier.LoadedPrograms;
import dev.fairway.runtime.tier.TierPolicy;
import dev.fairway.tests.support.Engine;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Runs programs tiered. Hot code waits for the compiler, so a program switches at the same places in every run. A
 * failed compilation fails the run, although the program would go on.
 */
final class TieredEngine implements Engine.Loader {
    private final long threshold;
    private long osrEntries;
    private long optimizedFunctions;

    TieredEngine(long threshold) {
        this.threshold = threshold;
    }

    /** Returns an engine that leaves loops in their second round, and one that has a little profile by then. */
    static List<Engine> all() {
        return List.of(new TieredEngine(2).engine(), new TieredEngine(5).engine());
    }

    Engine engine() {
        return new Engine("tiered code with a threshold of " + threshold, this);
    }

    /** Returns how often the programs of closed sessions have moved to optimised code in the middle of a loop. */
    long osrEntries() {
        return osrEntries;
    }

    long optimizedFunctions() {
        return optimizedFunctions;
    }

    @Override
    public Engine.Session load(Unit unit, List<String> functions) {
        List<CompileReport> reports = new CopyOnWriteArrayList<>();
        Libraries libraries = Libraries.open(List.of(), List.of());
        CodeCache cache = new CodeCache(CodeCache.DEFAULT_CAPACITY, false);
        LoadedPrograms programs = new LoadedPrograms(
                new Loader(libraries, new HostFunctions(), cache, reports::add), new TierPolicy(threshold, true));
        InstalledProgram program =
                InstalledProgram.load(unit, Engine.options(OptimizationLevel.O2), programs, LoadMode.ALONE, () -> {
                    programs.close();
                    libraries.close();
                });
        return new Engine.Session() {
            @Override
            public long[] call(String function, long... arguments) {
                return program.call(function, arguments);
            }

            @Override
            public void close() {
                osrEntries += program.osrEntries();
                program.close();
                for (CompileReport report : reports) {
                    if (report.failure() != null) {
                        throw new IllegalStateException(
                                "the second tier failed: " + report.failure(), report.failure());
                    }
                    optimizedFunctions += report.kind() == CompileReport.Kind.OPTIMIZED
                            ? report.functions().size()
                            : 0;
                }
            }
        };
    }
}
