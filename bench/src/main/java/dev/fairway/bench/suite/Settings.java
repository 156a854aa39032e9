package dev.fairway.bench.suite;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to build and run a program. Null stands for what has not been said.
 *
 * @param trainingRuns the arguments of each
 * @param ignoredLines what lines of the output hold that are not compared
 * @param outputFile a file that each run writes, and that is compared in place of what it prints
 * @param flags for every C compiler
 * @param anyStatus whether an exit status other than zero is a result, and not a failure
 */
public record Settings(
        @Nullable List<String> arguments,
        @Nullable List<List<String>> trainingRuns,
        @Nullable Path input,
        @Nullable Pattern ignoredLines,
        @Nullable Path outputFile,
        List<String> flags,
        List<String> libraries,
        List<Path> libraryFolders,
        boolean anyStatus) {
    public static final Settings NONE =
            new Settings(null, null, null, null, null, List.of(), List.of(), List.of(), false);

    /** Flags, libraries and their folders add up. For the rest, the other settings win. */
    public Settings then(Settings other) {
        return new Settings(
                other.arguments != null ? other.arguments : arguments,
                other.trainingRuns != null ? other.trainingRuns : trainingRuns,
                other.input != null ? other.input : input,
                other.ignoredLines != null ? other.ignoredLines : ignoredLines,
                other.outputFile != null ? other.outputFile : outputFile,
                join(flags, other.flags),
                join(libraries, other.libraries),
                join(libraryFolders, other.libraryFolders),
                anyStatus || other.anyStatus);
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
