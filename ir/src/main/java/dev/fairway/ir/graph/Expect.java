package dev.fairway.ir.graph;

/** Its operand, with the hint that it usually equals a constant. The hint waits here until it reaches a branch. */
public final class Expect extends FloatingNode {
    /** The probability that a hint stands for when it gives none. */
    public static final double LIKELY = 0.9995;

    private final long expected;
    private final double probability;
    private boolean reachedBranch;

    public Expect(Node value, long expected, double probability) {
        super(Op.EXPECT, value.type(), false, value);
        this.expected = Constant.normalize(value.type(), expected);
        this.probability = probability;
    }

    public Node value() {
        return input(0);
    }

    public long expected() {
        return expected;
    }

    /** Returns the probability that the value is the expected one. */
    public double probability() {
        return probability;
    }

    /** Tells whether the hint has had an effect already, so that it is not lost if it has no other. */
    public boolean hasReachedBranch() {
        return reachedBranch;
    }

    public void markReachedBranch() {
        reachedBranch = true;
    }

    @Override
    int attributeHash() {
        return Long.hashCode(expected);
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return other instanceof Expect that && expected == that.expected && probability == that.probability;
    }
}
