package dev.fairway.opt.tail;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An ordinary call after which its function only returns: with the call's result, or with that result combined with a
 * value from before the call, as in {@code return n * factorial(n - 1)}.
 *
 * <p>Only C functions have these. Managed code keeps its frames, so that endless recursion ends in a trap.
 *
 * @param combination an operation whose operands may be regrouped at will; null if the result is returned as it is
 */
record LastCall(Call call, @Nullable Binary combination) {
    /** How many empty blocks may lie between the call and the return. */
    private static final int MAX_JUMPS = 4;

    /** Returns nothing if a callee might need the function's frame. */
    static List<LastCall> allIn(Graph graph) {
        List<LastCall> found = new ArrayList<>(0);
        Prototype own = graph.prototype();
        if (own.convention() != Convention.C || !own.isPlain() || own.results().size() > 1) {
            return found;
        }
        for (Block block : graph.blocks()) {
            FixedNode last = requireNonNull(block.terminator().previous());
            if ((last instanceof CallResult result ? result.call() : last) instanceof Call call && fits(call, own)) {
                LastCall each = follow(call);
                if (each != null) {
                    found.add(each);
                }
            }
        }
        return found.isEmpty() || !needsFrame(graph) ? found : List.of();
    }

    private static boolean fits(Call call, Prototype own) {
        Prototype callee = call.prototype();
        return callee.convention() == Convention.C
                && callee.isPlain()
                && callee.results().equals(own.results())
                && !call.has(Trait.CATCHING)
                && !call.has(Trait.REPORTS_EXIT)
                && Stream.of(call.arguments()).noneMatch(StackSlot.class::isInstance)
                && !call.has(Trait.NO_TAIL_CALLS);
    }

    private static boolean needsFrame(Graph graph) {
        for (StackSlot slot : graph.slots()) {
            if (slot.isUsed() && !SaveState.isBuffer(slot)) {
                return true;
            }
        }
        return graph.contains(Op.ROOT) || graph.contains(Op.STACK_ALLOCATE) || graph.containsCallThatReturnsTwice();
    }

    private static @Nullable LastCall follow(Call call) {
        ArrayDeque<Edge> path = new ArrayDeque<>(MAX_JUMPS);
        FixedNode end = call.block().terminator();
        while (end instanceof Jump jump && path.size() < MAX_JUMPS) {
            path.push(jump.edge());
            end = requireNonNull(jump.target().next());
        }
        if (!(end instanceof Return)) {
            return null;
        }
        if (end.inputCount() == 0) {
            return new LastCall(call, null);
        }
        Node returned = end.input(0);
        boolean mayUseLaterPhi = false;
        for (Edge edge : path) {
            if (returned instanceof Phi phi && phi.block() == edge.to()) {
                returned = phi.valueOn(edge);
            } else {
                mayUseLaterPhi |= edge.to().phiCount() > 0;
            }
        }
        CallResult result = call.result(0);
        if (returned == result) {
            return new LastCall(call, null);
        }
        return !mayUseLaterPhi && result != null && isCombination(returned, result)
                ? new LastCall(call, (Binary) returned)
                : null;
    }

    private static boolean isCombination(Node value, CallResult result) {
        return (value.is(Op.ADD) || value.is(Op.MUL) || value.is(Op.AND) || value.is(Op.OR) || value.is(Op.XOR))
                && result.hasOneUse()
                && (value.input(0) == result || value.input(1) == result);
    }

    /** Returns the operand of the combination that does not come from the call. */
    Node term() {
        Binary both = requireNonNull(combination);
        return both.left() == call.result(0) ? both.right() : both.left();
    }

    /** Removes the call from a block that now ends in something else. */
    void delete() {
        Graph graph = call.block().graph();
        CallResult result = call.resultCount() == 0 ? null : call.result(0);
        if (result != null) {
            // What still uses it has become unreachable or unused.
            graph.replace(result, graph.zero(result.type()));
        }
        graph.delete(call);
    }
}
