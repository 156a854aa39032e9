package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bundle, as in regalloc2: live segments that do not overlap, of one value or of several, which get one location.
 * Both arrays are in time order.
 */
final class LiveBundle {
    /**
     * What is tried next if no register is free. A bundle and its pieces only move down this list, so allocation ends.
     */
    enum Stage {
        /** Evict lighter bundles, or else split at loops. */
        WHOLE,
        /** Wait until the others are placed, and take what is left of the best register. */
        WAITING,
        /** What was left over: split into runs of uses. */
        LEFTOVER,
        /** A run of uses in one block: evict lighter bundles, or else wait. */
        RUN,
        /** Like {@link #WAITING}, but what is left over is spilled. */
        WAITING_RUN,
        /** Go to the stack, with a register just for each instruction that needs one. */
        SPILL,
        /** One instruction's worth: evicts anything but its like. */
        MINIMAL
    }

    /** Using a spilled value directly from memory costs less than loading it into a register first. */
    private static final double MEMORY_OPERAND_COST = 0.6;

    private static final double REMATERIALIZATION_COST = 0.4;

    /** Added to every length, so that short bundles compete by their uses rather than by accidents of length. */
    private static final int LENGTH_BIAS = 20 * InstructionIndexes.STEP;

    final LiveSegment[] segments;

    /** The operands that read or write the bundle, definitions included. */
    final Operand[] uses;

    final SpillSet spillSet;

    Stage stage = Stage.WHOLE;
    int loopSplits;

    /** The index of its register. */
    int register = Register.NONE;

    /** Whether pieces have taken its place. */
    boolean isSplit;

    /** Its register or its home, once all bundles are placed. */
    @Nullable
    Location location;

    /** What spilling the whole bundle would cost, for each call of the function. */
    double weight;

    /** The weight for each position that the bundle blocks: its claim to a register. */
    double density;

    int length;

    // Its place in the queue, kept here so that comparing two bundles touches nothing else.
    long priority;
    long tieBreak;

    /** Makes a whole bundle, which starts with the given value. */
    LiveBundle(VirtualRegister first, LiveSegment[] segments, Operand[] uses) {
        this(new SpillSet(first, segments[0].from, segments[segments.length - 1].to), segments, uses);
    }

    private LiveBundle(SpillSet spillSet, LiveSegment[] segments, Operand[] uses) {
        this.spillSet = spillSet;
        this.segments = segments;
        this.uses = uses;
        for (LiveSegment segment : segments) {
            segment.bundle = this;
            length += segment.to - segment.from;
        }
    }

    int from() {
        return segments[0].from;
    }

    int to() {
        return segments[segments.length - 1].to;
    }

    boolean isEmpty() {
        return segments.length == 0;
    }

    boolean spansBlocks(InstructionIndexes indexes) {
        return to() > indexes.end(indexes.blockAt(from()));
    }

    Location location() {
        return requireNonNull(location);
    }

    void measure(InstructionIndexes indexes) {
        weight = 0;
        for (Operand use : uses) {
            weight += cost(use, indexes);
        }
        density = stage == Stage.MINIMAL ? Double.POSITIVE_INFINITY : weight / (length + LENGTH_BIAS);
    }

    /** Returns what it costs if the bundle has no register at one of its uses. */
    double cost(Operand use, InstructionIndexes indexes) {
        double frequency = indexes.frequencyAt(use.position());
        if (spillSet.isLeaf()) {
            return use.role().defines() ? 0 : frequency * REMATERIALIZATION_COST;
        }
        return use.needsRegister() ? frequency : frequency * MEMORY_OPERAND_COST;
    }

    /** What lies in some intervals, and what does not. Either may be empty. */
    record Halves(LiveBundle inside, LiveBundle outside) {}

    /**
     * Returns two new bundles that share this one's spill set.
     *
     * @param bounds a start and an end for each interval, ascending and between instructions
     */
    Halves divide(IntList bounds, Stage insideStage, Stage outsideStage) {
        List<LiveSegment> segmentsInside = new ArrayList<>();
        List<LiveSegment> segmentsOutside = new ArrayList<>();
        int next = 0;
        for (LiveSegment segment : segments) {
            for (int from = segment.from; from < segment.to; ) {
                next = firstBoundAfter(bounds, next, from);
                int to = next < bounds.size() ? Math.min(bounds.get(next), segment.to) : segment.to;
                (next % 2 == 1 ? segmentsInside : segmentsOutside).add(new LiveSegment(segment.value, from, to));
                from = to;
            }
        }
        List<Operand> usesInside = new ArrayList<>();
        List<Operand> usesOutside = new ArrayList<>();
        next = 0;
        for (Operand use : uses) {
            next = firstBoundAfter(bounds, next, use.position());
            (next % 2 == 1 ? usesInside : usesOutside).add(use);
        }
        return new Halves(
                piece(segmentsInside, usesInside, insideStage), piece(segmentsOutside, usesOutside, outsideStage));
    }

    /** Searches ascending bounds, from an index on. An odd result means that the position is in an interval. */
    static int firstBoundAfter(IntList bounds, int start, int position) {
        int next = start;
        while (next < bounds.size() && bounds.get(next) <= position) {
            next++;
        }
        return next;
    }

    private LiveBundle piece(List<LiveSegment> itsSegments, List<Operand> itsUses, Stage itsStage) {
        return piece(
                itsSegments.toArray(new LiveSegment[itsSegments.size()]),
                itsUses.toArray(new Operand[itsUses.size()]),
                itsStage);
    }

    private LiveBundle piece(LiveSegment[] itsSegments, Operand[] itsUses, Stage itsStage) {
        LiveBundle piece = new LiveBundle(spillSet, itsSegments, itsUses);
        piece.stage = itsStage;
        piece.loopSplits = loopSplits;
        return piece;
    }

    /**
     * Hands the segments of this bundle, which lies inside the given intervals, over to a new bundle for each interval.
     */
    List<LiveBundle> byInterval(IntList bounds) {
        List<LiveBundle> pieces = new ArrayList<>(bounds.size() / 2 + 1);
        int segmentEnd = 0;
        int useEnd = 0;
        for (int i = 1; i < bounds.size(); i += 2) {
            int segmentStart = segmentEnd;
            while (segmentEnd < segments.length && segments[segmentEnd].from < bounds.get(i)) {
                segmentEnd++;
            }
            LiveSegment[] itsSegments = new LiveSegment[segmentEnd - segmentStart];
            System.arraycopy(segments, segmentStart, itsSegments, 0, itsSegments.length);
            int useStart = useEnd;
            while (useEnd < uses.length && uses[useEnd].position() < bounds.get(i)) {
                useEnd++;
            }
            Operand[] itsUses = new Operand[useEnd - useStart];
            System.arraycopy(uses, useStart, itsUses, 0, itsUses.length);
            pieces.add(piece(itsSegments, itsUses, stage));
        }
        return pieces;
    }
}
