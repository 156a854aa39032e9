package dev.fairway.ir.graph;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A call that gives new memory, and that the optimiser may do in line, move or leave out. Its callee, the
 * <em>allocator</em>, takes a size, whether it may collect, and a buffer: the address of two words, the top of the used
 * memory and a limit. While the new top does not pass the limit, to allocate is to return the top and add the size to
 * it.
 */
public record Allocation(Call call) {
    public static final Signature SIGNATURE =
            Signature.of(Type.I64, Type.BOOL, Type.PTR).returns(Type.PTR);

    public static final int TOP = 0;
    public static final int LIMIT = 8;

    /** Returns those of a graph, in the order of their ids. */
    public static List<Allocation> allIn(Graph graph) {
        List<Allocation> all = new ArrayList<>(0);
        for (int id = 0; graph.contains(Op.CALL) && id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof Call call && call.has(Trait.ALLOCATES)) {
                all.add(new Allocation(call));
            }
        }
        return all;
    }

    public Node size() {
        return call.argument(0);
    }

    /** Tells whether the allocator is allowed to collect, as it is unless the optimiser has moved the allocation. */
    public boolean isAsDeclared() {
        return call.argument(1) instanceof Constant mayCollect && !mayCollect.isZero();
    }

    public Node buffer() {
        return call.argument(2);
    }

    /** Returns a new call, in no graph, that allocates the same and never collects. */
    public Call withoutCollecting() {
        Set<Trait> traits = EnumSet.of(Trait.ALLOCATES, Trait.NO_COLLECT);
        Node never = call.block().graph().bool(false);
        return FixedNode.inPlaceOf(call, new Call(call.prototype(), traits, call.target(), size(), never, buffer()));
    }
}
