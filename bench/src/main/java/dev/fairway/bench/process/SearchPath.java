package dev.fairway.bench.process;

import java.util.Objects;
import java.util.stream.Stream;
import java.io.File;

/** The folders in which programs are looked for. */
public final class SearchPath {
    private SearchPath() {}

    public static boolean has(String program) {
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(folder -> program.contains("/") ? new File(program) : new File(folder, program))
                .anyMatch(file -> file.isFile() && file.canExecute());
    }
}
