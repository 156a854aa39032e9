package dev.fairway.llvm.outline;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.llvm.outline.Metadata.Tuple;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns type-based alias tags into {@link AliasClass}s.
 *
 * <p>A tag is {@code (base type, access type, offset)}. The tree of scalar types becomes the tree of regions, with
 * {@code char} as {@link AliasClass#ANY}. Another root, or another compiler, may call one type by another name, and so
 * has a tree of its own. An access to a member gets a child of its scalar's region, one for each innermost struct and
 * offset: so {@code p->x} is apart from {@code p->y}, and both overlap {@code *q}. That separates only what LLVM
 * separates. Whatever has another form gets the enclosing region.
 */
public final class AliasRegions {
    private static final int MAX_DEPTH = 64;

    private final Metadata metadata;

    private final Map<List<Object>, AliasClass> children = new HashMap<>();

    private final Map<String, AliasClass> trees = new HashMap<>();

    /** Equal nodes are one node to LLVM, so regions go by name, not by the node's number. */
    public AliasRegions(Metadata metadata) {
        this.metadata = metadata;
    }

    public AliasClass of(Tuple tag) {
        if (tag.region == null) {
            tag.region = translate(tag);
        }
        return tag.region;
    }

    private AliasClass translate(Tuple tag) {
        List<Object> operands = metadata.operands(tag);
        if (operands.size() < 3
                || !(operands.get(0) instanceof Tuple base)
                || !(operands.get(1) instanceof Tuple access)
                || !(operands.get(2) instanceof Long offset)) {
            return AliasClass.ANY;
        }
        AliasClass scalar = scalarRegion(access, 0);
        if (scalar == null || scalar.parent() == null) {
            return AliasClass.ANY;
        }
        String member = memberName(base, access, offset);
        return member == null ? scalar : child(scalar, member);
    }

    /** A scalar type is {@code (name, parent, 0)}, and a root {@code (name)}. Returns null for anything else. */
    private @Nullable AliasClass scalarRegion(Tuple type, int depth) {
        List<Object> operands = metadata.operands(type);
        if (depth > MAX_DEPTH
                || operands.isEmpty()
                || operands.size() > 3
                || !(operands.get(0) instanceof String name)) {
            return null;
        }
        if (operands.size() == 1) {
            return trees.computeIfAbsent(name, root -> AliasClass.newTree((root + " " + metadata.producers()).strip()));
        }
        AliasClass parent = operands.get(1) instanceof Tuple above ? scalarRegion(above, depth + 1) : null;
        if (parent == null) {
            return null;
        }
        return parent.parent() == null && name.equals("omnipotent char") ? parent : child(parent, name);
    }

    /** Descends through structs, {@code (name, type, offset, type, offset, ...)}, to the one that holds the scalar. */
    private @Nullable String memberName(Tuple base, Tuple access, long offset) {
        Tuple struct = base;
        long rest = offset;
        for (int depth = 0; depth < MAX_DEPTH && struct != access; depth++) {
            List<Object> operands = metadata.operands(struct);
            int member = memberAt(operands, rest);
            if (member < 0
                    || !(operands.get(member) instanceof Tuple type)
                    || !(operands.get(member + 1) instanceof Long start)) {
                return null;
            }
            if (type == access) {
                return start == rest && operands.get(0) instanceof String name ? name + "+" + rest : null;
            }
            struct = type;
            rest -= start;
        }
        return null;
    }

    /** Returns where the type of the last member that starts at or before an offset is; negative if there is none. */
    private static int memberAt(List<Object> struct, long offset) {
        int low = 0;
        int high = (struct.size() - 1) / 2;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (struct.get(2 * middle + 2) instanceof Long start && start <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return 2 * low - 1;
    }

    private AliasClass child(AliasClass parent, String name) {
        return children.computeIfAbsent(List.of(parent, name), unused -> parent.newChild(name));
    }
}
