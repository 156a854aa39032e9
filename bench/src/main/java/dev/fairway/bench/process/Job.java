package dev.fairway.bench.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A process to start. One that is to be timed stops itself with SIGSTOP when it is ready, so that its start does not
 * count, and so that several can set off together.
 *
 * @param input the file for standard input; null for an empty one
 * @param stops how often it stops itself before the part that is timed; a further stop marks that part's end
 */
public record Job(List<String> words, @Nullable Path input, int stops) {
    /** {@code bin/fairway} may have set LC_ALL for the JVM. It leaves the old value here. */
    private static final String FORMER_LOCALE = "fairway.formerLocale";

    /** Describes a tool, such as a compiler. */
    public static Job tool(List<String> words) {
        return new Job(words, null, 0);
    }

    /** Describes a timed run of an executable, which sees {@code name} as its own. A shell stops in its place. */
    public static Job executable(Path file, String name, List<String> arguments, @Nullable Path input) {
        String formerLocale = System.getProperty(FORMER_LOCALE);
        String restore = formerLocale == null ? "" : formerLocale.isEmpty() ? "unset LC_ALL;" : "LC_ALL=$1;";
        List<String> words = new ArrayList<>(List.of(
                "bash",
                "-pc",
                restore + "shift; kill -STOP $$; exec -a \"$0\" \"$@\"",
                name,
                String.valueOf(formerLocale),
                file.toAbsolutePath().toString()));
        words.addAll(arguments);
        return new Job(words, input, 1);
    }
}
