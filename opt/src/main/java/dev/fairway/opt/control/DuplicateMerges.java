package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Stamp;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.facts.DominatingFacts;
import dev.fairway.opt.facts.Facts;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Dominance-based duplication (Graal's DBDS; Leopoldseder and others): gives a hot edge into a merge its own copy of
 * what follows, where that lets the copy fold. Jump threading does so only for a branch in the merge itself.
 *
 * <p>First it simulates. With the facts that hold on the edge, it follows the likeliest way from the merge, and counts
 * the tests that would be decided and the operations that would become constants. The stretch with the best benefit
 * for its size is a candidate, and the best candidates are copied while the function's budget lasts.
 *
 * <pre>{@code
 * if (tag != INT) check(tag);   →  if (tag == INT) { f(); g(); }
 * f();                             else { check(tag); f(); if (tag == FLOAT) h(); g(); }
 * if (tag == FLOAT) h();
 * g();
 * }</pre>
 */
public final class DuplicateMerges implements Phase {
    /** An edge is hot at one in this many of a hot loop's rounds. */
    private static final int HOT_SHARE = 10;

    private static final int MAX_BLOCKS = 6;

    /** The most fixed nodes in one copy. */
    private static final int MAX_SIZE = 24;

    /** What deciding a branch saves, in instructions: its comparison and itself. */
    private static final double DECIDED_BRANCH = 2;

    /** What each copied instruction must save for each time that the edge is taken. */
    private static final double MIN_BENEFIT_PER_SIZE = 0.15;

    /** An edge with a smaller share of its merge's runs is the exception there, and not worth a copy. */
    private static final double MIN_SHARE = 0.3;

    /** A function may grow by this many instructions and an eighth of its nodes. */
    private static final int BASE_GROWTH = 100;

    private static final int MAX_USES = 300;

    /** The edge by which the copy of a block goes on, and whether that is the only one that it can take. */
    private record Step(Edge onward, boolean isDecided) {}

    /** An edge into a merge, with a step for each block to be copied. */
    private record Candidate(Edge entry, List<Step> path, int size, double gain) {}

    @Override
    public String name() {
        return "duplicate-merges";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.CALLS_INLINED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (graph.entryCount() <= 0 || !graph.contains(Op.IF)) {
            return;
        }
        ControlFlow flow = ControlFlow.of(graph);
        List<Candidate> candidates = candidates(graph, flow, context);
        if (candidates.isEmpty()) {
            return;
        }
        candidates.sort(Comparator.comparingDouble(each -> -each.gain / (each.size + 1)));
        Budget budget = Budget.forCopyingIn(graph);
        FrequencyUpdater frequencies = new FrequencyUpdater(graph, false);
        int room = BASE_GROWTH + graph.nodeCount() / 8;
        for (Candidate candidate : candidates) {
            if (candidate.size <= room && isStillThere(candidate)) {
                room -= candidate.size;
                context.decisions()
                        .note(
                                Topic.DUPLICATION,
                                candidate.entry.to(),
                                true,
                                "copy the merge for the edge from " + candidate.entry.from(),
                                "what is known there lets the copy fold");
                duplicate(candidate, flow, frequencies, budget);
            }
        }
        Canonicalize.afterCopying(graph, context.unit());
        SimplifyCfg.early().run(graph, context);
    }

    private static List<Candidate> candidates(Graph graph, ControlFlow flow, PhaseContext context) {
        Frequencies frequencies = flow.frequencies();
        double hot = (double) context.hotCounts().ofLoop() / HOT_SHARE / graph.entryCount();
        List<Candidate> candidates = new ArrayList<>();
        if (flow.order().stream().noneMatch(block -> block.predecessorCount() > 1 && frequencies.of(block) >= hot)) {
            return candidates;
        }
        DominatingFacts dominating = new DominatingFacts(graph);
        Facts facts = dominating.facts();
        for (Block block : flow.dominators().treeOrder()) {
            dominating.enter(block);
            Loop loop = flow.loops().innermost(block);
            for (int i = 0; i < block.successorCount() && (loop == null || loop.isReducible()); i++) {
                Edge edge = block.successor(i);
                if (edge.to().predecessorCount() > 1
                        && frequencies.of(edge) >= Math.max(hot, MIN_SHARE * frequencies.of(edge.to()))
                        && isPredictable(requireNonNull(flow.dominators().immediate(edge.to())))) {
                    int mark = facts.mark();
                    Candidate candidate = simulate(edge, facts, flow, context.costs());
                    facts.forgetSince(mark);
                    if (candidate != null) {
                        candidates.add(candidate);
                    }
                }
            }
        }
        return candidates;
    }

    private static @Nullable Candidate simulate(Edge entry, Facts facts, ControlFlow flow, CostModel costs) {
        Loop loop = flow.loops().innermost(entry.from());
        List<Step> path = new ArrayList<>();
        Candidate best = null;
        double benefit = 0;
        double reach = 1;
        int size = 0;
        for (Edge edge = entry; path.size() < MAX_BLOCKS; ) {
            Block block = edge.to();
            size += costs.sizeOfChain(block, MAX_SIZE) + block.phiCount();
            if (size > MAX_SIZE
                    || flow.isHeader(block)
                    || flow.loops().innermost(block) != loop
                    || block.successorCount() == 0
                    || block.terminator() instanceof Switch) {
                break;
            }
            facts.assume(edge);
            benefit += reach * assumePhis(edge, facts, costs);
            Edge decided = block.terminator() instanceof If branch ? facts.decide(branch) : null;
            if (decided == null && !isPredictable(block)) {
                break;
            }
            edge = decided != null ? decided : likeliest(block);
            path.add(new Step(edge, decided != null));
            if (decided != null) {
                benefit += reach * DECIDED_BRANCH;
                size--;
            } else {
                reach *= edge.probability();
            }
            double gain = benefit * flow.frequencies().of(entry);
            if (benefit > MIN_BENEFIT_PER_SIZE * size && (best == null || gain > best.gain)) {
                best = new Candidate(entry, List.copyOf(path), size, gain);
            }
        }
        return best;
    }

    /** Gives the phis what is known of their inputs, and returns the cycles of the operations that this folds. */
    private static double assumePhis(Edge edge, Facts facts, CostModel costs) {
        double saved = 0;
        for (int i = 0; i < edge.to().phiCount(); i++) {
            Phi phi = edge.to().phi(i);
            if (phi.type().isInteger() || phi.type() == Type.BOOL || phi.type() == Type.PTR) {
                Stamp known = facts.stampOf(phi.valueOn(edge));
                facts.assume(phi, known.range());
                for (Use use = phi.firstUse(); use != null && phi.valueOn(edge) instanceof Constant; use = use.next()) {
                    saved += savedBy(use, edge.to(), costs);
                }
            }
        }
        return saved;
    }

    /** Only a fixed user is sure to lie in the copy. */
    private static double savedBy(Use use, Block merge, CostModel costs) {
        boolean becomesCheap = use.user() instanceof Division
                ? use.index() == 1
                : use.user() instanceof BulkMemory && use.index() == 2;
        return becomesCheap && use.block() == merge ? costs.misprediction() / 2 : 0;
    }

    /** Any other branch may yet become a select, which takes one copy of it and arms that meet again. */
    private static boolean isPredictable(Block block) {
        return !(block.terminator() instanceof If branch) || SpeculationCost.isWellPredicted(branch);
    }

    private static Edge likeliest(Block block) {
        return block.successorCount() == 2
                        && block.successor(1).probability() > block.successor(0).probability()
                ? block.successor(1)
                : block.successor(0);
    }

    /** An earlier copy may have taken the merge's other edges, or put a block on the way. */
    private static boolean isStillThere(Candidate candidate) {
        Edge edge = candidate.entry;
        for (Step step : candidate.path) {
            if (edge.to() != step.onward.from()) {
                return false;
            }
            edge = step.onward;
        }
        return candidate.entry.to().predecessorCount() > 1;
    }

    /** Each copy makes the next block a merge. */
    private static void duplicate(Candidate candidate, ControlFlow flow, FrequencyUpdater frequencies, Budget budget) {
        Edge edge = candidate.entry;
        for (Step step : candidate.path) {
            Block block = edge.to();
            Fragment fragment = Fragment.of(List.of(block), MAX_USES, budget);
            if (fragment == null) {
                return;
            }
            for (int i = 0; i < block.successorCount(); i++) {
                Block target = block.successor(i).to();
                if (flow.isHeader(target)) {
                    block.successor(i).split();
                }
            }
            Edge taken = step.isDecided ? step.onward : null;
            double moved = frequencies.divert(List.of(edge), taken);
            Block copy = fragment.duplicateFor(List.of(edge), taken, budget);
            frequencies.add(copy, moved);
            edge = copy.successor(step.isDecided || step.onward == block.successor(0) ? 0 : 1);
        }
    }
}
