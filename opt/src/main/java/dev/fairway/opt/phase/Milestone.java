package dev.fairway.opt.phase;

/** A state that one phase establishes and another one needs. */
public enum Milestone {
    SLOTS_PROMOTED("stack slots have become values"),
    HINTS_APPLIED("hints have become probabilities"),
    PROBABILITIES_ESTIMATED("branches have estimated probabilities"),
    CALLS_INLINED("calls have been inlined"),
    VALUES_NUMBERED("values are in canonical form"),
    LOADS_ELIMINATED("redundant loads are gone"),
    LOOPS_ROTATED("loops have been rotated"),
    CHECKS_LOWERED("checked divisions have become branches");

    private final String description;

    Milestone(String description) {
        this.description = description;
    }

    /** Returns a clause for messages. */
    public String description() {
        return description;
    }
}
