package dev.fairway.codegen.regalloc;

import java.util.List;

/** When one register is taken, and by whom: by a web, which can be evicted, or by an instruction, which cannot. */
final class Occupancy {
    private final int limit;
    private final PositionSet taken;
    private final PositionSet reserved;
    private final PositionSet segmentStarts;
    private Web[] webAtSegmentStart = {};

    Occupancy(int limit) {
        this.limit = limit;
        taken = new PositionSet(limit);
        reserved = new PositionSet(limit);
        segmentStarts = new PositionSet(limit);
    }

    void reserve(int position) {
        taken.set(position, position + 1, true);
        reserved.set(position, position + 1, true);
    }

    boolean isFree(int from, int to) {
        return taken.first(from, to) == PositionSet.NONE;
    }

    boolean isReserved(int from, int to) {
        return reserved.first(from, to) != PositionSet.NONE;
    }

    boolean isFreeFor(Web web) {
        for (int i = 0; i < web.segments.size(); i++) {
            if (!isFree(web.segments.get(i).from(), web.segments.get(i).to())) {
                return false;
            }
        }
        return true;
    }

    void add(Web web) {
        if (webAtSegmentStart.length == 0) {
            webAtSegmentStart = new Web[limit];
        }
        mark(web, true);
    }

    void remove(Web web) {
        mark(web, false);
    }

    private void mark(Web web, boolean present) {
        for (Segment segment : web.segments) {
            taken.set(segment.from(), segment.to(), present);
            segmentStarts.set(segment.from(), segment.from() + 1, present);
            webAtSegmentStart[segment.from()] = web;
        }
    }

    /**
     * Lists the webs that are in the way of one, some perhaps twice. Gives up, and returns false, on meeting a
     * reservation or a web whose density is not below the bound.
     */
    boolean findConflicts(Web web, double densityBound, List<Web> conflicts) {
        conflicts.clear();
        for (Segment segment : web.segments) {
            int position = taken.first(segment.from(), segment.to());
            while (position != PositionSet.NONE) {
                if (reserved.contains(position)) {
                    return false;
                }
                Web other = webAtSegmentStart[segmentStarts.floor(position)];
                if (other.density >= densityBound) {
                    return false;
                }
                conflicts.add(other);
                position = taken.first(
                        other.segments.get(other.firstSegmentAfter(position)).to(), segment.to());
            }
        }
        return true;
    }
}
