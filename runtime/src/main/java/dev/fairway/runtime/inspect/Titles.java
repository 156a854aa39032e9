package dev.fairway.runtime.inspect;

import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.pipeline.PhaseObserver;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Shows an observer the lowered functions under the names that it knows them by. The JIT moves a managed function's
 * code to a new symbol, and may give the old one to an entry for C.
 */
final class Titles implements PhaseObserver {
    private final PhaseObserver observer;
    private final Map<String, String> bySymbol = new HashMap<>();

    /** Takes the symbol of each managed function's body. */
    Titles(PhaseObserver observer, Unit optimized, Map<String, String> bodies) {
        this.observer = observer;
        for (FunctionDefinition function : optimized.functions()) {
            String body = bodies.get(function.name());
            if (body != null) {
                bySymbol.put(body, function.name());
                bySymbol.put(function.name(), body + ".entry");
            }
        }
    }

    String of(String symbol) {
        return bySymbol.getOrDefault(symbol, symbol);
    }

    @Override
    public void afterPhase(String phase, FunctionDefinition function) {
        observer.afterPhase(phase, function.withName(of(function.name()), function.linkage()));
    }

    @Override
    public void afterMachinePhase(String phase, String function, Supplier<String> text) {
        observer.afterMachinePhase(phase, of(function), text);
    }

    @Override
    public Decisions decisionsAbout(String function) {
        return observer.decisionsAbout(of(function));
    }
}
