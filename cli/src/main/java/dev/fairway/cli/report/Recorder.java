package dev.fairway.cli.report;

import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.pipeline.PhaseObserver;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Keeps a history for each function of a compilation. */
final class Recorder implements PhaseObserver {
    private final Map<String, FunctionHistory> histories = new ConcurrentHashMap<>();
    private final Predicate<String> isShown;
    final LineCounts lines = new LineCounts();

    Recorder(Predicate<String> isShown) {
        this.isShown = isShown;
    }

    FunctionHistory historyOf(String function) {
        return histories.computeIfAbsent(function, name -> new FunctionHistory(isShown.test(name)));
    }

    @Override
    public void withTotals(Supplier<FunctionDefinition> measured) {
        FunctionDefinition function = measured.get();
        historyOf(function.name()).profiledCalls = function.graph().entryCount();
        lines.add(function);
    }

    @Override
    public void afterProfile(FunctionDefinition function) {
        afterPhase("apply-profile", function);
    }

    @Override
    public void afterPhase(String phase, FunctionDefinition function) {
        historyOf(function.name()).recordPhase(phase, function);
    }

    @Override
    public void afterMachinePhase(String phase, String function, Supplier<String> text) {
        historyOf(function).recordMachinePhase(phase, text);
    }

    @Override
    public Decisions decisionsAbout(String function) {
        return historyOf(function);
    }
}
