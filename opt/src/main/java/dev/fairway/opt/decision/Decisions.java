package dev.fairway.opt.decision;

import dev.fairway.ir.graph.FixedNode;

/**
 * Hears what is decided about one function, on the thread that is compiling it. Unlike remarks, decisions come by the
 * thousand, so a text that has to be put together is made only if they {@linkplain #areWanted are wanted}.
 */
@FunctionalInterface
public interface Decisions {
    Decisions IGNORED = (topic, subject, isTaken, action, reason) -> {};

    /**
     * Notes a decision, in place of any earlier one on the same topic and subject.
     *
     * @param subject a block, or a node that is still in one
     * @param action what was weighed, as an imperative
     */
    void note(Topic topic, FixedNode subject, boolean isTaken, String action, String reason);

    default boolean areWanted() {
        return this != IGNORED;
    }
}
