package dev.fairway.opt.escape;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Allocation;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.roots.PromoteRoots;
import dev.fairway.opt.value.Canonicalize;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Bump allocation: does the usual case of each {@link Allocation} that is not cold in line, and calls the allocator
 * only when the buffer is full.
 *
 * <pre>{@code
 * p = allocate(n);   →  p = top; if (p + n > limit) p = allocate(n); else top = p + n;
 * }</pre>
 */
public final class LowerAllocations implements Phase {
    private static final double IS_FULL = 1e-4;

    /** The front end names no region for a buffer, so this one overlaps its accesses there and none of its others. */
    private static final AliasClass BUFFERS = AliasClass.ANY.newChild("allocation.buffer");

    @Override
    public String name() {
        return "lower-allocations";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.CALLS_INLINED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        for (int id = 0; graph.contains(Op.REFERENCES); id++) {
            if (graph.node(id) instanceof Intrinsic hint && hint.is(Op.REFERENCES)) {
                graph.delete(hint);
            }
        }
        List<Allocation> allocations = Allocation.allIn(graph);
        allocations.removeIf(each -> each.call().has(Trait.COLD)
                || CostModel.isCold(each.call().block(), ControlFlow.of(graph).frequencies()));
        for (int i = allocations.size() - 1; i >= 0; i--) {
            lower(allocations.get(i), Folder.verbatim(graph));
        }
        if (!allocations.isEmpty()) {
            PromoteRoots.promote(graph);
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    private static void lower(Allocation allocation, Folder make) {
        Call call = allocation.call();
        Graph graph = make.graph();
        Block head = call.block();
        Block join = head.splitBefore(call.continuation());
        Block quick = graph.newBlockAfter(head);
        Block slow = graph.newBlock();
        Node address = make.offset(allocation.buffer(), Allocation.TOP);
        Node top = call.insertBefore(new Load(Type.PTR, address, BUFFERS, MemoryAccess.Mode.PLAIN));
        Node limit = call.insertBefore(new Load(
                Type.PTR, make.offset(allocation.buffer(), Allocation.LIMIT), BUFFERS, MemoryAccess.Mode.PLAIN));
        Node end = make.binary(Op.OFFSET, top, allocation.size());
        Set<Trait> traits = EnumSet.of(Trait.COLD);
        traits.addAll(call.traits());
        Call refill = slow.append(
                FixedNode.inPlaceOf(call, new Call(call.prototype(), traits, call.target(), call.arguments())));
        Phi object = join.newPhi(Type.PTR);
        Node result = call.result(0);
        if (result != null) {
            graph.replace(result, object);
        }
        graph.delete(call);
        head.terminate(new If(make.compare(Predicate.UGT, end, limit), slow, quick, IS_FULL, Branch.Source.HINTED));
        quick.append(new Store(address, end, BUFFERS, MemoryAccess.Mode.PLAIN));
        quick.jumpTo(join, top);
        slow.jumpTo(join, slow.append(new CallResult(refill, 0)));
    }
}
