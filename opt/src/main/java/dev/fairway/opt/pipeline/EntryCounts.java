package dev.fairway.opt.pipeline;

import dev.fairway.ir.analysis.References;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.InlinedCalls;
import java.util.List;

/** Takes the calls that were inlined off their callees' entry counts, once no caller looks at those any more. */
final class EntryCounts {
    /**
     * A call's count is only estimated once its caller has been restructured. So a function that the program still
     * names keeps at least one in this many of its calls, lest rounding make it seem never to run.
     */
    private static final int LEAST_SHARE = 64;

    private EntryCounts() {}

    static void deduct(Unit unit, List<InlinedCalls> inlined) {
        if (inlined.isEmpty()) {
            return;
        }
        References references = new References(unit);
        List<Definition> definitions = unit.definitions();
        double[] direct = new double[definitions.size()];
        double[] recursive = new double[definitions.size()];
        for (InlinedCalls calls : inlined) {
            (calls.isRecursive() ? recursive : direct)[references.indexOf(calls.callee())] += calls.count();
        }
        for (int i = 0; i < definitions.size(); i++) {
            if (definitions.get(i) instanceof FunctionDefinition function && direct[i] + recursive[i] > 0) {
                boolean isNamed = references.useCount(i) > (function.linkage() == Linkage.INTERNAL ? 0 : 1);
                deduct(function.graph(), direct[i], recursive[i], isNamed);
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
