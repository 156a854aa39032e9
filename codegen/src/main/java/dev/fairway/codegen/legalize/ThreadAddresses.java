package dev.fairway.codegen.legalize;

import dev.fairway.codegen.object.LinkRules;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unary;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import java.util.Set;

/**
 * Makes the addresses of thread-local variables explicit. To the optimiser they are symbols like any other, since a
 * function stays on its thread. Here each becomes a floating node, so it is computed once, and only where it is needed.
 */
public final class ThreadAddresses {

    private ThreadAddresses() {}

    /**
     * Takes a graph with no unreachable block.
     *
     * @param namesIndices whether each symbol is the address of the {@link LinkRules#TLS_RESOLVER}'s two words, as in
     *     the JIT
     */
    public static void run(Graph graph, Unit unit, boolean namesIndices) {
        if (unit.environment().threadLocals().isEmpty()) {
            return;
        }
        for (SymbolAddress symbol : graph.symbols()) {
            if (unit.isThreadLocal(symbol.symbol()) && symbol.isUsed()) {
                // By way of a placeholder, as the new node is itself a use of the symbol.
                StackSlot placeholder = graph.newSlot(1, 1);
                graph.replaceUses(symbol, placeholder);
                graph.replace(placeholder, Folder.verbatim(graph).make(new Unary(Op.THREAD_ADDRESS, symbol)));
            }
        }
        if (namesIndices && graph.contains(Op.THREAD_ADDRESS)) {
            Prototype resolver = Prototype.ofC(List.of(Type.PTR), Type.PTR);
            Schedule.replaceByCalls(
                    graph,
                    Op.THREAD_ADDRESS,
                    node -> new Call(
                            resolver, Set.of(Trait.PURE), graph.symbol(LinkRules.TLS_RESOLVER), node.input(0)));
        }
    }
}
