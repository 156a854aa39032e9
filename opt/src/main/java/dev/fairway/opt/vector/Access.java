package dev.fairway.opt.vector;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.opt.value.BaseAndOffset;
import org.jspecify.annotations.Nullable;

/** A load or a store in a {@link FlatLoop}. */
final class Access {
    /** The position of a load that is done once, in front of the loop. */
    static final int HOISTED = -2;

    /** The position of a load that goes before all stores. */
    static final int FIRST = -1;

    /** A vector of iterations covers at most so many elements for each. */
    private static final int MAX_INTERLEAVING = 4;

    final MemoryAccess node;

    /** The place among the accesses of an iteration. */
    final int order;

    final Node address;

    /** The bool that tells whether an iteration makes the access. */
    final Node condition;

    /** What a store writes. */
    final @Nullable Node value;

    /** The address in the first iteration; null unless it moves by a constant {@link #stride}, which may be zero. */
    final @Nullable BaseAndOffset first;

    final long stride;

    /** The place in the vector loop. Stores at one position are done together. */
    int position;

    /** Whether lanes that fail the condition must not be touched. */
    boolean isMasked;

    Access(
            MemoryAccess node,
            int order,
            Node address,
            Node condition,
            @Nullable Node value,
            @Nullable BaseAndOffset first,
            long stride) {
        this.node = node;
        this.order = order;
        this.address = address;
        this.condition = condition;
        this.value = value;
        this.first = first;
        this.stride = stride;
        position = order;
    }

    boolean isStore() {
        return value != null;
    }

    boolean isConditional() {
        return !(condition instanceof Constant);
    }

    int size() {
        return node.accessType().bytes();
    }

    Node base() {
        return requireNonNull(first).base();
    }

    long displacement() {
        return requireNonNull(first).displacement();
    }

    Node firstAddress(Folder fold) {
        return fold.offset(base(), displacement());
    }

    /**
     * Returns how many elements lie between two iterations' own, or 0 if whole vectors are not worth reading for them.
     */
    int interleaving() {
        long elements = Math.abs(stride) / size();
        return stride % size() == 0 && elements <= MAX_INTERLEAVING ? (int) elements : 0;
    }

    /** Tells whether two accesses keep a constant distance. */
    boolean movesWith(Access other) {
        return first != null && other.first != null && base() == other.base() && stride == other.stride;
    }

    /** Tells whether two accesses are to one array, if each iteration's elements are seen as its fields. */
    boolean sharesArrayWith(Access other) {
        return movesWith(other) && size() == other.size() && (displacement() - other.displacement()) % size() == 0;
    }
}
