package dev.fairway.opt.profile;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.deopt.Exits;
import dev.fairway.opt.deopt.OutlinedLoop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Uncommon traps, in HotSpot's term: cuts from a copy of a function the edges that its profile never saw, and leads
 * them to {@link Exits}. What they led to is not compiled, and no merge forgets what the tests before it have shown.
 *
 * <p>A point at which code has failed again and again speculates no more, so failures end in complete code.
 */
final class UncommonPaths {
    /** After it has had a part in this many recompilations, a point keeps all its edges. */
    private static final int MAX_STRIKES = 3;

    /** Samples may miss a rare value every time, so a point gives up on values sooner. */
    private static final int MAX_STRIKES_OF_VALUES = 2;

    private final Exits exits;
    private final Speculation speculation;

    UncommonPaths(Exits exits, Speculation speculation) {
        this.exits = exits;
        this.speculation = speculation;
    }

    /**
     * Takes the original's sites, and their counts in all contexts; the copy has its probabilities. Returns exits for
     * the copies of the sites that may speculate on a value. Unreachable blocks are left to the caller.
     */
    Map<Node, Block> cut(Sites sites, FunctionCounts totals) {
        Map<Node, Block> forValues = new HashMap<>();
        List<Call> calls = new ArrayList<>();
        totals.sites().forEach((number, site) -> {
            Node node = sites.get(number);
            if (node instanceof Branch branch && !(site instanceof Site.Values) && site.total() > 0) {
                cut(branch, MeasuredFunction.edgeCounts(branch, site));
            } else if (node instanceof FixedNode user && (user instanceof Call || user.is(Op.PROFILE))) {
                Block exit = exitBefore(user, MAX_STRIKES_OF_VALUES);
                if (exit != null) {
                    forValues.put(exits.copy().copyOf(user), exit);
                }
                if (user instanceof Call call) {
                    calls.add(call);
                }
            }
        });
        sites.calls().forEach((name, call) -> {
            if (speculation.inlinable().test(name.callee())) {
                calls.add(call);
            }
        });
        ControlFlow flow = ControlFlow.of(exits.graph());
        calls.removeIf(call -> !flow.isReachable(exits.copy().copyOf(call.block())));
        calls.forEach(this::leaveWithCallee);
        return forValues;
    }

    private @Nullable Block exitBefore(FixedNode original, int maxStrikes) {
        return speculation.strikes().getOrDefault(exits.pointBefore(original), 0) < maxStrikes
                ? exits.before(original)
                : null;
    }

    private void cut(Branch original, double[] counts) {
        Branch branch = (Branch) exits.copy().copyOf(original);
        for (int i = 0; i < counts.length; i++) {
            Block target = original.edge(i).to();
            boolean leavesAnyway =
                    target.next() instanceof Unreachable || OutlinedLoop.isDeadEnd(target) || SaveState.isIn(target);
            Block exit = counts[i] == 0 && !leavesAnyway ? exitBefore(original, MAX_STRIKES) : null;
            if (exit != null) {
                if (branch.source() != Branch.Source.MEASURED) {
                    branch.setWeights(Branch.Source.MEASURED, counts);
                }
                // The way out of a loop that has not ended yet has a probability, and stays the loop's test.
                Edge edge = branch.edge(i);
                if (edge.probability() == 0 || !(exits instanceof OutlinedLoop loop && loop.leadsOut(edge))) {
                    edge.redirect(exit);
                }
                if (edge.probability() == 0 && branch instanceof If test) {
                    test.markGuard(edge);
                }
            }
        }
    }

    /** Keeps the exits of a callee, once that is inlined, from joining the code after its call. */
    private void leaveWithCallee(Call original) {
        boolean isPlain =
                !original.has(Trait.CATCHING) && !original.has(Trait.ALLOCATES) && !original.has(Trait.REPORTS_EXIT);
        Block exit = isPlain ? exits.after(original) : null;
        if (exit != null) {
            Call call = (Call) exits.copy().copyOf(original);
            Edge onward = call.block().successor(0);
            call.block().terminate(new If(call.reportExit(), new Edge(exit, 0), onward, Branch.Source.MEASURED));
        }
    }
}
