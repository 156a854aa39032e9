package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.SsaVariable;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Gives some of the edges into a block a copy of that block, and keeps the graph in SSA form.
 *
 * <p>Afterwards each phi and fixed value of the block has two definitions, and every use has to find the one that
 * reaches it. A floating node has no place at which to ask that question, but the fixed nodes and phi edges that use it
 * in the end do. So at each such <i>located</i> use, the expression is rebuilt over the values that an
 * {@link SsaVariable} has there. Where the answers agree, value numbering makes one expression of them again.
 */
public final class BlockCopy {
    /** The most floating nodes that may depend on a block's values. It also bounds the depth of the recursion. */
    private static final int MAX_DEPENDENTS = 100;

    /** The most nodes that may have to be rebuilt for one copy. */
    private static final int MAX_REBUILT = 2000;

    private final Graph graph;
    private final Block original;
    private final List<Node> definitions = new ArrayList<>();

    /** The definitions, then the floating nodes that depend on them. */
    private final List<Node> affected = new ArrayList<>();

    private final EconomicSet<Node> isAffected = EconomicSet.create(Equivalence.IDENTITY);
    private final List<FloatingNode> rebuilt = new ArrayList<>();

    private BlockCopy(Block original) {
        this.graph = original.graph();
        this.original = original;
    }

    /** Prepares one copy of a block; null if the block cannot be copied, or if repairing SSA would cost too much. */
    public static @Nullable BlockCopy prepare(Block block, Budget budget) {
        BlockCopy copy = new BlockCopy(block);
        return !budget.isSpent() && copy.findDefinitions() && copy.findDependents(budget) ? copy : null;
    }

    private boolean findDefinitions() {
        for (int i = 0; i < original.phiCount(); i++) {
            definitions.add(original.phi(i));
        }
        for (FixedNode node = original.next(); node != null; node = node.next()) {
            if (node instanceof Call call && call.has(Trait.RETURNS_TWICE)) {
                return false;
            }
            if (node.hasValue()) {
                definitions.add(node);
            }
        }
        affected.addAll(definitions);
        isAffected.addAll(definitions);
        return true;
    }

    private boolean findDependents(Budget budget) {
        long locatedUsesOfDependents = 0;
        for (int i = 0; i < affected.size(); i++) {
            for (Use use = affected.get(i).firstUse(); use != null; use = use.next()) {
                budget.spend(1);
                if (!(use.user() instanceof FloatingNode)) {
                    locatedUsesOfDependents += i < definitions.size() ? 0 : 1;
                } else if (isAffected.add(use.user())) {
                    affected.add(use.user());
                }
                int dependents = affected.size() - definitions.size();
                if (dependents > MAX_DEPENDENTS || dependents * locatedUsesOfDependents > MAX_REBUILT) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Makes the copy and returns it. Any phi of the graph that has become needless on the way may be gone.
     *
     * @param entering the edges that lead to the copy from now on; the original must keep at least one
     * @param taken the one edge of the original along which the copy jumps; null to copy the terminator
     */
    public Block make(List<Edge> entering, @Nullable Edge taken, Budget budget) {
        int nodesBefore = graph.nodeLimit();
        Block copy = graph.newBlockAfter(entering.get(entering.size() - 1).from());
        copy.describeAs(original);
        EconomicMap<Node, Node> copies = EconomicMap.create(Equivalence.IDENTITY);
        for (int i = 0; i < original.phiCount(); i++) {
            Phi phi = copy.newPhi(original.phi(i).type());
            phi.setName(original.phi(i).name());
            copies.put(original.phi(i), phi);
        }
        entering.forEach(edge -> edge.redirect(copy, edge.phiInputs()));
        UnaryOperator<Node> inCopy = value -> rebuild(value, copies, UnaryOperator.identity());
        for (FixedNode node = original.next(); !(node instanceof Terminator); node = node.next()) {
            Node[] inputs = inputsOf(requireNonNull(node), input -> copies.get(input, inCopy.apply(input)));
            copies.put(node, copy.append((FixedNode) node.copyWith(inputs)));
        }
        copyExits(copy, taken, inCopy);
        repairUses(copy, copies, budget);
        tidyUp();
        budget.spend(graph.nodeLimit() - nodesBefore);
        return copy;
    }

    private void copyExits(Block copy, @Nullable Edge taken, UnaryOperator<Node> inCopy) {
        Terminator terminator = original.terminator();
        if (taken != null) {
            passPhiInputs(taken, copy.jumpTo(taken.to()), inCopy);
            return;
        }
        Block[] targets = new Block[terminator.edgeCount()];
        Arrays.setAll(targets, i -> terminator.edge(i).to());
        copy.terminate(terminator.copyWith(targets, inputsOf(terminator, inCopy)));
        for (int i = 0; i < targets.length; i++) {
            passPhiInputs(terminator.edge(i), copy.successor(i), inCopy);
        }
    }

    private static void passPhiInputs(Edge model, Edge edge, UnaryOperator<Node> inCopy) {
        for (int i = 0; i < edge.to().phiCount(); i++) {
            Phi phi = edge.to().phi(i);
            phi.addInput(inCopy.apply(phi.valueOn(model)));
        }
    }

    private void repairUses(Block copy, EconomicMap<Node, Node> copies, Budget budget) {
        EconomicMap<Node, SsaVariable> variables = EconomicMap.create(Equivalence.IDENTITY);
        List<SsaVariable> inOrder = new ArrayList<>();
        for (Node definition : definitions) {
            SsaVariable variable = new SsaVariable(graph, definition.type());
            variable.set(original, definition);
            variable.set(copy, copies.get(definition));
            variables.put(definition, variable);
            inOrder.add(variable);
        }
        EconomicMap<Block, EconomicMap<Node, Node>> valuesByPlace = EconomicMap.create(Equivalence.IDENTITY);
        for (Use use : usesElsewhere()) {
            Block place = placeOf(use);
            if (!valuesByPlace.containsKey(place)) {
                valuesByPlace.put(place, EconomicMap.create(Equivalence.IDENTITY));
            }
            Node value = rebuild(
                    use.value(),
                    valuesByPlace.get(place),
                    each -> variables.get(each).get(place));
            graph.setInput(use.user(), use.index(), value);
        }
        SsaVariable.resolve(inOrder);
        inOrder.forEach(variable -> budget.spend(variable.blocksVisited()));
    }

    private List<Use> usesElsewhere() {
        List<Use> uses = new ArrayList<>();
        for (Node value : affected) {
            for (Use use = value.firstUse(); use != null; use = use.next()) {
                if (!(use.user() instanceof FloatingNode) && placeOf(use) != original) {
                    uses.add(use);
                }
            }
        }
        return uses;
    }

    static Block placeOf(Use use) {
        return use.user() instanceof Phi phi
                ? phi.block().predecessor(use.index()).from()
                : ((FixedNode) use.user()).block();
    }

    /** Returns a value as it is at one place, where {@code known} holds what has been rebuilt there so far. */
    private Node rebuild(Node value, EconomicMap<Node, Node> known, UnaryOperator<Node> definitionThere) {
        if (!isAffected.contains(value)) {
            return value;
        }
        Node result = known.get(value);
        if (result == null) {
            if (value instanceof FloatingNode) {
                Node[] inputs = inputsOf(value, input -> rebuild(input, known, definitionThere));
                FloatingNode node = graph.add((FloatingNode) value.copyWith(inputs));
                rebuilt.add(node);
                result = node;
            } else {
                result = definitionThere.apply(value);
            }
            known.put(value, result);
        }
        return result;
    }

    private static Node[] inputsOf(Node node, UnaryOperator<Node> replacement) {
        Node[] inputs = new Node[node.inputCount()];
        Arrays.setAll(inputs, i -> replacement.apply(node.input(i)));
        return inputs;
    }

    /** Deletes the expressions that lost their uses and merges equal new ones, lest they burden the next copy. */
    private void tidyUp() {
        ArrayDeque<Node> pending = new ArrayDeque<>(affected);
        while (!pending.isEmpty()) {
            Node node = pending.removeLast();
            if (node instanceof FloatingNode && isAffected.contains(node) && !node.isDeleted() && !node.isUsed()) {
                graph.delete(node);
                for (int i = 0; i < node.inputCount(); i++) {
                    pending.addLast(node.input(i));
                }
            }
        }
        for (FloatingNode node : rebuilt) {
            FloatingNode equal = graph.unique(node);
            if (equal != node) {
                graph.replace(node, equal);
            }
        }
    }
}
