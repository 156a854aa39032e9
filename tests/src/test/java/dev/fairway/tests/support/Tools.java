package dev.fairway.tests.support;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Finds what tests need from outside the project. A test is skipped if that is missing, and fails if CI=true. */
public final class Tools {
    private Tools() {}

    /** Returns the program of this name on the PATH. */
    public static Path require(String program) {
        for (String folder : Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            Path candidate = Path.of(folder, program);
            if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
                return candidate.toAbsolutePath();
            }
        }
        return missing(program);
    }

    /** Returns a file that a system package installs, such as a header. */
    public static Path requireFile(String absolutePath) {
        Path file = Path.of(absolutePath);
        return Files.exists(file) ? file : missing(absolutePath);
    }

    /** Describes a run of a program: a name is looked up as by {@link #require}, and a path is taken as it is. */
    public static Command command(Object program, Object... arguments) {
        return new Command(program instanceof Path path ? path : require(program.toString())).with(arguments);
    }

    /** Returns the project's top folder. */
    public static Path root() {
        return Path.of(System.getProperty("fairway.root", ".."))
                .toAbsolutePath()
                .normalize();
    }

    private static Path missing(String what) {
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(what + " is not installed, and CI=true allows no test to be skipped");
        }
        return abort(what + " is not installed");
    }
}
