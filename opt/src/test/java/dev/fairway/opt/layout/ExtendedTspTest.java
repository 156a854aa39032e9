package dev.fairway.opt.layout;

import static dev.fairway.opt.layout.BlockLayout.Transfer.CONDITIONAL;
import static dev.fairway.opt.layout.BlockLayout.Transfer.INDIRECT;
import static dev.fairway.opt.layout.BlockLayout.Transfer.UNCONDITIONAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.opt.layout.BlockLayout.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExtendedTspTest {
    private static final int SMALL = 7;

    @Test
    void smallGraphsScoreNearlyAsWellAsTheBestOfAllOrdersAndBetterThanChains() {
        double sum = 0;
        double sumOfChains = 0;
        int graphs = 200;
        for (int seed = 0; seed < graphs; seed++) {
            Random random = new Random(seed);
            List<Link> links = randomFlow(SMALL, random);
            int[] sizes = random.ints(SMALL, 4, 200).toArray();
            double best = bestScore(IntStream.range(0, SMALL).toArray(), 1, sizes, links);
            double share = score(BlockLayout.order(sizes, links), sizes, links) / best;
            assertThat(share).as("seed %d", seed).isBetween(0.8, 1.000_001);
            sum += share;
            sumOfChains += score(BlockLayout.order(SMALL, links), sizes, links) / best;
        }
        assertThat(sum / graphs).isGreaterThan(0.99).isGreaterThan(sumOfChains / graphs);
    }

    @Test
    void aLoopIsRotatedSoThatItsExitFallsThrough() {
        // Block 2 leaves the loop 1, 2, 3, 4. The heaviest edges alone would end the loop in block 4.
        List<Link> loop = List.of(
                new Link(0, 1, 1, CONDITIONAL),
                new Link(0, 5, 9, CONDITIONAL),
                new Link(1, 2, 30, CONDITIONAL),
                new Link(1, 5, 0.001, CONDITIONAL),
                new Link(2, 3, 29.1, CONDITIONAL),
                new Link(2, 6, 0.9, CONDITIONAL),
                new Link(3, 4, 29.09, CONDITIONAL),
                new Link(3, 5, 0.01, CONDITIONAL),
                new Link(4, 1, 29, CONDITIONAL),
                new Link(4, 5, 0.09, CONDITIONAL));
        int[] sizes = {8, 8, 8, 8, 8, 8, 8};

        assertThat(BlockLayout.order(sizes.length, loop)).containsSequence(1, 2, 3, 4);
        assertThat(BlockLayout.order(sizes, loop)).containsSequence(3, 4, 1, 2, 6);
    }

    @Test
    void everyBlockIsPlacedOnceWhateverTheOrderOfTheLinks() {
        for (int count : new int[] {2, 30, 300, 5000}) {
            Random random = new Random(count);
            List<Link> links = randomFlow(count, random);
            int[] sizes = random.ints(count, 1, 60).toArray();
            int[] order = BlockLayout.order(sizes, links);
            Collections.shuffle(links, random);

            assertThat(BlockLayout.order(sizes, links)).isEqualTo(order).startsWith(0);
            assertThat(Arrays.stream(order).sorted().toArray())
                    .isEqualTo(IntStream.range(0, count).toArray());
        }
    }

    @Test
    void aHotPathLongerThanAnyChainStillFallsThrough() {
        int hot = 3000;
        List<Link> links = new ArrayList<>();
        for (int block = 0; block + 1 < hot; block++) {
            links.add(new Link(block, block + 1, 0.9, CONDITIONAL));
            links.add(new Link(block, hot + block, 0.1, CONDITIONAL));
            links.add(new Link(hot + block, block + 1, 0.1, UNCONDITIONAL));
        }
        int[] sizes = new int[2 * hot - 1];
        Arrays.fill(sizes, 20);

        assertThat(Arrays.copyOf(BlockLayout.order(sizes, links), hot))
                .isEqualTo(IntStream.range(0, hot).toArray());
    }

    @Test
    void theTargetsOfAHugeTableAreAllPlaced() {
        int count = 50_000;
        List<Link> links = new ArrayList<>();
        for (int block = 1; block + 1 < count; block++) {
            links.add(new Link(0, block, 1.0 / count, INDIRECT));
            links.add(new Link(block, count - 1, 1.0 / count, UNCONDITIONAL));
        }
        int[] sizes = new int[count];
        Arrays.fill(sizes, 8);

        assertThat(Arrays.stream(BlockLayout.order(sizes, links)).distinct().count())
                .isEqualTo(count);
    }

    /** Each block goes on to the next, and most also to some other. The frequencies come from letting one unit flow. */
    private static List<Link> randomFlow(int count, Random random) {
        int[] other = random.ints(count, 1, count).toArray();
        double[] chance = new double[count];
        Arrays.setAll(chance, block -> random.nextInt(4) == 0 ? 0 : 0.02 + 0.9 * random.nextDouble());
        double[] frequency = new double[count];
        for (int round = 0; round < 100; round++) {
            double[] inflow = new double[count];
            inflow[0] = 1;
            for (int block = 0; block + 1 < count; block++) {
                inflow[block + 1] += frequency[block] * (1 - chance[block]);
                inflow[other[block]] += frequency[block] * chance[block];
            }
            frequency = inflow;
        }
        List<Link> links = new ArrayList<>();
        for (int block = 0; block + 1 < count; block++) {
            if (chance[block] == 0 || other[block] == block + 1) {
                links.add(new Link(block, block + 1, frequency[block], UNCONDITIONAL));
            } else {
                links.add(new Link(block, block + 1, frequency[block] * (1 - chance[block]), CONDITIONAL));
                links.add(new Link(block, other[block], frequency[block] * chance[block], CONDITIONAL));
            }
        }
        return links;
    }

    /** Tries every order of the blocks from a position on. */
    private static double bestScore(int[] order, int from, int[] sizes, List<Link> links) {
        double best = from == order.length ? score(order, sizes, links) : 0;
        for (int i = from; i < order.length; i++) {
            int[] swapped = order.clone();
            swapped[from] = order[i];
            swapped[i] = order[from];
            best = Math.max(best, bestScore(swapped, from + 1, sizes, links));
        }
        return best;
    }

    private static double score(int[] order, int[] sizes, List<Link> links) {
        int[] address = new int[order.length];
        for (int i = 1; i < order.length; i++) {
            address[order[i]] = address[order[i - 1]] + sizes[order[i - 1]];
        }
        double sum = 0;
        for (Link link : links) {
            int distance = address[link.to()] - address[link.from()] - sizes[link.from()];
            double reach = distance > 0 ? 1024 : 640;
            sum += link.frequency() * (distance == 0 ? 1 : 0.1 * Math.max(0, 1 - Math.abs(distance) / reach));
        }
        return sum;
    }
}
