package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.control.Budget;
import dev.fairway.opt.control.SimplifyCfg;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;

/**
 * Gives the hot paths through a loop, or through a function, a copy that no rare path rejoins. In the copy, a type that
 * was tested stays known, a tag that the hot path sets is a constant, and no cold call stands between two loads.
 *
 * <p>A rare edge of the copy leads back into the original, at the {@linkplain HotRegion restart point} after the last
 * effect, and the original finishes the round. That is how a deoptimising compiler resumes in its interpreter. Since
 * all the tests between two effects share one such point, few values need phis there.
 */
public final class IsolateHotPaths implements Phase {
    private static final int MAX_REGIONS = 8;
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
                LoopForm.tidy(graph, context);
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
        List<Node> definitions = new ArrayList<>();
        region.blocks().forEach(block -> Dependents.addDefinitions(block, definitions));
        definitions.subList(0, head.phiCount()).clear();
        Budget budget = Budget.forCopyingIn(graph);
        Dependents dependents = Dependents.of(definitions, MAX_USES, budget);
        if (dependents == null || !isCheapToRebuild(dependents, graph)) {
            return false;
        }
        EconomicMap<Block, Block> restarts = region.splitAtRestartPoints();
        List<Use> uses = new ArrayList<>(dependents.locatedUses());
        uses.removeIf(use -> use.user() instanceof CallResult);
        EconomicSet<Node> copied = EconomicSet.create(Equivalence.IDENTITY);
        copied.addAll(definitions);
        LaterUses repair = LaterUses.of(graph, dependents, uses, copied);

        Substitution values = new Substitution(dependents, Folder.verbatim(graph));
        EconomicMap<Block, Block> copies = copy(region, restarts, values);
        head.successor(0).redirect(copies.get(region.blocks().get(0)));
        for (Node value : repair.values()) {
            Block block = value instanceof Phi phi ? phi.block() : ((FixedNode) value).block();
            repair.define(value, block, value);
            repair.define(value, copies.get(block), values.of(value));
        }
        repair.redirect();
        repair.resolve(budget);
        return true;
    }

    private static boolean isCheapToRebuild(Dependents dependents, Graph graph) {
        EconomicMap<Block, List<Use>> byPlace = EconomicMap.create(Equivalence.IDENTITY);
        dependents
                .locatedUses()
                .forEach(use -> byPlace.computeIfAbsent(Dependents.placeOf(use), place -> new ArrayList<>())
                        .add(use));
        long left = (long) REBUILT_PER_NODE * graph.nodeCount();
        for (List<Use> uses : byPlace.getValues()) {
            left -= dependents.neededBy(uses).size();
            if (left < 0) {
                return false;
            }
        }
        return true;
    }

    private static EconomicMap<Block, Block> copy(
            HotRegion region, EconomicMap<Block, Block> restarts, Substitution values) {
        List<Block> blocks = region.blocks();
        Graph graph = blocks.get(0).graph();
        EconomicMap<Block, Block> copies = EconomicMap.create(Equivalence.IDENTITY);
        for (Block block : blocks) {
            Block copy = graph.newBlockAfter(block);
            copy.describeAs(block);
            copies.put(block, copy);
            for (int i = 0; i < block.phiCount(); i++) {
                values.put(block.phi(i), copy.newPhi(block.phi(i).type()));
            }
        }
        EconomicMap<Block, Block> landings = EconomicMap.create(Equivalence.IDENTITY);
        for (Block block : blocks) {
            values.copyChain(block, copies.get(block));
            Terminator original = block.terminator();
            Block[] targets = new Block[original.edgeCount()];
            for (int i = 0; i < targets.length; i++) {
                Edge edge = original.edge(i);
                targets[i] = region.needsRestart(edge)
                        ? landings.computeIfAbsent(restarts.get(block), IsolateHotPaths::landingBefore)
                        : copies.get(edge.to(), edge.to());
            }
            copies.get(block).terminate(original.copyWith(targets, inputsOf(original, region, values)));
            for (int i = 0; i < targets.length; i++) {
                for (int phi = 0; phi < targets[i].phiCount(); phi++) {
                    targets[i]
                            .phi(phi)
                            .addInput(values.of(original.edge(i).to().phi(phi).valueOn(original.edge(i))));
                }
            }
        }
        return copies;
    }

    private static Node[] inputsOf(Terminator original, HotRegion region, Substitution values) {
        Compare stronger = original instanceof If test ? region.strongerTest(test) : null;
        if (stronger == null) {
            return values.inputsOf(original);
        }
        Predicate predicate = region.needsRestart(((If) original).trueEdge()) ? Predicate.NE : Predicate.EQ;
        return new Node[] {
            Folder.verbatim(original.block().graph()).compare(predicate, values.of(stronger.left()), stronger.right())
        };
    }

    private static Block landingBefore(Block restart) {
        Block landing = restart.graph().newBlockAfter(restart.predecessor(0).from());
        landing.setName("restart");
        landing.jumpTo(restart);
        return landing;
    }
}
