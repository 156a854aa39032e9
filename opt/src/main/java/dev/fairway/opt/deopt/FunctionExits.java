package dev.fairway.opt.deopt;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The exits of a copy of a whole function. They call its {@link Continuation}, and then end the call as that says.
 *
 * <pre>{@code
 * if (rare) a; b;   →  if (rare) { save; continuation(buffer); return buffer[0]; } b;
 * }</pre>
 */
public final class FunctionExits extends Exits {
    private final GraphCopy copy;
    private final String continuation;
    private final @Nullable String trigger;
    private final Set<Trait> traits = EnumSet.of(Trait.COLD);
    private @Nullable StateBuffer buffer;

    /** Takes the names of the continuation, and of the trigger that counts failures if there can be any. */
    public FunctionExits(
            FrameStates states,
            FunctionDefinition original,
            GraphCopy copy,
            String continuation,
            @Nullable String trigger) {
        super(states, copy.copyOf(states.graph.start()).graph());
        this.copy = copy;
        this.continuation = continuation;
        this.trigger = trigger;
        if (original.has(Trait.NO_COLLECT)) {
            traits.add(Trait.NO_COLLECT);
        }
    }

    /**
     * Ends a block, which runs just after the phis of a loop's header, by going on in the outlined version of that
     * loop.
     */
    public void enterLoop(Loop loop, Block from) {
        save(from, states.pointOfLoop(loop.index()), false, loop.header(), copy::copyOf);
    }

    @Override
    public GraphCopy copy() {
        return copy;
    }

    @Override
    StateBuffer buffer() {
        if (buffer == null) {
            buffer = StateBuffer.inSlot(states, graph);
        }
        return buffer;
    }

    @Override
    boolean owns(Node value) {
        return true;
    }

    /**
     * To save a slot's address makes it escape. C has many slots that become values only once their callees are
     * inlined.
     */
    @Override
    boolean isCheap(Block point) {
        return graph.prototype().convention() == Convention.MANAGED
                || states.liveAt(point).stream().noneMatch(StackSlot.class::isInstance);
    }

    @Override
    void leave(Block block) {
        buffer().storeRoots(block, root -> true, copy);
        if (trigger != null) {
            storeTrigger(block, trigger);
        }
        Call call = block.append(
                new Call(Continuation.prototypeOf(graph), traits, graph.symbol(continuation), buffer().address()));
        List<TailCall> tailCalls = states.tailCalls();
        Block returning = block;
        if (!tailCalls.isEmpty()) {
            returning = graph.newBlock();
            Edge[] edges = new Edge[tailCalls.size() + 1];
            for (int i = 0; i < edges.length; i++) {
                edges[i] = new Edge(i == 0 ? returning : makeTailCall(tailCalls.get(i - 1)), 1.0 / edges.length);
            }
            long[] keys = LongStream.rangeClosed(1, tailCalls.size()).toArray();
            block.terminate(new Switch(block.append(new CallResult(call, 0)), keys, edges, Branch.Source.ESTIMATED));
        }
        List<Type> types = graph.prototype().results();
        Node[] results = new Node[types.size()];
        for (int i = 0; i < results.length; i++) {
            results[i] = buffer().load(returning, i, types.get(i));
        }
        returning.terminate(new Return(results));
    }

    private Block makeTailCall(TailCall original) {
        Block block = graph.newBlock();
        Node[] inputs = original.inputs();
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = inputs[i] instanceof SymbolAddress
                    ? copy.copyOf(inputs[i])
                    : buffer().load(block, i, inputs[i].type());
        }
        block.terminate(original.copyWith(new Block[0], inputs));
        return block;
    }
}
