package dev.fairway.opt.loop;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Terminator;
import java.util.ArrayDeque;
import java.util.function.Function;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/** What the values of a loop are in one copy of its code. Floating nodes are copied when they are first asked for. */
final class Substitution {
    private final Dependents dependents;
    private final Folder make;
    private final EconomicMap<Node, Node> values = EconomicMap.create(Equivalence.IDENTITY);

    /** The factories may fold only while every phi of the graph has its inputs. */
    Substitution(Dependents dependents, Folder make) {
        this.dependents = dependents;
        this.make = make;
    }

    void put(Node original, Node value) {
        values.put(original, value);
    }

    /** Gives a value to each phi of a block. */
    void putPhis(Block block, Node[] phiValues) {
        for (int i = 0; i < phiValues.length; i++) {
            put(block.phi(i), phiValues[i]);
        }
    }

    /** Returns the counterpart of a value. The definitions that it depends on must have theirs. */
    Node of(Node value) {
        return of(value, definition -> null);
    }

    /** Like {@link #of(Node)}, but first asks a function for each missing counterpart; it may answer null. */
    Node of(Node value, Function<Node, @Nullable Node> given) {
        if (!dependents.contains(value)) {
            return value;
        }
        ArrayDeque<Node> pending = new ArrayDeque<>();
        await(value, given, pending);
        while (!pending.isEmpty()) {
            FloatingNode node = (FloatingNode) pending.element();
            int height = pending.size();
            for (int i = 0; i < node.inputCount() && pending.size() == height; i++) {
                await(node.input(i), given, pending);
            }
            if (pending.size() == height) {
                Node[] inputs = new Node[node.inputCount()];
                for (int i = 0; i < inputs.length; i++) {
                    inputs[i] = values.get(node.input(i), node.input(i));
                }
                put(pending.pop(), make.make((FloatingNode) node.copyWith(inputs)));
            }
        }
        return values.get(value);
    }

    private void await(Node node, Function<Node, @Nullable Node> given, ArrayDeque<Node> pending) {
        if (dependents.contains(node) && !values.containsKey(node)) {
            Node value = given.apply(node);
            if (value == null) {
                pending.push(node);
            } else {
                put(node, value);
            }
        }
    }

    Node[] inputsOf(Node node) {
        Node[] inputs = new Node[node.inputCount()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = of(node.input(i));
        }
        return inputs;
    }

    /** Appends copies of a block's fixed nodes, without its terminator, to another block. */
    void copyChain(Block original, Block target) {
        for (FixedNode node = original.next(); node != null && !(node instanceof Terminator); node = node.next()) {
            put(node, target.append((FixedNode) node.copyWith(inputsOf(node))));
        }
    }
}
