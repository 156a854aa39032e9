package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.Location;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a value is over its life, once the webs are placed, if that is not one location throughout. */
final class Whereabouts {
    final Family family;

    /** The value's segments in time order. */
    final Segment[] stays;

    /** What the stores cost if the value is written to its slot each time that it leaves a register. */
    double costOfLateStores;

    /** Whether the slot is instead written once, at the definition, and so always holds the value. */
    boolean storedAtDefinition;

    private int count;

    private Whereabouts(Family family, int segmentCount) {
        this.family = family;
        stays = new Segment[segmentCount];
    }

    /** Returns, by id, the whereabouts of the values that move. For the others, it fills in their locations. */
    static @Nullable Whereabouts[] of(List<Web> webs, Location[] steady) {
        int[] segmentCounts = new int[steady.length];
        boolean[] moves = new boolean[steady.length];
        for (Web web : webs) {
            Location location = web.location();
            for (Segment segment : web.segments) {
                moves[segment.value] |= segmentCounts[segment.value]++ > 0 && steady[segment.value] != location;
                steady[segment.value] = location;
            }
        }
        @Nullable Whereabouts[] all = new Whereabouts[steady.length];
        for (Web web : webs) {
            for (Segment segment : web.segments) {
                if (moves[segment.value]) {
                    Whereabouts value = all[segment.value];
                    if (value == null) {
                        value = new Whereabouts(web.family, segmentCounts[segment.value]);
                        all[segment.value] = value;
                    }
                    value.add(segment);
                }
            }
        }
        return all;
    }

    private void add(Segment stay) {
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
        return stays[index].web.location();
    }

    /** Returns the location at a position; null if the value is not live there. */
    @Nullable
    Location at(int position) {
        int index = Segment.firstEndingAfter(stays, stays.length, position);
        return index < stays.length && stays[index].from <= position ? location(index) : null;
    }
}
