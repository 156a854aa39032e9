package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.FILL;
import static dev.fairway.ir.graph.Op.OR;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * The splitting step of SROA: replaces a slot by one new slot for each piece of its {@link Partition}. Afterwards each
 * access is a load or a store of one whole piece. Pieces have no address that anyone could see, so the other side of a
 * copy never aliases them.
 */
final class SlotSplitter {
    private final Graph graph;
    private final Folder fold;
    private final StackSlot original;
    private final Partition partition;
    private final List<StackSlot> scalars;
    private final EconomicMap<Partition.Piece, StackSlot> slots = EconomicMap.create();

    private SlotSplitter(Graph graph, StackSlot original, Partition partition, List<StackSlot> scalars) {
        this.graph = graph;
        this.fold = Folder.folding(graph);
        this.original = original;
        this.partition = partition;
        this.scalars = scalars;
    }

    /** Splits a slot if that is possible and pays, and adds the new slots to a list. */
    static void split(Graph graph, StackSlot slot, List<StackSlot> scalars) {
        List<SlotAccess> accesses = SlotUses.accessesOf(slot);
        Partition partition = accesses == null ? null : Partition.of(accesses);
        if (accesses != null && partition != null) {
            new SlotSplitter(graph, slot, partition, scalars).rewrite(accesses);
        }
    }

    private void rewrite(List<SlotAccess> accesses) {
        EconomicMap<Node, SlotAccess> sources = EconomicMap.create(Equivalence.IDENTITY);
        for (SlotAccess access : accesses) {
            if (access.reads() && access.node() instanceof BulkMemory) {
                sources.put(access.node(), access);
            }
        }
        for (SlotAccess access : accesses) {
            FixedNode node = access.node();
            if (node instanceof Load load) {
                graph.replace(load, read(load, access.offset(), load.type()));
            } else if (node instanceof Store store) {
                write(store, access.offset(), store.value());
                graph.delete(store);
            } else if (!access.reads()) {
                copyIn((BulkMemory) node, access, sources.removeKey(node));
                graph.delete(node);
            }
        }
        for (SlotAccess access : sources.getValues()) {
            copyOut((BulkMemory) access.node(), access);
            graph.delete(access.node());
        }
    }

    /** Expands a fill or a copy into the slot. Its source is in the slot too, if {@code ownSource} is given. */
    private void copyIn(BulkMemory bulk, SlotAccess destination, @Nullable SlotAccess ownSource) {
        List<Partition.Piece> parts = partsOf(destination);
        List<Node> values = new ArrayList<>();
        for (Partition.Piece part : parts) {
            int distance = part.offset() - destination.offset();
            if (bulk.is(FILL)) {
                values.add(Bytes.repeat(fold, bulk.source(), part.type()));
            } else if (ownSource != null) {
                values.add(read(bulk, ownSource.offset() + distance, part.type()));
            } else {
                values.add(bulk.insertBefore(new Load(part.type(), fold.offset(bulk.source(), distance))));
            }
        }
        for (int i = 0; i < parts.size(); i++) {
            write(bulk, parts.get(i).offset(), values.get(i));
        }
    }

    private void copyOut(BulkMemory bulk, SlotAccess source) {
        for (Partition.Piece part : partsOf(source)) {
            Node address = fold.offset(bulk.destination(), part.offset() - source.offset());
            bulk.insertBefore(new Store(address, read(bulk, part.offset(), part.type())));
        }
    }

    /** Returns the pieces inside an access, and integers for what it covers of the pieces at its ends. */
    private List<Partition.Piece> partsOf(SlotAccess access) {
        List<Partition.Piece> parts = new ArrayList<>();
        for (Partition.Piece piece : partition.overlapping(access.offset(), access.end())) {
            int at = Math.max(piece.offset(), access.offset());
            int end = Math.min(piece.end(), access.end());
            while (at < end) {
                Partition.Piece part = end - at == piece.type().bytes() ? piece : Partition.widestInteger(at, end);
                parts.add(part);
                at = part.end();
            }
        }
        return parts;
    }

    private Node read(FixedNode place, int offset, Type type) {
        Type integer = type.isVector() ? type : Bytes.integerType(type.bytes());
        Node bits = graph.zero(integer);
        for (Partition.Piece piece : partition.overlapping(offset, offset + type.bytes())) {
            Node value = place.insertBefore(new Load(piece.type(), slotOf(piece)));
            if (piece.offset() == offset && piece.type() == type) {
                return value;
            }
            bits = type.isVector()
                    ? Bytes.insert(fold, bits, piece.offset() - offset, value)
                    : fold.binary(OR, bits, Bytes.extract(fold, value, offset - piece.offset(), integer));
        }
        return Bytes.reinterpret(fold, bits, type);
    }

    private void write(FixedNode place, int offset, Node value) {
        int end = offset + value.type().bytes();
        for (Partition.Piece piece : partition.overlapping(offset, end)) {
            Node content;
            if (offset <= piece.offset() && piece.end() <= end) {
                content = Bytes.extract(fold, value, piece.offset() - offset, piece.type());
            } else {
                Node old = place.insertBefore(new Load(piece.type(), slotOf(piece)));
                content = Bytes.insert(fold, old, offset - piece.offset(), value);
            }
            place.insertBefore(new Store(slotOf(piece), content));
        }
    }

    private StackSlot slotOf(Partition.Piece piece) {
        StackSlot slot = slots.get(piece);
        if (slot == null) {
            slot = graph.newSlot(piece.type().bytes(), piece.type().bytes());
            slot.setName(original.name());
            slots.put(piece, slot);
            scalars.add(slot);
        }
        return slot;
    }
}
