package dev.fairway.opt.phase;

import dev.fairway.ir.graph.Graph;
import java.util.Set;

/**
 * One transformation of one function. A phase keeps no state, as one instance serves all threads.
 *
 * <p>It is given a valid graph with no unreachable block, and must leave a valid one that computes the same. It must be
 * correct on every such graph, so that it can be tested alone: its {@linkplain #needs terms} protect the quality of the
 * code, never its meaning.
 */
public interface Phase {
    /** Returns the name by which {@code --phases} and file tests ask for this phase. */
    String name();

    /** Returns what no later phase of the same list may be the first to establish. */
    default Set<Milestone> needs() {
        return Set.of();
    }

    default Set<Milestone> establishes() {
        return Set.of();
    }

    /** Tells whether the phase asks for {@link PhaseContext#callee}, so that callees have to go first. */
    default boolean readsCallees() {
        return false;
    }

    void run(Graph graph, PhaseContext context);
}
