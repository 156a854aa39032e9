package dev.fairway.ir.graph;

import org.jspecify.annotations.Nullable;

/** A two-way branch on a bool. */
public final class If extends Branch {
    /**
     * Says that the rarer edge is mostly taken at regular intervals, as the exit of a loop whose trip count hardly
     * varies.
     *
     * @param length how many executions of the branch an interval has
     * @param share the part of all intervals that has that length
     */
    public record Period(int length, double share) {}

    private static final int NO_GUARD = -1;

    private @Nullable Period period;
    private int exitIndex = NO_GUARD;

    public If(Node condition, Edge trueEdge, Edge falseEdge, Source source) {
        super(Op.IF, condition, new Edge[] {trueEdge, falseEdge}, source);
    }

    public If(Node condition, Block ifTrue, Block ifFalse, double trueProbability, Source source) {
        this(condition, new Edge(ifTrue, trueProbability), new Edge(ifFalse, 1 - trueProbability), source);
    }

    private If(If model) {
        super(model);
        period = model.period;
        exitIndex = model.exitIndex;
    }

    /** Makes this a <em>guard</em>: a promise that taking one of its edges is right whatever the condition. */
    public void markGuard(Edge exit) {
        exitIndex = exit == trueEdge() ? 0 : 1;
    }

    public void unmarkGuard() {
        exitIndex = NO_GUARD;
    }

    /** Returns that edge; null if this is no guard. Nothing may be concluded from its having been taken. */
    public @Nullable Edge guardExit() {
        return exitIndex == NO_GUARD ? null : edge(exitIndex);
    }

    public @Nullable Period period() {
        return period;
    }

    public void setPeriod(@Nullable Period newPeriod) {
        period = newPeriod;
    }

    /** Notes that a copy in front of the loop now makes the first execution of each interval. */
    public void shortenPeriod() {
        period = period == null || period.length <= 1 ? null : new Period(period.length - 1, period.share);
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
        exitIndex = exitIndex == NO_GUARD ? NO_GUARD : 1 - exitIndex;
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
