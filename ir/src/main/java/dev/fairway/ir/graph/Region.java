package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A class of memory, declared by the front end. Regions form a tree under {@link #ANY}; two accesses can touch the same
 * bytes only if the region of one contains the region of the other. Regions are compared by identity.
 */
public final class Region {
    public static final Region ANY = new Region("any", null);

    private final String name;
    private final @Nullable Region parent;
    private final int depth;

    private Region(String name, @Nullable Region parent) {
        this.name = name;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** Returns a new part of this region, disjoint from all its other parts. */
    public Region newChild(String childName) {
        return new Region(childName, this);
    }

    public String name() {
        return name;
    }

    public @Nullable Region parent() {
        return parent;
    }

    public boolean overlaps(Region other) {
        return depth <= other.depth ? other.ancestorAt(depth) == this : ancestorAt(other.depth) == other;
    }

    private Region ancestorAt(int wantedDepth) {
        Region region = this;
        while (region.depth > wantedDepth) {
            region = requireNonNull(region.parent);
        }
        return region;
    }
}
