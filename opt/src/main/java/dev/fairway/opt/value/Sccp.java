package dev.fairway.opt.value;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;

/**
 * Sparse conditional constant propagation (SCCP), after Wegman and Zadeck. It starts from the hope that no block runs
 * and no value varies, and gives up only what it must, so it finds constants that go around loops. It replaces values
 * alone; the branches that it decides are left, with constant inputs, to CFG simplification.
 *
 * <pre>{@code
 * x = 1; while (c) { if (x != 1) x = 2; } return x;   →  while (c) { if (false) … } return 1;
 * }</pre>
 */
public final class Sccp implements Phase {
    @Override
    public String name() {
        return "sccp";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!hasLoopThatStartsWithConstant(graph)) {
            return;
        }
        ConstantPropagation propagation = new ConstantPropagation(graph);
        for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
            Node node = graph.node(id);
            if (node != null && !(node instanceof Constant) && propagation.isConstant(node)) {
                graph.replace(node, graph.constant(node.type(), propagation.valueOf(node)));
            }
        }
    }

    /** Folding and CFG simplification find all other constants. A counter is none. */
    private static boolean hasLoopThatStartsWithConstant(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        for (Block block : flow.order()) {
            for (int i = 0; flow.isHeader(block) && i < block.phiCount(); i++) {
                Phi phi = block.phi(i);
                for (int edge = 0; edge < phi.inputCount(); edge++) {
                    if (phi.input(edge) instanceof Constant && InductionVariable.withConstantStep(phi) == null) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
