package dev.fairway.opt.profile;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.counts.Site;
import org.jspecify.annotations.Nullable;

/**
 * Decides which outcomes of a two-way branch, and which values of an operand, are kept. A recorded profile must
 * stand for the whole run ({@link ReservoirSampler}); the first tier must be quick to compile ({@link RingSampler}).
 * Nothing is atomic: threads may lose each other's counts, but never break an invariant.
 */
interface Sampler extends Probe.Emitter {

    /** Reads the counters of loaded code, which may be running, by their offsets. A site that never ran gives null. */
    interface Decoder {
        long word(int offset);

        @Nullable
        Site branch(int offset);

        Site.@Nullable Values values(int offset);

        default Site.@Nullable Values cases(int offset) {
            return values(offset);
        }

        /** Returns the function that has an address; null if there is none. */
        @Nullable
        String functionAt(long address);
    }

    int branchBytes();

    int valueBytes();

    void noteOutcome(FixedNode before, Node data, int offset, Node outcome);

    void noteValue(FixedNode before, Node data, int offset, Node value);

    default void noteCase(FixedNode before, Node data, int offset, Node value) {
        noteValue(before, data, offset, value);
    }

    @Override
    default void emit(Probe probe, FixedNode before, Node data, int offset, Node value) {
        switch (probe) {
            case COUNT -> increment(before, data, offset);
            case OUTCOME -> noteOutcome(before, data, offset, value);
            case VALUE -> noteValue(before, data, offset, value);
            case CASE -> noteCase(before, data, offset, value);
        }
    }

    /** Adds one to a word just before a node, and returns its old value. */
    static Node increment(FixedNode before, Node data, int offset) {
        return increase(before, data, offset, before.block().graph().constant(Type.I64, 1));
    }

    static Node increase(FixedNode before, Node data, int offset, Node step) {
        Folder values = Folder.verbatim(before.block().graph());
        Node address = values.offset(data, offset);
        Node old = before.insertBefore(new Load(Type.I64, address));
        before.insertBefore(new Store(address, values.binary(Op.ADD, old, step)));
        return old;
    }
}
