package dev.fairway.runtime.convention;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes optimised code cancellable, by cold branches that test for {@link CancelRequests}. In loops they lie on the
 * {@link PolledEdges}. Their loads are plain, so that they fold into the test; no optimiser runs later to move them.
 *
 * <p>Managed code traps at a poll, and its stack check covers recursion and tail calls. A C function cannot unwind, for
 * its caller may be foreign. It returns zeros instead. That is sound because it also polls after each call that may
 * have returned so, before it looks at any result; and those polls cover its recursion.
 */
final class Polls {
    private final Unit unit;
    private final SiteTable sites;

    /** For each function that has been looked at, whether it ends soon without a poll. */
    private final Map<String, Boolean> brief = new HashMap<>();

    Polls(Unit unit, SiteTable sites, Set<String> unpolled) {
        unpolled.forEach(name -> brief.put(name, true));
        this.unit = unit;
        this.sites = sites;
    }

    /** Polls in the loops of a managed function's body. */
    void addToBody(Graph graph, TrapSite cancelled, Node context) {
        for (Edge edge : PolledEdges.of(graph, new BitSet())) {
            Emitter.insertBefore(edge.split().terminator(), code -> {
                Node requests = code.load(Type.I32, context, Context.CANCEL_REQUESTS);
                code.leaveIf(code.isNotZero(requests), () -> {
                    Node site = sites.address(code, cancelled);
                    code.leaveThrough(code.pointer(TrapRoutines.get().trap()), site, code.i64(0));
                });
            });
        }
    }

    /** Polls in the loops of a C function, after its calls, and before its tail calls. */
    void addToC(Graph graph, TrapSite cancelled) {
        List<Invocation> calls = new ArrayList<>();
        BitSet polledBlocks = new BitSet();
        for (FixedNode node : Emitter.fixedNodesBackwards(graph)) {
            if (node instanceof Invocation call && !isBrief(call.callee())) {
                calls.add(call);
                polledBlocks.set(node.block().index());
            }
        }
        List<FixedNode> places = new ArrayList<>();
        for (Edge edge : PolledEdges.of(graph, polledBlocks)) {
            places.add(edge.split().terminator());
        }
        for (Invocation invocation : calls) {
            places.add(invocation instanceof Call call ? call.continuation() : invocation.node());
        }
        for (FixedNode place : places) {
            Emitter.insertBefore(place, code -> pollInC(code, cancelled));
        }
    }

    private void pollInC(Emitter code, TrapSite cancelled) {
        Node count = code.pointer(CancelRequests.countAddress());
        code.rarely(code.isNotZero(code.load(Type.I32, count, 0)), () -> {
            Node routine = code.pointer(TrapRoutines.get().poll());
            Node site = sites.address(code, cancelled);
            Prototype prototype = Prototype.ofC(List.of(Type.PTR), Type.BOOL);
            code.choose(code.call(prototype, Set.of(Trait.COLD), routine, site)[0], code::returnZeros, () -> {});
        });
    }

    /** Tells whether a name stands for a function of this unit that calls nothing, and has no loop to poll. */
    boolean isBrief(@Nullable String name) {
        if (name == null || !(unit.definition(name) instanceof FunctionDefinition function)) {
            return false;
        }
        Graph graph = function.graph();
        return brief.computeIfAbsent(
                name,
                key -> !PlainLowering.has(graph, Invocation.class::isInstance)
                        && PolledEdges.of(graph, new BitSet()).isEmpty());
    }
}
