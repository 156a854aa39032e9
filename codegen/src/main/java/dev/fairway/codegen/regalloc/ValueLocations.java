package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.Location;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a value is over its life, once the bundles are placed, if that is not one location throughout. */
final class ValueLocations {
    final SpillSet spillSet;

    /** The value's segments in time order. */
    final LiveSegment[] stays;

    /** What the stores cost if the value is written to its slot each time that it leaves a register. */
    double costOfLateStores;

    /** Whether the slot is instead written once, at the definition, and so always holds the value. */
    boolean storedAtDefinition;

    private int count;

    private ValueLocations(SpillSet spillSet, int segmentCount) {
        this.spillSet = spillSet;
        stays = new LiveSegment[segmentCount];
    }

    /** Returns, by id, the locations of the values that move. For the others, it fills in their locations. */
    static @Nullable ValueLocations[] of(List<LiveBundle> bundles, Location[] steady) {
        int[] segmentCounts = new int[steady.length];
        boolean[] moves = new boolean[steady.length];
        for (LiveBundle bundle : bundles) {
            Location location = bundle.location();
            for (LiveSegment segment : bundle.segments) {
                moves[segment.value] |= segmentCounts[segment.value]++ > 0 && steady[segment.value] != location;
                steady[segment.value] = location;
            }
        }
        @Nullable ValueLocations[] all = new ValueLocations[steady.length];
        for (LiveBundle bundle : bundles) {
            for (LiveSegment segment : bundle.segments) {
                if (moves[segment.value]) {
                    ValueLocations value = all[segment.value];
                    if (value == null) {
                        value = new ValueLocations(bundle.spillSet, segmentCounts[segment.value]);
                        all[segment.value] = value;
                    }
                    value.add(segment);
                }
            }
        }
        return all;
    }

    private void add(LiveSegment stay) {
        stays[count++] = stay;
        if (count == stays.length) {
            Arrays.sort(stays, (one, other) -> one.from - other.from);
        }
    }

    int definition() {
        return stays[0].from;
    }

    /** Returns the location of one of the stays. */
    Location location(int index) {
        return stays[index].bundle.location();
    }

    /** Returns the location at a position; null if the value is not live there. */
    @Nullable
    Location at(int position) {
        int index = LiveSegment.firstEndingAfter(stays, stays.length, position);
        return index < stays.length && stays[index].from <= position ? location(index) : null;
    }
}
