package dev.fairway.tests.values;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Predicate.EQ;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Shapes that would overflow the stack or the heap of a phase that recursed, or that was quadratic. */
class LargeFunctionsTest {
    private static final String[] PHASES = {
        "promote-slots", "canonicalize", "sccp", "eliminate-loads", "eliminate-stores"
    };

    private final Graph graph = new Graph(Prototype.ofC(List.of(I64), I64));
    private final Folder fold = Folder.verbatim(graph);
    private final Node slot = graph.newSlot(8, 8);

    @Test
    void aLongChainThroughOneSlotFoldsToOneSum() {
        int steps = 100_000;
        Block block = graph.start();
        block.append(new Store(slot, graph.parameter(0)));
        for (int i = 0; i < steps; i++) {
            increment(block);
        }
        block.terminate(new Return(block.append(new Load(I64, slot))));

        Unit unit = Functions.after(Functions.unitOf(graph), PHASES);

        assertThat(Functions.count(unit, Binary.class)).isOne();
        assertThat(run(unit, 5)).isEqualTo(steps + 5);
    }

    /** Each test of a chain jumps to a label that a switch also reaches, so each has all later ones in its frontier. */
    @Test
    void quadraticDominanceFrontiersAreNotBuilt() {
        int count = 30_000;
        long[] keys = LongStream.range(0, count).toArray();
        Edge[] edges = new Edge[count + 1];
        Block test = graph.newBlock();
        edges[0] = new Edge(test, 0.5);
        for (int i = 0; i < count; i++) {
            Block label = graph.newBlock();
            label.terminate(new Return(label.append(new Load(I64, slot))));
            edges[i + 1] = new Edge(label, 0.5 / count);
            Block next = graph.newBlock();
            increment(test);
            test.terminate(
                    new If(fold.compare(EQ, graph.parameter(0), -1L - i), label, next, 0.5, Branch.Source.ESTIMATED));
            test = next;
        }
        test.terminate(new Return(graph.constant(I64, -1)));
        graph.start().append(new Store(slot, graph.constant(I64, 7)));
        graph.start().terminate(new Switch(graph.parameter(0), keys, edges, Branch.Source.ESTIMATED));

        Unit unit = Functions.after(Functions.unitOf(graph), PHASES);

        assertThat(Functions.count(unit, MemoryAccess.class)).isZero();
        assertThat(run(unit, 123)).isEqualTo(7);
        assertThat(run(unit, -123)).isEqualTo(7 + 123);
    }

    private void increment(Block block) {
        block.append(new Store(slot, fold.binary(ADD, block.append(new Load(I64, slot)), 1)));
    }

    private static long run(Unit unit, long argument) {
        return new Interpreter(unit, new SimulatedHost()).call(Functions.NAME, argument)[0];
    }
}
