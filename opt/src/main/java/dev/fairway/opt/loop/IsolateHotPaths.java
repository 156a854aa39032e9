package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.control.SimplifyCfg;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.copy.FragmentCopy;
import dev.fairway.opt.copy.FragmentCopy.Destination;
import dev.fairway.opt.copy.SsaRepair;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * Hot path splitting, a kind of superblock formation: gives the hot paths through a loop, or through a function, a copy
 * that no rare path rejoins. In the copy, a type that was tested stays known, a tag that the hot path sets is a
 * constant, and no cold call stands between two loads.
 *
 * <p>A rare edge of the copy leads back into the original, at the {@linkplain HotRegion restart point} after the last
 * effect, and the original finishes the round. That is how a deoptimising compiler resumes in its interpreter. Since
 * all the tests between two effects share one such point, few values need phis there.
 *
 * <pre>{@code
 * if (!isInt(x)) a = slow(x); else a = x + 1;   →  if (!isInt(x)) goto original;
 * if (!isInt(x)) b = slow(x); else b = x * 2;      a = x + 1; b = x * 2;
 * }</pre>
 */
public final class IsolateHotPaths implements Phase {
    /** Only a function's hottest regions are tried, as each copy costs a repair of SSA form. */
    private static final int MAX_REGIONS = 8;

    /** A region that ran less often than this says too little about which of its edges are rare. */
    private static final double MIN_COUNT = 50;

    private static final int MAX_USES = 20_000;

    /** The most nodes that may be rebuilt at their uses, for each node of the function. */
    private static final int REBUILT_PER_NODE = 8;

    @Override
    public String name() {
        return "isolate-hot-paths";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.CALLS_INLINED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.containsBranch(Branch.Source.MEASURED)) {
            return;
        }
        boolean changed = false;
        for (Block head : hottestHeads(graph)) {
            HotRegion region = head.isDeleted() ? null : new HotRegion(head, ControlFlow.of(graph));
            if (region != null && region.isWorthCopying() && isolate(head, region)) {
                Canonicalize.afterCopying(graph, context.unit());
                changed = true;
            }
        }
        if (changed) {
            SimplifyCfg.early().run(graph, context);
        }
    }

    private static List<Block> hottestHeads(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        Frequencies frequencies = flow.frequencies();
        List<Block> heads = new ArrayList<>();
        for (Block block : flow.order()) {
            Loop loop = flow.loops().innermost(block);
            boolean isHead = loop == null ? block == graph.start() : loop.header() == block && loop.isReducible();
            if (isHead && (graph.entryCount() < 0 || frequencies.of(block) * graph.entryCount() >= MIN_COUNT)) {
                heads.add(block);
            }
        }
        heads.sort(Comparator.comparingDouble(head -> -frequencies.of(head)));
        return heads.subList(0, Math.min(heads.size(), MAX_REGIONS));
    }

    /** Returns false if repairing SSA would cost too much. */
    private static boolean isolate(Block head, HotRegion region) {
        Graph graph = head.graph();
        if (head.predecessorCount() == 2) {
            // Both versions end in one latch, so the loop keeps its form.
            head.predecessor(ControlFlow.of(graph).isBackEdge(head.predecessor(0)) ? 0 : 1)
                    .split();
        }
        EconomicMap<Block, Block> restarts = region.splitAtRestartPoints();
        Budget budget = Budget.forCopyingIn(graph);
        Fragment fragment = Fragment.of(region.blocks(), MAX_USES, budget);
        // A rare path may enter the original anywhere, so the uses inside it need repair too.
        List<Use> uses = fragment == null ? List.of() : fragment.usesIn(block -> true);
        if (fragment == null || !isCheapToRebuild(fragment, uses, graph)) {
            return false;
        }
        SsaRepair repair = new SsaRepair(fragment, uses, node -> false);
        FragmentCopy copy = new FragmentCopy(fragment, Folder.verbatim(graph));
        copy.copyBlocks(List.of(head.successor(0)));
        EconomicMap<Block, Destination> landings = EconomicMap.create(Equivalence.IDENTITY);
        for (Block block : region.blocks()) {
            copy.copyTerminator(
                    block,
                    inputsOf(block.terminator(), region, copy),
                    edge -> region.needsRestart(edge)
                            ? landings.computeIfAbsent(restarts.get(block), IsolateHotPaths::landingBefore)
                            : null);
        }
        repair.defineInOwnBlocks(copy);
        repair.redirect();
        repair.resolve(budget);
        return true;
    }

    private static boolean isCheapToRebuild(Fragment fragment, List<Use> uses, Graph graph) {
        EconomicMap<Block, List<Use>> byPlace = EconomicMap.create(Equivalence.IDENTITY);
        uses.forEach(use ->
                byPlace.computeIfAbsent(use.block(), place -> new ArrayList<>()).add(use));
        long left = (long) REBUILT_PER_NODE * graph.nodeCount();
        for (List<Use> local : byPlace.getValues()) {
            left -= fragment.neededBy(local).size();
            if (left < 0) {
                return false;
            }
        }
        return true;
    }

    private static Node[] inputsOf(Terminator original, HotRegion region, FragmentCopy values) {
        Compare stronger = original instanceof If test ? region.strongerTest(test) : null;
        if (stronger == null) {
            return values.of(original.inputs());
        }
        Predicate predicate = region.needsRestart(((If) original).trueEdge()) ? Predicate.NE : Predicate.EQ;
        return new Node[] {
            Folder.verbatim(original.block().graph()).compare(predicate, values.of(stronger.left()), stronger.right())
        };
    }

    private static Destination landingBefore(Block restart) {
        Block landing = restart.graph()
                .newBlockAfter(
                        restart.predecessorCount() == 0
                                ? restart
                                : restart.predecessor(0).from());
        landing.setName("restart");
        landing.jumpTo(restart);
        return new Destination(landing, List.of());
    }
}
