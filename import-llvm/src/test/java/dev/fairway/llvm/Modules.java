package dev.fairway.llvm;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.module.ModuleReader;
import java.util.List;
import java.util.stream.IntStream;

/** Shorthands for importing small texts. */
final class Modules {
    private Modules() {}

    static Unit unit(String text) {
        return Unit.of(LlvmImporter.parse("test.ll", text));
    }

    static Unit unfolded(String text) {
        return ModuleReader.read(SourceText.of("test.ll", text), false);
    }

    static FunctionDefinition function(Unit unit, String name) {
        return (FunctionDefinition) unit.definition(name);
    }

    /** Returns the nodes of one class in the function {@code f}, in the order in which they were made. */
    static <N> List<N> nodes(Unit unit, Class<N> kind) {
        Graph graph = function(unit, "f").graph();
        return IntStream.range(0, graph.nodeLimit())
                .mapToObj(graph::node)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }
}
