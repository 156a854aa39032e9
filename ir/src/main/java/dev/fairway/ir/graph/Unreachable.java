package dev.fairway.ir.graph;

/** A promise that control never gets here. */
public final class Unreachable extends Terminator {
    public Unreachable() {
        super(Op.UNREACHABLE, NO_EDGES);
    }
}
