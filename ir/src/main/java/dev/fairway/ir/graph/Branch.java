package dev.fairway.ir.graph;

/** A choice between edges, whose probabilities add up to one. */
public abstract sealed class Branch extends Terminator permits If, Switch {
    /** Where probabilities came from, from the least to the most trusted. */
    public enum Source {
        ESTIMATED,
        HINTED,
        MEASURED
    }

    /** The misprediction rate of a branch that follows no pattern. */
    public static final double UNPREDICTABLE = 0.5;

    private Source source;
    private double mispredictionRate = Double.NaN;

    Branch(Op op, Node input, Edge[] edges, Source source) {
        super(op, edges, NO_NODES);
        describeInput(input);
        this.source = source;
    }

    Branch(Branch model) {
        super(model.op(), model.edges, NO_NODES);
        source = model.source;
        mispredictionRate = model.mispredictionRate;
    }

    public final Source source() {
        return source;
    }

    public final void setSource(Source newSource) {
        source = newSource;
    }

    /** Returns the share of executions that a history-based predictor misses; NaN if that is not known. */
    public final double mispredictionRate() {
        return mispredictionRate;
    }

    public final void setMispredictionRate(double rate) {
        mispredictionRate = rate;
    }

    /** Sets the probabilities in proportion to one weight for each edge; evenly, if all weights are zero. */
    public final void setWeights(Source newSource, double... weights) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        for (int i = 0; i < edgeCount(); i++) {
            edge(i).setProbability(total > 0 ? weights[i] / total : 1.0 / edgeCount());
        }
        source = newSource;
    }

    /** Returns the edge that control takes when the branch's input has this value. */
    public abstract Edge edgeFor(long value);
}
