package dev.fairway.opt.layout;

import dev.fairway.ir.support.IntList;
import dev.fairway.opt.layout.BlockLayout.Link;
import dev.fairway.opt.layout.BlockLayout.Transfer;
import dev.fairway.opt.layout.Chain.Merge;
import dev.fairway.opt.layout.Chain.Pair;
import dev.fairway.opt.layout.Chain.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ext-TSP block layout: forms chains of blocks with a high extended-TSP score, after Newell and Pupyrev, "Improved
 * Basic Block Reordering". A link scores its frequency if it falls through, and otherwise a tenth of that, less the
 * further it jumps.
 *
 * <p>Each block starts as a chain, and the two chains whose merge gains most are merged until no merge gains. One of
 * the two may be cut where that lets it fall into or out of the other: the other then goes into the cut, or the two
 * halves change places, which rotates a loop. Merging stops early once a chain is very long or the work has outgrown
 * the function. The merges that matter most are made by then.
 *
 * <p>A merge changes the gains of all pairs that the new chain is in. They wait in the queue with a bound on the gain,
 * and only those that come to its head are worked out.
 */
final class ExtendedTsp {
    /** What the shortest jump scores, against a fall-through. This and the two reaches are the paper's values. */
    private static final double JUMP_SCORE = 0.1;

    /** The bytes at which a jump's score has fallen to nothing, as its target is no longer near in the cache. */
    private static final double FORWARD_REACH = 1024;

    private static final double BACKWARD_REACH = 640;

    /** A merge takes time in proportion to its chains, so the search stops before one gets longer than this. */
    private static final int MAX_BLOCKS_IN_CHAIN = 1024;

    /** Each place to cut is scored, so longer chains are only joined end to end. */
    private static final int MAX_BLOCKS_TO_CUT = 128;

    /** Work is counted in links scored. Looking at a pair costs some more, mostly for the queue. */
    private static final int MAX_WORK_PER_LINK = 400;

    private static final int MAX_WORK = 3_000_000;
    private static final int WORK_PER_PAIR = 10;

    /** With more links, the work would be used up before most blocks had been merged once. */
    private static final int MAX_LINKS = 50_000;

    /** A gain below this share of a chain's score is an error of rounding. */
    private static final double NOISE = 1e-12;

    /** A link with less than this share of the heaviest one's frequency is left to the plain forming of chains. */
    private static final double LEAST_SHARE = 1e-4;

    private final int[] sizes;
    private final Link[] links;
    private final Chain[] chainOf;

    /** By block: its place in its chain, in blocks and in bytes, and what its fall-through there is worth. */
    private final int[] position;

    private final int[] offset;
    private final double[] fallGain;

    private final PairQueue queue;
    /** For the merge that is being considered. */
    private final Shifts shifts = new Shifts();

    private long workLeft;

    private ExtendedTsp(int[] sizes, Link[] links) {
        this.sizes = sizes;
        this.links = links;
        chainOf = new Chain[sizes.length];
        Arrays.setAll(chainOf, block -> new Chain(block, sizes[block]));
        position = new int[sizes.length];
        offset = new int[sizes.length];
        fallGain = new double[sizes.length];
        queue = new PairQueue(links.length);
        workLeft = Math.min((long) MAX_WORK_PER_LINK * links.length, MAX_WORK);
    }

    /**
     * Returns the chains of more than one block. The entry is first in its chain. Every size must be positive, and the
     * links come heaviest first.
     */
    static List<int[]> chains(int[] sizes, Link[] links) {
        if (links.length > MAX_LINKS) {
            return List.of();
        }
        ExtendedTsp search = new ExtendedTsp(sizes, links);
        search.pairUp().forEach(search::reconsider);
        search.mergeAll();
        List<int[]> chains = new ArrayList<>();
        for (int block = 0; block < sizes.length; block++) {
            Chain chain = search.chainOf[block];
            if (chain.first() == block && chain.blocks.length > 1) {
                chains.add(chain.blocks);
            }
        }
        return chains;
    }

    private List<Pair> pairUp() {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < links.length; i++) {
            Link link = links[i];
            if (link.from() != link.to() && link.frequency() > links[0].frequency() * LEAST_SHARE) {
                Chain from = chainOf[link.from()];
                Chain to = chainOf[link.to()];
                Pair pair = from.pairs.size() < to.pairs.size() ? find(from, to) : find(to, from);
                if (pair == null) {
                    pair = new Pair(pairs.size(), from, to);
                    pairs.add(pair);
                    from.pairs.add(pair);
                    to.pairs.add(pair);
                }
                pair.links.add(i);
                pair.atStake += link.gain();
            }
        }
        return pairs;
    }

    private static @Nullable Pair find(Chain chain, Chain other) {
        for (Pair pair : chain.pairs) {
            if (pair.otherThan(chain) == other) {
                return pair;
            }
        }
        return null;
    }

    private void mergeAll() {
        while (!queue.isEmpty() && workLeft > 0) {
            Pair pair = queue.first();
            if (!pair.isGone && !pair.isEvaluated) {
                evaluate(pair);
            }
            Merge merge = pair.isGone ? null : pair.best;
            if (merge == null) {
                queue.removeFirst();
            } else if (merge.gain() < pair.priority) {
                queue.lowerFirst(merge.gain());
            } else if (pair.first.blocks.length + pair.second.blocks.length > MAX_BLOCKS_IN_CHAIN) {
                return;
            } else {
                queue.removeFirst();
                apply(merge);
            }
        }
    }

    /** Notes that a chain of the pair has changed. At best, all its links fall through, and one that closes a loop. */
    private void reconsider(Pair pair) {
        pair.isEvaluated = false;
        queue.raise(pair, pair.atStake + pair.first.closingGain + pair.second.closingGain);
        workLeft--;
    }

    private void apply(Merge merge) {
        Chain host = merge.host();
        Chain guest = merge.pair().otherThan(host);
        merge.pair().isGone = true;
        host.arrange(guest, merge.cut(), merge.shape());
        host.score += guest.score + merge.gain();
        Chain.append(host.links, guest.links);
        Chain.append(host.links, merge.pair().links);
        host.adoptPairs(guest);
        measure(host);
        for (int i = 0; i < host.pairs.size(); i++) {
            reconsider(host.pairs.get(i));
        }
    }

    private void measure(Chain chain) {
        int bytes = 0;
        for (int i = 0; i < chain.blocks.length; i++) {
            int block = chain.blocks[i];
            chainOf[block] = chain;
            position[block] = i;
            offset[block] = bytes;
            fallGain[block] = 0;
            bytes += sizes[block];
        }
        chain.closingGain = 0;
        for (int i = 0; i < chain.links.size(); i++) {
            Link link = links[chain.links.get(i)];
            if (link.transfer() != Transfer.INDIRECT && position[link.to()] == position[link.from()] + 1) {
                fallGain[link.from()] += link.gain();
            } else if (link.from() == chain.last() && link.to() == chain.first()) {
                chain.closingGain += link.gain();
            }
        }
        workLeft -= chain.links.size();
    }

    /** Finds the best way to merge a pair, if any gains. */
    private void evaluate(Pair pair) {
        pair.best = null;
        pair.isEvaluated = true;
        workLeft -= WORK_PER_PAIR;
        consider(pair, pair.first, pair.first.blocks.length, Shape.FRONT_GUEST_BACK);
        consider(pair, pair.second, pair.second.blocks.length, Shape.FRONT_GUEST_BACK);

        for (int i = 0; i < pair.links.size() && workLeft > 0; i++) {
            Link link = links[pair.links.get(i)];
            Chain from = chainOf[link.from()];
            Chain to = chainOf[link.to()];
            if (link.transfer() != Transfer.INDIRECT && link.to() == to.first()) {
                considerCut(pair, from, position[link.from()] + 1, Shape.BACK_FRONT_GUEST);
            }
            if (link.transfer() != Transfer.INDIRECT && link.from() == from.last()) {
                considerCut(pair, to, position[link.to()], Shape.GUEST_BACK_FRONT);
            }
        }
    }

    /** Scores a cut only if the fall-throughs that it could make outweigh the one that it breaks. */
    private void considerCut(Pair pair, Chain host, int cut, Shape rotation) {
        if (cut == 0 || cut == host.blocks.length || host.blocks.length > MAX_BLOCKS_TO_CUT) {
            return;
        }
        double broken = fallGain[host.blocks[cut - 1]] * (1 - JUMP_SCORE);
        if (pair.atStake > broken) {
            consider(pair, host, cut, Shape.FRONT_GUEST_BACK);
        }
        if (pair.atStake + host.closingGain > broken) {
            consider(pair, host, cut, rotation);
        }
    }

    private void consider(Pair pair, Chain host, int cut, Shape shape) {
        Chain guest = pair.otherThan(host);
        boolean displacesEntry = (host.first() == 0 && shape != Shape.FRONT_GUEST_BACK)
                || (guest.first() == 0 && shape != Shape.GUEST_BACK_FRONT);
        if (displacesEntry) {
            return;
        }
        boolean isCut = cut < host.blocks.length;
        int front = isCut ? offset[host.blocks[cut]] : host.bytes;
        int back = host.bytes - front;
        shifts.guestChain = guest;
        shifts.cut = cut;
        shifts.front = Chain.frontStart(shape, back, guest.bytes);
        shifts.back = Chain.backStart(shape, front, guest.bytes) - front;
        shifts.guest = Chain.guestStart(shape, front, back);
        double gain = score(pair.links) + (isCut ? score(host.links) - host.score : 0);
        double toBeat = pair.best == null ? 0 : pair.best.gain();
        if (gain > toBeat + (isCut ? host.score * NOISE : 0)) {
            pair.best = new Merge(pair, host, cut, shape, gain);
        }
    }

    /** How far a merge moves the blocks of each piece. */
    private static final class Shifts {
        @Nullable
        Chain guestChain;

        int cut;
        int front;
        int back;
        int guest;
    }

    private int address(int block) {
        int shift = chainOf[block] == shifts.guestChain
                ? shifts.guest
                : position[block] < shifts.cut ? shifts.front : shifts.back;
        return offset[block] + shift;
    }

    private double score(IntList some) {
        double sum = 0;
        for (int i = 0; i < some.size(); i++) {
            Link link = links[some.get(i)];
            int distance = address(link.to()) - address(link.from()) - sizes[link.from()];
            if (distance == 0 && link.transfer() != Transfer.INDIRECT) {
                sum += link.gain();
            } else {
                double nearness = 1 - (distance < 0 ? -distance / BACKWARD_REACH : distance / FORWARD_REACH);
                sum += nearness > 0 ? link.frequency() * JUMP_SCORE * nearness : 0;
            }
        }
        workLeft -= some.size();
        return sum;
    }
}
