package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import org.jspecify.annotations.Nullable;

/**
 * When each register is taken, and by whom: by a web, which can be evicted, or by an instruction, which cannot.
 * Registers are given by their indices.
 */
final class Occupancy {
    // By register.
    private final PositionSet[] taken = new PositionSet[Register.LIMIT];
    private final PositionSet[] reserved = new PositionSet[Register.LIMIT];
    private final PositionSet[] segmentStarts = new PositionSet[Register.LIMIT];

    /** By position: a list of the segments that start there and have a register. */
    private final @Nullable Segment[] startingAt;

    private final Timeline timeline;

    Occupancy(Timeline timeline) {
        this.timeline = timeline;
        startingAt = new Segment[timeline.end()];
    }

    /** Starts to keep track of some registers, unless that has been done. Many functions need no floats. */
    void track(int[] registers) {
        if (taken[registers[0]] != null) {
            return;
        }
        long tracked = 0;
        for (int register : registers) {
            reserved[register] = new PositionSet(timeline.end());
            segmentStarts[register] = new PositionSet(timeline.end());
            tracked |= 1L << register;
        }
        for (int start = 0; start < timeline.end(); start += Timeline.STEP) {
            Instruction instruction = timeline.instructionAt(start);
            reserve(registers, instruction.fixedInputs() & tracked, start + Operand.Role.USE.point());
            reserve(registers, instruction.fixedOutputs() & tracked, start + Operand.Role.DEFINITION.point());
        }
        for (int register : registers) {
            taken[register] = new PositionSet(reserved[register]);
        }
    }

    private void reserve(int[] registers, long mask, int position) {
        for (int i = 0; mask != 0 && i < registers.length; i++) {
            if ((mask >>> registers[i] & 1) != 0) {
                reserved[registers[i]].add(position);
            }
        }
    }

    boolean isFree(int register, int from, int to) {
        return !taken[register].intersects(from, to);
    }

    boolean isReserved(int register, int from, int to) {
        return from < to && reserved[register].intersects(from, to);
    }

    boolean isFreeFor(int register, Web web) {
        for (Segment segment : web.segments) {
            if (taken[register].intersects(segment.from, segment.to)) {
                return false;
            }
        }
        return true;
    }

    /** Enters a web that has been given a register. */
    void add(Web web) {
        for (Segment segment : web.segments) {
            taken[web.register].add(segment.from, segment.to);
            segmentStarts[web.register].add(segment.from);
            segment.nextAtStart = startingAt[segment.from];
            startingAt[segment.from] = segment;
        }
    }

    /** Takes a web's register away. */
    void remove(Web web) {
        for (Segment segment : web.segments) {
            taken[web.register].remove(segment.from, segment.to);
            segmentStarts[web.register].remove(segment.from, segment.from + 1);
            unlink(segment);
        }
        web.register = Register.NONE;
    }

    private void unlink(Segment segment) {
        Segment before = requireNonNull(startingAt[segment.from]);
        if (before == segment) {
            startingAt[segment.from] = segment.nextAtStart;
            return;
        }
        while (before.nextAtStart != segment) {
            before = requireNonNull(before.nextAtStart);
        }
        before.nextAtStart = segment.nextAtStart;
    }

    /**
     * Returns the highest density among the webs that keep one out of a register. Gives up, and returns the bound, on
     * meeting a reservation or a web that is no less dense than that.
     */
    double densestConflict(int register, Web web, double bound) {
        for (Segment segment : web.segments) {
            if (reserved[register].intersects(segment.from, segment.to)) {
                return bound;
            }
        }
        double densest = 0;
        for (Segment segment : web.segments) {
            Segment other = firstOccupant(register, segment.from, segment.to);
            for (; other != null; other = firstOccupant(register, other.to, segment.to)) {
                if (other.web.density >= bound) {
                    return bound;
                }
                densest = other.web.density > densest ? other.web.density : densest;
            }
        }
        return densest;
    }

    /** Returns the first segment that has a register within a range. It must not be reserved there. */
    @Nullable
    Segment firstOccupant(int register, int from, int to) {
        int position = taken[register].first(from, to);
        if (position == PositionSet.NONE) {
            return null;
        }
        Segment occupant = requireNonNull(startingAt[position > from ? position : segmentStarts[register].floor(from)]);
        while (occupant.web.register != register) {
            occupant = requireNonNull(occupant.nextAtStart);
        }
        return occupant;
    }
}
