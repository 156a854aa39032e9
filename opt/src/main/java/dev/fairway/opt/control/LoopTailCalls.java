package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a function's tail calls of itself into jumps back to its start, where a phi stands for each parameter. That
 * needs the name to mean this very body, and a frame that does not grow.
 */
public final class LoopTailCalls implements Phase {
    @Override
    public String name() {
        return "loop-tail-calls";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.TAIL_CALL)) {
            return;
        }
        FunctionDefinition function = context.function();
        List<TailCall> calls = new ArrayList<>(0);
        for (Block block : graph.blocks()) {
            if (block.terminator() instanceof TailCall call
                    && function.name().equals(call.callee())
                    && call.prototype().equals(graph.prototype())) {
                calls.add(call);
            }
        }
        if (!calls.isEmpty() && !function.isReplaceable() && !growsStack(graph)) {
            deductFromEntryCount(graph, calls);
            makeLoop(graph, calls);
        }
    }

    private static boolean growsStack(Graph graph) {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof Intrinsic node && node.is(Op.STACK_ALLOCATE)) {
                return true;
            }
        }
        return false;
    }

    /** What counted as calls are now rounds of a loop. */
    private static void deductFromEntryCount(Graph graph, List<TailCall> calls) {
        if (graph.entryCount() > 0) {
            Frequencies frequencies = ControlFlow.of(graph).frequencies();
            double share = calls.stream()
                    .mapToDouble(call -> frequencies.of(call.block()))
                    .sum();
            graph.setEntryCount(Math.max(1, Math.round(graph.entryCount() * (1 - share))));
        }
    }

    private static void makeLoop(Graph graph, List<TailCall> calls) {
        Block header = graph.start().splitBefore(requireNonNull(graph.start().next()));
        Node[] parameters = new Node[graph.prototype().parameters().size()];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = graph.parameter(i);
            graph.replaceUses(parameters[i], header.newPhi(parameters[i].type()));
        }
        graph.start().jumpTo(header, parameters);
        for (TailCall call : calls) {
            call.block().jumpTo(header, call.arguments());
        }
    }
}
