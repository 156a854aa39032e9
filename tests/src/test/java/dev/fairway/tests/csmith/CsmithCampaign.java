package dev.fairway.tests.csmith;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Stream;

/** The long campaigns of C programs against clang; see {@code docs/testing.md}. */
public final class CsmithCampaign {
    /** Csmith does not promise that its programs end. Those that do take milliseconds, and longer under emulation. */
    private static final Duration PATIENCE = Duration.ofMillis(Processor.chosen() == Processor.host() ? 500 : 2000);

    private CsmithCampaign() {}

    /** Takes the first seed, the count of programs that must end, a folder for the failing ones, and a generator. */
    public static void main(String[] arguments) throws IOException {
        Path failures = Files.createDirectories(Path.of(arguments[2])).toAbsolutePath();
        Path scratch = Files.createTempDirectory(failures, "csmith");
        Generator generator = Generator.valueOf(arguments[3].toUpperCase(Locale.ROOT));
        int passed = 0;
        int failed = 0;
        int endless = 0;
        for (long seed = Long.parseLong(arguments[0]); passed + failed < Long.parseLong(arguments[1]); seed++) {
            String name = generator.fileName(seed);
            try {
                if (CsmithProgram.check(generator, seed, Processor.chosen(), PATIENCE, scratch)) {
                    passed++;
                } else {
                    endless++;
                }
                Files.delete(scratch.resolve(name));
            } catch (AssertionError e) {
                failed++;
                System.out.println(e.getMessage().strip());
                System.out.println(
                        "kept " + Files.move(scratch.resolve(name), failures.resolve(name), REPLACE_EXISTING));
            }
        }
        try (Stream<Path> files = Files.list(scratch)) {
            files.forEach(file -> file.toFile().delete());
        }
        Files.delete(scratch);
        System.out.println(passed + " passed, " + failed + " failed, " + endless + " skipped");
        System.exit(failed == 0 ? 0 : 1);
    }
}
