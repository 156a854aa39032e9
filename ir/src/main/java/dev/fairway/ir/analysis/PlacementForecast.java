package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import java.util.List;

/** Tells a phase where the {@link Schedule} would put floating nodes, were their uses other than they are. */
public final class PlacementForecast {
    private final List<FloatingNode> inputsFirst;
    private final GlobalCodeMotion placement;

    public PlacementForecast(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        inputsFirst = new DataOrder(graph, flow).nodes;
        placement = new GlobalCodeMotion(graph, flow, inputsFirst);
    }

    /** Returns the nodes that need a place, each after its inputs. */
    public List<FloatingNode> inputsFirst() {
        return inputsFirst;
    }

    /** Returns where one of those nodes would run if the given block were the last that dominates its uses. */
    public Block blockFor(FloatingNode node, Block latest) {
        return placement.choose(node, latest);
    }
}
