package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.runtime.convention.HazardEras;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells when a program can be freed. It is <em>held</em> until it is closed and its last call has returned, and it
 * stays as long as a held one needs it, directly or through others. The caller holds a lock.
 *
 * <p>A program needs those whose names it uses. The owner of a redefinable function also needs the program with the
 * present version, and as that one needs the owner, there are cycles. It goes on needing a replaced version's program
 * until the {@link HazardEras} show that no thread can be in that.
 */
final class ProgramDependencies {
    private static final class Place {
        /** Each program that this one needs, and for how many reasons. */
        final Map<LoadedProgram, Integer> needs = new LinkedHashMap<>();

        final Set<LoadedProgram> neededBy = new LinkedHashSet<>();

        /** Its versions that have been replaced while it was held. */
        final List<Retirement> retirements = new ArrayList<>();

        boolean isHeld = true;
        boolean isDoomed;
    }

    private record Retirement(LoadedProgram owner, LoadedProgram replaced, HazardEras.Retired code) {}

    private final Map<LoadedProgram, Place> places = new LinkedHashMap<>();
    /** Those of programs that are no longer held, for which only running threads are waited for. */
    private final List<Retirement> retirements = new ArrayList<>();

    /** The programs that may have lost their last reason to stay. */
    private final ArrayDeque<LoadedProgram> suspects = new ArrayDeque<>();

    /** Adds a held program. */
    void add(LoadedProgram program, Set<LoadedProgram> needed) {
        places.put(program, new Place());
        needed.forEach(other -> need(program, other));
    }

    /** Tells whether a program has been added, and is not going. */
    boolean stays(LoadedProgram program) {
        Place place = places.get(program);
        return place != null && !place.isDoomed;
    }

    /** Notes that a function's version is now in one program, and no longer in another. */
    void replace(LoadedProgram owner, LoadedProgram before, LoadedProgram after) {
        need(owner, after);
        if (before != owner) {
            Place place = place(before);
            HazardEras.Retired code = new HazardEras.Retired(before.birth, HazardEras.advance(), before::contains);
            (place.isHeld ? place.retirements : retirements).add(new Retirement(owner, before, code));
        }
    }

    void release(LoadedProgram program) {
        place(program).isHeld = false;
        suspects.add(program);
        retirements.addAll(place(program).retirements);
        place(program).retirements.clear();
    }

    /** Returns some programs that can go together, if any can, and keeps what they need until {@link #remove}. */
    List<LoadedProgram> nextGarbage() {
        endRetirements();
        for (LoadedProgram suspect = suspects.poll(); suspect != null; suspect = suspects.poll()) {
            List<LoadedProgram> garbage = places.containsKey(suspect) ? unheldWithDependents(suspect) : List.of();
            if (!garbage.isEmpty()) {
                garbage.forEach(program -> place(program).isDoomed = true);
                return garbage;
            }
        }
        return List.of();
    }

    private void endRetirements() {
        Set<HazardEras.Retired> held =
                HazardEras.stillHeld(retirements.stream().map(Retirement::code).toList());
        for (Retirement retirement : retirements) {
            Place owner = held.contains(retirement.code) ? null : places.get(retirement.owner);
            if (owner != null && owner.needs.merge(retirement.replaced, -1, Integer::sum) == 0) {
                owner.needs.remove(retirement.replaced);
                place(retirement.replaced).neededBy.remove(retirement.owner);
                suspects.add(retirement.replaced);
            }
        }
        retirements.removeIf(retirement -> !held.contains(retirement.code) || !places.containsKey(retirement.owner));
    }

    /** Returns a program and all that need it, unless one of them has to stay or is already going. */
    private List<LoadedProgram> unheldWithDependents(LoadedProgram suspect) {
        Set<LoadedProgram> seen = new HashSet<>(List.of(suspect));
        List<LoadedProgram> found = new ArrayList<>(List.of(suspect));
        for (int i = 0; i < found.size(); i++) {
            Place place = place(found.get(i));
            if (place.isHeld || place.isDoomed) {
                return List.of();
            }
            for (LoadedProgram dependent : place.neededBy) {
                if (place(dependent).isHeld) {
                    return List.of();
                }
                if (seen.add(dependent)) {
                    found.add(dependent);
                }
            }
        }
        return found;
    }

    void remove(List<LoadedProgram> garbage) {
        for (LoadedProgram program : garbage) {
            Place place = place(program);
            place.isDoomed = false;

            place.needs.keySet().forEach(needed -> place(needed).neededBy.remove(program));
            suspects.addAll(place.needs.keySet());
        }
        garbage.forEach(places::remove);
    }

    private void need(LoadedProgram program, LoadedProgram needed) {
        place(program).needs.merge(needed, 1, Integer::sum);
        place(needed).neededBy.add(program);
    }

    private Place place(LoadedProgram program) {
        return requireNonNull(places.get(program));
    }
}
