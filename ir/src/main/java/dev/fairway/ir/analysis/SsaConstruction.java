package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.SsaVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Completes many {@link SsaVariable}s. By itself, each walks back through every block in which it is live, and that is
 * quadratic if many live long. So in a large graph it leaps to the nearest dominator that sets it, or that is in the
 * iterated dominance frontier of those (Cytron et al.).
 */
public final class SsaConstruction {
    /** Up to this product of variables and blocks, the walks cost less than the analysis would. */
    private static final int SMALL = 1 << 16;

    private SsaConstruction() {}

    /** See {@link SsaVariable#resolve}. */
    public static List<SsaVariable> resolve(Graph graph, List<SsaVariable> variables) {
        if ((long) variables.size() * graph.blockLimit() > SMALL) {
            ControlFlow flow = ControlFlow.of(graph);
            DominanceFrontiers frontiers = new DominanceFrontiers(graph, flow);
            variables.forEach(variable -> variable.leapWith(setting -> leaps(flow, frontiers, setting)));
        }
        return SsaVariable.resolve(variables);
    }

    private static UnaryOperator<Block> leaps(ControlFlow flow, DominanceFrontiers frontiers, List<Block> setting) {
        List<Block> sites = new ArrayList<>(setting);
        sites.removeIf(block -> !flow.isReachable(block));
        sites.addAll(frontiers.iterated(sites, null));
        sites.add(frontiers.graph().start());
        NearestDominator nearest = new NearestDominator(frontiers, sites, List.of());
        return block -> flow.isReachable(block) ? sites.get(nearest.atEndOf(block)) : block;
    }
}
