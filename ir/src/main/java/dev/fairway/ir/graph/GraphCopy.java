package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Copies the nodes of one graph into another, as they are. All nodes are made first and joined afterwards, so neither
 * cycles nor depth matter. The source is only read.
 */
public final class GraphCopy {
    private final Graph source;
    private final Graph target;
    /** By the original's id; for a part of a graph, whose cost must not depend on the rest, by the original. */
    private final Node[] copies;

    private final @Nullable Map<Node, Node> partCopies;

    /** Keeps the overlays of the copied slots apart from those that the target has; negative until it is needed. */
    private int overlayBase = -1;

    private GraphCopy(Graph source, Graph target) {
        this(source, target, null);
    }

    private GraphCopy(Graph source, Graph target, @Nullable Map<Node, Node> partCopies) {
        this.source = source;
        this.target = target;
        this.partCopies = partCopies;
        this.copies = new Node[partCopies == null ? source.nodeLimit() : 0];
    }

    /** Returns a copy with no gaps in its numbers, in which every symbol has been renamed. */
    public static Graph of(Graph source, UnaryOperator<String> rename) {
        Graph target = new Graph(source.prototype(), source.nodeCount() + source.nodeCount() / 4);
        target.setEntryCount(source.entryCount());
        target.setPosition(source.position());
        target.copyNoAliasFrom(source);
        new GraphCopy(source, target).copyAll(target.start(), null, rename);
        return target;
    }

    /**
     * Copies a whole graph into another one, with the given values for its parameters. The source's start is copied
     * into {@code entry}, which must have no terminator, and its other blocks are listed after that one.
     */
    public static GraphCopy into(Block entry, Graph source, Node @Nullable [] arguments) {
        GraphCopy copy = new GraphCopy(source, entry.graph());
        copy.copyAll(entry, arguments, UnaryOperator.identity());
        return copy;
    }

    /** Likewise, into a graph that has the same parameters. */
    public static GraphCopy into(Block entry, Graph source) {
        return into(entry, source, null);
    }

    /**
     * Copies some blocks into another graph, with the floating nodes that they use and some others.
     *
     * @param standIns what to take for each value from elsewhere that does not float, for each parameter, and for each
     * other block that an edge leads to, which must have phis like its original's
     */
    public static GraphCopy ofPart(Graph target, List<Block> blocks, List<Node> values, Map<Node, Node> standIns) {
        GraphCopy copy = new GraphCopy(blocks.get(0).graph(), target, new HashMap<>(standIns));
        copy.copyPart(blocks, values);
        return copy;
    }

    private void copyPart(List<Block> blocks, List<Node> values) {
        List<Node> copied = new ArrayList<>();
        ArrayDeque<Node> used = new ArrayDeque<>(values);
        for (Block block : blocks) {
            Block copy = target.newBlock();
            copy.describeAs(block);
            put(block, copy);
            copyChain(block, copy);
        }
        for (Block block : blocks) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                copied.add(node);
            }
            for (Edge edge : block.successors()) {
                Collections.addAll(used, edge.phiInputs());
            }
        }
        for (int next = 0; next < copied.size() || !used.isEmpty(); ) {
            if (used.isEmpty()) {
                Node user = copied.get(next++);
                IntStream.range(0, user.inputCount()).forEach(i -> used.add(user.input(i)));
            } else if (used.remove() instanceof FloatingNode node
                    && !requireNonNull(partCopies).containsKey(node)) {
                put(node, copyFloating(node, null, UnaryOperator.identity()));
                copied.add(node);
            }
        }
        blocks.forEach(this::copyTerminator);
        copied.forEach(this::copyInputs);
    }

    public Node copyOf(Node original) {
        return partCopies == null ? copies[original.id()] : requireNonNull(partCopies.get(original));
    }

    public Block copyOf(Block original) {
        return (Block) copyOf((Node) original);
    }

    private void put(Node original, Node copy) {
        if (partCopies == null) {
            copies[original.id()] = copy;
        } else {
            partCopies.put(original, copy);
        }
    }

    private void copyAll(Block entry, Node @Nullable [] arguments, UnaryOperator<String> rename) {
        Block latest = entry;
        for (Block block = source.start(); block != null; block = block.later) {
            if (block != source.start()) {
                latest = target.newBlockAfter(latest);
            }
            if (latest.name() == null) {
                latest.describeAs(block);
            }
            copies[block.id()] = latest;
            copyChain(block, latest);
        }
        for (int id = 0; id < copies.length; id++) {
            if (source.node(id) instanceof FloatingNode node) {
                copies[id] = copyFloating(node, arguments, rename);
            }
        }
        for (Block block = source.start(); block != null; block = block.later) {
            copyTerminator(block);
        }
        for (int id = 0; id < copies.length; id++) {
            Node node = source.node(id);
            if (node != null && node.inputCount > 0) {
                copyInputs(node);
            }
        }
    }

    /** Phis and terminators get theirs with the edges. */
    private void copyInputs(Node node) {
        if (!(node instanceof Phi) && !(node instanceof Terminator)) {
            for (int i = 0; i < node.inputCount(); i++) {
                target.appendInput(copyOf(node), copyOf(node.input(i)));
            }
        }
    }

    private void copyChain(Block block, Block copy) {
        for (int i = 0; i < block.phiCount(); i++) {
            Phi phi = block.phi(i);
            put(phi, copy.newPhi(phi.type()));
            copyOf(phi).setName(phi.name());
        }
        for (FixedNode node = block.next(); node != null && !(node instanceof Terminator); node = node.next()) {
            put(node, copy.append((FixedNode) node.copyWith(Node.NO_NODES)));
        }
    }

    private Node copyFloating(FloatingNode node, Node @Nullable [] arguments, UnaryOperator<String> rename) {
        if (node instanceof Constant constant) {
            return target.constant(constant.type(), constant.value());
        }
        if (node instanceof VectorConstant constant) {
            return target.vectorConstant(constant.type(), constant::lane);
        }
        if (node instanceof SymbolAddress address) {
            return target.symbol(rename.apply(address.symbol()));
        }
        if (node instanceof Parameter parameter) {
            Node argument = arguments == null ? target.parameter(parameter.index()) : arguments[parameter.index()];
            if (argument.name() == null && !argument.isLeaf()) {
                argument.setName(parameter.name());
            }
            return argument;
        }
        FloatingNode copy = (FloatingNode) node.copyWith(Node.NO_NODES);
        if (copy instanceof StackSlot slot && slot.overlay() != 0) {
            if (overlayBase < 0) {
                overlayBase = target.slots().stream()
                        .mapToInt(StackSlot::overlay)
                        .max()
                        .orElse(0);
            }
            slot.setOverlay(overlayBase + slot.overlay());
        }
        return target.add(copy);
    }

    private void copyTerminator(Block block) {
        Terminator terminator = block.terminator();
        Block[] targets = new Block[terminator.edgeCount()];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = copyOf(terminator.edge(i).to());
        }
        Node[] inputs = new Node[terminator.inputCount()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = copyOf(terminator.input(i));
        }
        put(terminator, copyOf(block).terminate(terminator.copyWith(targets, inputs)));
        for (Edge edge : terminator.edges) {
            for (int i = 0; i < edge.to().phiCount(); i++) {
                Phi phi = edge.to().phi(i);
                copyOf(edge.to()).phi(i).addInput(copyOf(phi.valueOn(edge)));
            }
        }
    }
}
