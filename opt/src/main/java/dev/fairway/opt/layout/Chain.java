package dev.fairway.opt.layout;

import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks that are to lie one after the other, while {@link ExtendedTsp} merges chains. */
final class Chain {
    /** The links between two chains, in both directions, and the best way to merge the two. */
    static final class Pair {
        final int id;
        final IntList links = new IntList();
        Chain first;
        Chain second;
        boolean isGone;

        /** What the links would gain if they all fell through. */
        double atStake;

        /** Whether {@link #best} is known for the chains as they are. */
        boolean isEvaluated;

        @Nullable
        Merge best;

        /** What orders the queue: the gain if that has been evaluated, and else a bound on it. */
        double priority;

        int placeInQueue = PairQueue.NOWHERE;

        Pair(int id, Chain first, Chain second) {
            this.id = id;
            this.first = first;
            this.second = second;
        }

        Chain otherThan(Chain chain) {
            return first == chain ? second : first;
        }
    }

    /** An order of three pieces: the front and the back of a chain that is cut in two, and a guest chain. */
    enum Shape {
        FRONT_GUEST_BACK,
        GUEST_BACK_FRONT,
        BACK_FRONT_GUEST
    }

    /** A way to merge a pair. The host is cut before its block number {@code cut}, which may leave the back empty. */
    record Merge(Pair pair, Chain host, int cut, Shape shape, double gain) {}

    int[] blocks;
    int bytes;

    /** The links that begin and end in this chain, and their score. */
    final IntList links = new IntList();

    double score;

    /** What a fall-through from the last block to the first would be worth. */
    double closingGain;

    final List<Pair> pairs = new ArrayList<>(4);

    /** The pair of this chain with the last of its neighbours that absorbed another. */
    @Nullable
    Pair shared;

    Chain(int block, int size) {
        blocks = new int[] {block};
        bytes = size;
    }

    int first() {
        return blocks[0];
    }

    int last() {
        return blocks[blocks.length - 1];
    }

    /** Takes in a guest's blocks. */
    void arrange(Chain guest, int cut, Shape shape) {
        int back = blocks.length - cut;
        int guests = guest.blocks.length;
        int[] merged = new int[blocks.length + guests];
        System.arraycopy(blocks, 0, merged, frontStart(shape, back, guests), cut);
        System.arraycopy(blocks, cut, merged, backStart(shape, cut, guests), back);
        System.arraycopy(guest.blocks, 0, merged, guestStart(shape, cut, back), guests);
        blocks = merged;
        bytes += guest.bytes;
    }

    // Where each piece starts, given the lengths of the other two, in blocks or in bytes.

    static int frontStart(Shape shape, int back, int guest) {
        return switch (shape) {
            case FRONT_GUEST_BACK -> 0;
            case GUEST_BACK_FRONT -> guest + back;
            case BACK_FRONT_GUEST -> back;
        };
    }

    static int backStart(Shape shape, int front, int guest) {
        return switch (shape) {
            case FRONT_GUEST_BACK -> front + guest;
            case GUEST_BACK_FRONT -> guest;
            case BACK_FRONT_GUEST -> 0;
        };
    }

    static int guestStart(Shape shape, int front, int back) {
        return switch (shape) {
            case FRONT_GUEST_BACK -> front;
            case GUEST_BACK_FRONT -> 0;
            case BACK_FRONT_GUEST -> back + front;
        };
    }

    /** Takes over a guest's pairs. Two pairs with the same third chain become one. */
    void adoptPairs(Chain guest) {
        int kept = 0;
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (!pair.isGone) {
                pairs.set(kept++, pair);
                pair.otherThan(this).shared = pair;
            }
        }
        while (pairs.size() > kept) {
            pairs.remove(pairs.size() - 1);
        }
        for (Pair pair : guest.pairs) {
            if (pair.isGone) {
                continue;
            }
            Chain third = pair.otherThan(guest);
            Pair shared = third.shared;
            if (shared == null || shared.isGone || shared.otherThan(third) != this) {
                pair.first = this;
                pair.second = third;
                pairs.add(pair);
            } else {
                append(shared.links, pair.links);
                shared.atStake += pair.atStake;
                pair.isGone = true;
            }
        }
    }

    static void append(IntList list, IntList more) {
        for (int i = 0; i < more.size(); i++) {
            list.add(more.get(i));
        }
    }
}
