package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.lir.Step.Move;
import dev.fairway.ir.support.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parallel move resolution: puts moves that must seem to happen at once into an order. A move can go when nothing still
 * reads its target. What is left after that are disjoint cycles, which are rotated by swaps or through the scratch
 * register.
 */
final class ParallelMove {
    private final RegisterFile registers;
    private final IntList targets = new IntList();

    // By the index of a location: itself, where its new content comes from, how wide that is, and how many pending
    // moves read it.
    private final Location[] locations;
    private final @Nullable Location[] sources;
    private final int[] sourceIndices;
    private final int[] widths;
    private final int[] readers;

    ParallelMove(RegisterFile registers, Frame frame) {
        this.registers = registers;
        locations = new Location[Register.LIMIT + frame.slotCount() + 1];
        sources = new Location[locations.length];
        sourceIndices = new int[locations.length];
        widths = new int[locations.length];
        readers = new int[locations.length];
    }

    /** Returns a location's index. All leaves share the last, which nothing writes. */
    private int indexOf(Location location) {
        if (location instanceof FrameSlot slot) {
            return Register.LIMIT + slot.index();
        }
        return location instanceof Leaf ? sources.length - 1 : ((Register) location).index();
    }

    void add(Location to, Location from, int bytes) {
        if (to != from) {
            int target = indexOf(to);
            targets.add(target);
            locations[target] = to;
            sources[target] = from;
            widths[target] = bytes;
            sourceIndices[target] = indexOf(from);
            readers[sourceIndices[target]]++;
        }
    }

    boolean isEmpty() {
        return targets.isEmpty();
    }

    void flushInto(List<Step> steps) {
        if (!targets.isEmpty()) {
            order(steps);
        }
    }

    private void order(List<Step> steps) {
        for (int i = 0; i < targets.size(); i++) {
            moveChain(targets.get(i), steps);
        }
        for (int i = 0; i < targets.size(); i++) {
            if (sources[targets.get(i)] != null) {
                rotate(targets.get(i), steps);
            }
        }
        targets.clear();
    }

    /** Fills a location if it is not needed any more; then its source, if that has become free; and so on. */
    private void moveChain(int first, List<Step> steps) {
        for (int to = first; sources[to] != null && readers[to] == 0; to = takeSource(to)) {
            steps.add(new Move(locations[to], requireNonNull(sources[to]), widths[to]));
        }
    }

    private int takeSource(int to) {
        sources[to] = null;
        readers[sourceIndices[to]]--;
        return sourceIndices[to];
    }

    private void rotate(int first, List<Step> steps) {
        IntList cycle = new IntList();
        boolean swappable = true;
        int member = first;
        do {
            cycle.add(member);
            swappable &= member < Register.LIMIT && (registers.swappable() >>> member & 1) != 0;
            member = takeSource(member);
        } while (member != first);
        if (!swappable) {
            steps.add(new Move(registers.cycleScratch(), locations[first], widths[cycle.last()]));
        }
        for (int i = 0; i + 1 < cycle.size(); i++) {
            Location to = locations[cycle.get(i)];
            Location from = locations[cycle.get(i + 1)];
            steps.add(
                    swappable
                            ? new Step.Swap((Register) to, (Register) from)
                            : new Move(to, from, widths[cycle.get(i)]));
        }
        if (!swappable) {
            steps.add(new Move(locations[cycle.last()], registers.cycleScratch(), widths[cycle.last()]));
        }
    }
}
