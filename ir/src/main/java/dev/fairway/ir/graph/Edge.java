package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A control edge from a terminator to a merge. It carries its probability and stands for its phi inputs, so both move
 * with it. Two edges may join the same two blocks.
 */
public final class Edge {
    private static final int UNCONNECTED = -1;

    @Nullable
    Block from;

    private Block to;
    int index = UNCONNECTED;
    private double probability;

    /** Describes an edge. It is connected when its terminator is put into a block. */
    public Edge(Block to, double probability) {
        this.to = to;
        this.probability = probability;
    }

    public Block from() {
        return requireNonNull(from);
    }

    public Block to() {
        return to;
    }

    /** Returns the position among the target's predecessors. It changes when another predecessor is removed. */
    public int index() {
        return index;
    }

    public boolean isConnected() {
        return index != UNCONNECTED;
    }

    /** Returns the probability that control takes this edge, once it has reached the terminator. */
    public double probability() {
        return probability;
    }

    public void setProbability(double newProbability) {
        probability = newProbability;
        to.graph().probabilitiesChanged();
    }

    /** Tells whether this is the way of a failed check: to a trap, or the exit of a guard. */
    public boolean isFailedCheck() {
        return to.terminator() instanceof Trap || (from().terminator() instanceof If test && test.guardExit() == this);
    }

    /** Returns what this edge gives to each of its target's phis, in their order. */
    public Node[] phiInputs() {
        Node[] values = new Node[to.phiCount()];
        for (int i = 0; i < values.length; i++) {
            values[i] = to.phi(i).valueOn(this);
        }
        return values;
    }

    /** Leads this edge to another block, with a value for each of that block's phis. */
    public void redirect(Block target, Node... phiInputs) {
        disconnect();
        to = target;
        connect();
        target.addPhiInputs(phiInputs);
    }

    /** Leads this edge to a new, empty block that jumps on to the old target, and returns that block. */
    public Block split() {
        Block target = to;
        Node[] values = phiInputs();
        Block middle = target.graph().newBlockAfter(from());
        redirect(middle);
        middle.jumpTo(target, values);
        return middle;
    }

    void connect() {
        to.addPredecessor(this);
    }

    void disconnect() {
        to.removePredecessor(this);
        index = UNCONNECTED;
    }

    @Override
    public String toString() {
        return from + " -> " + to;
    }
}
