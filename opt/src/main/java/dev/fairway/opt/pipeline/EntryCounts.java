package dev.fairway.opt.pipeline;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.References;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.InlinedCalls;
import java.util.List;

/** Takes the calls that were inlined off their callees' entry counts, once no caller looks at those any more. */
final class EntryCounts {
    /**
     * A call's count is only estimated once its caller has been restructured. So a function with callers that cannot be
     * seen keeps at least one in this many of its calls, lest rounding make it seem never to run.
     */
    private static final int LEAST_SHARE = 64;

    private static final double ROUNDING = 1e-3;

    private EntryCounts() {}

    /**
     * Callers go first. A function that is only ever called from there gets the sum of those calls' counts.
     *
     * @param hasAllCallers false if code that is not in view may call internal functions
     */
    static void deduct(Unit unit, List<InlinedCalls> inlined, boolean hasAllCallers) {
        if (inlined.isEmpty()) {
            return;
        }
        References references = new References(unit);
        List<Definition> definitions = unit.definitions();
        double[] direct = new double[definitions.size()];
        double[] recursive = new double[direct.length];
        for (InlinedCalls calls : inlined) {
            (calls.isRecursive() ? recursive : direct)[references.indexOf(calls.callee())] += calls.count();
        }
        double[] arriving = new double[direct.length];
        int[] callsSeen = new int[direct.length];
        for (IntList order = references.bottomUp(); !order.isEmpty(); ) {
            int index = order.removeLast();
            if (definitions.get(index) instanceof FunctionDefinition function
                    && function.graph().entryCount() >= 0) {
                Graph graph = function.graph();
                if (hasAllCallers && callsSeen[index] == references.useCount(index) && graph.entryCount() > 0) {
                    graph.setEntryCount(Math.min(graph.entryCount(), (long) Math.ceil(arriving[index] - ROUNDING)));
                } else if (direct[index] + recursive[index] > 0) {
                    boolean isNamed = references.useCount(index) > (function.linkage() == Linkage.INTERNAL ? 0 : 1);
                    deduct(graph, direct[index], recursive[index], isNamed);
                }
                addCalls(graph, unit, arriving, callsSeen);
            }
        }
    }

    private static void addCalls(Graph caller, Unit unit, double[] arriving, int[] callsSeen) {
        for (SymbolAddress address : caller.symbols()) {
            int callee = unit.indexOf(address.symbol());
            for (Use use = address.firstUse(); use != null && callee >= 0; use = use.next()) {
                if (use.index() == 0 && use.user() instanceof Invocation call) {
                    callsSeen[callee]++;
                    arriving[callee] += caller.entryCount() == 0
                            ? 0
                            : caller.entryCount()
                                    * ControlFlow.of(caller)
                                            .frequencies()
                                            .of(call.node().block());
                }
            }
        }
    }

    /** A recursion that is unrolled once still makes the inlined calls in the copies, so there the count is divided. */
    private static void deduct(Graph callee, double direct, double recursive, boolean isNamed) {
        double calls = (double) callee.entryCount();
        if (calls > 0) {
            double left = (calls - direct) / (1 + recursive / calls);
            callee.setEntryCount(Math.round(Math.max(left, isNamed ? Math.ceil(calls / LEAST_SHARE) : 0)));
        }
    }
}
