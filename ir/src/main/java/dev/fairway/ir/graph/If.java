package dev.fairway.ir.graph;

/** A two-way branch on a bool. */
public final class If extends Branch {
    public If(Node condition, Edge trueEdge, Edge falseEdge, Source source) {
        super(Op.IF, condition, new Edge[] {trueEdge, falseEdge}, source);
    }

    public If(Node condition, Block ifTrue, Block ifFalse, double trueProbability, Source source) {
        this(condition, new Edge(ifTrue, trueProbability), new Edge(ifFalse, 1 - trueProbability), source);
    }

    private If(If model) {
        super(model);
    }

    @Override
    Node twin() {
        return new If(this);
    }

    /** Branches on the opposite of the condition. No analysis of control depends on the order of the edges. */
    public void negate(Node opposite) {
        block().graph().setInput(this, 0, opposite);
        Edge first = edges[0];
        edges[0] = edges[1];
        edges[1] = first;
    }

    public Node condition() {
        return input(0);
    }

    public Edge trueEdge() {
        return edge(0);
    }

    public Edge falseEdge() {
        return edge(1);
    }

    public Edge otherEdge(Edge edge) {
        return edge == trueEdge() ? falseEdge() : trueEdge();
    }

    @Override
    public Edge edgeFor(long value) {
        return value != 0 ? trueEdge() : falseEdge();
    }
}
