package dev.fairway.bench.suite;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to build and run a program. Null stands for what has not been said.
 *
 * @param flags for every C compiler
 * @param anyStatus whether an exit status other than zero is a result, and not a failure
 */
public record Settings(
        @Nullable List<String> arguments,
        @Nullable List<String> trainingArguments,
        @Nullable Path input,
        List<String> flags,
        List<String> libraries,
        List<Path> libraryFolders,
        boolean anyStatus) {
    public static final Settings NONE = new Settings(null, null, null, List.of(), List.of(), List.of(), false);

    /** Flags, libraries and their folders add up. For the rest, the other settings win. */
    public Settings then(Settings other) {
        return new Settings(
                other.arguments != null ? other.arguments : arguments,
                other.trainingArguments != null ? other.trainingArguments : trainingArguments,
                other.input != null ? other.input : input,
                join(flags, other.flags),
                join(libraries, other.libraries),
                join(libraryFolders, other.libraryFolders),
                anyStatus || other.anyStatus);
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
