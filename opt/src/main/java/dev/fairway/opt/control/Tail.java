package dev.fairway.opt.control;

import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block, together with the floating nodes that only it uses. A copy gets its own of those: shared ones would be
 * computed in front of the branch that tells the two blocks apart, and would occupy registers from there on.
 */
final class Tail {

    /** Repairing SSA may take the square of this many steps. */
    private static final int MAX_USES = 300;

    private final Block block;
    /** Users before their inputs. */
    private final List<FloatingNode> own = new ArrayList<>();

    private int size;

    private Tail(Block block) {
        this.block = block;
    }

    /** Returns null if the block has more than so many instructions. */
    static @Nullable Tail of(Block block, int maxSize, CostModel costs, Budget budget) {
        Tail tail = new Tail(block);
        return !budget.isSpent() && tail.measure(maxSize, costs, budget) ? tail : null;
    }

    int size() {
        return size;
    }

    private boolean measure(int maxSize, CostModel costs, Budget budget) {
        List<Node> used = new ArrayList<>();
        for (FixedNode node = block.next(); node != null && size <= maxSize; node = node.next()) {
            size += node instanceof Terminator ? 0 : costs.size(node);
            addInputs(node, used);
        }
        for (int i = 0; i < block.successorCount(); i++) {
            used.addAll(Arrays.asList(block.successor(i).phiInputs()));
        }
        for (int i = 0; i < used.size() && size <= maxSize; i++) {
            if (used.get(i) instanceof FloatingNode node
                    && node.inputCount() > 0
                    && !own.contains(node)
                    && isUsedOnlyHere(node, budget)) {
                own.add(node);
                size += costs.size(node);
                addInputs(node, used);
            }
        }
        budget.spend(used.size());
        return size <= maxSize;
    }

    private static void addInputs(Node node, List<Node> used) {
        for (int i = 0; i < node.inputCount(); i++) {
            used.add(node.input(i));
        }
    }

    private boolean isUsedOnlyHere(Node node, Budget budget) {
        for (Use use = node.firstUse(); use != null; use = use.next()) {
            budget.spend(1);
            if (use.user() instanceof FloatingNode user ? !own.contains(user) : use.block() != block) {
                return false;
            }
        }
        return true;
    }

    /** Leads an edge to a copy, and tells whether that could be done. */
    boolean copyFor(Edge entering, @Nullable LoopInvariants invariants, Budget budget) {
        Fragment prepared = Fragment.of(List.of(block), MAX_USES, budget);
        if (prepared == null) {
            return false;
        }
        // What is invariant will be computed once, in front of the loop.
        List<FloatingNode> varying = new ArrayList<>(own);
        varying.removeIf(node -> invariants != null && invariants.contains(node));
        int firstNew = block.graph().nodeLimit();
        Block copy = prepared.duplicateFor(List.of(entering), null, budget);
        for (FloatingNode node : varying) {
            separate(node, copy, firstNew);
        }
        return true;
    }

    /** Gives a twin of a node to those of its users that belong to the copy. */
    private static void separate(FloatingNode node, Block copy, int firstNew) {
        List<Use> moving = new ArrayList<>();
        for (Use use = node.firstUse(); use != null; use = use.next()) {
            if (use.user() instanceof FloatingNode ? use.user().id() >= firstNew : use.block() == copy) {
                moving.add(use);
            }
        }
        if (!moving.isEmpty()) {

            Node twin = copy.graph().add((FloatingNode) node.copyWith(node.inputs()));
            moving.forEach(use -> copy.graph().setInput(use.user(), use.index(), twin));
        }
    }

    /** Evaluates what became constant as phis went away. The canonicaliser would also merge the twins again. */
    static void foldConstants(Graph graph) {
        Folder fold = Folder.folding(graph);
        for (Node node = graph.pollChanged(); node != null; node = graph.pollChanged()) {
            Node simpler = node instanceof Phi phi ? phi.onlyValue() : null;
            if (node instanceof FloatingNode floating && hasOnlyConstantInputs(node)) {
                simpler = fold.simplify(floating);
            }
            if (simpler != null && simpler != node) {
                graph.replace(node, simpler);
            }
        }
    }

    private static boolean hasOnlyConstantInputs(Node node) {
        boolean constant = true;
        for (int i = 0; constant && i < node.inputCount(); i++) {
            constant = node.input(i) instanceof Constant;
        }
        return constant;
    }
}
