package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The nodes and edges of {@link Graph#duplicate}. Unlike a {@link GraphCopy}, it looks nothing up and queues nothing.
 */
final class GraphClone {
    private final @Nullable Node[] copies;

    private GraphClone(@Nullable Node[] copies) {
        this.copies = copies;
    }

    /** Takes a new graph and its table of nodes. The caller copies the counts. */
    static void fill(Graph source, Graph target, @Nullable Node[] nodes) {
        GraphClone clone = new GraphClone(nodes);
        Block latest = target.start();
        for (Block block = source.start(); block != null; block = block.later) {
            if (block != source.start()) {
                Block copy = new Block(target, block.index);
                target.listAfter(latest, copy);
                latest = copy;
            }
            clone.copyBlock(block, latest);
        }
        for (int id = 0; id < source.nodeLimit(); id++) {
            if (source.node(id) instanceof FloatingNode node) {
                FloatingNode copy = (FloatingNode) clone.enter(node, node.twin());
                copy.isNumbered = node.isNumbered;
                copy.stamp = node.stamp;
            }
        }
        for (int id = 0; id < source.nodeLimit(); id++) {
            Node node = source.node(id);
            if (node instanceof Block block) {
                clone.copyEdgesFrom(block);
            } else if (node != null) {
                clone.copyUses(node);
            }
        }
    }

    private Node copyOf(Node original) {
        return requireNonNull(copies[original.id]);
    }

    private Node enter(Node original, Node copy) {
        copy.id = original.id;
        copy.queued = original.queued;
        copy.hasUsersInTable = original.hasUsersInTable;
        copy.inheritFrom(original);
        copy.reserveInputs(original.inputCount);
        copies[copy.id] = copy;
        return copy;
    }

    private void copyBlock(Block block, Block copy) {
        enter(block, copy);
        copy.setPosition(block.position());
        for (int i = 0; i < block.phiCount(); i++) {
            copy.listPhi((Phi) enter(block.phi(i), new Phi(copy, block.phi(i).type())));
        }
        FixedNode last = copy;
        for (FixedNode node = block.next; node != null; node = node.next) {
            FixedNode next = (FixedNode) enter(node, node.twin());
            if (next instanceof Terminator terminator && terminator.edges.length > 0) {
                terminator.edges = new Edge[terminator.edges.length];
            }
            copy.linkAfter(last, next);
            last = next;
        }
    }

    private void copyEdgesFrom(Block block) {
        Block from = (Block) copyOf(block);
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            Edge copy = new Edge((Block) copyOf(edge.to()), edge.probability());
            copy.from = from;
            from.successors()[i] = copy;
            copy.to().placePredecessor(copy, edge.index, edge.to().predecessorCount());
        }
    }

    private void copyUses(Node value) {
        Node copy = copyOf(value);
        Use last = null;
        for (Use use = value.firstUse; use != null; use = use.next()) {
            Node user = copyOf(use.user());
            Use edge = new Use(user, use.index, copy);
            user.placeInputEdge(edge);
            edge.linkAfter(last);
            last = edge;
        }
    }
}
