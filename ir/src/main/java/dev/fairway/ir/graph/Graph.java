package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one function. Blocks are kept in a list in the order of the input that they came from, which means
 * nothing to control. A graph is not safe for use by several threads, unless none of them changes it.
 */
public final class Graph {
    private static final int OP_COUNT = Op.values().length;
    private static final BitSet NO_PARAMETERS = new BitSet(0);

    private Prototype prototype;
    private @Nullable Node[] nodes;
    private final int[] countsByOp = new int[OP_COUNT];
    private final List<SymbolAddress> symbols = new ArrayList<>();
    private final List<StackSlot> slots = new ArrayList<>();
    private int nodeLimit;
    private int nodeCount;
    private int blockLimit;
    private int edgeCount;
    private int blocksDeleted;

    /** Whether {@link #renumberBlocks} would change nothing. */
    private boolean isNumberedInOrder;

    private int callsThatReturnTwice;
    /** The bits of the widest value that there has been. */
    private int widestBits;

    private final Block start;
    private Block lastBlock;
    private final ValueTable values = new ValueTable(this);

    private final ChangedNodes changed = new ChangedNodes();
    final DeadCodeCandidates suspects = new DeadCodeCandidates(this);
    private long entryCount = -1;
    private @Nullable SourcePosition position;
    /** By a parameter's index. It is replaced and never changed, so copies of the graph share it. */
    private BitSet noAlias = NO_PARAMETERS;

    private int controlVersion;
    private int probabilityVersion;

    /** A bit for each {@link Cleanup} that is done. */
    private int cleanups;

    private volatile @Nullable Cached cached;

    private record Cached(int controlVersion, Object analysis) {}

    public Graph(Prototype prototype) {
        this(prototype, 64);
    }

    public Graph(Prototype prototype, int expectedNodes) {
        this.prototype = prototype;
        nodes = new Node[expectedNodes];
        start = new Block(this, blockLimit++);
        lastBlock = start;
        register(start);
    }

    /**
     * Returns a graph on which every phase does just what it would do on this one: its nodes have the same ids, and all
     * lists the same order. This graph is only read.
     */
    public Graph duplicate() {
        Graph copy = new Graph(prototype, nodeLimit + nodeLimit / 4);
        GraphClone.fill(this, copy, copy.nodes);
        System.arraycopy(countsByOp, 0, copy.countsByOp, 0, OP_COUNT);
        copy.nodeLimit = nodeLimit;
        copy.nodeCount = nodeCount;
        copy.blockLimit = blockLimit;
        copy.isNumberedInOrder = isNumberedInOrder;
        copy.callsThatReturnTwice = callsThatReturnTwice;
        copy.widestBits = widestBits;
        copy.entryCount = entryCount;
        copy.position = position;
        copy.noAlias = noAlias;
        copy.cleanups = cleanups;
        copy.values.copyFrom(values);
        for (SymbolAddress symbol : symbols()) {
            copy.symbols.add((SymbolAddress) requireNonNull(copy.nodes[symbol.id]));
        }
        for (StackSlot slot : slots()) {
            copy.slots.add((StackSlot) requireNonNull(copy.nodes[slot.id]));
        }
        copy.changed.addAll(changed);
        return copy;
    }

    public Prototype prototype() {
        return prototype;
    }

    /** Changes the prototype. The caller brings the parameters and the returns into line with it. */
    public void setPrototype(Prototype newPrototype) {
        prototype = newPrototype;
    }

    /**
     * Returns how often the function was called in the profile, so that a block's count is its frequency times this;
     * -1 if that is not known.
     */
    public long entryCount() {
        return entryCount;
    }

    public void setEntryCount(long count) {
        entryCount = count;
    }

    /** Returns where the function was written, for a trap that has no site of its own. */
    public @Nullable SourcePosition position() {
        return position;
    }

    public void setPosition(@Nullable SourcePosition newPosition) {
        position = newPosition;
    }

    public boolean hasNoAliasParameter() {
        return !noAlias.isEmpty();
    }

    /** Tells whether a parameter is {@code no_alias}. That covers a whole call, so a copied body or loop loses it. */
    public boolean isNoAlias(int parameter) {
        return noAlias.get(parameter);
    }

    public void markNoAlias(int parameter) {
        BitSet more = new BitSet();
        more.or(noAlias);
        more.set(parameter);
        noAlias = more;
    }

    /** Takes over the {@code no_alias} marks of another version of the same function. */
    public void copyNoAliasFrom(Graph original) {
        noAlias = original.noAlias;
    }

    // Blocks

    public Block start() {
        return start;
    }

    /** Returns the size that a table indexed by {@link Block#index} needs. */
    public int blockLimit() {
        return blockLimit;
    }

    int blockCount() {
        return countsByOp[Op.MERGE.ordinal()];
    }

    public int blocksDeleted() {
        return blocksDeleted;
    }

    /** Returns how many control edges are connected. */
    public int edgeCount() {
        return edgeCount;
    }

    /** Returns a snapshot of the blocks, in input order, unreachable ones included. */
    public List<Block> blocks() {
        List<Block> blocks = new ArrayList<>(blockLimit);
        for (Block block = start; block != null; block = block.later) {
            blocks.add(block);
        }
        return blocks;
    }

    public Block newBlock() {
        return newBlockAfter(lastBlock);
    }

    public Block newBlockAfter(Block earlier) {
        Block block = new Block(this, blockLimit++);
        register(block);
        listAfter(earlier, block);
        controlChanged();
        return block;
    }

    /** Moves a block to the end of the input order, for readers that meet a label before its block. */
    public void moveToEnd(Block block) {
        if (block != lastBlock && block != start) {
            unlist(block);
            listAfter(lastBlock, block);
        }
    }

    void listAfter(Block earlier, Block block) {
        isNumberedInOrder = false;
        block.earlier = earlier;
        block.later = earlier.later;
        if (earlier.later == null) {
            lastBlock = block;
        } else {
            earlier.later.earlier = block;
        }
        earlier.later = block;
    }

    private void unlist(Block block) {
        isNumberedInOrder = false;
        Block earlier = requireNonNull(block.earlier);
        earlier.later = block.later;
        if (block.later == null) {
            lastBlock = earlier;
        } else {
            block.later.earlier = earlier;
        }
    }

    // Nodes

    /** Returns the size that a table indexed by {@link Node#id} needs. */
    public int nodeLimit() {
        return nodeLimit;
    }

    /** Returns how many nodes have not been deleted. */
    public int nodeCount() {
        return nodeCount;
    }

    /** Tells in constant time whether a node has this operation, so that a phase need not search in vain. */
    public boolean contains(Op op) {
        return countsByOp[op.ordinal()] > 0;
    }

    public boolean containsBranch() {
        return contains(Op.IF) || contains(Op.SWITCH);
    }

    /** Searches for a branch whose probabilities are from this source, or from a more trusted one. */
    public boolean containsBranch(Branch.Source least) {
        for (Block block = start; block != null; block = block.later) {
            if (block.terminator() instanceof Branch branch && branch.source().compareTo(least) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether a node is a vector, or ever was. */
    public boolean hasVectors() {
        return widestBits >= Lanes.NARROW;
    }

    public boolean hasWideVectors() {
        return widestBits == Lanes.WIDE;
    }

    public boolean containsDivision() {
        return contains(Op.SDIV) || contains(Op.UDIV) || contains(Op.SREM) || contains(Op.UREM);
    }

    /** Tells whether a call may come back a second time, as {@code setjmp} does, by a path that no edge shows. */
    public boolean containsCallThatReturnsTwice() {
        return callsThatReturnTwice > 0;
    }

    /** Returns the node with this id; null if it was deleted. */
    public @Nullable Node node(int id) {
        return nodes[id];
    }

    /** Returns a snapshot of the addresses of symbols, in the order of their ids. */
    public List<SymbolAddress> symbols() {
        return withoutDeleted(symbols);
    }

    /** Returns a snapshot of the stack slots, in the order of their ids. */
    public List<StackSlot> slots() {
        return withoutDeleted(slots);
    }

    private static <N extends Node> List<N> withoutDeleted(List<N> nodes) {
        List<N> present = new ArrayList<>(nodes.size());
        for (int i = 0; i < nodes.size(); i++) {
            if (!nodes.get(i).isDeleted()) {
                present.add(nodes.get(i));
            }
        }
        return present;
    }

    public Constant constant(Type type, long bits) {
        if (type.isVector()) {
            throw new IllegalArgumentException("a constant " + type + " needs its lanes");
        }
        Constant known = values.findConstant(type, Constant.normalize(type, bits));
        return known != null ? known : (Constant) unique(new Constant(type, bits));
    }

    /** Returns the value of any type whose bits are all clear. */
    public Node zero(Type type) {
        return type.isVector() ? vectorConstant(type, lane -> 0) : constant(type, 0);
    }

    public VectorConstant vectorConstant(Type type, IntToLongFunction lanes) {
        return (VectorConstant) unique(new VectorConstant(type, VectorConstant.pack(type, lanes)));
    }

    public Constant floatConstant(Type type, double value) {
        return constant(
                type, type == Type.F32 ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value));
    }

    public Constant bool(boolean value) {
        return constant(Type.BOOL, value ? 1 : 0);
    }

    public SymbolAddress symbol(String name) {
        return (SymbolAddress) unique(new SymbolAddress(name));
    }

    public Parameter parameter(int index) {
        return (Parameter)
                unique(new Parameter(index, prototype.parameters().get(index).type()));
    }

    public StackSlot newSlot(int size, int alignment) {
        return add(new StackSlot(size, alignment));
    }

    /** Adds a floating node as it is, even if the graph holds an equal one. */
    public <N extends FloatingNode> N add(N node) {
        register(node);
        return node;
    }

    /**
     * Value numbering: returns the graph's node that equals this one, which then promises only what both did. If there
     * is none, returns the node itself, which is added if it is new.
     */
    public FloatingNode unique(FloatingNode node) {
        FloatingNode found = node instanceof StackSlot || node instanceof RootSlot ? node : values.intern(node);
        if (found.id == Node.NEW) {
            link(found);
        } else if (!node.noOverflow()) {
            found.dropPromise();
        }
        return found;
    }

    public void setInput(Node user, int index, Node value) {
        Use use = user.inputEdge(index);
        if (user instanceof FloatingNode floating
                && floating.stamp != null
                && changesStamp(floating, use.value, value)) {
            StampRules.invalidate(floating);
        }
        release(use);
        use.value = value;
        use.link();
        markChanged(user);
    }

    private static boolean changesStamp(FloatingNode user, Node old, Node value) {
        return StampRules.passesStampsOn(user) && old.stamp() != value.stamp();
    }

    /** Makes every user of a node use another value, which must not itself depend on that node. */
    public void replaceUses(Node old, Node value) {
        if (old == value) {
            return;
        }
        for (Use use = old.firstUse; use != null; use = old.firstUse) {
            setInput(use.user(), use.index, value);
        }
        if (value.name() == null && !value.isLeaf()) {
            value.setName(old.name());
        }
    }

    /** Makes every user of a node use another value, and deletes the node. */
    public void replace(Node old, Node value) {
        replaceUses(old, value);
        delete(old);
    }

    /**
     * Deletes a node whose users are gone, or are about to go. A terminator takes its edges with it. A block must be
     * bare; {@link DeadCode#removeUnreachableBlocks} deletes whole ones.
     */
    public void delete(Node node) {
        for (int i = 0; i < node.inputCount; i++) {
            release(node.inputEdge(i));
        }
        if (node instanceof Phi phi) {
            isNumberedInOrder &= phi.indexInBlock == phi.block().phiCount() - 1;
            phi.block().removePhi(phi);
        } else if (node instanceof Block block) {
            unlist(block);
            blocksDeleted++;
            controlChanged();
        } else if (node instanceof FixedNode fixed) {
            fixed.block().unlink(fixed);
            if (fixed instanceof Terminator terminator) {
                for (Edge edge : terminator.edges) {
                    edge.disconnect();
                }
            } else if (fixed instanceof Call call && call.has(Trait.RETURNS_TWICE)) {
                callsThatReturnTwice--;
            }
        }
        nodes[node.id] = null;
        node.id = Node.DELETED;
        nodeCount--;
        countsByOp[node.op().ordinal()]--;
        if (!node.isLeaf() && !node.is(Op.PARAMETER)) {
            nodesChanged();
        }
    }

    /** Closes the gaps in the ids, and {@linkplain #renumberBlocks renumbers the blocks}. Side tables go stale. */
    public void compact() {
        if (nodeCount < nodeLimit) {
            values.beforeCompaction();
            int kept = 0;
            for (int id = 0; id < nodeLimit; id++) {
                Node node = nodes[id];
                if (node != null) {
                    node.id = kept++;
                }
            }
            changed.renumber(nodes);
            for (int id = 0; id < nodeLimit; id++) {
                Node node = nodes[id];
                if (node != null) {
                    nodes[node.id] = node;
                }
            }
            Arrays.fill(nodes, kept, nodeLimit, null);
            nodeLimit = kept;
            symbols.removeIf(Node::isDeleted);
            slots.removeIf(Node::isDeleted);
        }
        renumberBlocks();
    }

    /** Numbers the blocks in input order, and sorts their phis. Side tables by block go stale. */
    public void renumberBlocks() {
        if (isNumberedInOrder) {
            return;
        }
        isNumberedInOrder = true;
        blockLimit = 0;
        for (Block block = start; block != null; block = block.later) {
            block.sortPhis();
            if (block.index != blockLimit) {
                block.index = blockLimit;
                controlVersion++;
                nodesChanged();
            }
            blockLimit++;
        }
    }

    /** Ends a use. Some rewrites wait until a value has a single user, so that user gets another look. */
    void release(Use use) {
        use.unlink();
        Use left = use.value.firstUse;
        // A value without inputs is on no cycle, so it cannot die before its last use has gone.
        if (left == null || use.value.inputCount > 0) {
            suspects.add(use.value);
        }
        if (left != null && left.next() == null && use.value.inputCount > 0 && left.user() instanceof FloatingNode) {
            markChanged(left.user());
        }
    }

    void register(Node node) {
        link(node);
        markChanged(node);
    }

    private void link(Node node) {
        if (nodeLimit == nodes.length) {
            Node[] longer = new Node[nodeLimit * 2];
            System.arraycopy(nodes, 0, longer, 0, nodeLimit);
            nodes = longer;
        }
        node.id = nodeLimit;
        nodes[nodeLimit++] = node;
        nodeCount++;
        countsByOp[node.op().ordinal()]++;
        if (node.hasValue() && node.type().bits() > widestBits) {
            widestBits = node.type().bits();
        }
        suspects.add(node);
        if (node instanceof SymbolAddress symbol) {
            symbols.add(symbol);
        } else if (node instanceof StackSlot slot) {
            slots.add(slot);
        } else if (node instanceof Call call && call.has(Trait.RETURNS_TWICE)) {
            callsThatReturnTwice++;
        }
        for (int i = 0; i < node.inputCount; i++) {
            node.inputEdge(i).link();
        }
    }

    void appendInput(Node node, Node value) {
        node.addInputEdge(value).link();
        markChanged(node);
    }

    // Changes

    /** Queues a node for another look by the canonicaliser. Adding a node, or changing its inputs, does so too. */
    public void markChanged(Node node) {
        nodesChanged();
        if (!node.queued && node.inputCount > 0 && node.op().isRewritable && node.id >= 0) {
            changed.add(node);
        }
    }

    /** Has the next removal of dead code look at every node, as it would in a {@linkplain #duplicate duplicate}. */
    public void suspectAll() {
        suspects.giveUp();
    }

    public boolean hasChangedNodes() {
        return !changed.isEmpty();
    }

    /** Takes the node that has waited longest since it was marked as changed; null if none waits. */
    public @Nullable Node pollChanged() {
        return changed.poll(nodes);
    }

    /** Returns a number that changes whenever a block or a control edge does. */
    public int controlVersion() {
        return controlVersion;
    }

    /** Returns a number that changes whenever an edge's probability is set. */
    public int probabilityVersion() {
        return probabilityVersion;
    }

    /** Tells whether nothing that could undo a cleanup has happened since it was {@linkplain #markDone marked}. */
    public boolean isDone(Cleanup cleanup) {
        return (cleanups & cleanup.bit) != 0;
    }

    public void markDone(Cleanup cleanup) {
        cleanups |= cleanup.bit;
    }

    void nodesChanged() {
        cleanups &= Cleanup.UNREACHABLE_BLOCKS_REMOVED.bit;
    }

    void controlChanged() {
        controlVersion++;
        cleanups = 0;
    }

    void edgesAdded(int count) {
        edgeCount += count;
        controlChanged();
    }

    void probabilitiesChanged() {
        probabilityVersion++;
    }

    /** Returns an analysis of control, which is computed again only if control has changed since the last call. */
    public <A> A controlAnalysis(Class<A> kind, Function<Graph, A> analyse) {
        Cached last = cached;
        if (last == null || last.controlVersion != controlVersion || !kind.isInstance(last.analysis)) {
            last = new Cached(controlVersion, analyse.apply(this));
            cached = last;
        }
        return kind.cast(last.analysis);
    }
}
