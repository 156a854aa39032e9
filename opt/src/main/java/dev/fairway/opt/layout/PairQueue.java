package dev.fairway.opt.layout;

import dev.fairway.opt.layout.Chain.Pair;

/** A binary heap of pairs, the highest priority first. A pair knows its place, so that its priority can change. */
final class PairQueue {
    static final int NOWHERE = -1;

    private final Pair[] heap;
    private int size;

    PairQueue(int capacity) {
        heap = new Pair[capacity];
    }

    boolean isEmpty() {
        return size == 0;
    }

    Pair first() {
        return heap[0];
    }

    /** Makes sure that a pair is in the queue, with at least this priority. */
    void raise(Pair pair, double priority) {
        if (pair.placeInQueue == NOWHERE || pair.priority < priority) {
            pair.priority = priority;
            int place = pair.placeInQueue == NOWHERE ? size++ : pair.placeInQueue;
            for (; place > 0 && precedes(pair, heap[(place - 1) / 2]); place = (place - 1) / 2) {
                put(heap[(place - 1) / 2], place);
            }
            put(pair, place);
        }
    }

    void lowerFirst(double priority) {
        first().priority = priority;
        sinkFromTop(first());
    }

    void removeFirst() {
        Pair removed = first();
        sinkFromTop(heap[--size]);
        removed.placeInQueue = NOWHERE;
    }

    private void sinkFromTop(Pair pair) {
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            child += child + 1 < size && precedes(heap[child + 1], heap[child]) ? 1 : 0;
            if (!precedes(heap[child], pair)) {
                break;
            }
            put(heap[child], place);
            place = child;
        }
        put(pair, place);
    }

    private void put(Pair pair, int place) {
        heap[place] = pair;
        pair.placeInQueue = place;
    }

    private static boolean precedes(Pair one, Pair other) {
        return one.priority == other.priority ? one.id < other.id : one.priority > other.priority;
    }
}
