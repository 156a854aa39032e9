package dev.fairway.ir.graph;

import java.util.Arrays;

/**
 * Some nodes of one graph, numbered in the order in which they were added. Unlike a table by id, it costs only as much
 * as it holds. It hashes ids, so it goes stale when the graph is {@linkplain Graph#compact compacted}, and it cannot
 * find a node that has been deleted.
 */
public final class NodeSet {
    private static final int SCATTER = 0x9E3779B9;

    private Node[] members = new Node[8];

    /** Open addressing; each bucket holds a member's number plus one. */
    private int[] buckets = new int[16];

    private int size;

    public int size() {
        return size;
    }

    public Node get(int number) {
        return members[number];
    }

    /** Returns a node's number; -1 if it is no member. */
    public int indexOf(Node node) {
        return buckets[bucketOf(node)] - 1;
    }

    public boolean contains(Node node) {
        return buckets[bucketOf(node)] != 0;
    }

    /** Tells whether the node is new to the set. */
    public boolean add(Node node) {
        int bucket = bucketOf(node);
        if (buckets[bucket] != 0) {
            return false;
        }
        members[size++] = node;
        buckets[bucket] = size;
        if (size == members.length) {
            members = Arrays.copyOf(members, 4 * size);
            buckets = new int[8 * size];
            for (int i = 0; i < size; i++) {
                buckets[bucketOf(members[i])] = i + 1;
            }
        }
        return true;
    }

    private int bucketOf(Node node) {
        int mask = buckets.length - 1;
        int bucket = (node.id * SCATTER) >>> Integer.numberOfLeadingZeros(mask);
        while (buckets[bucket] != 0 && members[buckets[bucket] - 1] != node) {
            bucket = (bucket + 1) & mask;
        }
        return bucket;
    }
}
