package dev.fairway.codegen.aarch64;

import static dev.fairway.ir.graph.Op.CLZ;
import static dev.fairway.ir.graph.Op.FLOAT_TO_SINT;
import static dev.fairway.ir.graph.Op.FLOAT_TO_UINT;
import static dev.fairway.ir.graph.Op.UINT_TO_FLOAT;

import dev.fairway.codegen.aarch64.vector.NeonLowering;
import dev.fairway.codegen.vector.VectorLowering;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.opt.phase.CostModel;

/** Where AArch64 has one instruction for what other processors must spell out. */
final class AArch64CostModel extends CostModel {
    static final CostModel INSTANCE = new AArch64CostModel();

    private AArch64CostModel() {}

    @Override
    public double latency(Node node) {
        return switch (node.op()) {
            case CLZ -> 1;
            case UINT_TO_FLOAT, FLOAT_TO_SINT, FLOAT_TO_UINT, FLOOR, CEIL, TRUNCATE, NEAREST, FMIN, FMAX -> 3;
            case FMA -> 4;
            default -> super.latency(node);
        };
    }

    @Override
    public double select(Type type) {
        return type.isFloat() || type.isVector() ? 2 : 1;
    }

    @Override
    public void lowerVectors(Graph graph) {
        VectorLowering.run(graph, NeonLowering::new);
    }

    @Override
    public boolean saturatesConversions() {
        return true;
    }
}
