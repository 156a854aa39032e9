package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A merge of control edges, with its phis and the chain of fixed nodes that runs from it to a terminator. The start of
 * a function is a merge that no edge enters.
 *
 * <p>To walk the chain: {@code for (FixedNode node = block.next(); node != null; node = node.next())}.
 */
public final class Block extends FixedNode {
    private static final Phi[] NO_PHIS = {};
    private static final Comparator<Phi> BY_ID = Comparator.comparingInt(Phi::id);

    private final Graph graph;
    int index;

    @Nullable
    Block earlier;

    @Nullable
    Block later;

    private @Nullable Edge[] predecessors = new Edge[2];
    private int predecessorCount;
    private @Nullable Phi[] phis = NO_PHIS;
    private int phiCount;
    private FixedNode last = this;

    /** The terminator's edges. Having them here spares every walk over control a visit to that node. */
    private Edge[] successors = Terminator.NO_EDGES;

    private @Nullable SourcePosition position;

    Block(Graph graph, int index) {
        super(Op.MERGE, null, NO_NODES);
        this.graph = graph;
        this.index = index;
        this.block = this;
    }

    public Graph graph() {
        return graph;
    }

    /** Returns the index into side tables: below {@link Graph#blockLimit}, and stable until {@link Graph#compact}. */
    public int index() {
        return index;
    }

    /** Returns the next block in input order: {@code for (Block b = graph.start(); b != null; b = b.later())}. */
    public @Nullable Block later() {
        return later;
    }

    /** Returns where the block begins in the front end's source. Like its name, this is only for people to read. */
    public @Nullable SourcePosition position() {
        return position;
    }

    public void setPosition(@Nullable SourcePosition newPosition) {
        position = newPosition;
    }

    /** Takes the name and the position of the block of which this is a copy. */
    public void describeAs(Block original) {
        setName(original.name());
        position = original.position;
    }

    public int predecessorCount() {
        return predecessorCount;
    }

    public Edge predecessor(int place) {
        return requireNonNull(predecessors[place]);
    }

    public int successorCount() {
        return successors.length;
    }

    Edge[] successors() {
        return successors;
    }

    public Edge successor(int place) {
        return successors[place];
    }

    public int phiCount() {
        return phiCount;
    }

    /** Deleting a phi moves the last one into its place, so loops that delete count downwards. */
    public Phi phi(int place) {
        return requireNonNull(phis[place]);
    }

    /** Adds a phi, which must then be given an input for each predecessor. */
    public Phi newPhi(Type type) {
        Phi phi = new Phi(this, type);
        listPhi(phi);
        graph.register(phi);
        return phi;
    }

    void listPhi(Phi phi) {
        if (phiCount == phis.length) {
            Phi[] longer = new Phi[Math.max(4, 2 * phiCount)];
            System.arraycopy(phis, 0, longer, 0, phiCount);
            phis = longer;
        }
        phi.indexInBlock = phiCount;
        phis[phiCount++] = phi;
    }

    public boolean isTerminated() {
        return last instanceof Terminator;
    }

    /** Returns the end of the chain so far; the block itself if that is empty. */
    public FixedNode last() {
        return last;
    }

    public Terminator terminator() {
        return (Terminator) last;
    }

    /** Tells whether the chain holds nothing but the terminator. There may still be phis. */
    public boolean isEmpty() {
        return next instanceof Terminator;
    }

    /** Adds a new node, or moves one here, at the end of the chain: before the terminator, if there is one. */
    public <N extends FixedNode> N append(N node) {
        insertAfter(isTerminated() ? requireNonNull(last.previous) : last, node);
        return node;
    }

    /**
     * Ends the block, in place of any terminator that it had. Edges taken over from that one keep their phi inputs;
     * its other edges are removed with theirs. The phis at the end of each new edge need an input each.
     */
    public <T extends Terminator> T terminate(T terminator) {
        if (last instanceof Terminator old) {
            for (Edge edge : terminator.edges) {
                edge.from = null;
            }
            for (Edge edge : old.edges) {
                if (edge.from != null) {
                    edge.disconnect();
                }
            }
            old.edges = Terminator.NO_EDGES;
            graph.delete(old);
        }
        insertAfter(last, terminator);
        for (Edge edge : terminator.edges) {
            edge.from = this;
            if (!edge.isConnected()) {
                edge.connect();
            }
        }
        graph.controlChanged();
        return terminator;
    }

    /** Ends the block with a jump, and gives a value to each of the target's phis. */
    public Edge jumpTo(Block target, Node... phiInputs) {
        Edge edge = terminate(new Jump(new Edge(target, 1))).edge();
        target.addPhiInputs(phiInputs);
        return edge;
    }

    /** Gives each phi its value for the first edge for which it has none yet. */
    public void addPhiInputs(Node[] values) {
        for (int i = 0; i < values.length; i++) {
            phi(i).addInput(values[i]);
        }
    }

    /** Adds a phi of the type of each of another block's, and returns them. */
    public Node[] newPhisLike(Block model) {
        Node[] added = new Node[model.phiCount];
        for (int i = 0; i < added.length; i++) {
            added[i] = newPhi(model.phi(i).type());
        }
        return added;
    }

    /** Replaces the branch that ends this block by a jump along one of its edges. */
    public void keepOnly(Edge edge) {
        edge.setProbability(1);
        terminate(new Jump(edge));
    }

    /** Moves a node and all after it into a new block, which it returns. This block is left with no terminator. */
    public Block splitBefore(FixedNode first) {
        Block tail = graph.newBlockAfter(this);
        tail.position = position;
        tail.takeChain(this, first);
        return tail;
    }

    /** Takes in the block to which this one jumps, which must have no other predecessor. */
    public void absorbSuccessor() {
        Block successor = ((Jump) last).target();
        for (int i = successor.phiCount() - 1; i >= 0; i--) {
            graph.replace(successor.phi(i), successor.phi(i).input(0));
        }
        if (position == null) {
            position = successor.position;
        }
        graph.delete(last);
        takeChain(successor, requireNonNull(successor.next));
        graph.delete(successor);
    }

    private void takeChain(Block source, FixedNode first) {
        FixedNode end = source.last;
        source.endWith(requireNonNull(first.previous));
        source.last.next = null;
        last.next = first;
        first.previous = last;
        endWith(end);
        for (FixedNode node = first; node != null; node = node.next) {
            node.block = this;
        }
        for (int i = 0; i < successorCount(); i++) {
            successor(i).from = this;
        }
        graph.controlChanged();
    }

    void insertAfter(FixedNode before, FixedNode node) {
        if (node == before) {
            return;
        }
        if (node.id == NEW) {
            graph.register(node);
        } else {
            node.block().unlink(node);
            graph.nodesChanged();
        }
        linkAfter(before, node);
    }

    void linkAfter(FixedNode before, FixedNode node) {
        node.block = this;
        node.previous = before;
        node.next = before.next;
        if (before.next == null) {
            endWith(node);
        } else {
            before.next.previous = node;
        }
        before.next = node;
    }

    /** Takes a node out of the chain. Its own links stay, so that a walk can go on from a node that it deleted. */
    void unlink(FixedNode node) {
        FixedNode before = requireNonNull(node.previous);
        before.next = node.next;
        if (node.next == null) {
            endWith(before);
        } else {
            node.next.previous = before;
        }
    }

    private void endWith(FixedNode node) {
        last = node;
        successors = node instanceof Terminator terminator ? terminator.edges : Terminator.NO_EDGES;
    }

    void removePhi(Phi phi) {
        Phi moved = phi(--phiCount);
        moved.indexInBlock = phi.indexInBlock;
        phis[moved.indexInBlock] = moved;
        phis[phiCount] = null;
    }

    /** Puts the phis in the order in which they were made, so that the order of deletions leaves no trace. */
    void sortPhis() {
        boolean isSorted = true;
        for (int i = 1; i < phiCount; i++) {
            isSorted &= phi(i - 1).id < phi(i).id;
        }
        if (!isSorted) {
            Arrays.sort(phis, 0, phiCount, BY_ID);
            for (int i = 0; i < phiCount; i++) {
                phi(i).indexInBlock = i;
            }
        }
    }

    void addPredecessor(Edge edge) {
        if (predecessorCount == predecessors.length) {
            Edge[] longer = new Edge[4 * predecessorCount];
            System.arraycopy(predecessors, 0, longer, 0, predecessorCount);
            predecessors = longer;
        }
        edge.index = predecessorCount;
        predecessors[predecessorCount++] = edge;
        graph.edgesAdded(1);
    }

    /** Connects one of several edges that come in any order. */
    void placePredecessor(Edge edge, int place, int count) {
        if (predecessors.length < count) {
            predecessors = new Edge[count];
        }
        predecessorCount = count;
        edge.index = place;
        predecessors[place] = edge;
        graph.edgesAdded(1);
    }

    void removePredecessor(Edge edge) {
        for (int i = 0; i < phiCount; i++) {
            phi(i).removeInput(edge.index);
        }
        Edge moved = predecessor(--predecessorCount);
        moved.index = edge.index;
        predecessors[moved.index] = moved;
        predecessors[predecessorCount] = null;
        graph.edgesAdded(-1);
    }

    @Override
    public String toString() {
        String label = name();
        return label == null ? "b" + index : label;
    }
}
