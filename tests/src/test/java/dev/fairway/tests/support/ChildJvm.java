package dev.fairway.tests.support;

import dev.fairway.cli.Main;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Starts JVMs with the class path of the tests. There are hundreds, so they share an archive of the classes that a
 * small run loads. Only classes from jars can be archived, and those jars must lead the class path.
 */
public final class ChildJvm {
    private static final String JARS = classPath(true);
    private static final String CLASS_PATH = JARS + File.pathSeparator + classPath(false);
    private static final List<String> ARCHIVE_OPTIONS = makeArchive();

    private ChildJvm() {}

    public static Command command() {
        return java().with(ARCHIVE_OPTIONS, "-cp", CLASS_PATH);
    }

    private static Command java() {
        return Tools.command(Path.of(System.getProperty("java.home"), "bin", "java"))
                .with("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
                .with("--enable-native-access=ALL-UNNAMED", "-Dsun.misc.unsafe.memory.access=allow");
    }

    private static String classPath(boolean jars) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && entry.endsWith(".jar") == jars)
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Returns no option if there is no archive, as when Fairway's classes are not in jars yet. */
    private static List<String> makeArchive() {
        try {
            Path archive = Files.createTempFile("fairway-test", ".jsa");
            archive.toFile().deleteOnExit();
            Path script = Tools.root().resolve("skiff/src/main/warm-up.skiff");
            Command.Result dump = java().with("-XX:ArchiveClassesAtExit=" + archive, "-cp", JARS)
                    .with(Main.class.getName(), "run", script, "--heap", 1)
                    .run();
            return dump.status() == 0 ? List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:cds*=off") : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
