package dev.fairway.bench.suite;

import dev.fairway.ir.support.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** One program to measure, whose files are linked together. */
public record Subject(String name, List<Path> files, Settings settings) {
    /** Names a program after its first file. */
    public static Subject of(List<Path> files, Settings settings) {
        return new Subject(stem(files.get(0)), files, settings);
    }

    static String stem(Path file) {
        return Objects.toString(file.getFileName(), "").replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    public boolean isAllC() {
        return files.stream().allMatch(Language.C::isOf);
    }

    public List<String> arguments() {
        return Objects.requireNonNullElse(settings.arguments(), List.of());
    }

    public List<String> trainingArguments() {
        return Objects.requireNonNullElse(settings.trainingArguments(), arguments());
    }
}
