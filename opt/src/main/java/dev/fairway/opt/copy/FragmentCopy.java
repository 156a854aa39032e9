package dev.fairway.opt.copy;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Terminator;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the members of a {@link Fragment} are in one copy of it. Floating nodes are copied when first asked for. */
public final class FragmentCopy {
    private final Fragment fragment;
    private final Folder make;

    /** By a member's number. */
    private final @Nullable Node[] copies;

    /** The factories may fold only while every phi of the graph has its inputs. */
    public FragmentCopy(Fragment fragment, Folder make) {
        this.fragment = fragment;
        this.make = make;
        this.copies = new Node[fragment.members.size()];
    }

    public void put(Node member, Node value) {
        copies[fragment.members.indexOf(member)] = value;
    }

    /** Gives a value to each phi of a block. */
    public void putPhis(Block block, Node[] values) {
        for (int i = 0; i < values.length; i++) {
            put(block.phi(i), values[i]);
        }
    }

    public Block of(Block block) {
        return (Block) of((Node) block);
    }

    /** Returns the counterpart of any value. The definitions that it depends on must have theirs. */
    public Node of(Node value) {
        return of(value, member -> null);
    }

    /** Replaces values by their counterparts, and returns the same array. */
    public Node[] of(Node[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = of(values[i]);
        }
        return values;
    }

    /** Like {@link #of(Node)}, but first asks a function for each missing counterpart; it may answer null. */
    Node of(Node value, Function<Node, @Nullable Node> given) {
        Node known = find(value, given);
        if (known != null) {
            return known;
        }
        ArrayDeque<Node> waiting = null;
        for (Node node = value; ; ) {
            Node[] inputs = node.inputs();
            int ready = 0;
            while (ready < inputs.length && (known = find(inputs[ready], given)) != null) {
                inputs[ready++] = known;
            }
            if (ready < inputs.length) {
                waiting = waiting == null ? new ArrayDeque<>() : waiting;
                waiting.push(node);
                node = inputs[ready];
            } else {
                Node copy = make.make((FloatingNode) node.copyWith(inputs));
                put(node, copy);
                if (waiting == null || waiting.isEmpty()) {
                    return copy;
                }
                node = waiting.pop();
            }
        }
    }

    private @Nullable Node find(Node value, Function<Node, @Nullable Node> given) {
        int number = value.isLeaf() ? -1 : fragment.members.indexOf(value);
        if (number >= 0 && copies[number] == null) {
            copies[number] = given.apply(value);
        }
        return number < 0 ? value : copies[number];
    }

    /** Appends copies of a block's fixed nodes, without its terminator, to another block. */
    public void copyChain(Block original, Block target) {
        for (FixedNode node = original.next(); node != null && !(node instanceof Terminator); node = node.next()) {
            FixedNode copy = target.append((FixedNode) node.copyWith(of(node.inputs())));
            if (node.hasValue() || node instanceof Call) {
                put(node, copy);
            }
        }
    }

    /**
     * Copies all blocks but for their terminators, and leads edges from the first block to its copy, which it returns.
     * If there is just one such edge, the values that it brings stand in for that block's phis.
     */
    public Block copyBlocks(List<Edge> entering) {
        Node[] firstValues = entering.get(0).phiInputs();
        List<Block> blocks = fragment.blocks;
        Block latest = entering.get(entering.size() - 1).from();
        for (int position = 0; position < blocks.size(); position++) {
            Block block = blocks.get(position);
            latest = fragment.graph.newBlockAfter(latest);
            latest.describeAs(block);
            put(block, latest);
            for (int i = 0; i < block.phiCount(); i++) {
                boolean merges = position > 0 || entering.size() > 1;
                Node value = merges ? latest.newPhi(block.phi(i).type()) : firstValues[i];
                if (merges) {
                    value.setName(block.phi(i).name());
                }
                put(block.phi(i), value);
            }
        }
        Block first = of(blocks.get(0));
        for (Edge edge : entering) {
            edge.redirect(first, entering.size() > 1 ? edge.phiInputs() : new Node[0]);
        }
        for (int position = 0; position < blocks.size(); position++) {
            copyChain(blocks.get(position), of(blocks.get(position)));
        }
        return first;
    }

    /** Ends a block's copy like the original. An edge to the fragment's first block leads to the original of that. */
    public void copyTerminator(Block block) {
        copyTerminator(block, of(block.terminator().inputs()), edge -> null);
    }

    /**
     * Like {@link #copyTerminator(Block)}, with other inputs, and with another way for the edges that are given one.
     */
    public void copyTerminator(Block block, Node[] inputs, Function<Edge, @Nullable Destination> diverted) {
        Block[] targets = new Block[block.successorCount()];
        Node[][] passed = new Node[targets.length][];
        for (int i = 0; i < targets.length; i++) {
            Edge edge = block.successor(i);
            Destination other = diverted.apply(edge);
            targets[i] = other != null ? other.block : edge.to() == fragment.blocks.get(0) ? edge.to() : of(edge.to());
            passed[i] = of(other != null ? other.phiInputs.toArray(new Node[0]) : edge.phiInputs());
        }
        of(block).terminate(block.terminator().copyWith(targets, inputs));
        for (int i = 0; i < targets.length; i++) {
            targets[i].addPhiInputs(passed[i]);
        }
    }

    /** A block, and the original values whose counterparts an edge is to give to its phis. */
    public record Destination(Block block, List<Node> phiInputs) {}
}
