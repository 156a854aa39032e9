package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A class of memory, declared by the front end. Regions form trees, and are compared by identity. Two of them
 * <em>overlap</em> if one contains the other, or if they are in different trees, as those of two type systems are.
 *
 * <p>The front end promises that a load reads only bytes whose last store was in an overlapping region. A store
 * promises nothing: as in C, it may give memory a new type.
 */
public final class AliasClass {
    /** The root of the tree that front ends use unless they name another. Like any root, it overlaps all regions. */
    public static final AliasClass ANY = newTree("any");

    private final String name;
    private final @Nullable AliasClass parent;
    private final AliasClass root;
    private final int depth;

    private AliasClass(String name, @Nullable AliasClass parent) {
        this.name = name;
        this.parent = parent;
        this.root = parent == null ? this : parent.root;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** Returns the root of a new tree. */
    public static AliasClass newTree(String name) {
        return new AliasClass(name, null);
    }

    /** Returns a new part of this region, disjoint from all its other parts. */
    public AliasClass newChild(String childName) {
        return new AliasClass(childName, this);
    }

    public String name() {
        return name;
    }

    /** Returns null for the root of a tree. */
    public @Nullable AliasClass parent() {
        return parent;
    }

    public boolean overlaps(AliasClass other) {
        return root != other.root
                || (depth <= other.depth ? other.ancestorAt(depth) == this : ancestorAt(other.depth) == other);
    }

    private AliasClass ancestorAt(int wantedDepth) {
        AliasClass region = this;
        while (region.depth > wantedDepth) {
            region = requireNonNull(region.parent);
        }
        return region;
    }
}
