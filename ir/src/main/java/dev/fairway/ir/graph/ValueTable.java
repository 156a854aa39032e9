package dev.fairway.ir.graph;

import org.jspecify.annotations.Nullable;

/**
 * Finds the floating node that equals a given one, by open addressing. Entries are never taken out: a deleted node
 * matches nothing, and one whose inputs have changed is merely in the wrong bucket until it is interned again.
 */
final class ValueTable {
    private @Nullable FloatingNode[] buckets = new FloatingNode[32];
    private int filled;

    /** Returns another live node that equals this one, or else the node itself, which is now in the table. */
    FloatingNode intern(FloatingNode node) {
        if (filled * 2 >= buckets.length) {
            rehash();
        }
        int mask = buckets.length - 1;
        boolean present = false;
        for (int i = hash(node) & mask; ; i = (i + 1) & mask) {
            FloatingNode entry = buckets[i];
            if (entry == null) {
                if (!present) {
                    buckets[i] = node;
                    filled++;
                }
                return node;
            }
            if (entry == node) {
                present = true;
            } else if (equal(entry, node)) {
                return entry;
            }
        }
    }

    /** Drops deleted nodes, and moves the others to where their present inputs put them. */
    void rehash() {
        @Nullable FloatingNode[] old = buckets;
        int live = 0;
        for (FloatingNode node : old) {
            live += node == null || node.isDeleted() ? 0 : 1;
        }
        buckets = new FloatingNode[Math.max(32, Integer.highestOneBit(live * 3) * 2)];
        filled = 0;
        int mask = buckets.length - 1;
        for (FloatingNode node : old) {
            if (node != null && !node.isDeleted()) {
                int i = hash(node) & mask;
                while (buckets[i] != null && buckets[i] != node) {
                    i = (i + 1) & mask;
                }
                filled += buckets[i] == null ? 1 : 0;
                buckets[i] = node;
            }
        }
    }

    private static int hash(FloatingNode node) {
        int hash = (node.op().ordinal() * 8 + node.type().ordinal()) * 0x01000193 + node.attributeHash();
        int flip = commutes(node) && node.input(0).id > node.input(1).id ? 1 : 0;
        for (int i = 0; i < node.inputCount; i++) {
            hash = hash * 0x01000193 + node.input(i ^ flip).id;
        }
        hash *= 0x9E3779B9;
        return hash ^ (hash >>> 15);
    }

    private static boolean equal(FloatingNode entry, FloatingNode node) {
        if (entry.op() != node.op() || entry.type() != node.type() || entry.isDeleted()) {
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
