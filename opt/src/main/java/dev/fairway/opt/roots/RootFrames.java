package dev.fairway.opt.roots;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootFrame;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lowers roots to a shadow stack. A function has one {@link RootFrame}, which it fills and links just before each call
 * across which it has roots, and unlinks and reads just after. So a path that makes no such call pays nothing.
 * The {@link ResidentRoots} come first in the frame. They are cleared on entry, and linked at every call that may
 * collect.
 */
public final class RootFrames {
    private final Graph graph;
    private final Folder make;
    private final Node head;

    /** The entry of each resident root. */
    private final Map<RootSlot, Integer> places = new HashMap<>();

    private RootFrames(Graph graph, Node head) {
        this.graph = graph;
        this.make = Folder.verbatim(graph);
        this.head = head;
    }

    /**
     * Replaces all that concerns roots by loads and stores. Whoever stops a trap must put back the list's head.
     *
     * @param head where the thread keeps the address of its innermost frame; a floating node, perhaps unused
     */
    public static void lower(Graph graph, Node head) {
        // A passing use keeps the address from being removed as dead.
        Node keeper = graph.start().insertAfter(new Store(head, head));
        List<Safepoint> safepoints = PromoteRoots.safepoints(graph);
        graph.delete(keeper);
        new RootFrames(graph, head).lower(safepoints);
    }

    private void lower(List<Safepoint> safepoints) {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof Intrinsic active && active.is(Op.ACTIVE_ROOTS)) {
                graph.replace(active, active.insertBefore(new Load(Type.PTR, head)));
            }
        }
        Map<Call, Safepoint> byCall = new LinkedHashMap<>();
        safepoints.forEach(safepoint -> byCall.put(safepoint.call(), safepoint));
        List<RootAccess> resident = residentAccesses(safepoints);
        resident.forEach(access -> places.putIfAbsent(access.root(), places.size()));
        for (int id = 0; !resident.isEmpty() && id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof Call call && call.mayCollect()) {
                byCall.putIfAbsent(call, new Safepoint(call, List.of()));
            }
        }
        if (!byCall.isEmpty() || !resident.isEmpty()) {
            int most = safepoints.stream()
                    .mapToInt(safepoint -> safepoint.spills().size())
                    .max()
                    .orElse(0);
            StackSlot frame = graph.newSlot(RootFrame.entry(places.size() + most), Long.BYTES);
            byCall.values().forEach(safepoint -> lower(safepoint, frame));
            resident.forEach(access -> lower(access, frame, requireNonNull(places.get(access.root()))));
            if (!resident.isEmpty()) {
                Node size = graph.constant(Type.I64, RootFrame.entry(places.size()));
                graph.start().insertAfter(new BulkMemory(Op.FILL, frame, graph.constant(Type.I8, 0), size));
            }
        }
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof RootSlot root) {
                graph.delete(root);
            }
        }
    }

    private List<RootAccess> residentAccesses(List<Safepoint> safepoints) {
        BitSet spilled = new BitSet();
        for (Safepoint safepoint : safepoints) {
            safepoint.spills().forEach(spill -> spilled.set(spill.set().root().id()));
        }
        List<RootAccess> accesses = new ArrayList<>();
        for (int id = 0; graph.contains(Op.ROOT) && id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof RootAccess access
                    && !spilled.get(access.root().id())) {
                accesses.add(access);
            }
        }
        return accesses;
    }

    private void lower(Safepoint safepoint, StackSlot frame) {
        Call call = safepoint.call();
        List<Safepoint.Spill> spills = safepoint.spills();
        Node outer = make.offset(frame, RootFrame.OUTER);
        call.insertBefore(new Store(outer, call.insertBefore(new Load(Type.PTR, head))));
        Node count = graph.constant(Type.I64, places.size() + spills.size());
        call.insertBefore(new Store(make.offset(frame, RootFrame.COUNT), count));
        call.insertBefore(new Store(head, frame));

        FixedNode after = call.continuation();
        after.insertBefore(new Store(head, after.insertBefore(new Load(Type.PTR, outer))));

        for (int i = 0; i < spills.size(); i++) {
            lower(spills.get(i).set(), frame, places.size() + i);
            lower(spills.get(i).get(), frame, places.size() + i);
        }
    }

    private void lower(RootAccess access, StackSlot frame, int entry) {
        int word = RootFrame.entry(entry);
        if (access.is(Op.ROOT_SET)) {
            access.insertBefore(new Store(make.offset(frame, word), access.word()));
            access.insertBefore(new Store(make.offset(frame, word + RootFrame.TAG), access.tag()));
            graph.delete(access);
        } else {
            Node address = make.offset(frame, access.is(Op.ROOT_GET) ? word : word + RootFrame.TAG);
            graph.replace(access, access.insertBefore(new Load(access.type(), address)));
        }
    }
}
