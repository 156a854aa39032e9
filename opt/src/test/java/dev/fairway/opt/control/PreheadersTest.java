package dev.fairway.opt.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Prototype;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreheadersTest {
    /** A preheader in an irreducible loop can change which loops the analysis finds. */
    @Test
    void everyReducibleLoopOfAnyGraphEndsUpWithOne() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 20_000; round++) {
            Graph graph = randomControl(random);

            Preheaders.establish(graph);

            ControlFlow flow = ControlFlow.of(graph);
            for (Loop loop : flow.loops().all()) {
                List<Edge> entries = IntStream.range(0, loop.header().predecessorCount())
                        .mapToObj(loop.header()::predecessor)
                        .filter(edge -> !flow.isBackEdge(edge))
                        .toList();
                boolean hasOne = entries.size() == 1 && entries.get(0).from().terminator() instanceof Jump;
                assertThat(hasOne || !loop.isReducible()).as("round %d", round).isTrue();
            }
        }
    }

    private static Graph randomControl(SplittableRandom random) {
        Graph graph = new Graph(Prototype.of(Signature.of(Type.BOOL)));
        List<Block> targets = Stream.generate(graph::newBlock).limit(8).toList();
        for (Block block : graph.blocks()) {
            Block first = targets.get(random.nextInt(targets.size()));
            Block second = targets.get(random.nextInt(targets.size()));
            block.terminate(new If(graph.parameter(0), first, second, 0.5, Branch.Source.ESTIMATED));
        }
        DeadCode.removeUnreachableBlocks(graph);
        return graph;
    }
}
