package dev.fairway.ir.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Switch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Compares the analyses of control with their definitions, computed naively, on random graphs of any shape. */
class ControlFlowTest {
    private static final int GRAPHS = 300;

    /** Each block has an edge to the next one, so that the last, which returns, can be reached from everywhere. */
    private static Graph randomGraph(int seed, boolean reversedEdges) {
        return randomGraph(seed, reversedEdges, false);
    }

    /** With gaps, some of those edges lead anywhere instead, which makes endless loops and unreachable blocks. */
    private static Graph randomGraph(int seed, boolean reversedEdges, boolean withGaps) {
        Random random = new Random(seed);
        Graph graph = new Graph(Prototype.ofC(List.of(Type.I32)));
        List<Block> blocks = new ArrayList<>(List.of(graph.start()));
        for (int count = 1 + random.nextInt(14); count > 0; count--) {
            blocks.add(graph.newBlock());
        }
        for (int i = 0; i < blocks.size() - 1; i++) {
            List<Edge> edges = new ArrayList<>();
            int others = random.nextInt(3);
            int next = withGaps && random.nextInt(3) == 0 ? 1 + random.nextInt(blocks.size() - 1) : i + 1;
            edges.add(new Edge(blocks.get(next), 1.0 / (others + 1)));
            for (int other = 0; other < others; other++) {
                edges.add(new Edge(blocks.get(1 + random.nextInt(blocks.size() - 1)), 1.0 / (others + 1)));
            }
            if (reversedEdges) {
                Collections.reverse(edges);
            }
            long[] keys = Arrays.copyOf(new long[] {0, 1}, others);
            blocks.get(i)
                    .terminate(
                            new Switch(graph.parameter(0), keys, edges.toArray(new Edge[0]), Branch.Source.MEASURED));
        }
        blocks.get(blocks.size() - 1).terminate(new Return());
        return graph;
    }

    /** Returns the blocks to which a path of at least one edge leads, through allowed blocks alone. */
    private static Set<Block> reachable(Block from, Collection<Block> allowed) {
        Set<Block> reached = new HashSet<>();
        ArrayDeque<Block> pending = new ArrayDeque<>(List.of(from));
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            for (int i = 0; i < block.successorCount(); i++) {
                Block next = block.successor(i).to();
                if (allowed.contains(next) && reached.add(next)) {
                    pending.push(next);
                }
            }
        }
        return reached;
    }

    private static boolean dominates(Block dominator, Block block) {
        Block start = block.graph().start();
        List<Block> others = block.graph().blocks();
        others.remove(dominator);
        return dominator == start
                || (block != start && !reachable(start, others).contains(block));
    }

    private static List<Block> dominatorsOf(Block block) {
        return block.graph().blocks().stream()
                .filter(each -> dominates(each, block))
                .toList();
    }

    @Test
    void aDominatorLiesOnEveryPathFromTheStart() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            Graph graph = randomGraph(seed, false);
            Dominators dominators = ControlFlow.of(graph).dominators();
            Map<Block, List<Block>> expected = new HashMap<>();
            graph.blocks().forEach(block -> expected.put(block, dominatorsOf(block)));
            expected.forEach((block, above) -> {
                assertThat(dominators.depth(block)).isEqualTo(above.size() - 1);
                assertThat(dominators.immediate(block))
                        .isEqualTo(above.stream()
                                .filter(each -> each != block)
                                .max(Comparator.comparingInt(dominators::depth))
                                .orElse(null));
                expected.forEach((other, aboveOther) -> {
                    assertThat(dominators.dominates(other, block)).isEqualTo(above.contains(other));
                    assertThat(above.stream()
                                    .filter(aboveOther::contains)
                                    .max(Comparator.comparingInt(dominators::depth)))
                            .contains(dominators.common(block, other));
                });
            });
        }
    }

    @Test
    void loopsAreTheCyclesThatRemainAsHeadersAreTakenAway() {
        int irreducible = 0;
        for (int seed = 0; seed < GRAPHS; seed++) {
            Graph graph = randomGraph(seed, false);
            Loops loops = ControlFlow.of(graph).loops();
            checkLoopsWithin(null, graph.blocks(), loops);
            for (Loop loop : loops.all()) {
                assertThat(loop.isReducible())
                        .as("seed %d", seed)
                        .isEqualTo(loop.blocks().stream().allMatch(block -> dominates(loop.header(), block)));
                irreducible += loop.isReducible() ? 0 : 1;
            }
        }
        assertThat(irreducible).isGreaterThan(50);
    }

    private static void checkLoopsWithin(@Nullable Loop parent, List<Block> region, Loops loops) {
        List<Loop> children =
                loops.all().stream().filter(loop -> loop.parent() == parent).toList();
        for (Block block : region) {
            List<Block> cycle = reachable(block, region).stream()
                    .filter(other -> reachable(other, region).contains(block))
                    .toList();
            if (cycle.isEmpty()) {
                assertThat(loops.innermost(block)).isSameAs(parent);
            } else {
                assertThat(children)
                        .filteredOn(loop -> loops.contains(loop, block))
                        .singleElement()
                        .satisfies(loop -> assertThat(loop.blocks()).containsExactlyInAnyOrderElementsOf(cycle));
            }
        }
        for (Loop child : children) {
            assertThat(child.blocks()).startsWith(child.header());
            checkLoopsWithin(child, child.blocks().subList(1, child.blocks().size()), loops);
        }
    }

    @Test
    void frequenciesSolveTheFlowEquations() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            Graph graph = randomGraph(seed, false);
            ControlFlow flow = ControlFlow.of(graph);
            double[] expected = solveFlow(graph);
            double percent = flow.loops().all().stream().allMatch(Loop::isReducible) ? 1e-6 : 5;
            for (Block block : graph.blocks()) {
                assertThat(flow.frequencies().of(block))
                        .as("seed %d, block %s", seed, block)
                        .isCloseTo(expected[block.index()], withPercentage(percent));
            }
        }
    }

    /** Gauss-Jordan elimination. No block sends out more than it gets, so the diagonal will do for pivots. */
    private static double[] solveFlow(Graph graph) {
        int count = graph.blockLimit();
        double[][] rows = new double[count][count + 1];
        rows[0][count] = 1;
        for (Block block : graph.blocks()) {
            rows[block.index()][block.index()] += 1;
            for (int i = 0; i < block.successorCount(); i++) {
                rows[block.successor(i).to().index()][block.index()] -=
                        block.successor(i).probability();
            }
        }
        for (int pivot = 0; pivot < count; pivot++) {
            for (int row = 0; row < count; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; column <= count; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
        return IntStream.range(0, count)
                .mapToDouble(i -> rows[i][count] / rows[i][i])
                .toArray();
    }

    @Test
    void theOrderOfSuccessorsDoesNotMatter() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            assertThat(describe(randomGraph(seed, true))).isEqualTo(describe(randomGraph(seed, false)));
            assertThat(describe(randomGraph(seed, true, true))).isEqualTo(describe(randomGraph(seed, false, true)));
        }
    }

    private static String describe(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        return flow.order() + " " + flow.dominators().treeOrder() + " "
                + flow.loops().all().stream().map(Loop::blocks).toList();
    }
}
