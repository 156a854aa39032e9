package dev.fairway.ir.graph;

import dev.fairway.ir.TrapReason;

/** Stops the function, and its managed callers, with an error. */
public final class Trap extends Terminator {
    private final TrapReason reason;

    public Trap(TrapReason reason) {
        super(Op.TRAP, NO_EDGES);
        this.reason = reason;
    }

    public TrapReason reason() {
        return reason;
    }
}
