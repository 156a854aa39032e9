package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * An operation and its data edges. A new node is only a description: it gets an id, and counts as a user of its
 * inputs, once it has been put into a {@link Graph}.
 */
public abstract sealed class Node implements Cloneable permits FloatingNode, PinnedNode {
    static final int NEW = -1;
    static final int DELETED = -2;
    static final Node[] NO_NODES = {};
    private static final Use[] NO_INPUTS = {};

    private final Op op;
    private final @Nullable Type type;
    int id = NEW;
    int inputCount;

    // Nearly all nodes have at most two inputs, and so need no array.
    private @Nullable Use firstInput;
    private @Nullable Use secondInput;
    private Use[] furtherInputs = NO_INPUTS;

    @Nullable
    Use firstUse;

    boolean queued;

    /** Whether the {@link ValueTable} finds this node's users by their hashes. */
    boolean hasUsersInTable;

    private @Nullable String name;

    Node(Op op, @Nullable Type type, Node... inputs) {
        this.op = op;
        this.type = type;
        if (inputs.length > 0) {
            describeInputs(inputs);
        }
    }

    private void describeInputs(Node[] values) {
        reserveInputs(values.length);
        for (int i = 0; i < values.length; i++) {
            placeInputEdge(new Use(this, i, values[i]));
        }
    }

    /** Gives a node that was made with {@link #NO_NODES} its one input. The commonest kinds so need no array. */
    final void describeInput(Node only) {
        inputCount = 1;
        firstInput = new Use(this, 0, only);
    }

    final void describeInputs(Node first, Node second) {
        inputCount = 2;
        firstInput = new Use(this, 0, first);
        secondInput = new Use(this, 1, second);
    }

    /** Makes room for input edges, each of which must then be {@linkplain #placeInputEdge placed}. */
    final void reserveInputs(int count) {
        inputCount = count;
        furtherInputs = count <= 2 ? NO_INPUTS : new Use[count - 2];
    }

    /** Adds an input, which does not yet count this node as its user. */
    final Use addInputEdge(Node value) {
        if (inputCount == furtherInputs.length + 2) {
            Use[] longer = new Use[Math.max(2, furtherInputs.length * 2)];
            System.arraycopy(furtherInputs, 0, longer, 0, furtherInputs.length);
            furtherInputs = longer;
        }
        Use use = new Use(this, inputCount++, value);
        placeInputEdge(use);
        return use;
    }

    /** Makes an edge the input that its index names. */
    final void placeInputEdge(Use use) {
        switch (use.index) {
            case 0 -> firstInput = use;
            case 1 -> secondInput = use;
            default -> furtherInputs[use.index - 2] = use;
        }
    }

    // In two parts, and with no test for null, so that even the JVM's quick compiler inlines both.
    @SuppressWarnings("NullAway")
    final Use inputEdge(int index) {
        return index == 0 ? firstInput : laterInputEdge(index);
    }

    private @Nullable Use laterInputEdge(int index) {
        return index == 1 ? secondInput : furtherInputs[index - 2];
    }

    /** Returns the index into side tables: below {@link Graph#nodeLimit}, and stable until {@link Graph#compact}. */
    public final int id() {
        return id;
    }

    public final Op op() {
        return op;
    }

    public final boolean is(Op wanted) {
        return op == wanted;
    }

    /** Tells whether this is a constant, a symbol's address, a stack slot or a root. */
    public final boolean isLeaf() {
        return op.shape() == Op.Shape.LEAF;
    }

    /** Tells whether this is an {@link Invocation}, sooner than a failing test for that interface does. */
    public final boolean isInvocation() {
        return op == Op.CALL || op == Op.TAIL_CALL;
    }

    public final boolean isDeleted() {
        return id == DELETED;
    }

    public final boolean hasValue() {
        return type != null;
    }

    /** Returns the type of the value, for a node that {@linkplain #hasValue has one}. */
    public final Type type() {
        if (type == null) {
            throw lacksValue();
        }
        return type;
    }

    /** Apart, so that the JVM's quick compiler inlines {@link #type}. */
    private IllegalStateException lacksValue() {
        return new IllegalStateException(this + " has no value");
    }

    /** Returns what is known of the value wherever it is computed. */
    public Stamp stamp() {
        return Stamp.unrestricted(type());
    }

    /** Returns the name that the input gave this node. It serves printing alone, and need not be unique. */
    public final @Nullable String name() {
        return name;
    }

    public final void setName(@Nullable String newName) {
        name = newName;
    }

    public final int inputCount() {
        return inputCount;
    }

    /** For code that treats all inputs alike; elsewhere the named accessors read better. */
    public final Node input(int index) {
        return inputEdge(index).value;
    }

    /** Starts the list of uses: {@code for (Use use = node.firstUse(); use != null; use = use.next())}. */
    public final @Nullable Use firstUse() {
        return firstUse;
    }

    public final boolean isUsed() {
        return firstUse != null;
    }

    /** Tells whether there is exactly one use. Dead users count until {@link DeadCode} has removed them. */
    public final boolean hasOneUse() {
        return firstUse != null && firstUse.next() == null;
    }

    public final Node[] inputs() {
        Node[] values = new Node[inputCount];
        for (int i = 0; i < values.length; i++) {
            values[i] = input(i);
        }
        return values;
    }

    /** Returns a new node, in no graph, that is like this one but has other inputs. */
    public final Node copyWith(Node... newInputs) {
        Node copy = twin();
        copy.inheritFrom(this);
        copy.describeInputs(newInputs);
        return copy;
    }

    /**
     * Returns a node in no graph with this one's attributes, and any inputs. The commonest kinds override this, as
     * cloning is a call into the JVM until its last tier has compiled the caller.
     */
    Node twin() {
        try {
            Node copy = (Node) clone();
            copy.id = NEW;
            copy.firstInput = null;
            copy.secondInput = null;
            copy.firstUse = null;
            copy.queued = false;
            copy.hasUsersInTable = false;
            copy.forgetPlace();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Takes over what only people read. */
    void inheritFrom(Node original) {
        name = original.name;
    }

    /** Clears what a copy must not share with its original. */
    void forgetPlace() {}

    @Override
    public String toString() {
        return op.mnemonic() + " %" + (name == null ? id : name);
    }
}
