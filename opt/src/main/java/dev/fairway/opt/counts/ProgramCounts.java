package dev.fairway.opt.counts;

import dev.fairway.ir.support.OutputFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The content of a profile: counts by function name and hash. Immutable. */
public final class ProgramCounts {
    /** What every public profile implements, so that the public type need not name this one. */
    public interface Holder {
        ProgramCounts counts();

        /** Returns a public profile with other counts. */
        Holder holding(ProgramCounts newCounts);
    }

    private final SortedMap<String, SortedMap<Long, FunctionCounts>> byName = new TreeMap<>();

    /** Adds up the counts that have the same name and hash. */
    public ProgramCounts(List<FunctionCounts> functions) {
        for (FunctionCounts function : functions) {
            byName.computeIfAbsent(function.name(), name -> new TreeMap<>())
                    .merge(function.hash(), function, FunctionCounts::plus);
        }
    }

    /** Returns the content of a public profile. */
    public static ProgramCounts of(Object profile) {
        if (profile instanceof Holder holder) {
            return holder.counts();
        }
        throw new IllegalArgumentException("this profile was not made by Fairway: " + profile.getClass());
    }

    public boolean isEmpty() {
        return byName.isEmpty();
    }

    /** Tells whether there are counts for any version of a function. */
    public boolean knows(String name) {
        return byName.containsKey(name);
    }

    public @Nullable FunctionCounts find(String name, long hash) {
        SortedMap<Long, FunctionCounts> versions = byName.get(name);
        return versions == null ? null : versions.get(hash);
    }

    public Collection<FunctionCounts> versionsOf(String name) {
        return byName.getOrDefault(name, Collections.emptySortedMap()).values();
    }

    /** Returns all, in the order of their names. */
    public List<FunctionCounts> functions() {
        return byName.values().stream()
                .flatMap(versions -> versions.values().stream())
                .toList();
    }

    public ProgramCounts plus(ProgramCounts other) {
        List<FunctionCounts> both = new ArrayList<>(functions());
        both.addAll(other.functions());
        return new ProgramCounts(both);
    }

    /** Replaces a file atomically. */
    public void write(Path file) {
        OutputFile.write(file, toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Returns the text of the file. */
    @Override
    public String toString() {
        return ProfilePrinter.print(this);
    }
}
