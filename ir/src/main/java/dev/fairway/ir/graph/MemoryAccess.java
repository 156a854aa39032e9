package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/** A load or a store of any type but bool. The address need not be aligned, unless the access is atomic. */
public abstract sealed class MemoryAccess extends FixedNode permits Load, Store {
    /** What the optimiser may do to an access. */
    public enum Mode {
        PLAIN,
        /** Happens exactly as written, in order with other volatile accesses. */
        VOLATILE,
        /** Sequentially consistent; no other access moves across it. */
        ATOMIC,
        /**
         * Of a vector load: lanes after the first may lie past the end of its object, but not of its page, and are then
         * unspecified.
         */
        SPECULATIVE,
        /** Traps as out of bounds, after exactly the earlier effects, if it touches a guard page. */
        TRAPPING
    }

    /** No page is smaller. */
    public static final int PAGE_BYTES = 4096;

    private final Mode mode;
    private AliasClass region;

    MemoryAccess(Op op, @Nullable Type type, AliasClass region, Mode mode) {
        super(op, type, NO_NODES);
        this.region = region;
        this.mode = mode;
    }

    public final Node address() {
        return input(0);
    }

    /** Returns the type that is read or written. */
    public abstract Type accessType();

    public final AliasClass region() {
        return region;
    }

    public final void setRegion(AliasClass newRegion) {
        region = newRegion;
    }

    public final Mode mode() {
        return mode;
    }

    public final boolean isTrapping() {
        return mode == Mode.TRAPPING;
    }

    public final boolean isPlain() {
        return mode == Mode.PLAIN;
    }
}
