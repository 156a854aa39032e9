package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.ContextKey;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.inline.InlineObstacles;
import dev.fairway.opt.inline.InlinedBody;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Context-sensitive inlining, as in LLVM's sample profile loader: inlines a hot call whose callee behaves differently
 * there than on the whole. That happens before any phase has changed the callee, so the copy can carry the counts of
 * just this context. All other calls are left to the bottom-up inliner.
 */
public final class ContextInlining {
    /** An edge behaves differently if its probabilities lie this far apart. */
    private static final double MIN_DIFFERENCE = 0.15;

    /** So it does if one is this many times the other, as with the exits of a short and a long loop. */
    private static final double MIN_RATIO = 4;

    /** A caller may gain this many nodes, and as many as it has. */
    private static final int BASE_GROWTH = 1500;

    private static final int MAX_FRAME_GROWTH = 512;

    /** A slot up to this size is not charged for: it holds a variable, which no phase has promoted yet. */
    private static final int SMALL_SLOT = 16;

    /** Blocks, jumps and constants are nodes too, and no phase has simplified the body yet. */
    private static final int NODES_PER_INSTRUCTION = 2;

    /** A function as it was counted, whose graph is only read. */
    public static final class Body {
        final FunctionDefinition function;
        final Sites sites;
        final FunctionCounts totals;

        /** Gives what cuts a copy; null if that is to stay complete. */
        private final Function<GraphCopy, @Nullable UncommonPaths> cutter;

        Body(FunctionDefinition function, Sites sites, FunctionCounts totals) {
            this(function, sites, totals, copy -> null);
        }

        Body(
                FunctionDefinition function,
                Sites sites,
                FunctionCounts totals,
                Function<GraphCopy, @Nullable UncommonPaths> cutter) {
            this.cutter = cutter;
            this.function = function;
            this.sites = sites;
            this.totals = totals;
        }

        /** Returns a copy with the probabilities of some counts. */
        MeasuredFunction copy(FunctionCounts counts) {
            Graph original = function.graph();
            Graph graph = new Graph(original.prototype(), original.nodeCount() + original.nodeCount() / 4);
            graph.setPosition(original.position());
            graph.copyNoAliasFrom(original);
            GraphCopy copy = GraphCopy.into(graph.start(), original);
            MeasuredFunction measured =
                    new MeasuredFunction(function.withGraph(graph), counts, sites.mapped(copy::copyOf), remark -> {});
            measured.setProbabilities();
            UncommonPaths paths = cutter.apply(copy);
            if (paths != null) {
                measured.cut(paths, sites, totals);
            }
            return measured;
        }
    }

    /** The functions that may be inlined. */
    public interface Callees {
        /** Returns null for one that has no counts, or whose graph is not to be had. */
        @Nullable
        Body find(String name);

        /** Tells that a context has been inlined. */
        void inlined(FunctionCounts context);
    }

    private final Callees callees;
    private final Unit unit;
    private final HotCounts hot;
    private final FunctionDefinition caller;
    private final Decisions decisions;
    private long nodesLeft;
    private long frameBytesLeft = MAX_FRAME_GROWTH;

    ContextInlining(FunctionDefinition caller, Callees callees, Unit unit, HotCounts hot, Decisions decisions) {
        this.caller = caller;
        this.callees = callees;
        this.unit = unit;
        this.hot = hot;
        this.decisions = decisions;
        nodesLeft = (long) BASE_GROWTH + caller.graph().nodeCount();
    }

    /** Takes the sites and counts of the caller, or of a copy that is about to become part of it. */
    void apply(Sites sites, FunctionCounts counts) {
        List<ContextKey> hottestFirst = new ArrayList<>(counts.contexts().keySet());
        hottestFirst.removeIf(key -> requireNonNull(counts.contexts().get(key)).calls() < hot.ofCall());
        hottestFirst.sort(Comparator.comparingLong(
                key -> -requireNonNull(counts.contexts().get(key)).calls()));
        for (ContextKey key : hottestFirst) {
            Call call = sites.calls().get(key.call());
            FunctionCounts context = requireNonNull(counts.contexts().get(key));
            Body body = bodyOf(context);
            if (call != null
                    && !call.isDeleted()
                    && body != null
                    && differs(context)
                    && charge(call, body.function, context.calls())) {
                inline(call, body, context);
            }
        }
    }

    private @Nullable Body bodyOf(FunctionCounts context) {
        Body body = callees.find(context.name());
        return body != null && body.totals.hash() == context.hash() && MeasuredFunction.fits(context, body.sites)
                ? body
                : null;
    }

    private boolean differs(FunctionCounts context) {
        Body body = bodyOf(context);
        if (body == null || context.calls() < hot.ofCall()) {
            return false;
        }
        for (Map.Entry<Integer, Site> site : context.sites().entrySet()) {
            Site whole = body.totals.sites().get(site.getKey());
            if (whole != null
                    && body.sites.get(site.getKey()) instanceof Branch branch
                    && differs(branch, site.getValue(), whole)) {
                return true;
            }
        }
        return context.contexts().values().stream().anyMatch(this::differs);
    }

    private static boolean differs(Branch branch, Site part, Site whole) {
        double[] here = MeasuredFunction.edgeCounts(branch, part);
        double[] everywhere = MeasuredFunction.edgeCounts(branch, whole);
        for (int i = 0; i < here.length; i++) {
            double greater = Math.max(here[i] / part.total(), everywhere[i] / whole.total());
            double lesser = Math.min(here[i] / part.total(), everywhere[i] / whole.total());
            if (greater - lesser >= MIN_DIFFERENCE || (greater >= CostModel.RARE && greater >= MIN_RATIO * lesser)) {
                return true;
            }
        }
        return false;
    }

    /** Takes a body's cost out of the budgets, if it can be inlined and they allow it. */
    private boolean charge(Call call, FunctionDefinition callee, long count) {
        int nodes = callee.graph().nodeCount();
        long frameBytes = callee.graph().slots().stream()
                .filter(slot -> !SaveState.isBuffer(slot))
                .mapToLong(StackSlot::size)
                .filter(size -> size > SMALL_SLOT)
                .sum();
        double worth = NODES_PER_INSTRUCTION * hot.sizeWorth((double) count);
        if (nodes > worth
                || nodes > Math.min(nodesLeft, ContextCounters.MAX_NODES)
                || frameBytes > frameBytesLeft
                || !InlineObstacles.areAbsent(call, callee, caller)) {
            return false;
        }
        nodesLeft -= nodes;
        frameBytesLeft -= frameBytes;
        return true;
    }

    private void inline(Call call, Body body, FunctionCounts context) {
        decisions.note(
                Topic.INLINING,
                call,
                true,
                "inline " + context.name(),
                "the callee's branches go differently here than for its other callers");
        MeasuredFunction copy = body.copy(body.totals.in(context));
        apply(copy.sites(), context);
        copy.specializeOperands(hot.ofCall(), unit);
        new InlinedBody(call, copy.function(), true).splice(decisions.areWanted());
        callees.inlined(context);
    }
}
