package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import org.jspecify.annotations.Nullable;

/**
 * When each register is taken, and by whom: by a bundle, which can be evicted, or by an instruction, which cannot.
 * Registers are given by their indices.
 */
final class InterferenceMatrix {
    // By register.
    private final PositionSet[] taken = new PositionSet[Register.LIMIT];
    private final PositionSet[] reserved = new PositionSet[Register.LIMIT];
    private final PositionSet[] segmentStarts = new PositionSet[Register.LIMIT];

    /** By position: a list of the segments that start there and have a register. */
    private final @Nullable LiveSegment[] startingAt;

    private final InstructionIndexes indexes;

    InterferenceMatrix(InstructionIndexes indexes) {
        this.indexes = indexes;
        startingAt = new LiveSegment[indexes.end()];
    }

    /** Starts to keep track of some registers, unless that has been done. Many functions need no floats. */
    void track(int[] registers) {
        if (taken[registers[0]] != null) {
            return;
        }
        long tracked = 0;
        for (int register : registers) {
            reserved[register] = new PositionSet(indexes.end());
            segmentStarts[register] = new PositionSet(indexes.end());
            tracked |= 1L << register;
        }
        for (int start = 0; start < indexes.end(); start += InstructionIndexes.STEP) {
            Instruction instruction = indexes.instructionAt(start);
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

    boolean isFreeFor(int register, LiveBundle bundle) {
        for (LiveSegment segment : bundle.segments) {
            if (taken[register].intersects(segment.from, segment.to)) {
                return false;
            }
        }
        return true;
    }

    /** Enters a bundle that has been given a register. */
    void add(LiveBundle bundle) {
        for (LiveSegment segment : bundle.segments) {
            taken[bundle.register].add(segment.from, segment.to);
            segmentStarts[bundle.register].add(segment.from);
            segment.nextAtStart = startingAt[segment.from];
            startingAt[segment.from] = segment;
        }
    }

    /** Takes a bundle's register away. */
    void remove(LiveBundle bundle) {
        for (LiveSegment segment : bundle.segments) {
            taken[bundle.register].remove(segment.from, segment.to);
            segmentStarts[bundle.register].remove(segment.from, segment.from + 1);
            unlink(segment);
        }
        bundle.register = Register.NONE;
    }

    private void unlink(LiveSegment segment) {
        LiveSegment before = requireNonNull(startingAt[segment.from]);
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
     * Returns the highest density among the bundles that keep one out of a register. Gives up, and returns the bound,
     * on meeting a reservation or a bundle that is no less dense than that.
     */
    double densestConflict(int register, LiveBundle bundle, double bound) {
        for (LiveSegment segment : bundle.segments) {
            if (reserved[register].intersects(segment.from, segment.to)) {
                return bound;
            }
        }
        double densest = 0;
        for (LiveSegment segment : bundle.segments) {
            LiveSegment other = firstOccupant(register, segment.from, segment.to);
            for (; other != null; other = firstOccupant(register, other.to, segment.to)) {
                if (other.bundle.density >= bound) {
                    return bound;
                }
                densest = other.bundle.density > densest ? other.bundle.density : densest;
            }
        }
        return densest;
    }

    /** Returns the first segment that has a register within a range. It must not be reserved there. */
    @Nullable
    LiveSegment firstOccupant(int register, int from, int to) {
        int position = taken[register].first(from, to);
        if (position == PositionSet.NONE) {
            return null;
        }
        LiveSegment occupant =
                requireNonNull(startingAt[position > from ? position : segmentStarts[register].floor(from)]);
        while (occupant.bundle.register != register) {
            occupant = requireNonNull(occupant.nextAtStart);
        }
        return occupant;
    }
}
