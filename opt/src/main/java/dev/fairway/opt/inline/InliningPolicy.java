package dev.fairway.opt.inline;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.CalleeSnapshot;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.InlinedCalls;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.jspecify.annotations.Nullable;

/**
 * The inliner's cost model: decides which calls of one function are inlined. A call qualifies if the body, as it would
 * be with this call's constant arguments, is larger than the call by no more than a threshold, which rises with what
 * there is to gain. Those that qualify are taken in the order of frequency per size, while the caller's budgets for
 * code and stack last.
 *
 * <p>Where the caller has an entry count, the call's count tells the gain, and hints that a call is hot or cold count
 * for less.
 */
final class InliningPolicy {
    /**
     * This and the next eight are thresholds: the instructions by which a body may exceed its call. So few are hardly
     * growth at all, and are allowed even at O1, for a cold call, and for a callee that does not return.
     */
    private static final int TINY = 4;

    /** Enough for accessors and small helpers, in which the call is much of the work. Also for a rare only call. */
    private static final int ORDINARY = 30;

    /** For {@code inline_hint}: the author expects a gain, but C puts {@code inline} on much that is not hot. */
    private static final int HINTED = 60;

    /** For a call that seems to be in a loop, where the saving recurs. It applies only if no count says better. */
    private static final int IN_LOOP = 100;

    /** The callee is dropped afterwards, so the program does not grow. The limit spares the caller's registers. */
    private static final int ONLY_CALL = 500;

    /** A profile shows few calls to be hot, so each can have far more room than a guess would justify. */
    private static final int MEASURED_HOT = 200;

    /** For the handful of calls in which a program spends its time. */
    private static final int MEASURED_VERY_HOT = 600;

    /** For a call that the profile shows not to be hot. */
    private static final int LUKEWARM = 6;

    /** For a hot call within a recursion. Unrolling a larger one doubles its code, and saves only every other call. */
    private static final int RECURSIVE_HOT = 40;

    /** A call is very hot at this many times the count of a hot one. */
    private static final int VERY_HOT_FACTOR = 16;

    /** A hot call that is rarer than this, per call of the caller, would only weigh down the caller's usual path. */
    private static final double MIN_FREQUENCY_OF_HOT = 0.02;

    /** A count below this stands for a call that never ran. */
    private static final double NEVER = 0.5;

    /** Once the callee's accesses are in view, a slot whose address was passed can often become values. */
    private static final int SLOT_ARGUMENT_BONUS = 20;

    /** A call through a parameter that is a known function becomes direct, and may be inlined in its turn. */
    private static final int FUNCTION_ARGUMENT_BONUS = 40;

    /** The frequency of a call, per call of the caller, from which it seems to be in a loop. */
    private static final double HOT = 2;

    /** No larger graph is measured, unless inlining it is forced. */
    private static final int MAX_CALLEE_NODES = 2000;

    /** The same below O2, where only constant arguments could make a larger one tiny. */
    private static final int MAX_TINY_NODES = 40;

    /**
     * The caller may grow by this many instructions, and by a multiple of its own nodes. That keeps the code, and the
     * time to compile it, linear in the input.
     */
    private static final int BASE_GROWTH = 1500;

    private static final int GROWTH_PER_NODE = 2;

    /** For hot calls, it may grow this many times as much, since their gain is measured. */
    private static final int HOT_GROWTH_FACTOR = 2;

    /** Even forced inlining ends somewhere. */
    private static final int MAX_FORCED_GROWTH = 50_000;

    private static final InlineThreshold FORCED =
            new InlineThreshold(MAX_FORCED_GROWTH, "a call that is marked always_inline");

    /** The slots that inlining may add to a frame. A recursive caller pays for them at every level. */
    private static final int MAX_FRAME_GROWTH = 1024;

    /**
     * A body is favoured for being called once only while it is at most this many times the size that it had before
     * its own calls were inlined. Otherwise a long chain of such functions would be copied once for each link.
     */
    private static final int MAX_SWELLING = 5;

    /** For the same reason, a body that has swollen by more nodes than this can no longer force its way in. */
    private static final int MAX_FORCED_SWELLING = 4000;

    private final Graph graph;
    private final PhaseContext context;
    private final EconomicMap<String, FunctionEffects> effectsByName = EconomicMap.create();
    private final long hotCount;
    private final long maxGrowth;
    private long growth;
    private long frameGrowth;

    InliningPolicy(Graph graph, PhaseContext context) {
        this.graph = graph;
        this.context = context;
        hotCount = context.hotCounts().ofCall();
        maxGrowth = BASE_GROWTH + (long) GROWTH_PER_NODE * graph.nodeCount();
    }

    /**
     * Returns the calls to inline, in the order in which they were given.
     *
     * @param areOriginal whether these are the function's own calls; a copied one need not be its callee's only call
     */
    List<CallSite> choose(List<Invocation> calls, boolean areOriginal) {
        List<CallSite> sites = new ArrayList<>();
        for (Invocation call : calls) {
            String name = call.callee();
            CalleeSnapshot callee = name == null ? null : context.callee(name);
            // An unfinished callee is part of a recursion, which is unrolled once.
            if (callee != null && (areOriginal || callee.isFinished())) {
                CallSite site = qualify(call, callee, areOriginal && callee.hasOneCaller());
                if (site != null) {
                    sites.add(site);
                }
            } else if (name == null) {
                decline(call, "its target is not known");
            } else if (context.decisions().areWanted() && context.unit().definition(name) != null) {
                decline(call, "the callee is part of a recursion, or the linker may replace it");
            }
        }
        if (sites.isEmpty()) {
            return sites;
        }
        List<CallSite> bestFirst = new ArrayList<>(sites);
        bestFirst.sort((one, other) ->
                Double.compare(other.frequency() / (other.size() + 1), one.frequency() / (one.size() + 1)));
        NodeSet refused = new NodeSet();
        for (CallSite site : bestFirst) {
            if (!charge(site)) {
                refused.add(site.call().node());
            }
        }
        if (refused.size() > 0) {
            sites.removeIf(site -> refused.contains(site.call().node()));
        }
        return sites;
    }

    private @Nullable CallSite qualify(Invocation call, CalleeSnapshot callee, boolean isOnlyCall) {
        FunctionDefinition function = callee.definition();
        Graph body = function.graph();
        boolean forced = has(Trait.ALWAYS_INLINE, call, function)
                && body.nodeCount() <= callee.nodesBeforeInlining() + MAX_FORCED_SWELLING;
        String obstacle = InlineObstacles.ofCall(call, function);
        if (obstacle == null
                && body.nodeCount()
                        > (forced ? MAX_FORCED_GROWTH : isFullyOptimizing() ? MAX_CALLEE_NODES : MAX_TINY_NODES)) {
            obstacle = "the callee is far too large";
        } else if (obstacle == null && !forced && InlineObstacles.needsOtherExtensions(function, context.function())) {
            obstacle = "it is for other extensions of the processor";
        }
        if (obstacle != null) {
            decline(call, obstacle);
            return null;
        }
        // Below O2, no call is worth more than another.
        double frequency = isFullyOptimizing() || graph.entryCount() >= 0
                ? ControlFlow.of(graph).frequencies().of(call.node().block())
                : 1;
        boolean favoured = isOnlyCall && body.nodeCount() <= MAX_SWELLING * callee.nodesBeforeInlining();
        InlineThreshold threshold = forced ? FORCED : threshold(call, callee, frequency, favoured);
        int limit = threshold.size() + (forced ? 0 : context.costs().size(call.node()));
        int size = BodySize.at(call, body, limit, context.costs());
        if (size > limit) {
            if (context.decisions().areWanted()) {
                decline(call, "it would add more instructions than " + describe(threshold));
            }
            return null;
        }
        FunctionEffects effects = effectsOf(function);
        // Peeling the first level off another function's recursion saves one call out of many.
        if (!forced && callee.isFinished() && effects.callsItself()) {
            decline(call, "the callee calls itself, so only one call of many would be saved");
            return null;
        }
        if (!effects.canBeInlinedInto(graph.prototype().convention())) {
            decline(call, "the callee needs a frame of its own, or its traps would behave differently here");
            return null;
        }
        return new CallSite(call, callee, frequency, size, effects.frameBytes(), forced, threshold);
    }

    /** Returns how often a call ran; no more often than its callee did. The caller has an entry count. */
    private double count(CalleeSnapshot callee, double frequency) {
        long calleeCount = callee.definition().graph().entryCount();
        return Math.min(frequency * graph.entryCount(), calleeCount < 0 ? Double.MAX_VALUE : (double) calleeCount);
    }

    private InlineThreshold threshold(Invocation call, CalleeSnapshot callee, double frequency, boolean isOnlyCall) {
        FunctionDefinition function = callee.definition();
        boolean isMeasured = graph.entryCount() >= 0;
        double count = isMeasured ? count(callee, frequency) : 0;
        if (isMeasured && count < NEVER && !(isOnlyCall && isFullyOptimizing())) {
            return new InlineThreshold(0, "a call that never ran in the profile");
        }
        if (!callee.isFinished() && isFullyOptimizing() && isMeasured) {
            return new InlineThreshold(count >= hotCount ? RECURSIVE_HOT : 0, "a recursive call");
        }
        if (!isFullyOptimizing() || has(Trait.NO_RETURN, call, function)) {
            return new InlineThreshold(
                    TINY, isFullyOptimizing() ? "a call that does not return" : "any call below -O2");
        }
        if (count >= hotCount && frequency >= MIN_FREQUENCY_OF_HOT) {
            int threshold = count / VERY_HOT_FACTOR >= hotCount ? MEASURED_VERY_HOT : MEASURED_HOT;
            threshold = (int) Math.min(threshold, context.hotCounts().sizeWorth(count));
            int size = Math.max(threshold + argumentBonus(call), isOnlyCall ? ONLY_CALL : 0);
            return new InlineThreshold(size, "a call that is hot in the profile");
        }
        if (has(Trait.COLD, call, function)) {
            return new InlineThreshold(TINY, "a cold callee");
        }
        if (isOnlyCall) {
            return new InlineThreshold(frequency < CostModel.RARE ? ORDINARY : ONLY_CALL, "a function's only call");
        }
        if (frequency < CostModel.RARE || context.function().has(Trait.COLD)) {
            return new InlineThreshold(TINY, "a rare call");
        }
        if (isMeasured) {
            return new InlineThreshold(LUKEWARM, "a call that is not hot in the profile");
        }
        if (frequency >= HOT) {
            return new InlineThreshold(IN_LOOP + argumentBonus(call), "a call that seems to run often");
        }
        return has(Trait.INLINE_HINT, call, function)
                ? new InlineThreshold(HINTED + argumentBonus(call), "a call with a hint to inline")
                : new InlineThreshold(ORDINARY + argumentBonus(call), "an ordinary call");
    }

    private boolean isFullyOptimizing() {
        return context.options().level() == OptimizationLevel.O2;
    }

    private int argumentBonus(Invocation call) {
        int bonus = 0;
        for (int i = 0; i < call.argumentCount(); i++) {
            if (call.argument(i) instanceof StackSlot) {
                bonus += SLOT_ARGUMENT_BONUS;
            } else if (call.argument(i) instanceof SymbolAddress address
                    && context.unit().definition(address.symbol()) instanceof FunctionDefinition) {
                bonus += FUNCTION_ARGUMENT_BONUS;
            }
        }
        return bonus;
    }

    private static boolean has(Trait trait, Invocation call, FunctionDefinition function) {
        return call.has(trait) || function.has(trait);
    }

    private FunctionEffects effectsOf(FunctionDefinition function) {
        if (!effectsByName.containsKey(function.name())) {
            effectsByName.put(function.name(), new FunctionEffects(function));
        }
        return effectsByName.get(function.name());
    }

    /** Takes a site's cost out of the budgets, if they allow it. */
    private boolean charge(CallSite site) {
        int added = site.size() - context.costs().size(site.call().node());
        double count = graph.entryCount() > 0 ? count(site.callee(), site.frequency()) : 0;
        boolean isHot = count >= hotCount;
        boolean fits = site.isForced()
                ? growth + added <= maxGrowth + MAX_FORCED_GROWTH
                : (added <= TINY || growth + added <= (isHot ? HOT_GROWTH_FACTOR : 1) * maxGrowth)
                        && (site.frameBytes() == 0 || frameGrowth + site.frameBytes() <= MAX_FRAME_GROWTH);
        if (fits) {
            growth += added;
            frameGrowth += site.frameBytes();
            if (count > 0) {
                CalleeSnapshot callee = site.callee();
                context.noteInlined(new InlinedCalls(callee.definition().name(), count, !callee.isFinished()));
            }
        }
        if (!fits) {
            decline(site.call(), "better calls have used up the caller's budget for code or stack");
        } else if (context.decisions().areWanted()) {
            String size = added <= 0
                    ? "the body is no larger than the call"
                    : "the instructions that it adds (" + added + ") are within " + describe(site.threshold());
            note(site.call(), true, site.isForced() ? "it is marked always_inline" : size);
        }
        return fits;
    }

    private static String describe(InlineThreshold threshold) {
        return "the " + threshold.size() + " allowed for " + threshold.kindOfCall();
    }

    private void decline(Invocation call, String reason) {
        if (context.decisions().areWanted()) {
            note(call, false, reason);
        }
    }

    private void note(Invocation call, boolean isTaken, String reason) {
        String callee = call.callee() == null ? "an indirect call" : call.callee();
        context.decisions().note(Topic.INLINING, call.node(), isTaken, "inline " + callee, reason);
    }
}
