package dev.fairway.skiff.heap;

import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.runtime.Jit;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The slots that are roots: the globals that scripts share, and the values that Java holds on to. They lie in segments
 * that never move, each the data of a program that scripts import. The lowest free slot is taken first.
 */
public final class Slots {
    private final Jit jit;
    private final List<Segment> segments = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private final Map<Slot, WeakReference<Object>> owners = new HashMap<>();

    /** No slot below this one is free. */
    private int firstFree;

    public Slots(Jit jit) {
        this.jit = jit;
    }

    /** Returns a slot that holds nil. */
    public Slot allocate() {
        int number = taken.nextClearBit(firstFree);
        if (number == segments.size() * HeapLayout.GLOBALS_PER_SEGMENT) {
            ProgramBuilder program = new ProgramBuilder();
            program.global(
                    HeapLayout.segmentOf(number),
                    HeapLayout.variable(HeapLayout.GLOBALS_PER_SEGMENT),
                    HeapLayout.VALUE_BYTES);
            segments.add(new Segment(jit.add(program.build()).global(HeapLayout.segmentOf(number))));
        }
        taken.set(number);
        firstFree = number + 1;
        return new Slot(
                segments.get(number / HeapLayout.GLOBALS_PER_SEGMENT).memory(), HeapLayout.offsetOf(number), number);
    }

    /** Likewise, but it is freed by itself once Java has dropped an object. */
    public Slot allocateFor(Object owner) {
        Slot slot = allocate();
        owners.put(slot, new WeakReference<>(owner));
        return slot;
    }

    public void free(Slot slot) {
        owners.remove(slot);
        slot.set(Tag.NIL, 0);
        taken.clear(slot.number);
        firstFree = Math.min(firstFree, slot.number);
    }

    /** Tells whether Java's collector has a say in what is alive. */
    boolean haveOwners() {
        return !owners.isEmpty();
    }

    long bytes() {
        return (long) taken.length() * HeapLayout.VALUE_BYTES;
    }

    /** Frees the slots of dropped owners, and puts the rest in front of a list of roots. */
    long prependTo(long list) {
        owners.entrySet().stream()
                .filter(entry -> entry.getValue().refersTo(null))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::free);
        long longer = list;
        int left = taken.length();
        for (Segment segment : segments) {
            int count = Math.min(left, HeapLayout.GLOBALS_PER_SEGMENT);
            segment.memory().putLong(HeapLayout.SEGMENT_COUNT, count);
            left -= count;
            longer = segment.prependTo(longer);
        }
        return longer;
    }
}
