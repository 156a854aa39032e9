package dev.fairway.tests.wasm;

import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.Jit;
import dev.fairway.wasm.WasmEngine;
import java.util.function.Consumer;

/** The ways in which tests run a module. */
enum Setup {
    O0(OptimizationLevel.O0, false, true),
    O1(OptimizationLevel.O1, false, true),
    O2(OptimizationLevel.O2, false, true),
    O2_CHECKED(OptimizationLevel.O2, false, false),
    TIERED(OptimizationLevel.O2, true, true),
    TIERED_CHECKED(OptimizationLevel.O2, true, false);

    /** So low that most functions run in both tiers. */
    private static final int HOT_THRESHOLD = 3;

    private final OptimizationLevel level;
    private final boolean isTiered;
    private final boolean wantsGuardPages;

    Setup(OptimizationLevel level, boolean isTiered, boolean wantsGuardPages) {
        this.level = level;
        this.isTiered = isTiered;
        this.wantsGuardPages = wantsGuardPages;
    }

    /** Takes what hears of hot code that could not be compiled. */
    WasmEngine.Builder builder(Consumer<Throwable> failures) {
        Consumer<Jit.Builder> jit = choices -> choices.hotThreshold(HOT_THRESHOLD)
                .cutUncommonPaths(this == TIERED_CHECKED)
                .waitForTiers(true)
                .listener(compilation -> compilation.failure().ifPresent(failures));
        return WasmEngine.builder()
                .jit(jit)
                .options(CompileOptions.defaults().withLevel(level).withThreads(1))
                .tiered(isTiered)
                .guardPages(wantsGuardPages);
    }
}
