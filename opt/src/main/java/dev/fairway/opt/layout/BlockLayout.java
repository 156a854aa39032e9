package dev.fairway.opt.layout;

import dev.fairway.ir.support.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Basic block placement: orders blocks so that the most frequent jumps become fall-throughs. Where the sizes of the
 * blocks are given, {@link ExtendedTsp} forms the first chains. The rest is after Pettis and Hansen, "Profile Guided
 * Code Positioning": edges are taken from the heaviest down, and each joins two chains if it leads from the end of one
 * to the head of the other. The chains then follow the entry's, the one most often reached from those placed coming
 * next.
 */
public final class BlockLayout {
    /** Falling through in place of an unconditional jump saves an instruction too, so it wins among equals. */
    private static final double UNCONDITIONAL_BONUS = 1.05;

    private static final int NONE = -1;

    /** How a block passes control on. */
    public enum Transfer {
        UNCONDITIONAL,
        CONDITIONAL,
        /** Through a table: never a fall-through, though the target should still be near. */
        INDIRECT
    }

    /** An edge between two blocks, which are numbered from the entry, zero. */
    public record Link(int from, int to, double frequency, Transfer transfer) {
        double gain() {
            return transfer == Transfer.UNCONDITIONAL ? frequency * UNCONDITIONAL_BONUS : frequency;
        }
    }

    /** A chain that may come next. The one with most pull is the least. */
    private record Candidate(int head, double pull) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            return pull > other.pull ? -1 : pull < other.pull ? 1 : head - other.head;
        }
    }

    private final int count;
    private final Link[] links;
    private final int[] next;
    private final int[] previous;

    /** For a block at either end of a chain, the block at the other end. */
    private final int[] otherEnd;

    private BlockLayout(int count, List<Link> links) {
        this.count = count;
        this.links = links.toArray(new Link[links.size()]);
        Arrays.sort(this.links, BlockLayout::heaviestFirst);
        next = new int[count];
        previous = new int[count];
        otherEnd = new int[count];
        Arrays.fill(next, NONE);
        Arrays.fill(previous, NONE);
        for (int block = 0; block < count; block++) {
            otherEnd[block] = block;
        }
    }

    /** Returns the blocks that the entry reaches, the entry first. The order of the links makes no difference. */
    public static int[] order(int blockCount, List<Link> links) {
        BlockLayout layout = new BlockLayout(blockCount, links);
        layout.formChains();
        return layout.placeChains();
    }

    /** Like {@link #order(int, List)}, but slower and better. It takes the bytes of each block, at least one. */
    public static int[] order(int[] sizes, List<Link> links) {
        BlockLayout layout = new BlockLayout(sizes.length, links);
        for (int[] chain : ExtendedTsp.chains(sizes, layout.links)) {
            for (int i = 1; i < chain.length; i++) {
                layout.join(chain[i - 1], chain[i]);
            }
        }
        layout.formChains();
        return layout.placeChains();
    }

    private static int heaviestFirst(Link one, Link other) {
        double lead = one.gain() - other.gain();
        if (lead != 0) {
            return lead > 0 ? -1 : 1;
        }
        return one.from != other.from ? one.from - other.from : one.to - other.to;
    }

    private void formChains() {
        for (Link link : links) {
            boolean endsAreFree = next[link.from] == NONE && previous[link.to] == NONE && link.to != 0;
            if (endsAreFree && link.transfer != Transfer.INDIRECT && otherEnd[link.from] != link.to) {
                join(link.from, link.to);
            }
        }
    }

    private void join(int last, int first) {
        int head = otherEnd[last];
        int tail = otherEnd[first];
        next[last] = first;
        previous[first] = last;
        otherEnd[head] = tail;
        otherEnd[tail] = head;
    }

    private int[] placeChains() {
        int[] headOf = heads();
        int[] firstLink = new int[count];
        int[] nextLink = new int[links.length];
        Arrays.fill(firstLink, NONE);
        for (int i = 0; i < links.length; i++) {
            nextLink[i] = firstLink[links[i].from];
            firstLink[links[i].from] = i;
        }
        IntList order = new IntList();
        double[] pull = new double[count];
        boolean[] placed = new boolean[count];
        PriorityQueue<Candidate> candidates = new PriorityQueue<>();

        candidates.add(new Candidate(0, 0));
        while (!candidates.isEmpty()) {
            int head = candidates.remove().head;
            if (placed[head]) {
                continue;
            }
            placed[head] = true;
            for (int block = head; block != NONE; block = next[block]) {
                order.add(block);
                for (int i = firstLink[block]; i != NONE; i = nextLink[i]) {
                    int reached = headOf[links[i].to];
                    if (!placed[reached]) {
                        pull[reached] += links[i].frequency;
                        candidates.add(new Candidate(reached, pull[reached]));
                    }
                }
            }
        }
        return order.toArray();
    }

    private int[] heads() {
        int[] headOf = new int[count];
        for (int head = 0; head < count; head++) {
            for (int block = head; previous[head] == NONE && block != NONE; block = next[block]) {
                headOf[block] = head;
            }
        }
        return headOf;
    }
}
