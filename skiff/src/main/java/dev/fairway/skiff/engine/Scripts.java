package dev.fairway.skiff.engine;

import dev.fairway.ir.SourcePosition;
import dev.fairway.opt.Profile;
import dev.fairway.skiff.heap.Heap;
import dev.fairway.skiff.layout.Mark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The loaded scripts of an engine. The collector finds those that no function value leads to. If only string literals
 * of such a script are in use, the next collection copies them into the heap, and then it can go too.
 *
 * <p>A function may be running although nothing refers to it any more. So while any script runs, all others stay, but
 * for those that root themselves. That takes time in each call, so only a script that is loaded during a run does it.
 */
final class Scripts implements Heap.Statics {
    /** Marking a script takes about as long as copying this many bytes. */
    private static final int WEIGHT = 256;

    /** The counts of freed scripts are kept until their sources add up to this many characters. */
    private static final int PROFILED_CHARACTERS = 1 << 17;

    /** Each script counts as that much longer. */
    private static final int CHARACTERS_PER_SCRIPT = 1 << 9;

    private final Globals globals;
    private final Map<Integer, LoadedScript> loaded = new LinkedHashMap<>();
    private final List<LoadedScript> garbage = new ArrayList<>();
    private final List<Profile> pastCounts = new ArrayList<>();
    private long profiledCharacters;

    /** How many calls from Java are under way. */
    int depth;

    Scripts(Globals globals) {
        this.globals = globals;
    }

    synchronized void add(LoadedScript script) {
        loaded.put(script.number, script);
    }

    @Nullable
    LoadedScript find(int number) {
        return loaded.get(number);
    }

    /** The file of a position is the number of its script, as two scripts may have one name. */
    @Nullable
    LoadedScript find(SourcePosition position) {
        return position.file().matches("[0-9]{1,9}") ? find(Integer.parseInt(position.file())) : null;
    }

    /** Says that nothing refers to a script. */
    synchronized void drop(LoadedScript script) {
        if (loaded.remove(script.number) != null) {
            garbage.add(script);
        }
    }

    @Override
    public long mark(long roomForLiterals) {
        long roots = 0;
        long room = roomForLiterals;
        for (LoadedScript script : loaded.values()) {
            if (script.reached == Mark.LITERALS_REACHED && script.literalBytes <= room) {
                room -= script.literalBytes;
                script.segment.setMark(Mark.EVACUATING);
            } else if (script.runs > 0 || (depth > 0 && !script.rootsItself && script.reached == Mark.LIVE)) {
                roots = script.segment.prependTo(roots);
            } else {
                script.segment.setMark(Mark.UNREACHED);
            }
        }
        return roots;
    }

    @Override
    public void sweep() {
        for (LoadedScript script : List.copyOf(loaded.values())) {
            script.reached = script.segment.mark();
            if (script.reached == Mark.UNREACHED || script.reached == Mark.EVACUATING) {
                drop(script);
            }
        }
    }

    @Override
    public long weight() {
        return (long) WEIGHT * loaded.size();
    }

    /** This is no part of a collection, which may happen with little stack left. */
    synchronized void freeGarbage() {
        while (!garbage.isEmpty()) {
            LoadedScript script = garbage.remove(garbage.size() - 1);
            if (profiledCharacters < PROFILED_CHARACTERS) {
                profiledCharacters +=
                        CHARACTERS_PER_SCRIPT + script.source.text().length();
                pastCounts.add(script.code.profile());
            }
            script.globals.forEach(globals::release);
            script.code.close();
        }
    }

    /** Any thread may ask, also while a script runs. So whatever changes the lists holds this object's lock. */
    synchronized Profile profile() {
        Stream<Profile> present =
                Stream.concat(loaded.values().stream(), garbage.stream()).map(script -> script.code.profile());
        return Stream.concat(pastCounts.stream(), present).reduce(Profile.empty(), Profile::merge);
    }

    /** Lets go of them all, for an engine that has been closed. */
    synchronized void clear() {
        loaded.clear();
        garbage.clear();
        pastCounts.clear();
    }
}
