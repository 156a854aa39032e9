package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.lir.Step.Move;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts moves that must seem to happen at once into an order. A move can go when nothing still reads its target. What is
 * left after that are disjoint cycles, which are rotated by swaps or through the scratch register.
 */
final class ParallelMove {
    private final RegisterFile registers;
    private final List<Location> targets = new ArrayList<>();

    // By the index of a location: where its new content comes from, and how many pending moves read it.
    private final @Nullable Location[] sources;
    private final int[] readers;

    ParallelMove(RegisterFile registers, Frame frame) {
        this.registers = registers;
        sources = new Location[Register.LIMIT + frame.slotCount() + 1];
        readers = new int[sources.length];
    }

    /** Returns a location's index. All leaves share the last, which nothing writes. */
    private int indexOf(Location location) {
        if (location instanceof Register register) {
            return register.index();
        }
        return location instanceof FrameSlot slot ? Register.LIMIT + slot.index() : sources.length - 1;
    }

    void add(Location to, Location from) {
        if (to != from) {
            targets.add(to);
            sources[indexOf(to)] = from;
            readers[indexOf(from)]++;
        }
    }

    boolean isEmpty() {
        return targets.isEmpty();
    }

    void flushInto(List<Step> steps) {
        for (int i = 0; i < targets.size(); i++) {
            moveChain(targets.get(i), steps);
        }
        for (int i = 0; i < targets.size(); i++) {
            if (sources[indexOf(targets.get(i))] != null) {
                rotate(targets.get(i), steps);
            }
        }
        targets.clear();
    }

    /** Fills a location if it is not needed any more; then its source, if that has become free; and so on. */
    private void moveChain(Location first, List<Step> steps) {
        for (Location to = first; sources[indexOf(to)] != null && readers[indexOf(to)] == 0; ) {
            Location from = takeSource(to);
            steps.add(new Move(to, from));
            to = from;
        }
    }

    private Location takeSource(Location to) {
        Location from = requireNonNull(sources[indexOf(to)]);
        sources[indexOf(to)] = null;
        readers[indexOf(from)]--;
        return from;
    }

    private void rotate(Location first, List<Step> steps) {
        List<Location> cycle = new ArrayList<>();
        boolean swappable = true;
        Location member = first;
        do {
            cycle.add(member);
            swappable &= member instanceof Register register && (registers.swappable() & register.mask()) != 0;
            member = takeSource(member);
        } while (member != first);
        if (!swappable) {
            cycle.add(0, registers.cycleScratch());
            cycle.add(registers.cycleScratch());
        }
        for (int i = 0; i + 1 < cycle.size(); i++) {
            Location to = cycle.get(i);
            Location from = cycle.get(i + 1);
            steps.add(swappable ? new Step.Swap((Register) to, (Register) from) : new Move(to, from));
        }
    }
}
