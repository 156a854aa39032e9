package dev.fairway.ir.graph;

/** Work on a graph that need not be done again until the graph changes; see {@link Graph#isDone}. */
public enum Cleanup {
    /** Only a change of control undoes this one. */
    UNREACHABLE_BLOCKS_REMOVED,
    /** The early rules of CFG simplification have reached their fixed point. */
    CONTROL_SIMPLIFIED,
    PROBABILITIES_ESTIMATED,
    LOADS_ELIMINATED;

    final int bit = 1 << ordinal();
}
