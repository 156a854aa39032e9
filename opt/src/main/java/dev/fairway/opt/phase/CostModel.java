package dev.fairway.opt.phase;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Trait;
import java.util.Set;

/**
 * What operations cost on a processor, for the phases that trade size or work for speed. A target supplies its own
 * subclass where it differs from these figures.
 */
public class CostModel {
    /** For code whose target is not known yet. */
    public static final CostModel GENERIC = new CostModel();

    /**
     * What runs less often than this, one time in 500, per call of its function or per run of its branch, is cold and
     * not worth any effort. An {@code unlikely} hint falls below it. All phases share it, so that they agree.
     */
    public static final double RARE = 0.002;

    /** More cycles than any branch is worth. */
    public static final double PROHIBITIVE = 1000;

    /** Tells whether a block is rare by the weights, or was measured never to run. */
    public static boolean isCold(Block block, Frequencies frequencies) {
        long calls = block.graph().entryCount();
        return calls < 0 ? frequencies.of(block) < RARE : frequencies.of(block) * calls < 0.5;
    }

    /** The call itself, and what it costs to keep values across it. */
    private static final int CALL_SIZE = 3;

    protected CostModel() {}

    /** Returns about how many instructions a node takes. */
    public final int size(Node node) {
        return switch (node.op()) {
            case CONSTANT, VECTOR_CONSTANT, SYMBOL, SLOT, ROOT, PARAMETER, MERGE, JUMP, RETURN, UNREACHABLE, RESULT ->
                0;
            case EXPECT, TRUNC, FREEZE, IS_CONSTANT, PROFILE, HOLDS, REFERENCES -> 0;
            case OFFSET -> node.input(1) instanceof Constant ? 0 : 1;
            case CALL, TAIL_CALL -> CALL_SIZE + node.inputCount() - 1;
            case COPY, MOVE, FILL -> CALL_SIZE;
            case SWITCH -> ((Switch) node).edgeCount();
            default -> 1;
        };
    }

    /** Returns the size of a block's fixed nodes, or else some number above a limit. */
    public final int sizeOfChain(Block block, int limit) {
        int size = 0;
        for (FixedNode node = block.next(); node != null && size <= limit; node = node.next()) {
            size += size(node);
        }
        return size;
    }

    /** Returns the cycles that a load or a floating node takes. */
    public double latency(Node node) {
        return switch (node.op()) {
            case CONSTANT, SYMBOL, SLOT, PARAMETER, TRUNC, EXPECT -> 0;
            case ZEXT, SEXT, BITCAST -> 0.5;
            case MUL, SMUL_HIGH, UMUL_HIGH, CLZ, CTZ, POPCOUNT, FADD, FSUB, FMUL, FLOAT_RESIZE, SINT_TO_FLOAT -> 3;
            case LOAD, FMIN, FMAX, VECTOR -> 4;
            case FDIV, SQRT, UINT_TO_FLOAT, FLOAT_TO_SINT, FLOAT_TO_UINT -> PROHIBITIVE;
            // Some processors need a long sequence or a call for these.
            case FLOOR, CEIL, TRUNCATE, NEAREST, FMA -> PROHIBITIVE;
            default -> 1;
        };
    }

    /** Returns the cycles that it takes to select between two values, other than as their minimum or maximum. */
    public double select(Type type) {
        return type.isVector() ? PROHIBITIVE : type.isFloat() ? 4 : 1;
    }

    /** Returns the cycles that a mispredicted branch loses. */
    public double misprediction() {
        return 20;
    }

    /** Returns the model for a function whose traits may promise more of the processor than this one does. */
    public CostModel forFunction(Set<Trait> traits) {
        return this;
    }

    /** Returns the bits of the widest vectors that the processor is quick with. */
    public int vectorBits() {
        return Lanes.NARROW;
    }

    /** Tells whether one instruction can load or store chosen lanes. */
    public boolean hasMaskedAccess(Type type) {
        return false;
    }

    /** Tells whether a conversion to an integer saturates at no cost. */
    public boolean saturatesConversions() {
        return false;
    }

    /** Makes each vector operation of a graph one instruction, so that they can be selected or counted. */
    public void lowerVectors(Graph graph) {}
}
