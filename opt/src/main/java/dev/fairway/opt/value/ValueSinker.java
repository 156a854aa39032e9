package dev.fairway.opt.value;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.PlacementForecast;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@link SinkValues}, over users before their inputs. The blocks that use a value, and their common
 * dominators, form a tree. From its leaves up, each subtree gets one copy of the value or keeps the copies of its
 * children, whichever runs less often.
 */
final class ValueSinker {
    /** Copies cost space, so they must save at least this share of the runs. */
    private static final double LEAST_SAVING = 0.05;

    private final Graph graph;
    private final Dominators dominators;
    private final Frequencies frequencies;
    private final PlacementForecast forecast;
    /** By block index. */
    private final int[] preOrder;
    /** By node id, where a floating node will run. Its length limits the count of copies. */
    private final Block[] places;

    private final List<Use> uses = new ArrayList<>();
    private final List<Copy> copies = new ArrayList<>();
    private final ArrayDeque<Subtree> open = new ArrayDeque<>();

    /** A copy serves the uses from its first one up to that of the next copy. */
    private record Copy(int firstUse, Block place) {}

    private static final class Subtree {
        final Block root;
        final int firstUse;
        final int firstCopy;
        /** How often the copies of the children run; infinite if the root itself needs the value. */
        double cost;

        Subtree(Block root, int firstUse, int firstCopy, double cost) {
            this.root = root;
            this.firstUse = firstUse;
            this.firstCopy = firstCopy;
            this.cost = cost;
        }
    }

    ValueSinker(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        this.graph = graph;
        this.dominators = flow.dominators();
        this.frequencies = flow.frequencies();
        this.forecast = new PlacementForecast(graph);
        this.places = new Block[graph.nodeLimit() + graph.nodeCount()];
        this.preOrder = new int[graph.blockLimit()];
        List<Block> order = dominators.treeOrder();
        for (int i = 0; i < order.size(); i++) {
            preOrder[order.get(i).index()] = i;
        }
    }

    void run() {
        List<FloatingNode> nodes = forecast.inputsFirst();
        Comparator<Use> inPreOrder =
                Comparator.comparingInt(use -> preOrder[blockOf(use).index()]);
        for (int i = nodes.size() - 1; i >= 0; i--) {
            FloatingNode node = nodes.get(i);
            Block only = onlyBlockThatUses(node);
            if (only != null) {
                places[node.id()] = forecast.blockFor(node, only);
                continue;
            }
            uses.clear();
            for (Use use = node.firstUse(); use != null; use = use.next()) {
                uses.add(use);
            }
            uses.sort(inPreOrder);
            Block common = planCopies(node);
            if (graph.nodeLimit() + copies.size() <= places.length) {
                makeCopies(node);
            } else {
                places[node.id()] = forecast.blockFor(node, common);
            }
        }
    }

    /** Returns null if there are several. */
    private @Nullable Block onlyBlockThatUses(Node node) {
        Block only = null;
        for (Use use = node.firstUse(); use != null; use = use.next()) {
            Block block = blockOf(use);
            if (only != null && block != only) {
                return null;
            }
            only = block;
        }
        return only;
    }

    private Block blockOf(Use use) {
        return use.user() instanceof PinnedNode
                ? use.block()
                : places[use.user().id()];
    }

    /** Fills {@link #copies}, and returns the block that dominates all uses. */
    private Block planCopies(FloatingNode node) {
        copies.clear();
        for (int i = 0; i < uses.size(); i++) {
            Block block = blockOf(uses.get(i));
            while (!open.isEmpty() && !dominators.dominates(open.element().root, block)) {
                Subtree done = open.pop();
                Block fork = dominators.common(done.root, block);
                if (open.isEmpty() || dominators.depth(open.element().root) < dominators.depth(fork)) {
                    open.push(new Subtree(fork, done.firstUse, done.firstCopy, 0));
                }
                open.element().cost += close(node, done);
            }
            if (open.isEmpty() || open.element().root != block) {
                open.push(new Subtree(block, i, copies.size(), Double.POSITIVE_INFINITY));
            }
        }
        Subtree top = open.pop();
        for (double cost = close(node, top); !open.isEmpty(); cost = close(node, top)) {
            top = open.pop();
            top.cost += cost;
        }
        return top.root;
    }

    /** Decides on the copies of a subtree, and returns how often they run. */
    private double close(FloatingNode node, Subtree subtree) {
        Block place = forecast.blockFor(node, subtree.root);
        double once = frequencies.of(place);
        if (subtree.cost < once * (1 - LEAST_SAVING)) {
            return subtree.cost;
        }
        copies.subList(subtree.firstCopy, copies.size()).clear();
        copies.add(new Copy(subtree.firstUse, place));
        return once;
    }

    private void makeCopies(FloatingNode node) {
        places[node.id()] = copies.get(0).place;
        for (int i = 1; i < copies.size(); i++) {
            FloatingNode copy = graph.add((FloatingNode) node.copyWith(node.inputs()));
            places[copy.id()] = copies.get(i).place;
            int end = i + 1 < copies.size() ? copies.get(i + 1).firstUse : uses.size();
            for (Use use : uses.subList(copies.get(i).firstUse, end)) {
                graph.setInput(use.user(), use.index(), copy);
            }
        }
    }
}
