package dev.fairway.opt.inline;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Range;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.opt.facts.Facts;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayDeque;

/**
 * Estimates how many instructions a body would have at one call. It walks the blocks that the call's constant arguments
 * leave reachable, and stops as soon as the count passes a limit.
 */
final class BodySize {
    private final CostModel costs;

    private final Facts facts;
    private final boolean[] seen;
    private final ArrayDeque<Node> pending = new ArrayDeque<>();
    private int size;

    private BodySize(Invocation call, Graph body, CostModel costs) {
        this.costs = costs;
        facts = new Facts(body);
        seen = new boolean[body.nodeLimit()];
        int unseen = countConstantArguments(call);
        for (int id = 0; unseen > 0 && id < body.nodeLimit(); id++) {
            if (body.node(id) instanceof Parameter parameter
                    && call.argument(parameter.index()) instanceof Constant constant) {
                facts.assume(parameter, Range.of(constant.type(), constant.value()));
                unseen--;
            }
        }
    }

    private static int countConstantArguments(Invocation call) {
        int count = 0;
        for (int i = 1; i < call.node().inputCount(); i++) {
            count += call.node().input(i) instanceof Constant ? 1 : 0;
        }
        return count;
    }

    /** Returns the size, or else some number above the limit. */
    static int at(Invocation call, Graph body, int limit, CostModel costs) {
        BodySize walk = new BodySize(call, body, costs);
        walk.reach(body.start());
        while (!walk.pending.isEmpty() && walk.size <= limit) {
            walk.visit(walk.pending.pop());
        }
        return walk.size;
    }

    private void reach(Node node) {
        if (!seen[node.id()]) {
            seen[node.id()] = true;
            pending.push(node);
        }
    }

    private void visit(Node node) {
        Edge decided = node instanceof Branch branch && facts.mark() > 0 ? facts.decide(branch) : null;
        if (decided != null) {
            follow(decided);
            return;
        }
        if (node.is(Op.SAVE_STATE)) {
            return; // An exit lies in the cold part, and needs no register.
        }
        size += costs.size(node);
        for (int i = 0; i < node.inputCount(); i++) {
            reachValue(node.input(i));
        }
        if (node instanceof Terminator terminator) {
            for (int i = 0; i < terminator.edgeCount(); i++) {
                follow(terminator.edge(i));
            }
        } else if (node instanceof FixedNode fixed) {
            reach(requireNonNull(fixed.next()));
        }
    }

    private void follow(Edge edge) {
        reach(edge.to());
        for (int i = 0; i < edge.to().phiCount(); i++) {
            reachValue(edge.to().phi(i).valueOn(edge));
        }
    }

    private void reachValue(Node value) {
        if (value instanceof FloatingNode && value.inputCount() > 0) {
            reach(value);
        }
    }
}
