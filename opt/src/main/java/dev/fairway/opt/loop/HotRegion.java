package dev.fairway.opt.loop;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that control passes from a head, which is a loop's header or the start, as long as it takes no rare edge
 * and meets no header and no switch. Each rare edge out of them has a <em>restart point</em>: an earlier place, with no
 * effect in between, from which the code can simply be run again.
 */
final class HotRegion {

    /** The most fixed nodes, which bounds the growth from one copy. The region ends where they run out. */
    private static final int MAX_SIZE = 2000;

    /** Each test that a copy can do without pays for copying this many fixed nodes. */
    private static final int SIZE_PER_SAVED_TEST = 30;

    /** One test less does not pay for a second version of the code. */
    private static final int MIN_SAVED_TESTS = 2;

    private final Block head;
    private final Loops loops;
    private final Dominators dominators;
    private final List<Block> blocks = new ArrayList<>();

    /** For each block, the node before which to restart from its end. */
    private final EconomicMap<Block, FixedNode> restarts = EconomicMap.create(Equivalence.IDENTITY);

    private final EconomicSet<Edge> restarting = EconomicSet.create(Equivalence.IDENTITY);
    private final EconomicSet<Node> conditions = EconomicSet.create(Equivalence.IDENTITY);
    private final Frequencies frequencies;

    /** By value: the first restarting test that only rules out one constant for it. */
    private final EconomicMap<Node, If> exclusions = EconomicMap.create(Equivalence.IDENTITY);

    private final EconomicMap<If, Compare> laterEqualities = EconomicMap.create(Equivalence.IDENTITY);
    private int size;
    private int savedTests;
    private boolean isRejoined;

    HotRegion(Block head, ControlFlow flow) {
        this.head = head;
        loops = flow.loops();
        dominators = flow.dominators();
        frequencies = flow.frequencies();
        Loop loop = loops.innermost(head);
        List<Block> order = flow.order();
        for (Block block : order.subList(flow.position(head), order.size())) {
            if (loops.innermost(block) == loop && size < MAX_SIZE && canBeCopied(block)) {
                addIfHot(block);
            }
        }
    }

    private static boolean isRare(Edge edge) {
        return edge.from().terminator() instanceof If branch
                && branch.source() == Branch.Source.MEASURED
                && edge.probability() <= CostModel.RARE;
    }

    /** Tells whether an edge out of the region is rare and may lead back into it. */
    boolean needsRestart(Edge edge) {
        return restarting.contains(edge);
    }

    private static boolean canBeCopied(Block block) {
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            if (node instanceof Switch || !Fragment.canCopy(node)) {
                return false;
            }
        }
        return true;
    }

    private void addIfHot(Block block) {
        List<Edge> entries = new ArrayList<>();
        for (int i = 0; block != head && i < block.predecessorCount(); i++) {
            Edge edge = block.predecessor(i);
            if (restarts.containsKey(edge.from()) && !isRare(edge)) {
                entries.add(edge);
            }
        }
        if (block == head || !entries.isEmpty()) {
            blocks.add(block);
            restarts.put(block, restartAtEnd(block, entries));
            countSavedTests(block, entries);
            noteRareEdges(block);
        }
    }

    private FixedNode restartAtEnd(Block block, List<Edge> entries) {
        FixedNode restart =
                entries.isEmpty() ? null : restarts.get(entries.get(0).from());
        for (Edge entry : entries) {
            restart = restarts.get(entry.from()) == restart ? restart : null;
        }
        restart = restart == null ? block.next() : restart;
        for (FixedNode node = requireNonNull(block.next());
                !(node instanceof Terminator);
                node = requireNonNull(node.next())) {
            size++;
            if (node instanceof Call call) {
                restart = call.continuation();
            } else if (node.hasVisibleEffect()) {
                restart = node.next();
            }
        }
        size++;
        return requireNonNull(restart);
    }

    /** Without the paths that rejoin, a phi is a constant, which is usually tested. */
    private void countSavedTests(Block block, List<Edge> entries) {
        if (block != head && entries.size() < block.predecessorCount()) {
            isRejoined = true;
            for (int i = 0; entries.size() == 1 && i < block.phiCount(); i++) {
                savedTests += block.phi(i).valueOn(entries.get(0)) instanceof Constant ? 1 : 0;
            }
        }
    }

    /** A second test of one condition is saved too. An edge that leaves for good can stay as it is. */
    private void noteRareEdges(Block block) {
        Loop loop = loops.innermost(head);
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            if (isRare(edge)) {
                savedTests += conditions.add(((If) block.terminator()).condition()) ? 0 : 1;
                if (loop == null
                        ? edge.to().successorCount() > 0 || edge.to().predecessorCount() > 1
                        : loops.contains(loop, edge.to())) {
                    restarting.add(edge);
                }
                noteEquality((If) block.terminator(), edge);
            }
        }
    }

    private void noteEquality(If test, Edge rare) {
        if (!(test.condition() instanceof Compare compare
                && compare.right() instanceof Constant
                && (compare.predicate() == Predicate.EQ || compare.predicate() == Predicate.NE))) {
            return;
        }
        boolean goesOnIfEqual = (compare.predicate() == Predicate.EQ) == (rare == test.falseEdge());
        If earlier = exclusions.get(compare.left());
        if (!goesOnIfEqual && needsRestart(rare)) {
            exclusions.putIfAbsent(compare.left(), test);
        } else if (goesOnIfEqual
                && earlier != null
                && alwaysFollows(test.block(), earlier.block())
                && ((Compare) earlier.condition()).right() != compare.right()) {
            laterEqualities.putIfAbsent(earlier, compare);
        }
    }

    private boolean alwaysFollows(Block later, Block earlier) {
        return dominators.dominates(earlier, later)
                && frequencies.of(later) >= frequencies.of(earlier) * (1 - CostModel.RARE);
    }

    /**
     * Returns the comparison, by which the hot path goes on only if its operands are equal, that can stand in for an
     * earlier and weaker test; null if there is none. Restarting is always right, so a test may fail sooner than it
     * must.
     */
    @Nullable
    Compare strongerTest(If test) {
        return laterEqualities.get(test);
    }

    boolean isWorthCopying() {
        return isRejoined && savedTests >= MIN_SAVED_TESTS && savedTests * SIZE_PER_SAVED_TEST >= size;
    }

    /** Returns the blocks, each after its predecessors. */
    List<Block> blocks() {
        return blocks;
    }

    /**
     * Splits blocks so that each restart point begins one that has no phis, and leaves the head's phis outside the
     * region. Returns, for each block with a rare edge, the block at which to restart.
     */
    EconomicMap<Block, Block> splitAtRestartPoints() {
        EconomicMap<Terminator, FixedNode> exits = EconomicMap.create(Equivalence.IDENTITY);
        EconomicSet<FixedNode> points = EconomicSet.create(Equivalence.IDENTITY);
        points.add(requireNonNull(head.next()));
        for (Edge edge : restarting) {
            exits.put(edge.from().terminator(), restarts.get(edge.from()));
            points.add(restarts.get(edge.from()));
        }
        List<Block> whole = List.copyOf(blocks);
        blocks.clear();
        for (Block block : whole) {
            blocks.add(block);
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (points.contains(node)) {
                    Block front = node.block();
                    blocks.add(front.jumpTo(front.splitBefore(node)).to());
                }
            }
        }
        blocks.remove(0);
        EconomicMap<Block, Block> restartBlocks = EconomicMap.create(Equivalence.IDENTITY);
        exits.getKeys()
                .forEach(exit -> restartBlocks.put(exit.block(), exits.get(exit).block()));
        return restartBlocks;
    }
}
