package dev.fairway.ir.graph;

/** Goes on to one block. */
public final class Jump extends Terminator {
    public Jump(Edge edge) {
        super(Op.JUMP, new Edge[] {edge}, NO_NODES);
    }

    @Override
    Node twin() {
        return new Jump(edge());
    }

    public Edge edge() {
        return edge(0);
    }

    public Block target() {
        return edge().to();
    }
}
