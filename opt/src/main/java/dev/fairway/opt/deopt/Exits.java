package dev.fairway.opt.deopt;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The exits of a copy of a function, or of one of its loops. Each saves the values that are live at a restart point,
 * and goes on to a block that they all share. An exit takes the copy's values as they are when it is made, so it has to
 * be made before any is replaced.
 */
public abstract sealed class Exits permits FunctionExits, OutlinedLoop {
    final FrameStates states;
    final Graph graph;

    /** By the code of their buffers. */
    private final Map<Integer, Block> exits = new HashMap<>();

    private @Nullable Block shared;

    Exits(FrameStates states, Graph graph) {
        this.states = states;
        this.graph = graph;
    }

    public final Graph graph() {
        return graph;
    }

    /** Maps the nodes of the original graph to those of this one. */
    public abstract GraphCopy copy();

    abstract StateBuffer buffer();

    /** Tells whether a live value has to be saved, or still is in its home. */
    abstract boolean owns(Node value);

    /** Tells whether to leave at a point would cost the code before it little. */
    abstract boolean isCheap(Block point);

    /** Ends the shared block. */
    abstract void leave(Block block);

    /**
     * Returns the exit for a failed speculation at a branch, an indirect call or a value profile of the original; null
     * if there can be none.
     */
    public final @Nullable Block before(FixedNode original) {
        return at(states.points.of(original.block()), true);
    }

    /** Returns the exit for when the callee of an original call has left through one of its own; null likewise. */
    public final @Nullable Block after(Call original) {
        return at(original.block().successor(0).to(), false);
    }

    /** Returns the number of the point at which {@link #before} restarts. */
    public final int pointBefore(FixedNode original) {
        return states.points.of(original.block()).index();
    }

    private @Nullable Block at(Block point, boolean hasFailed) {
        if (!states.residentRoots().isEmpty() || !states.points.canResumeAt(point) || !isCheap(point)) {
            return null;
        }
        return exits.computeIfAbsent(2 * point.index() + (hasFailed ? 1 : 0), code -> {
            Block exit = graph.newBlock();
            exit.setName("exit");
            exit.setPosition(point.position());
            save(exit, point.index(), hasFailed, point, copy()::copyOf);
            return exit;
        });
    }

    /** Ends a block by leaving with the phis of an original block, and all else that is live there. */
    final void save(Block block, int point, boolean hasFailed, Block original, UnaryOperator<Node> counterpart) {
        List<Node> values = states.liveAt(original);
        values.removeIf(value -> !owns(value));
        for (int i = 0; i < original.phiCount(); i++) {
            values.add(original.phi(i));
        }
        buffer().save(block, point, hasFailed, values, counterpart);
        if (shared == null) {
            shared = graph.newBlock();
            shared.setName("deoptimize");
            leave(shared);
        }
        block.jumpTo(shared);
    }

    /** Stores the address of the trigger that counts failures. */
    final void storeTrigger(Block block, String trigger) {
        block.append(new Store(buffer().make().offset(buffer().address(), StateBuffer.TRIGGER), graph.symbol(trigger)));
    }
}
