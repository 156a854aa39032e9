package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.support.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Global value numbering (GVN) by hash-consing, which is also common subexpression elimination (CSE): finds the
 * numbered node that equals a given one. Equal nodes have the same inputs, and most values have few users, so the
 * search goes through the users of an input, which are near in memory. A hash table holds the rest: the nodes with no
 * input, and the users of each value that was found to have too many.
 *
 * <p>The table has open addressing. Entries are never taken out: a deleted node matches nothing, and one whose inputs
 * have changed is merely in the wrong bucket until it is interned again. A bucket holds a hash and an id, not a
 * reference. So probing and growing visit no node, and the garbage collector does not scatter the nodes over the heap
 * in the order of their hashes.
 */
final class ValueTable {
    private static final int MAX_USES_TO_SEARCH = 8;
    private static final int MIN_BUCKETS = 32;
    private static final int MULTIPLIER = 0x01000193;
    private static final int SCATTER = 0x9E3779B9;
    private static final long EMPTY = 0;
    private static final long[] NO_BUCKETS = {};

    private final Graph graph;

    /** The hash in the high half and the id in the low one. No floating node has the id zero: that is the start's. */
    private long[] buckets = NO_BUCKETS;

    /** How far to shift a hash to get its home. */
    private int shift;

    private int filled;

    /** Whether ids have changed, so that the members are to be entered again before the next search. */
    private boolean isStale;

    ValueTable(Graph graph) {
        this.graph = graph;
    }

    /**
     * Returns another live node that equals this one, or else the node itself, which is now numbered. A new node may be
     * entered under the next free id, which the caller must then give it.
     */
    FloatingNode intern(FloatingNode node) {
        if (belongsInTable(node)) {
            return internInTable(node);
        }
        for (int i = 0; i < node.inputCount; i++) {
            FloatingNode found = internAmongUsers(node, node.input(i));
            if (found != null) {
                return found;
            }
        }
        enterUsers(node.input(0));
        return internInTable(node);
    }

    /** Returns the graph's constant with this value, in the form that constants keep; null if there is none. */
    @Nullable
    Constant findConstant(Type type, long value) {
        prepare();
        int hash = hashOfHead(Op.CONSTANT, type, Constant.hash(value)) * SCATTER;
        for (int bucket = home(hash); buckets[bucket] != EMPTY; bucket = next(bucket)) {
            if (hashOf(buckets[bucket]) == hash
                    && graph.node(idOf(buckets[bucket])) instanceof Constant constant
                    && constant.value() == value
                    && constant.type() == type) {
                return constant;
            }
        }
        return null;
    }

    private static boolean belongsInTable(FloatingNode node) {
        for (int i = 0; i < node.inputCount; i++) {
            if (node.input(i).hasUsersInTable) {
                return true;
            }
        }
        return node.inputCount == 0;
    }

    /** Returns null if the input has too many users to tell. */
    private static @Nullable FloatingNode internAmongUsers(FloatingNode node, Node input) {
        int searched = 0;
        for (Use use = input.firstUse; use != null; use = use.next()) {
            if (++searched > MAX_USES_TO_SEARCH) {
                return null;
            }
            if (use.user() instanceof FloatingNode other && other.isNumbered && other != node && equal(other, node)) {
                return other;
            }
        }
        node.isNumbered = true;
        return node;
    }

    private void enterUsers(Node value) {
        prepare();
        value.hasUsersInTable = true;
        for (Use use = value.firstUse; use != null; use = use.next()) {
            if (use.user() instanceof FloatingNode user && user.isNumbered) {
                prepare();
                insert(entry(hash(user), user.id));
            }
        }
    }

    /** Makes the table ready for a search, and for one more entry. */
    private void prepare() {
        if (isStale) {
            enterMembers();
        }
        if (filled * 2 >= buckets.length) {
            grow();
        }
    }

    private FloatingNode internInTable(FloatingNode node) {
        prepare();
        int hash = hash(node);
        long own = entry(hash, node.id == Node.NEW ? graph.nodeLimit() : node.id);
        boolean present = false;
        int bucket = home(hash);
        for (long entry = buckets[bucket]; entry != EMPTY; entry = buckets[bucket]) {
            if (entry == own) {
                present = true;
            } else if (hashOf(entry) == hash
                    && graph.node(idOf(entry)) instanceof FloatingNode other
                    && other != node
                    && other.isNumbered
                    && equal(other, node)) {
                return other;
            }
            bucket = next(bucket);
        }
        node.isNumbered = true;
        if (!present) {
            buckets[bucket] = own;
            filled++;
        }
        return node;
    }

    /** Takes the entries of a graph whose nodes have the same ids. */
    void copyFrom(ValueTable other) {
        buckets = Arrays.copyOf(other.buckets, other.buckets.length);
        shift = other.shift;
        filled = other.filled;
        isStale = other.isStale;
    }

    /** Prepares for the graph to close the gaps in its ids, on which the hashes depend. */
    void beforeCompaction() {
        buckets = NO_BUCKETS;
        isStale = true;
    }

    private void enterMembers() {
        isStale = false;
        IntList members = new IntList();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof FloatingNode node && node.isNumbered && belongsInTable(node)) {
                members.add(id);
            }
        }
        clear(members.size());
        for (int i = 0; i < members.size(); i++) {
            int id = members.get(i);
            insert(entry(hash((FloatingNode) requireNonNull(graph.node(id))), id));
        }
    }

    /** Homes come from the high bits of a hash, so this reads and writes both arrays in order. */
    private void grow() {
        long[] old = buckets;
        clear(filled);
        for (long entry : old) {
            if (entry != EMPTY) {
                insert(entry);
            }
        }
    }

    private void clear(int expected) {
        buckets = new long[Math.max(MIN_BUCKETS, Integer.highestOneBit(expected * 3) * 2)];
        shift = Integer.numberOfLeadingZeros(buckets.length - 1);
        filled = 0;
    }

    private void insert(long entry) {
        int bucket = home(hashOf(entry));
        while (buckets[bucket] != EMPTY) {
            bucket = next(bucket);
        }
        buckets[bucket] = entry;
        filled++;
    }

    private int home(int hash) {
        return hash >>> shift;
    }

    private int next(int bucket) {
        return (bucket + 1) & (buckets.length - 1);
    }

    private static long entry(int hash, int id) {
        return (long) hash << Integer.SIZE | id;
    }

    private static int hashOf(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    private static int idOf(long entry) {
        return (int) entry;
    }

    private static int hash(FloatingNode node) {
        int hash = hashOfHead(node.op(), node.type(), node.attributeHash());
        int flip = commutes(node) && node.input(0).id > node.input(1).id ? 1 : 0;
        for (int i = 0; i < node.inputCount; i++) {
            hash = hash * MULTIPLIER + node.input(i ^ flip).id;
        }
        return hash * SCATTER;
    }

    private static int hashOfHead(Op op, Type type, int attributeHash) {
        return (op.ordinal() * 32 + type.ordinal()) * MULTIPLIER + attributeHash;
    }

    private static boolean equal(FloatingNode entry, FloatingNode node) {
        if (entry.op() != node.op() || entry.type() != node.type() || entry.inputCount != node.inputCount) {
            return false;
        }
        int flip = commutes(node) && entry.input(0) != node.input(0) ? 1 : 0;
        for (int i = 0; i < node.inputCount; i++) {
            if (entry.input(i) != node.input(i ^ flip)) {
                return false;
            }
        }
        return entry.hasAttributesOf(node);
    }

    /** Tells whether the order of the operands is of no account. With a constant it is: that belongs on the right. */
    private static boolean commutes(FloatingNode node) {
        return node.op().isCommutative() && !(node.input(0) instanceof Constant || node.input(1) instanceof Constant);
    }
}
