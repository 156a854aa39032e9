package dev.fairway.ir.graph;

import dev.fairway.ir.TrapReason;
import org.jspecify.annotations.Nullable;

/** Stops the function, and its managed callers up to a catching call, with an error. */
public final class Trap extends Terminator {
    private final TrapSite site;

    /** Takes no value, or one i64. */
    public Trap(TrapSite site, Node... value) {
        super(Op.TRAP, NO_EDGES, value);
        this.site = site;
        setOrigin(site.origin());
    }

    public TrapSite site() {
        return site;
    }

    public TrapReason reason() {
        return site.reason();
    }

    /** Returns the number that the error carries; null stands for zero. */
    public @Nullable Node value() {
        return inputCount() == 0 ? null : input(0);
    }
}
