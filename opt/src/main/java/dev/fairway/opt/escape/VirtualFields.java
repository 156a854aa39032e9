package dev.fairway.opt.escape;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.ReferenceFields;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The fields of a {@link VirtualObject}. Each becomes a root, so that the collector goes on seeing the references among
 * them; the others get a tag that it ignores.
 */
final class VirtualFields {
    /** How the collector reads a word. */
    private record Reference(long firstTag, boolean isFollowedByTag) {}

    private final Graph graph;
    private final Folder make;
    private final long size;

    // By offset.
    private final SortedMap<Long, Integer> widths = new TreeMap<>();
    private final SortedSet<Long> written = new TreeSet<>();
    private final Map<Long, Reference> references = new HashMap<>();
    private final SortedMap<Long, RootSlot> roots = new TreeMap<>();

    VirtualFields(Graph graph, long size) {
        this.graph = graph;
        this.make = Folder.verbatim(graph);
        this.size = size;
    }

    /** Tells whether a use of a pointer only reads, writes or describes the memory there. */
    static boolean isAccess(Use use) {
        return use.index() == 0
                && (use.user() instanceof MemoryAccess access
                        ? access.isPlain() && !access.accessType().isVector()
                        : use.user().is(Op.REFERENCES));
    }

    /** Notes such a use. Returns false if it disagrees with an earlier one, or leaves the object. */
    boolean add(FixedNode access, long offset) {
        if (access instanceof MemoryAccess memory) {
            if (access instanceof Store) {
                written.add(offset);
            }
            return addField(offset, memory.accessType().bytes());
        }
        ReferenceFields row = ReferenceFields.of(access);
        boolean fits = row != null;
        for (long i = 0; row != null && fits && i < row.count(); i++) {
            long word = offset + i * row.stride();
            Reference reference = new Reference(row.firstReferenceTag(), row.tag() == null);
            fits = addField(word, Long.BYTES)
                    && (row.tag() != null || addField(word + Long.BYTES, Long.BYTES))
                    && references.computeIfAbsent(word, key -> reference).equals(reference);
        }
        return fits;
    }

    private boolean addField(long offset, int bytes) {
        return offset >= 0 && offset <= size - bytes && widths.computeIfAbsent(offset, key -> bytes) == bytes;
    }

    /** Tells whether no two fields overlap, and no word is both a reference and a tag. */
    boolean areApart() {
        long end = 0;
        for (Map.Entry<Long, Integer> field : widths.entrySet()) {
            if (field.getKey() < end || (isTag(field.getKey()) && references.containsKey(field.getKey()))) {
                return false;
            }
            end = field.getKey() + field.getValue();
        }
        return true;
    }

    private boolean isTag(long offset) {
        Reference before = references.get(offset - Long.BYTES);
        return before != null && before.isFollowedByTag;
    }

    /** Returns the root of a word, which its tag shares. */
    private RootSlot rootOf(long offset) {
        return roots.computeIfAbsent(isTag(offset) ? offset - Long.BYTES : offset, word -> {
            Reference reference = references.get(word);
            return graph.add(new RootSlot(Type.I64, reference == null ? 1 : reference.firstTag));
        });
    }

    /** Starts a new object, so that nothing of an earlier one stays alive. */
    void clearBefore(FixedNode place) {
        widths.keySet().forEach(this::rootOf);
        Node zero = graph.zero(Type.I64);
        roots.values().forEach(root -> place.insertBefore(RootAccess.set(root, zero, zero)));
    }

    /** Fills the object that has just been made. */
    void storeAll(FixedNode address) {
        FixedNode place = requireNonNull(address.next());
        for (long offset : written) {
            Type type = Lanes.integer(requireNonNull(widths.get(offset)) * Byte.SIZE);
            place.insertBefore(new Store(make.offset(address, offset), read(place, offset, type)));
        }
    }

    /** Replaces an access that has been {@linkplain #add noted}. */
    void replace(FixedNode access, long offset) {
        if (access instanceof Load load) {
            graph.replace(load, read(load, offset, load.type()));
            return;
        }
        if (access instanceof Store store) {
            set(store, rootOf(offset), toWord(store.value()), isTag(offset));
        } else {
            ReferenceFields row = requireNonNull(ReferenceFields.of(access));
            for (long i = 0; row.tag() != null && i < row.count(); i++) {
                set(access, rootOf(offset + i * row.stride()), row.tag(), true);
            }
        }
        graph.delete(access);
    }

    private static void set(FixedNode place, RootSlot root, Node value, boolean isTag) {
        Node kept = place.insertBefore(isTag ? RootAccess.get(root) : RootAccess.getTag(root));
        place.insertBefore(RootAccess.set(root, isTag ? kept : value, isTag ? value : kept));
    }

    private Node read(FixedNode place, long offset, Type type) {
        Node word =
                place.insertBefore(isTag(offset) ? RootAccess.getTag(rootOf(offset)) : RootAccess.get(rootOf(offset)));
        Node bits = make.resize(Op.ZEXT, Lanes.integer(type.bits()), word);
        return type.isInteger() ? bits : make.convert(Op.BITCAST, type, bits);
    }

    private Node toWord(Node value) {
        Type bits = Lanes.integer(value.type().bits());
        return make.resize(Op.ZEXT, Type.I64, value.type().isInteger() ? value : make.convert(Op.BITCAST, bits, value));
    }
}
