package dev.fairway.bench.suite;

import static java.util.Objects.requireNonNull;

import dev.fairway.bench.json.JsonValue;
import dev.fairway.bench.process.SearchPath;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The programs of a folder. Each source file in it is one, unless the folder's {@value #FILE_NAME} lists it among the
 * files of a program. That file also gives settings, for all programs and for single ones.
 *
 * @param clang the clang that the folder asks for
 */
public record Suite(List<Subject> subjects, @Nullable String clang) {
    public static final String FILE_NAME = "fairway-bench.json";

    private static final List<String> SETTINGS = List.of(
            "arguments",
            "train",
            "stdin",
            "ignoreLines",
            "outputFile",
            "flags",
            "includeFolders",
            "libraries",
            "libraryFolders",
            "anyStatus");

    /** The given settings, which are the command line's, come after the folder's. */
    public static Suite read(Path folder, Settings given) {
        Path file = folder.resolve(FILE_NAME);
        Optional<JsonValue> top = Files.exists(file) ? Optional.of(JsonValue.read(file)) : Optional.empty();
        Settings common =
                top.map(value -> settings(value, folder, "cc", "programs")).orElse(Settings.NONE);
        Optional<JsonValue> programs = top.flatMap(value -> value.find("programs"));

        Map<String, List<Path>> files = new TreeMap<>();
        for (String name : programs.map(JsonValue::keys).orElse(Set.of())) {
            programs.orElseThrow().get(name).find("files").ifPresent(list -> files.put(name, listed(list, folder)));
        }
        addUnlisted(folder, files);
        if (files.isEmpty()) {
            throw new FairwayException(folder + " has no file whose name ends in " + Language.extensions());
        }
        for (String name : programs.map(JsonValue::keys).orElse(Set.of())) {
            if (!files.containsKey(name)) {
                throw programs.orElseThrow().get(name).error("has no \"files\", and no source file has its name");
            }
        }

        List<Subject> subjects = new ArrayList<>();
        files.forEach((name, sources) -> {
            Settings own = programs.flatMap(value -> value.find(name))
                    .map(value -> settings(value, folder, "files"))
                    .orElse(Settings.NONE);
            subjects.add(new Subject(
                    name, CompilationDatabase.expand(sources), common.then(own).then(given)));
        });
        return new Suite(
                subjects,
                top.flatMap(value -> value.find("cc")).map(JsonValue::string).orElse(null));
    }

    /** Returns the clang that the folder asks for, or throws if that is not installed. */
    public String requireClang() {
        String program = requireNonNull(clang);
        if (!SearchPath.has(program)) {
            throw new FairwayException("the folder's " + FILE_NAME + " asks for " + program
                    + ", which is not on PATH; install it, or name another clang with --cc");
        }
        return program;
    }

    private static List<Path> listed(JsonValue list, Path folder) {
        List<Path> files = list.list(item -> folder.resolve(item.string()).normalize());
        if (files.isEmpty()) {
            throw list.error("must name at least one file");
        }
        return files;
    }

    /** A file's program is named without the extension, unless another would then have the same name. */
    private static void addUnlisted(Path folder, Map<String, List<Path>> programs) {
        Set<Path> listed = programs.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        Map<String, List<Path>> byStem;
        try (Stream<Path> entries = Files.list(folder)) {
            byStem = entries.filter(file -> isSource(file) && !listed.contains(file.normalize()))
                    .collect(Collectors.groupingBy(Subject::stem, TreeMap::new, Collectors.toList()));
        } catch (IOException e) {
            throw new FairwayException("cannot list the folder " + folder, e);
        }
        byStem.forEach((stem, sources) -> {
            for (Path source : sources) {
                boolean isUnique = sources.size() == 1 && !programs.containsKey(stem);
                String name = isUnique ? stem : source.getFileName().toString();
                if (programs.put(name, List.of(source)) != null) {
                    throw new FairwayException("two programs in " + folder + " have the name " + name);
                }
            }
        });
    }

    private static boolean isSource(Path file) {
        String name = file.getFileName().toString();
        return !name.startsWith(".")
                && Stream.of(Language.values()).anyMatch(language -> language.isOf(name))
                && !Files.isDirectory(file);
    }

    private static Settings settings(JsonValue value, Path folder, String... otherKeys) {
        value.allowOnly(Stream.concat(SETTINGS.stream(), Stream.of(otherKeys)).toList());
        Function<JsonValue, Path> path = item -> folder.resolve(item.string());
        List<String> flags = new ArrayList<>(list(value, "flags", JsonValue::string));
        list(value, "includeFolders", path).forEach(headers -> flags.add("-I" + headers.toAbsolutePath()));
        return new Settings(
                value.find("arguments")
                        .map(words -> words.list(JsonValue::string))
                        .orElse(null),
                value.find("train").map(Suite::runs).orElse(null),
                value.find("stdin").map(path).orElse(null),
                value.find("ignoreLines").map(Suite::pattern).orElse(null),
                value.find("outputFile").map(name -> Path.of(name.string())).orElse(null),
                flags,
                list(value, "libraries", JsonValue::string),
                list(value, "libraryFolders", path),
                value.find("anyStatus").map(JsonValue::bool).orElse(false));
    }

    /** Takes the arguments of one run, or a list of such lists. */
    private static List<List<String>> runs(JsonValue train) {
        return train.list(JsonValue::isList).contains(true)
                ? train.list(run -> run.list(JsonValue::string))
                : List.of(train.list(JsonValue::string));
    }

    private static Pattern pattern(JsonValue text) {
        try {
            return Pattern.compile(text.string());
        } catch (PatternSyntaxException e) {
            throw text.error("must be a regular expression: " + e.getDescription());
        }
    }

    private static <T> List<T> list(JsonValue value, String key, Function<JsonValue, T> convert) {
        return value.find(key).map(items -> items.list(convert)).orElse(List.of());
    }
}
