package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Segments that do not overlap, of one value or of several, which get one location. Both lists are in time order. */
final class Web {
    /** What is tried next if no register is free. A web and its pieces only move down this list, so allocation ends. */
    enum Stage {
        /** Evict lighter webs, or else split at loops. */
        WHOLE,
        /** Wait until the others are placed, and take what is left of the best register. */
        WAITING,
        /** What was left over: split into runs of uses. */
        LEFTOVER,
        /** A run of uses in one block: evict lighter webs, or else wait. */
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

    /** Added to every length, so that short webs compete by their uses rather than by accidents of length. */
    private static final int LENGTH_BIAS = 20 * Timeline.STEP;

    final List<Segment> segments = new ArrayList<>(2);

    /** The operands that read or write the web, definitions included. */
    final List<Operand> uses = new ArrayList<>(4);

    private @Nullable Family family;
    Stage stage = Stage.WHOLE;
    int loopSplits;

    @Nullable
    Register register;

    /** What spilling the whole web would cost, for each call of the function. */
    double weight;

    /** The weight for each position that the web blocks: its claim to a register. */
    double density;

    int length;
    long priority;

    int from() {
        return segments.get(0).from();
    }

    int to() {
        return segments.get(segments.size() - 1).to();
    }

    Family family() {
        if (family == null) {
            family = new Family(this);
        }
        return family;
    }

    Location location() {
        return register != null ? register : requireNonNull(family().home);
    }

    void measure(Timeline timeline) {
        length = 0;
        for (Segment segment : segments) {
            length += segment.to() - segment.from();
        }
        weight = 0;
        for (Operand use : uses) {
            weight += cost(use, timeline);
        }
        density = stage == Stage.MINIMAL ? Double.POSITIVE_INFINITY : weight / (length + LENGTH_BIAS);
    }

    /** Returns what it costs if the web has no register at one of its uses. */
    double cost(Operand use, Timeline timeline) {
        double frequency = timeline.frequencyAt(use.position());
        if (family().isLeaf()) {
            return use.role().defines() ? 0 : frequency * REMATERIALIZATION_COST;
        }
        return use.needsRegister() ? frequency : frequency * MEMORY_OPERAND_COST;
    }

    /** Returns the index of the first segment that ends after a position. */
    int firstSegmentAfter(int position) {
        int low = 0;
        int high = segments.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (segments.get(middle).to() <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns an empty web of the same family. */
    Web newPiece(Stage pieceStage) {
        Web piece = new Web();
        piece.family = family();
        piece.stage = pieceStage;
        piece.loopSplits = loopSplits;
        return piece;
    }

    /**
     * Moves what lies in each interval into the piece for that interval, and the rest into another.
     *
     * @param bounds a start and an end for each interval, ascending and between instructions
     */
    void distribute(IntList bounds, IntFunction<Web> pieceOfInterval, Web rest) {
        int next = 0;
        for (Segment segment : segments) {
            for (int from = segment.from(); from < segment.to(); ) {
                while (next < bounds.size() && bounds.get(next) <= from) {
                    next++;
                }
                int to = next < bounds.size() ? Math.min(bounds.get(next), segment.to()) : segment.to();
                Web piece = next % 2 == 1 ? pieceOfInterval.apply(next / 2) : rest;
                piece.segments.add(new Segment(segment.value(), from, to));
                from = to;
            }
        }
        next = 0;
        for (Operand use : uses) {
            while (next < bounds.size() && bounds.get(next) <= use.position()) {
                next++;
            }
            (next % 2 == 1 ? pieceOfInterval.apply(next / 2) : rest).uses.add(use);
        }
    }
}
