package dev.fairway.opt.memory;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.opt.value.Bytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A <i>fact</i> of load elimination, which says what a location holds: a value, one byte over and over, what a short
 * copy has read, or at a merge, whatever it held on the way there.
 */
final class AvailableValue {
    /** Bounds the recursion that makes phis, and how many one load can cost. */
    private static final int MOST_NESTED_MERGES = 12;

    private final MemoryLocation location;
    private final Type type;
    private @Nullable Node value;
    private final @Nullable Block merge;
    private final AvailableValue[] incoming;
    private final int nestedMerges;
    private boolean reliesOnRegion;
    private boolean isStored;
    private @Nullable BulkMemory copy;

    private AvailableValue(
            MemoryLocation location,
            Type type,
            @Nullable Node value,
            @Nullable Block merge,
            AvailableValue... incoming) {
        this.location = location;
        this.type = type;
        this.value = value;
        this.merge = merge;
        this.incoming = incoming;
        int deepest = 0;
        for (AvailableValue fact : incoming) {
            deepest = Math.max(deepest, fact.nestedMerges + 1);
            reliesOnRegion |= fact.reliesOnRegion;
        }
        this.nestedMerges = deepest;
    }

    /** The value fills the location, or else is an i8 that is repeated all over it. */
    static AvailableValue of(MemoryLocation location, Node value) {
        return new AvailableValue(location, value.type(), value, null);
    }

    /** A load of the source in front of the copy need not wait for it, and may leave it unused. */
    static AvailableValue copiedBy(BulkMemory copy) {
        AvailableValue fact = new AvailableValue(MemoryLocation.destinationOf(copy), Type.I8, null, null);
        fact.copy = copy;
        return fact;
    }

    /** Joins facts that {@link #canJoin}, one for each predecessor of a block. Null if that is too much. */
    static @Nullable AvailableValue joining(Block merge, AvailableValue[] incoming) {
        AvailableValue first = incoming[0];
        boolean sameValue = first.value != null || first.copy != null;
        for (AvailableValue fact : incoming) {
            sameValue &= fact.value == first.value;
        }
        if (sameValue) {
            for (AvailableValue fact : incoming) {
                first.reliesOnRegion |= fact.reliesOnRegion;
            }
            return first;
        }
        AvailableValue joined = new AvailableValue(first.location, first.type, null, merge, incoming);
        return joined.nestedMerges <= MOST_NESTED_MERGES ? joined : null;
    }

    /** Returns the latest of some facts that {@linkplain #answers answers} for a location. */
    static @Nullable AvailableValue answering(MemoryLocation wanted, List<AvailableValue> facts) {
        for (int i = facts.size() - 1; i >= 0; i--) {
            if (facts.get(i).answers(wanted)) {
                return facts.get(i);
            }
        }
        return null;
    }

    AvailableValue markStored() {
        isStored = true;
        return this;
    }

    /** Returns the integer that one store has written here; null if the fact is of another kind. */
    @Nullable
    Node storedInteger() {
        return isStored && type.isInteger() ? value : null;
    }

    boolean isCopied() {
        return copy != null;
    }

    boolean canJoin(AvailableValue other) {
        return location.isSameAs(other.location) && type == other.type && copy == other.copy;
    }

    MemoryLocation location() {
        return location;
    }

    /**
     * Notes that a write in another alias class was taken to miss this location. In C, such a write may give memory a
     * new type, which only an access through the old one is sure not to see.
     */
    void relyOnRegion() {
        reliesOnRegion = true;
    }

    boolean answers(MemoryLocation wanted) {
        return location.covers(wanted) && (!reliesOnRegion || wanted.region() == location.region());
    }

    /** Tells whether a store would change nothing. Unlike a load, it may follow a write that gave memory a new type. */
    boolean isKeptBy(MemoryLocation target, Node stored) {
        return !reliesOnRegion && value == stored && location.isSameAs(target);
    }

    /** Returns what a load reads from a location that this fact {@linkplain #answers answers} for. */
    Node read(Folder fold, MemoryLocation wanted, Type wantedType) {
        if (copy != null) {
            return copy.insertBefore(
                    new Load(wantedType, fold.offset(copy.source(), wanted.displacement() - location.displacement())));
        }
        return location.size() > type.bytes()
                ? Bytes.repeat(fold, value(), wantedType)
                : Bytes.extract(fold, value(), (int) (wanted.displacement() - location.displacement()), wantedType);
    }

    private Node value() {
        if (value == null) {
            Phi phi = requireNonNull(merge).newPhi(type);
            value = phi;
            for (AvailableValue fact : incoming) {
                phi.addInput(fact.value());
            }
        }
        return value;
    }
}
