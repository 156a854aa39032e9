package dev.fairway.opt.pipeline;

import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.decision.Decisions;
import java.util.function.Supplier;

/** Watches a compilation, phase by phase. It is called on the compiler's threads. */
@FunctionalInterface
public interface PhaseObserver {
    PhaseObserver NONE = (phase, function) -> {};

    /**
     * Shows a function as a phase has left it. The function can stand in for its original in the input. Its graph will
     * change again after this call, so an observer that keeps it makes a copy.
     */
    void afterPhase(String phase, FunctionDefinition function);

    /**
     * Offers a function of the input with all that the profile counted in it, wherever it will be inlined.
     *
     * @param measured makes a copy, during this call only
     */
    default void withTotals(Supplier<FunctionDefinition> measured) {}

    /** Shows a function that has just got its counts from the profile, before the first phase. */
    default void afterProfile(FunctionDefinition function) {}

    /**
     * Tells that the code generator, on this thread, has ended a phase that works on machine code.
     *
     * @param text gives the machine IR as it now is, during this call only; nothing once it has been encoded
     */
    default void afterMachinePhase(String phase, String function, Supplier<String> text) {}

    /** Returns what hears the decisions about a function. */
    default Decisions decisionsAbout(String function) {
        return Decisions.IGNORED;
    }
}
