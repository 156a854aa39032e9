package dev.fairway.bench.process;

import java.io.File;
import java.util.Objects;
import java.util.stream.Stream;

/** The folders in which programs are looked for. */
public final class SearchPath {
    private SearchPath() {}

    public static boolean has(String program) {
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(folder -> program.contains("/") ? new File(program) : new File(folder, program))
                .anyMatch(file -> file.isFile() && file.canExecute());
    }
}
