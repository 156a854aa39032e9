package dev.fairway.tests.torture;

import dev.fairway.tests.support.Processor;
import dev.fairway.tests.torture.TortureProgram.Outcome;
import dev.fairway.tests.torture.TortureProgram.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Runs GCC's torture programs; see {@code docs/testing.md}. */
public final class TortureCampaign {
    private TortureCampaign() {}

    /** Takes a folder for the list of outcomes, and the programs. */
    public static void main(String[] arguments) throws IOException {
        Processor target = Processor.chosen();
        Path folder = Files.createDirectories(Path.of(arguments[0])).toAbsolutePath();
        Path scratch = Files.createDirectories(folder.resolve("torture-" + target));
        Map<Verdict, List<String>> lines = new EnumMap<>(Verdict.class);
        for (String name : List.of(arguments).subList(1, arguments.length)) {
            Path source = Path.of(name);
            Outcome outcome = new TortureProgram(source, target, scratch).check();
            String line = (outcome.verdict() + " " + source.getFileName() + " " + outcome.reason()).strip();
            lines.computeIfAbsent(outcome.verdict(), verdict -> new ArrayList<>())
                    .add(line);
            if (outcome.verdict() == Verdict.FAILED) {
                System.out.println(line);
            }
        }
        Path list = Files.write(
                scratch.resolve("outcomes.txt"),
                lines.values().stream().flatMap(List::stream).toList());
        for (Verdict verdict : Verdict.values()) {
            System.out.println(lines.getOrDefault(verdict, List.of()).size() + " " + verdict);
        }
        System.out.println("each is listed in " + list);
        System.exit(lines.containsKey(Verdict.FAILED) ? 1 : 0);
    }
}
