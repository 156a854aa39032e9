package dev.fairway.tests.differential;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.unit.Unit;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** How often the interpreter takes each edge of a random program. */
final class EdgeCounts {
    private final Unit unit;
    private final Map<Edge, Long> counts = new IdentityHashMap<>();

    private EdgeCounts(Unit unit) {
        this.unit = unit;
    }

    /** Runs a program; nothing if it traps, as control then leaves blocks by no edge. */
    static Optional<EdgeCounts> of(Unit unit) {
        EdgeCounts result = new EdgeCounts(unit);
        Interpreter interpreter = new Interpreter(
                unit,
                new SimulatedHost(),
                Interpreter.Settings.DEFAULT.withListener(
                        (function, edge) -> result.counts.merge(edge, 1L, Long::sum)));
        Dice inputs = new Dice(0);
        try {
            for (int run = 0; run < 3; run++) {
                interpreter.call(RandomProgram.ENTRY, inputs.value(Type.I64), inputs.bits());
                interpreter.call(RandomProgram.CHECKSUM);
            }
            return Optional.of(result);
        } catch (TrapException trap) {
            return Optional.empty();
        }
    }

    /** Returns how often a block ran. The calls of a function that is one block are not counted. */
    long of(Block block) {
        boolean isStart = block == block.graph().start();
        return IntStream.range(0, isStart ? block.successorCount() : block.predecessorCount())
                .mapToObj(isStart ? block::successor : block::predecessor)
                .mapToLong(edge -> counts.getOrDefault(edge, 0L))
                .sum();
    }

    /** Returns how often a block should have run, by the probabilities and the calls of its function. */
    double predicted(Block block) {
        return ControlFlow.of(block.graph()).frequencies().of(block)
                * of(block.graph().start());
    }

    List<Block> blocks() {
        return unit.functions().stream()
                .filter(function -> !function.name().equals(RandomRoots.COLLECT))
                .flatMap(function -> ControlFlow.of(function.graph()).order().stream())
                .toList();
    }

    /** Makes the counts the program's measured probabilities. */
    void apply() {
        for (Block block : blocks()) {
            if (block.terminator() instanceof Branch branch) {
                branch.setWeights(
                        Branch.Source.MEASURED,
                        IntStream.range(0, branch.edgeCount())
                                .mapToDouble(i -> counts.getOrDefault(branch.edge(i), 0L))
                                .toArray());
            }
            if (block.terminator() instanceof If test && test.period() != null && !bearsOut(test)) {
                test.setPeriod(null);
            }
        }
    }

    /** The generator makes a period up, as it does the weights. */
    private boolean bearsOut(If test) {
        long whenTrue = counts.getOrDefault(test.trueEdge(), 0L);
        long whenFalse = counts.getOrDefault(test.falseEdge(), 0L);
        return whenTrue + whenFalse == test.period().length() * Math.min(whenTrue, whenFalse);
    }
}
