package dev.fairway.ir.graph;

/** Leaves the function. Its inputs are the results. */
public final class Return extends Terminator {
    public Return(Node... results) {
        super(Op.RETURN, NO_EDGES, results);
    }
}
