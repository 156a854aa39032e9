package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.control.SpeculationCost.Choice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Conditional store merging: the rules that make one store of a select out of stores that depend on branches. None
 * writes to an address on a path that did not write to it before: that memory might be missing, constant, or another
 * thread's.
 *
 * <pre>{@code
 * if (c) *p = a; else *p = b;   →  *p = c ? a : b;
 * }</pre>
 */
final class ConditionalStores {
    private static final int MAX_STORES = 4;

    private final Graph graph;
    private final SpeculationCost cost;
    private final Promises promises;

    /** A branch one of whose arms is a single store, while the other is empty. The last edges enter the same block. */
    private record Triangle(If branch, Edge toStore, Store store, Edge afterStore, Edge afterNothing) {
        static @Nullable Triangle at(Block block) {
            if (block.terminator() instanceof If branch) {
                for (int i = 0; i < branch.edgeCount(); i++) {
                    Edge edge = branch.edge(i);
                    Edge other = Arms.end(branch.otherEdge(edge));
                    List<Store> stores = storesOf(edge);
                    if (stores.size() == 1 && edge.to().successor(0).to() == other.to()) {
                        return new Triangle(
                                branch, edge, stores.get(0), edge.to().successor(0), other);
                    }
                }
            }
            return null;
        }

        boolean storesIfTrue() {
            return toStore == branch.trueEdge();
        }

        /** Returns what memory holds afterwards, given what it held before. */
        Choice outcome(Node before) {
            return storesIfTrue() ? new Choice(store.value(), before) : new Choice(before, store.value());
        }

        boolean decidesOnlyTheStore() {
            return Arrays.equals(afterStore.phiInputs(), afterNothing.phiInputs());
        }
    }

    ConditionalStores(Graph graph, SpeculationCost cost, Promises promises) {
        this.cost = cost;
        this.graph = graph;
        this.promises = promises;
    }

    /** if c then *p = x else *p = y → *p = select(c, x, y), also for a few stores in the same order. */
    boolean inBothArms(Block block) {
        if (!(block.terminator() instanceof If branch)) {
            return false;
        }
        List<Store> ifTrue = storesOf(branch.trueEdge());
        List<Store> ifFalse = storesOf(branch.falseEdge());
        if (ifTrue.isEmpty() || ifTrue.size() != ifFalse.size()) {
            return false;
        }
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < ifTrue.size(); i++) {
            if (!writeSamePlace(ifTrue.get(i), ifFalse.get(i))) {
                return false;
            }
            choices.add(new Choice(ifTrue.get(i).value(), ifFalse.get(i).value()));
        }
        Edge onTrue = branch.trueEdge().to().successor(0);
        Edge onFalse = branch.falseEdge().to().successor(0);
        if (onTrue.to() != onFalse.to() || !cost.selectsPay(branch, onTrue, onFalse, choices)) {
            return false;
        }
        for (int i = 0; i < choices.size(); i++) {
            storeChoice(branch.insertBefore(ifTrue.get(i)), branch, choices.get(i));
            graph.delete(ifFalse.get(i));
        }
        return true;
    }

    /** *p = x; if c then *p = y → *p = select(c, y, x). The first store stays if loads follow it. */
    boolean overwriting(Block block) {
        Triangle triangle = Triangle.at(block);
        if (triangle == null) {
            return false;
        }
        If branch = triangle.branch;
        FixedNode before = requireNonNull(branch.previous());
        for (int i = 0; i < MAX_STORES && before instanceof Load load && load.isPlain(); i++) {
            before = requireNonNull(before.previous());
        }
        if (!(before instanceof Store earlier) || !writeSamePlace(earlier, triangle.store)) {
            return false;
        }
        Choice choice = triangle.outcome(earlier.value());
        Edge onTrue = triangle.storesIfTrue() ? triangle.afterStore : triangle.afterNothing;
        Edge onFalse = triangle.storesIfTrue() ? triangle.afterNothing : triangle.afterStore;
        if (!cost.selectsPay(branch, onTrue, onFalse, List.of(choice))) {
            return false;
        }
        if (earlier.next() == branch) {
            graph.delete(earlier);
        }
        storeChoice(branch.insertBefore(triangle.store), branch, choice);
        return true;
    }

    /**
     * if a then *p = x; if b then *p = y → if a | b then *p = select(b, y, x). Edge counts do not tell how often both
     * conditions hold, so they are taken to be independent.
     */
    boolean inSuccession(Block block) {
        Triangle first = Triangle.at(block);
        if (first == null) {
            return false;
        }
        Block middle = first.afterStore.to();
        Triangle second = middle.predecessorCount() == 2 && middle.phiCount() == 0 && middle.isEmpty()
                ? Triangle.at(middle)
                : null;
        if (second == null
                || !writeSamePlace(first.store, second.store)
                || !second.decidesOnlyTheStore()
                || !cost.oneStorePays(first.toStore, first.store.value(), second.toStore, second.store.value())) {
            return false;
        }
        storeChoice(second.store, second.branch, second.outcome(first.store.value()));
        Node either = graph.add(new Binary(Op.OR, Arms.isTaken(first.toStore), Arms.isTaken(second.toStore), false));
        double neither = (1 - first.toStore.probability()) * (1 - second.toStore.probability());
        IfConversion.mergeBranches(first.branch, 1, second.branch, either, second.toStore, 1 - neither);
        graph.delete(first.store);
        Arms.keepOnly(first.branch, first.branch.otherEdge(first.toStore));
        return true;
    }

    private void storeChoice(Store store, If branch, Choice choice) {
        graph.setInput(store, 1, promises.select(branch.condition(), choice.ifTrue(), choice.ifFalse()));
    }

    private static boolean writeSamePlace(Store first, Store second) {
        return first.address() == second.address() && CommonCode.isSameOperation(first, second);
    }

    /** Returns the stores of an arm that is a few stores and a jump; nothing for any other arm. */
    private static List<Store> storesOf(Edge edge) {
        Block arm = Arms.ownBlock(edge);
        if (arm == null || !(arm.next() instanceof Store)) {
            return List.of();
        }
        List<Store> stores = new ArrayList<>();
        FixedNode node = arm.next();
        while (stores.size() < MAX_STORES && node instanceof Store store) {
            stores.add(store);
            node = store.next();
        }
        return node instanceof Jump ? stores : List.of();
    }
}
