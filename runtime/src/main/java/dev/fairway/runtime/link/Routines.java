package dev.fairway.runtime.link;

import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.platform.Mapping;
import dev.fairway.runtime.platform.Pages.Access;
import dev.fairway.runtime.platform.PrivatePages;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The few routines that the code cache itself needs, and that therefore cannot lie in it. */
final class Routines {
    private Routines() {}

    /** Returns the code of a C function of one block, which names no symbol, and returns what the body gives. */
    static byte[] compile(List<Type> parameters, Type result, Function<Graph, Node> body) {
        Graph graph = new Graph(Prototype.ofC(parameters, result));
        graph.start().terminate(new Return(body.apply(graph)));
        FunctionDefinition function = new FunctionDefinition("routine", Linkage.INTERNAL, Set.of(), graph);
        Unit unit = new Unit(List.of(function), Unit.Environment.NONE);
        CompileOptions options = CompileOptions.defaults().withThreads(1);
        return CodeGenerator.generate(unit, Targets.host(), options, SymbolBinding.CLOSED)
                .get(0)
                .bytes();
    }

    /** Returns the code of a C function that does nothing. */
    static byte[] empty() {
        return compile(List.of(), Type.I32, graph -> graph.constant(Type.I32, 0));
    }

    /**
     * Puts code on a page of its own, for ever, and returns its address. It needs no flush: the kernel does that for a
     * page when it first becomes executable, and no core can have fetched from it before.
     */
    static long install(byte[] code) {
        long address = Mapping.reserve(code.length, 1).address();
        new PrivatePages(address, code.length, Access.EXECUTE).write(address, code.length, bytes -> bytes.put(code));
        return address;
    }
}
