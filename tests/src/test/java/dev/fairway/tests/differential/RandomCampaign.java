package dev.fairway.tests.differential;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * The long campaign of random programs; see {@code docs/testing.md}. Seeds are checked in batches by child processes,
 * since wrong machine code can crash or hang. A program that does either is shrunk with a process for each attempt.
 */
public final class RandomCampaign {
    private static final int BATCH = 2000;
    private static final Duration BATCH_LIMIT = Duration.ofMinutes(30);
    private static final Duration PROGRAM_LIMIT = Duration.ofSeconds(30);

    private RandomCampaign() {}

    /** Takes the first seed, the count of programs and a folder for failures; or one {@code .fir} file to check. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 1) {
            Differential.check(Unit.of(Fir.read(Path.of(arguments[0]))), Processor.chosen());
            return;
        }
        long first = Long.parseLong(arguments[0]);
        long end = first + Long.parseLong(arguments[1]);
        Path folder = Files.createDirectories(Path.of(arguments[2]));
        Path progress = Files.createTempFile(folder, "progress", "");
        int failed = 0;
        for (long seed = first; seed < end; ) {
            long batchEnd = Math.min(seed + BATCH, end);
            Files.writeString(progress, Long.toString(seed));
            if (succeeds(BATCH_LIMIT, Batch.class, seed, batchEnd, progress)) {
                seed = batchEnd;
            } else {
                seed = Long.parseLong(Files.readString(progress));
                System.out.println("seed " + seed + " fails: " + shrink(seed++, folder));
                failed++;
            }
        }
        Files.delete(progress);
        System.out.println((end - first - failed) + " passed, " + failed + " failed");
        System.exit(failed == 0 ? 0 : 1);
    }

    /** Returns the file that holds the shrunk program. */
    private static Path shrink(long seed, Path folder) {
        Path file = folder.resolve("random-" + seed + ".fir");
        if (!succeeds(BATCH_LIMIT, Shrink.class, seed, file)) {
            Recipe smallest = Recipe.of(seed)
                    .shrink(recipe -> !succeeds(PROGRAM_LIMIT, RandomCampaign.class, write(recipe, file)));
            write(smallest, file);
        }
        return file;
    }

    private static Path write(Recipe recipe, Path file) {
        try {
            return Files.writeString(file, Fir.print(RandomProgram.of(recipe)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean succeeds(Duration limit, Class<?> main, Object... arguments) {
        return FairwayCommand.java(
                        "-Dfairway.verify=true",
                        "-Dfairway.root=" + Tools.root(),
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:TieredStopAtLevel=4",
                        main.getName())
                .with(arguments)
                .limit(limit)
                .runIfQuick()
                .filter(result -> result.status() == 0)
                .isPresent();
    }

    /** Checks a range of seeds, noting each in a file before it starts, and ends at the first failure. */
    static final class Batch {
        public static void main(String[] arguments) throws IOException {
            for (long seed = Long.parseLong(arguments[0]); seed < Long.parseLong(arguments[1]); seed++) {
                Files.writeString(Path.of(arguments[2]), Long.toString(seed));
                Differential.check(RandomProgram.of(Recipe.of(seed)), Processor.chosen());
            }
        }
    }

    /** Shrinks the program of a seed within one process, which is much quicker if that process survives. */
    static final class Shrink {
        public static void main(String[] arguments) {
            write(Differential.shrink(Long.parseLong(arguments[0])), Path.of(arguments[1]));
        }
    }
}
