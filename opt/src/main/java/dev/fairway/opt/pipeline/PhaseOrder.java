package dev.fairway.opt.pipeline;

import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a list of phases to their declared terms: none may run before the first phase that establishes what it needs.
 * A list may leave that phase out altogether, which is how a phase is tried alone.
 */
final class PhaseOrder {
    private PhaseOrder() {}

    /** Returns why an order is refused; null if it is not. */
    static @Nullable String problem(List<PipelineStep> steps) {
        Map<Milestone, Phase> waiting = new EnumMap<>(Milestone.class);
        Set<Milestone> reached = EnumSet.noneOf(Milestone.class);
        for (PipelineStep step : steps) {
            if (step instanceof PipelineStep.OnFunction onFunction) {
                Phase phase = onFunction.phase();
                for (Milestone milestone : Milestone.values()) {
                    Phase early = waiting.get(milestone);
                    if (phase.establishes().contains(milestone) && reached.add(milestone) && early != null) {
                        return "phase '" + early.name() + "' cannot run before '" + phase.name() + "': it needs that "
                                + milestone.description();
                    }
                }
                phase.needs().forEach(milestone -> waiting.putIfAbsent(milestone, phase));
            }
        }
        return null;
    }
}
