package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A switch in a loop on a value that earlier rounds mostly set to constants, and the blocks that lie between. It is
 * found by following the value backwards from the switch, through phis, until edges bring constants.
 */
final class StateMachine {
    private static final int MAX_BLOCKS = 16;

    /** The most instructions in one block on the way. */
    private static final int MAX_BLOCK_SIZE = 12;

    /** An edge that gives a phi a select of two constants. */
    record Choice(Edge edge, Phi phi) {}

    final Switch dispatch;

    /** The blocks on the ways to the switch, each after those that lead to it. The switch's own is the last. */
    final List<Block> blocks = new ArrayList<>();

    /** The edges between those blocks along which the state is passed on. */
    final Set<Edge> ways = new HashSet<>();

    /** By state, the edges from which the switch is sure to see it. */
    final SortedMap<Long, List<Edge>> entries = new TreeMap<>();

    final List<Choice> choices = new ArrayList<>(0);

    private final ControlFlow flow;
    private final CostModel costs;

    /** For each block that has been met, the value that stands for the state at its end. */
    private final Map<Block, Node> states = new HashMap<>();

    /** The blocks that one case alone leads to. */
    private final Map<Block, Long> cases = new HashMap<>();

    StateMachine(Switch dispatch, ControlFlow flow, CostModel costs) {
        this.dispatch = dispatch;
        this.flow = flow;
        this.costs = costs;
        for (int i = 0; i < dispatch.caseCount(); i++) {
            if (dispatch.caseEdge(i).to().predecessorCount() == 1) {
                cases.put(dispatch.caseEdge(i).to(), dispatch.key(i));
            }
        }
        if (isSmall(dispatch.block())) {
            follow(dispatch.block(), dispatch.value());
        }
    }

    private void follow(Block block, Node state) {
        states.put(block, state);
        for (int i = 0; i < block.predecessorCount(); i++) {
            Edge edge = block.predecessor(i);
            Phi own = state instanceof Phi phi && phi.block() == block ? phi : null;
            Node value = own == null ? state : own.valueOn(edge);
            Long known = value instanceof Constant constant
                    ? Long.valueOf(constant.value())
                    : value == dispatch.value() ? caseOf(edge) : null;
            if (known != null) {
                enter(known, edge);
            } else if (own != null
                    && value instanceof Select select
                    && select.trueValue() instanceof Constant
                    && select.falseValue() instanceof Constant) {
                choices.add(new Choice(edge, own));
            } else if (value instanceof Phi && leadsOn(edge.from(), value)) {
                ways.add(edge);
            }
        }
        blocks.add(block);
    }

    void enter(long state, Edge edge) {
        entries.computeIfAbsent(state, key -> new ArrayList<>()).add(edge);
    }

    /** A block that has been met but is not finished would close a cycle. */
    private boolean leadsOn(Block block, Node state) {
        if (!states.containsKey(block) && states.size() < MAX_BLOCKS && isSmall(block)) {
            follow(block, state);
        }
        return states.get(block) == state && blocks.contains(block);
    }

    private boolean isSmall(Block block) {
        int limit = MAX_BLOCK_SIZE + (block == dispatch.block() ? costs.size(dispatch) : 0);
        return costs.sizeOfChain(block, limit) <= limit;
    }

    /** Returns the key of the case that an edge belongs to; null if there is not just one. */
    private @Nullable Long caseOf(Edge edge) {
        for (int i = 0; edge.from() == dispatch.block() && i < dispatch.caseCount(); i++) {
            if (dispatch.caseEdge(i) == edge) {
                return dispatch.key(i);
            }
        }
        Block block = edge.from();
        while (block != null && block != dispatch.block() && !cases.containsKey(block)) {
            block = flow.dominators().immediate(block);
        }
        return cases.get(block);
    }
}
