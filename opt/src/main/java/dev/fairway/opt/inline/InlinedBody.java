package dev.fairway.opt.inline;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.opt.phase.Callee;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts a copy of a callee's graph in the place of one call. */
final class InlinedBody {
    private final Call call;
    private final Callee callee;
    private final Graph body;
    private final Block block;
    private final Graph graph;

    InlinedBody(CallSite site) {
        call = site.call();
        callee = site.callee();
        body = callee.definition().graph();
        block = call.block();
        graph = block.graph();
    }

    /** Inlines the call, and returns the copies of those calls of the body that nobody has weighed yet. */
    List<Call> splice() {
        Node[] arguments = new Node[call.argumentCount()];
        Arrays.setAll(arguments, this::argument);
        Block continuation = block.splitBefore(call);
        GraphCopy copy = GraphCopy.into(block, body, index -> arguments[index]);
        List<CallResult> results = new ArrayList<>();
        for (FixedNode node = call.next(); node instanceof CallResult result; node = node.next()) {
            results.add(result);
            continuation.newPhi(result.type());
        }
        for (Block original : body.blocks()) {
            if (copy.copyOf(original).terminator() instanceof Return exit) {
                Node[] values = new Node[results.size()];
                Arrays.setAll(values, i -> exit.input(results.get(i).index()));
                exit.block().jumpTo(continuation, values);
            }
        }
        for (int i = 0; i < results.size(); i++) {
            graph.replace(results.get(i), continuation.phi(i));
        }
        graph.delete(call);
        return Inline.callsOf(body).stream()
                .filter(inner -> inner.callee() == null || !callee.isFinished())
                .map(inner -> (Call) copy.copyOf(inner))
                .toList();
    }

    /** The callee may change what it gets by value, so it gets a copy in a slot. */
    private Node argument(int index) {
        Passing passing = call.prototype().parameters().get(index);
        if (passing.kind() != Passing.Kind.BY_VALUE) {
            return call.argument(index);
        }
        StackSlot slot = graph.newSlot(passing.size(), passing.alignment());
        Node length = graph.constant(Type.I64, passing.size());
        call.insertBefore(new BulkMemory(Op.COPY, slot, call.argument(index), length));
        return slot;
    }
}
