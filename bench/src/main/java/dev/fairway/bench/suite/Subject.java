package dev.fairway.bench.suite;

import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** One program to measure, whose files are linked together. */
public record Subject(String name, Sources sources, Settings settings) {
    /** Names a program after its first file. */
    public static Subject of(List<Path> files, Settings settings) {
        Sources sources = CompilationDatabase.expand(files);
        return new Subject(stem(sources.files().get(0)), sources, settings);
    }

    static String stem(Path file) {
        return Objects.toString(file.getFileName(), "").replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    public List<Path> files() {
        return sources.files();
    }

    /** Tells whether another compiler can build it. */
    public boolean isAllC() {
        return files().stream().allMatch(file -> Language.C.isOf(file) || Sources.isLinkedOnly(file));
    }

    public List<String> arguments() {
        return Objects.requireNonNullElse(settings.arguments(), List.of());
    }

    /** Returns the arguments of each training run. */
    public List<List<String>> trainingRuns() {
        return Objects.requireNonNullElse(settings.trainingRuns(), List.of(arguments()));
    }
}
