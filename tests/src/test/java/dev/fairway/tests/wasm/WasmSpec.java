package dev.fairway.tests.wasm;

import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the specification's tests from a folder; see {@code docs/testing.md}. */
public final class WasmSpec {
    private WasmSpec() {}

    /**
     * Takes the folder, and then any names of setups or of its scripts to keep to. {@code -v} lists what is refused.
     */
    public static void main(String[] arguments) throws IOException {
        List<String> words = List.of(arguments).subList(1, arguments.length);
        List<Setup> named = Stream.of(Setup.values())
                .filter(setup -> words.contains(setup.name()))
                .toList();
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(arguments[0]))) {
            files = all.filter(file -> file.toString().endsWith(".wast"))
                    .filter(file -> words.contains(file.getFileName().toString())
                            || words.stream().noneMatch(word -> word.endsWith(".wast")))
                    .sorted()
                    .toList();
        }
        Map<Setup, Map<ScriptRun.Outcome, Integer>> totals = new EnumMap<>(Setup.class);
        boolean hasFailed = files.isEmpty();
        int unreadable = 0;
        Path scratch = Files.createTempDirectory("wasm-spec");
        for (Path file : files) {
            WastScript script = WastScript.read(file, scratch);
            unreadable += script.unreadable();
            for (Setup setup : named.isEmpty() ? List.of(Setup.values()) : named) {
                ScriptRun run = new ScriptRun(script, setup).run();
                run.counts.forEach(
                        (outcome, count) -> totals.computeIfAbsent(setup, key -> new EnumMap<>(ScriptRun.Outcome.class))
                                .merge(outcome, count, Integer::sum));
                run.failures.forEach(System.out::println);
                run.notes.stream().filter(note -> words.contains("-v")).forEach(System.out::println);
                hasFailed |= !run.failures.isEmpty();
            }
            Tools.command("rm", "-r", script.folder()).output();
        }
        Files.delete(scratch);
        totals.forEach((setup, counts) ->
                System.out.println(setup + ": " + counts.toString().toLowerCase(Locale.ROOT)));
        System.out.println(files.size() + " scripts, of which wast2json could not read " + unreadable + " commands: "
                + (hasFailed ? "FAILED" : "passed"));
        System.exit(hasFailed ? 1 : 0);
    }
}
