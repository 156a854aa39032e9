package dev.fairway.tests.support;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.runtime.inspect.Inspection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What the code generator prints of a function after each of its phases. */
public final class MachineTexts {
    private MachineTexts() {}

    /** Compiles the one function of {@code fir}, unoptimised, and returns its text by the name of the phase. */
    public static Map<String, String> byPhase(String fir, String target) {
        Map<String, String> texts = new HashMap<>();
        PhaseObserver observer = new PhaseObserver() {
            @Override
            public void afterPhase(String phase, FunctionDefinition function) {}

            @Override
            public void afterMachinePhase(String phase, String function, Supplier<String> text) {
                texts.put(phase, text.get());
            }
        };
        Inspection.of(
                Unit.of(Fir.parse("test.fir", fir)),
                target,
                Inspection.Destination.OBJECT_FILE,
                Engine.options(OptimizationLevel.O0),
                observer);
        return texts;
    }
}
