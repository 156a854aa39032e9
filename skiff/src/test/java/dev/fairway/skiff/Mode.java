package dev.fairway.skiff;

import static dev.fairway.opt.OptimizationLevel.O0;
import static dev.fairway.opt.OptimizationLevel.O1;
import static dev.fairway.opt.OptimizationLevel.O2;

import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.Jit;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The ways to compile, on all of which a script must do the same. */
enum Mode {
    UNOPTIMIZED,
    QUICK,
    OPTIMIZED,
    /** Every loop of some length moves to optimised code while it runs. */
    TIERED;

    /** The second tier goes on after a failure, so a test has to look here. */
    static final List<Throwable> FAILURES = new CopyOnWriteArrayList<>();

    Skiff.Builder builder() {
        OptimizationLevel level = this == UNOPTIMIZED ? O0 : this == QUICK ? O1 : O2;
        Jit.Builder jit = Jit.builder()
                .options(CompileOptions.defaults().withLevel(level))
                .tiered(this == TIERED)
                .hotThreshold(10)
                .waitForTiers(true)
                .listener(compilation -> compilation.failure().ifPresent(FAILURES::add));
        return Skiff.builder().jit(jit).heapLimit(1 << 20);
    }
}
