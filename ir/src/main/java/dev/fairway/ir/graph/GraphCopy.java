package dev.fairway.ir.graph;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * Copies the nodes of one graph into another, as they are. All nodes are made first and joined afterwards, so neither
 * cycles nor depth matter. The source is only read.
 */
public final class GraphCopy {
    private final Graph source;
    private final Graph target;
    private final Node[] copies;

    /** Keeps the overlays of the copied slots apart from those that the target has; negative until it is needed. */
    private int overlayBase = -1;

    private GraphCopy(Graph source, Graph target) {
        this.source = source;
        this.target = target;
        this.copies = new Node[source.nodeLimit()];
    }

    public static Graph of(Graph source) {
        return of(source, UnaryOperator.identity());
    }

    /** Returns a copy in which every symbol has been renamed. */
    public static Graph of(Graph source, UnaryOperator<String> rename) {
        Graph target = new Graph(source.prototype(), source.nodeCount() + source.nodeCount() / 4);
        target.setEntryCount(source.entryCount());
        target.setPosition(source.position());
        new GraphCopy(source, target).copyAll(target.start(), target::parameter, rename);
        return target;
    }

    /**
     * Copies a whole graph into another one, with the given values for its parameters. The source's start is copied
     * into {@code entry}, which must have no terminator, and its other blocks are listed after that one.
     */
    public static GraphCopy into(Block entry, Graph source, IntFunction<Node> arguments) {
        GraphCopy copy = new GraphCopy(source, entry.graph());
        copy.copyAll(entry, arguments, UnaryOperator.identity());
        return copy;
    }

    /**
     * Makes a graph what its copy would be, so that phases do the same to both: no operation is numbered, and all wait
     * for a look, and are listed as users, in the order in which a copy gets its inputs. Returns that graph.
     */
    public static Graph inPlace(Graph graph) {
        graph.forgetChanged();
        graph.suspects.giveUp();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node != null) {
                node.firstUse = null;
            }
            if (node instanceof FloatingNode floating && node.inputCount > 0) {
                floating.isNumbered = false;
            }
        }
        for (Block block = graph.start(); block != null; block = block.later) {
            relink(graph, block.terminator());
            for (Edge edge : block.successors()) {
                for (int i = 0; i < edge.to().phiCount(); i++) {
                    edge.to().phi(i).inputEdge(edge.index).link();
                    graph.markChanged(edge.to().phi(i));
                }
            }
        }
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node != null && !(node instanceof Phi) && !(node instanceof Terminator)) {
                relink(graph, node);
            }
        }
        return graph;
    }

    private static void relink(Graph graph, Node node) {
        for (int i = 0; i < node.inputCount; i++) {
            node.inputEdge(i).link();
        }
        graph.markChanged(node);
    }

    public Node copyOf(Node original) {
        return copies[original.id()];
    }

    public Block copyOf(Block original) {
        return (Block) copies[original.id()];
    }

    private void copyAll(Block entry, IntFunction<Node> arguments, UnaryOperator<String> rename) {
        List<Block> blocks = source.blocks();
        Block latest = entry;
        for (Block block : blocks) {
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
        for (Block block : blocks) {
            copyTerminator(block);
        }
        for (int id = 0; id < copies.length; id++) {
            Node node = source.node(id);
            if (node != null && !(node instanceof Phi) && !(node instanceof Terminator)) {
                for (int i = 0; i < node.inputCount(); i++) {
                    target.appendInput(copies[id], copyOf(node.input(i)));
                }
            }
        }
    }

    private void copyChain(Block block, Block copy) {
        for (int i = 0; i < block.phiCount(); i++) {
            Phi phi = block.phi(i);
            copies[phi.id()] = copy.newPhi(phi.type());
            copies[phi.id()].setName(phi.name());
        }
        for (FixedNode node = block.next(); node != null && !(node instanceof Terminator); node = node.next()) {
            copies[node.id()] = copy.append((FixedNode) node.copyWith());
        }
    }

    private Node copyFloating(FloatingNode node, IntFunction<Node> arguments, UnaryOperator<String> rename) {
        if (node instanceof Constant constant) {
            return target.constant(constant.type(), constant.value());
        }
        if (node instanceof SymbolAddress address) {
            return target.symbol(rename.apply(address.symbol()));
        }
        if (node instanceof Parameter parameter) {
            Node argument = arguments.apply(parameter.index());
            if (argument.name() == null && !argument.isLeaf()) {
                argument.setName(parameter.name());
            }
            return argument;
        }
        FloatingNode copy = (FloatingNode) node.copyWith();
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
        copies[terminator.id()] = copyOf(block).terminate(terminator.copyWith(targets, inputs));
        for (Edge edge : terminator.edges) {
            for (int i = 0; i < edge.to().phiCount(); i++) {
                Phi phi = edge.to().phi(i);
                ((Phi) copyOf(phi)).addInput(copyOf(phi.valueOn(edge)));
            }
        }
    }
}
