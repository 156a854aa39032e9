package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.support.IntList;

/**
 * Finds the floating node that equals a given one, by open addressing. Entries are never taken out: a deleted node
 * matches nothing, and one whose inputs have changed is merely in the wrong bucket until it is interned again.
 *
 * <p>A bucket holds a hash and an id, not a reference. So probing and growing visit no node, and the garbage collector
 * does not scatter the nodes over the heap in the order of their hashes.
 */
final class ValueTable {
    private static final int MIN_BUCKETS = 32;
    private static final long EMPTY = 0;
    private static final long[] NO_BUCKETS = {};

    private final Graph graph;

    /** The hash in the high half and the id in the low one. No floating node has the id zero: that is the start's. */
    private long[] buckets = NO_BUCKETS;

    private int filled;

    /** Whether ids have changed, so that the members are to be entered again before the next search. */
    private boolean isStale;

    ValueTable(Graph graph) {
        this.graph = graph;
    }

    /**
     * Returns another live node that equals this one, or else the node itself, which is now in the table. A new node is
     * entered under the next free id, which the caller must then give it.
     */
    FloatingNode intern(FloatingNode node) {
        if (isStale) {
            enterMembers();
        }
        if (filled * 2 >= buckets.length) {
            grow();
        }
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
                    && equal(other, node)) {
                return other;
            }
            bucket = next(bucket);
        }
        if (!present) {
            node.isInValueTable = true;
            buckets[bucket] = own;
            filled++;
        }
        return node;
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
            if (graph.node(id) instanceof FloatingNode node && node.isInValueTable) {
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
        return hash >>> Integer.numberOfLeadingZeros(buckets.length - 1);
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
        int hash = (node.op().ordinal() * 8 + node.type().ordinal()) * 0x01000193 + node.attributeHash();
        int flip = commutes(node) && node.input(0).id > node.input(1).id ? 1 : 0;
        for (int i = 0; i < node.inputCount; i++) {
            hash = hash * 0x01000193 + node.input(i ^ flip).id;
        }
        return hash * 0x9E3779B9;
    }

    private static boolean equal(FloatingNode entry, FloatingNode node) {
        if (entry.op() != node.op() || entry.type() != node.type()) {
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
