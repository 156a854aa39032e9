package dev.fairway.opt.inline;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Puts a copy of a callee's graph in the place of one call. At a tail call, the body's ways out stay what they are. At
 * an ordinary call they lead to the code after it, so a tail call becomes an ordinary one, in the frame that was saved.
 */
public final class InlinedBody {
    private final Invocation call;
    private final String callee;
    private final boolean isFinished;
    private final Graph body;
    private final Block block;
    private final Graph graph;

    /** Takes whether the callee's own calls have been weighed. */
    public InlinedBody(Invocation call, FunctionDefinition callee, boolean isFinished) {
        this.call = call;
        this.callee = callee.name();
        this.isFinished = isFinished;
        body = callee.graph();
        block = call.node().block();
        graph = block.graph();
    }

    /**
     * Inlines the call, and returns the copies of those calls of the body that nobody has weighed yet.
     *
     * @param marksBlocks whether the blocks' names are to tell which function they came from
     */
    public List<Invocation> splice(boolean marksBlocks) {
        Node[] arguments = new Node[call.argumentCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = argument(i);
        }
        Block continuation = call instanceof Call ordinary ? block.splitBefore(ordinary) : null;
        if (continuation == null) {
            graph.delete(call.node());
        }
        GraphCopy copy = GraphCopy.into(block, body, arguments);

        if (continuation != null) {
            addCallerToOrigins(copy);
        }
        if (marksBlocks) {
            markBlocks(copy);
        }
        List<Invocation> unweighed = new ArrayList<>();
        for (Invocation original : Inline.callsOf(body)) {
            Invocation inner = (Invocation) copy.copyOf(original.node());
            if (continuation != null && inner instanceof TailCall tail) {
                inner = FixedNode.inPlaceOf(call.node(), tail.toCallAndReturn());
            }
            if (original.callee() == null || !isFinished) {
                unweighed.add(inner);
            }
        }
        if (continuation != null) {
            leadReturnsTo(continuation, copy);
        }
        return unweighed;
    }

    /** Neighbours mostly share an origin, and so do their copies. */
    private void addCallerToOrigins(GraphCopy copy) {
        NodeSourcePosition last = null;
        NodeSourcePosition inlined = null;
        for (Block original = body.start(); original != null; original = original.later()) {
            for (FixedNode node = original.next(); node != null; node = node.next()) {
                NodeSourcePosition origin = node.origin();
                if (origin != null) {
                    inlined = origin == last
                            ? inlined
                            : origin.inlinedAt(call.node().origin());
                    last = origin;
                    ((FixedNode) copy.copyOf(node)).setOrigin(inlined);
                } else if (node instanceof Call) {
                    ((FixedNode) copy.copyOf(node)).setOrigin(call.node().origin());
                }
            }
        }
    }

    /**
     * A block that the callee itself got by inlining keeps the name of the function in which it was written. A callee
     * with no source, such as a routine of a language's runtime, is put down to the call.
     */
    private void markBlocks(GraphCopy copy) {
        for (Block original : body.blocks()) {
            if (body.position() == null && original.position() == null) {
                copy.copyOf(original).setPosition(block.position());
            }
            String name = original.toString();
            if (original != body.start() && name.indexOf('$') < 0) {
                copy.copyOf(original).setName(callee + '$' + name);
            }
        }
    }

    private void leadReturnsTo(Block continuation, GraphCopy copy) {
        List<CallResult> results = new ArrayList<>();
        for (FixedNode node = call.node().next(); node instanceof CallResult result; node = node.next()) {
            results.add(result);
            continuation.newPhi(result.type());
        }
        BitSet main = call.has(Trait.REPORTS_EXIT) ? SaveState.mainBlocks(body) : new BitSet(0);
        for (Block original = body.start(); original != null; original = original.later()) {
            if (copy.copyOf(original).terminator() instanceof Return exit) {
                Node[] values = new Node[results.size()];
                for (int i = 0; i < values.length; i++) {
                    int index = results.get(i).index();
                    values[i] = index < exit.inputCount() ? exit.input(index) : graph.bool(!main.get(original.index()));
                }
                exit.block().jumpTo(continuation, values);
            }
        }
        for (int i = 0; i < results.size(); i++) {
            graph.replace(results.get(i), continuation.phi(i));
        }
        graph.delete(call.node());
    }

    /** The callee may change what it gets by value, so it gets a copy in a slot. */
    private Node argument(int index) {
        Passing passing = call.prototype().parameters().get(index);
        if (passing.kind() != Passing.Kind.BY_VALUE) {
            return call.argument(index);
        }
        StackSlot slot = graph.newSlot(passing.size(), passing.alignment());
        Node length = graph.constant(Type.I64, passing.size());
        call.node().insertBefore(new BulkMemory(Op.COPY, slot, call.argument(index), length));
        return slot;
    }
}
