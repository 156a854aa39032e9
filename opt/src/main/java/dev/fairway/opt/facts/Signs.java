package dev.fairway.opt.facts;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import java.util.ArrayList;
import java.util.List;

/**
 * Proves that an integer is not negative where a fixed node uses it: from its bits, from the branches just above, and
 * from promises. A phi that is met again on the way is taken not to be negative, which is induction over the rounds of
 * its loop. Beyond a phi lie the values of earlier rounds, about which the branches say nothing.
 */
public final class Signs {
    private static final int MAX_NODES = 24;
    private static final int MAX_DOMINATORS = 12;

    private final Facts facts;
    private final List<Phi> assumed = new ArrayList<>();
    private int nodesLeft;

    public Signs(Graph graph) {
        facts = new Facts(graph);
    }

    public boolean isNonNegative(Node value, FixedNode user) {
        ControlFlow flow = ControlFlow.of(user.block().graph());
        if (!flow.isReachable(user.block())) {
            return false;
        }
        int mark = facts.mark();
        Block block = user.block();
        for (int i = 0; i < MAX_DOMINATORS && block != null; i++) {
            if (block.predecessorCount() == 1) {
                facts.assume(block.predecessor(0));
            }
            block = flow.dominators().immediate(block);
        }
        nodesLeft = MAX_NODES;
        boolean holds = holds(value);
        facts.forgetSince(mark);
        return holds;
    }

    private boolean holds(Node value) {
        if ((assumed.isEmpty() ? facts.stampOf(value) : value.stamp()).isNonNegative()) {
            return true;
        }
        return nodesLeft-- > 0
                && switch (value.op()) {
                    case ADD, MUL -> ((Binary) value).noOverflow() && holds(value.input(0)) && holds(value.input(1));
                    case SHL -> ((Binary) value).noOverflow() && holds(value.input(0));
                    case SDIV -> holds(value.input(0)) && holds(value.input(1));
                    case SREM, ASHR, SEXT -> holds(value.input(0));
                    case PHI -> assumed.contains(value) || holdsOnEachEdge((Phi) value);
                    default -> false;
                };
    }

    private boolean holdsOnEachEdge(Phi phi) {
        assumed.add(phi);
        boolean holds = phi.inputCount() <= MAX_NODES;
        for (int i = 0; holds && i < phi.inputCount(); i++) {
            holds = holds(phi.input(i));
        }
        assumed.remove(assumed.size() - 1);
        return holds;
    }
}
