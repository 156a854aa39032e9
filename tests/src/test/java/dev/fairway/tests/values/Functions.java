package dev.fairway.tests.values;

import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Wraps a graph as the function {@code f} of a unit, to optimise and to interpret it. */
final class Functions {
    static final String NAME = "f";

    private Functions() {}

    static Unit unitOf(Graph graph, Definition... others) {
        List<Definition> definitions = new ArrayList<>(List.of(others));
        definitions.add(new FunctionDefinition(NAME, Linkage.EXPORTED, Set.of(), graph));
        return new Unit(definitions, Unit.Environment.NONE);
    }

    static Unit after(Unit unit, String... phases) {
        Unit result = Pipeline.runPhases(
                unit, List.of(phases), CompileOptions.defaults().withThreads(1));
        Verifier.verify(result);
        return result;
    }

    static Graph graphOf(Unit unit) {
        return unit.functions().get(0).graph();
    }

    static long count(Unit unit, Class<? extends Node> kind) {
        Graph graph = graphOf(unit);
        return IntStream.range(0, graph.nodeLimit())
                .filter(id -> kind.isInstance(graph.node(id)))
                .count();
    }
}
