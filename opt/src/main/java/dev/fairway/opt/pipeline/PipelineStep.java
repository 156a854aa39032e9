package dev.fairway.opt.pipeline;

import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.UnitPhase;

/** An entry of the pipeline, and the lowest level at which it runs. */
sealed interface PipelineStep {
    OptimizationLevel level();

    String name();

    /** Runs on each function. Neighbouring steps of this kind run one after the other on one function. */
    record OnFunction(OptimizationLevel level, Phase phase) implements PipelineStep {
        @Override
        public String name() {
            return phase.name();
        }
    }

    /** Runs on the whole program, once all its functions have passed the steps before. */
    record OnUnit(OptimizationLevel level, UnitPhase phase) implements PipelineStep {
        @Override
        public String name() {
            return phase.name();
        }
    }

    static PipelineStep fromLevel(OptimizationLevel level, Phase phase) {
        return new OnFunction(level, phase);
    }

    static PipelineStep fromLevel(OptimizationLevel level, UnitPhase phase) {
        return new OnUnit(level, phase);
    }
}
