package dev.fairway.opt.loop;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.analysis.Recurrence;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.opt.memory.LoopMemory;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.BaseAndOffset;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loop load elimination: a load of what the iteration before has just stored takes the value from a phi instead. That
 * shortens the chain from one iteration to the next, and may let the loop be vectorised.
 *
 * <pre>{@code
 * do a[i] = a[i - 1] + b[i]; while (++i < n);   →  t = a[i - 1]; do a[i] = t = t + b[i]; while (++i < n);
 * }</pre>
 */
public final class ForwardStores implements Phase {
    /** Each load is compared with each store. */
    private static final int MAX_STORES = 8;

    @Override
    public String name() {
        return "forward-stores";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.STORE) || !graph.contains(Op.LOAD)) {
            return;
        }
        ControlFlow flow = LoopForm.establish(graph);
        Folder fold = Folder.folding(graph);
        LoopMemory memory = null;
        int nodes = graph.nodeLimit();
        for (Loop loop : UnrollBudget.simpleLoopsHottestFirst(flow)) {
            List<Store> stores = storesOf(loop);
            LoopInvariants invariants = new LoopInvariants(loop, flow);
            Edge entry = LoopForm.entryOf(loop, flow);
            Edge back = loop.header().predecessor(1 - entry.index());
            // The first iteration is sure to make the loads before its first branch, so those can be made in front of
            // it.
            for (FixedNode node = loop.header().next();
                    node != null && !stores.isEmpty();
                    node = node instanceof Jump jump && jump.edge() != back ? jump.target() : node.next()) {
                Walk load = node instanceof Load each && each.isPlain() ? Walk.of(each, invariants, fold) : null;
                Store source = load == null
                        ? null
                        : stores.stream()
                                .filter(store -> load.follows(Walk.of(store, invariants, fold)))
                                .findFirst()
                                .orElse(null);
                if (load != null && source != null && flow.dominators().dominates(source.block(), back.from())) {
                    memory = memory != null ? memory : new LoopMemory(graph, context.unit());
                    if (isOnlyWriter(source, load, stores, memory, invariants, fold)) {
                        forward(load, source, entry, fold);
                    }
                }
            }
        }
        if (graph.nodeLimit() > nodes) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    /** An access whose address moves by a constant stride. */
    private record Walk(MemoryAccess access, BaseAndOffset first, long stride) {
        static @Nullable Walk of(MemoryAccess access, LoopInvariants invariants, Folder fold) {
            Recurrence address = Recurrence.of(access.address(), invariants);
            long stride = address == null || address.narrow() != null ? 0 : address.constantStride(fold);
            return address == null || Math.abs(stride) < access.accessType().bytes()
                    ? null
                    : new Walk(access, BaseAndOffset.of(address.first(fold)), stride);
        }

        boolean movesWith(Walk other) {
            return first.base() == other.first.base() && stride == other.stride;
        }

        boolean follows(@Nullable Walk other) {
            return other != null
                    && movesWith(other)
                    && access.accessType() == other.access.accessType()
                    && first.displacement() + stride == other.first.displacement();
        }

        /** Tells whether another access, some iterations earlier, touches a byte of this one. */
        boolean meets(Walk other, int earlier) {
            long gap = other.first.displacement() - earlier * stride - first.displacement();
            return gap > -other.access.accessType().bytes()
                    && gap < access.accessType().bytes();
        }
    }

    /** Returns none if the loop writes memory in any other way. */
    private static List<Store> storesOf(Loop loop) {
        List<Store> stores = new ArrayList<>(0);
        for (Block block : loop.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Store store && store.isPlain() && stores.size() < MAX_STORES) {
                    stores.add(store);
                } else if (node.mayWriteMemory() || (node.hasVisibleEffect() && !(node instanceof Terminator))) {
                    return List.of();
                }
            }
        }
        return stores;
    }

    private static boolean isOnlyWriter(
            Store source, Walk load, List<Store> stores, LoopMemory memory, LoopInvariants invariants, Folder fold) {
        return stores.stream().allMatch(store -> {
            Walk other = Walk.of(store, invariants, fold);
            if (other != null && load.movesWith(other)) {
                return store == source || !(load.meets(other, 0) || load.meets(other, 1));
            }
            return !memory.mayMeet(load.first.base(), other != null ? other.first.base() : store.address());
        });
    }

    private static void forward(Walk load, Store source, Edge entry, Folder fold) {
        Type type = load.access.type();
        Node initial = entry.from()
                .append(new Load(
                        type,
                        fold.offset(load.first.base(), load.first.displacement()),
                        load.access.region(),
                        load.access.mode()));
        Phi carried = entry.to().newPhi(type);
        for (int i = 0; i < 2; i++) {
            carried.addInput(i == entry.index() ? initial : source.value());
        }
        fold.graph().replace(load.access, carried);
    }
}
