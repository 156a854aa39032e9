package dev.fairway.opt.roots;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.opt.facts.DominatingFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * Removes the spills that the collector would ignore, those that repeat another at the same call, and those whose word
 * goes nowhere but into more such spills.
 */
final class NeedlessSpills {
    /** How many phis and their inputs are searched for a tag that may mark a reference. */
    private static final int MAX_SEARCHED = 32;

    private final Graph graph;
    private final DominatingFacts facts;

    private NeedlessSpills(Graph graph) {
        this.graph = graph;
        facts = new DominatingFacts(graph);
    }

    /** Takes the safepoints in the order of the dominator tree, and drops those that are left with no spill. */
    static void remove(Graph graph, List<Safepoint> safepoints) {
        NeedlessSpills needless = new NeedlessSpills(graph);
        int next = 0;
        for (Block block : ControlFlow.of(graph).dominators().treeOrder()) {
            needless.facts.enter(block);
            while (next < safepoints.size() && safepoints.get(next).call().block() == block) {
                needless.removeIgnoredAndRepeated(safepoints.get(next++));
            }
        }
        needless.removeUnread(safepoints);
        for (Safepoint safepoint : safepoints) {
            safepoint.spills().removeIf(spill -> spill.set().isDeleted());
        }
        safepoints.removeIf(safepoint -> safepoint.spills().isEmpty());
    }

    private void removeIgnoredAndRepeated(Safepoint safepoint) {
        EconomicMap<Node, Safepoint.Spill> byWord = EconomicMap.create(Equivalence.IDENTITY);
        for (Safepoint.Spill spill : safepoint.spills()) {
            RootAccess set = spill.set();
            if ((set.word() instanceof Constant word && word.isZero()) || !mayMarkReference(set)) {
                replace(spill, set.word());
                continue;
            }
            Safepoint.Spill twin = byWord.putIfAbsent(set.word(), spill);
            if (twin != null
                    && twin.set().tag() == set.tag()
                    && twin.set().root().firstReferenceTag() == set.root().firstReferenceTag()) {
                replace(spill, twin.get());
            }
        }
    }

    private void replace(Safepoint.Spill spill, Node word) {
        graph.replace(spill.get(), word);
        graph.delete(spill.set());
    }

    private boolean mayMarkReference(RootAccess set) {
        long first = set.root().firstReferenceTag();
        if (first == 0) {
            return true;
        }
        if (Long.compareUnsigned(facts.facts().stampOf(set.tag()).greatestUnsigned(), first) < 0) {
            return false;
        }
        // Facts are of no use behind a phi: its input may be a value from an earlier round of a loop.
        List<Node> found = new ArrayList<>(List.of(set.tag()));
        for (int next = 0; next < found.size(); next++) {
            Node tag = found.get(next);
            if (tag instanceof Phi && found.size() + tag.inputCount() <= MAX_SEARCHED) {
                for (int i = 0; i < tag.inputCount(); i++) {
                    if (!found.contains(tag.input(i))) {
                        found.add(tag.input(i));
                    }
                }
            } else if (Long.compareUnsigned(tag.stamp().greatestUnsigned(), first) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Marks what effects depend on, where a spill's store is no effect, but what its read depends on. */
    private void removeUnread(List<Safepoint> safepoints) {
        RootAccess[] setBefore = new RootAccess[graph.nodeLimit()];
        BitSet spills = new BitSet();
        for (Safepoint safepoint : safepoints) {
            for (Safepoint.Spill spill : safepoint.spills()) {
                if (!spill.set().isDeleted()) {
                    setBefore[spill.get().id()] = spill.set();
                    spills.set(spill.set().id());
                }
            }
        }
        boolean[] needed = new boolean[graph.nodeLimit()];
        ArrayDeque<Node> pending = new ArrayDeque<>();
        for (int id = 0; id < needed.length; id++) {
            if (graph.node(id) instanceof FixedNode node && node.hasEffect() && !spills.get(id)) {
                pending.push(node);
            }
        }
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (!needed[node.id()]) {
                needed[node.id()] = true;
                for (int i = 0; i < node.inputCount(); i++) {
                    pending.push(node.input(i));
                }
                if (setBefore[node.id()] != null) {
                    pending.push(setBefore[node.id()]);
                }
            }
        }
        for (int id = 0; id < needed.length; id++) {
            Node node = graph.node(id);
            // Leaves and parameters stay, as a caller may be holding one.
            if (node != null && !needed[id] && node.inputCount() > 0) {
                graph.delete(node);
            }
        }
    }
}
