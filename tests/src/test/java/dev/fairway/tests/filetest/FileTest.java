package dev.fairway.tests.filetest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/**
 * A {@code .fir} file that carries its expected results and shapes in comments; {@code docs/testing.md} lists the
 * directives. To run some files alone, give them, or their folders, to {@link #main}.
 */
public final class FileTest {
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*;\\s*([a-z][a-z-]*):(.*)");
    private static final Pattern FUNCTION_HEAD = Pattern.compile("[a-z_ ]*function (@[^(]+)\\(.*");

    private final String name;
    private final Unit unit;
    private final List<Run> runs = new ArrayList<>();
    private final List<Run> objectRuns = new ArrayList<>();

    /** The first stage runs no phase. */
    private final List<Stage> stages = new ArrayList<>(List.of(new Stage("")));

    FileTest(String name, String text) {
        this.name = name;
        this.unit = Unit.of(Fir.parse(name, text));
        List<String> lines = text.lines().toList();
        String chosenScope = null;
        for (int i = 0; i < lines.size(); i++) {
            Matcher directive = DIRECTIVE.matcher(lines.get(i));
            if (FUNCTION_HEAD.matcher(lines.get(i)).matches() || lines.get(i).startsWith("}")) {
                chosenScope = null;
            } else if (directive.matches()) {
                String place = name + ":" + (i + 1);
                String argument = directive.group(2).strip();
                switch (directive.group(1)) {
                    case "run" -> {
                        runs.add(Run.parse(place, argument, unit));
                        objectRuns.add(runs.get(runs.size() - 1));
                    }
                    case "run-in-process" -> runs.add(Run.parse(place, argument, unit));
                    case "phases" -> stages.add(new Stage(argument));
                    case "scope" -> chosenScope = argument;
                    case "check", "check-not", "check-count" ->
                        stages.get(stages.size() - 1)
                                .add(
                                        chosenScope != null ? chosenScope : functionAround(lines, i),
                                        Check.parse(place, directive.group(1), argument));
                    default -> throw new AssertionError(place + ": unknown directive '" + directive.group(1) + "'");
                }
            }
        }
        if (runs.isEmpty() && stages.stream().noneMatch(Stage::hasChecks)) {
            throw new AssertionError(name + ": has no run and no check");
        }
    }

    /** Returns the function whose body holds a line, else the next one, else the last. */
    private static String functionAround(List<String> lines, int line) {
        String function = Stage.WHOLE_FILE;
        boolean inside = false;
        for (int i = 0; i < lines.size() && !(i > line && inside); i++) {
            Matcher head = FUNCTION_HEAD.matcher(lines.get(i));
            if (head.matches()) {
                function = head.group(1);
                inside = i > line || !lines.get(i).stripTrailing().endsWith("}");
            } else if (lines.get(i).startsWith("}")) {
                inside = false;
            }
        }
        return function;
    }

    static FileTest read(Path file) throws IOException {
        return new FileTest(file.toString(), Files.readString(file));
    }

    static List<Path> filesUnder(Path path) throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(file -> file.toString().endsWith(".fir"))
                    .sorted()
                    .toList();
        }
    }

    /** Throws an {@link AssertionError} for the first expectation that is not met. */
    void verify() {
        for (Stage stage : stages) {
            Unit transformed = stage.apply(unit);
            String printed = Fir.print(transformed);
            Unit reread = Unit.of(Fir.parse(name + " as printed", printed));
            assertThat(Fir.print(reread))
                    .as("%s, %s, printed again", name, stage)
                    .isEqualTo(printed);
            stage.check(printed);
            run(Engine.interpreter(stage.toString(), UnaryOperator.identity()), transformed);
            run(Engine.interpreter(stage + ", printed and read", UnaryOperator.identity()), reread);
        }
        for (Engine engine : Engine.COMPILING) {
            run(engine, unit);
        }
    }

    /** Makes the runs on objects, at every level. */
    void verifyObjects(Processor processor) {
        if (!objectRuns.isEmpty()) {
            Engine.objects(processor).forEach(engine -> run(engine, unit, objectRuns));
        }
    }

    private void run(Engine engine, Unit program) {
        run(engine, program, runs);
    }

    private void run(Engine engine, Unit program, List<Run> chosen) {
        try (Engine.Session session = engine.load(
                program, chosen.stream().map(Run::function).distinct().toList())) {
            chosen.forEach(run -> run.verify(engine.name(), session));
        } catch (TestAbortedException missingTool) {
            throw missingTool;
        } catch (RuntimeException e) {
            throw new AssertionError(name + ": " + engine.name() + ": " + e, e);
        }
    }

    /** Runs the given files and folders on {@link Processor#chosen}, and exits with 1 if any fails. */
    public static void main(String[] paths) throws IOException {
        Processor target = Processor.chosen();
        int passed = 0;
        int failed = 0;
        for (String path : paths) {
            for (Path file : filesUnder(Path.of(path))) {
                try {
                    FileTest test = read(file);
                    if (target == Processor.host()) {
                        test.verify();
                    } else {
                        test.verifyObjects(target);
                    }
                    passed++;
                } catch (AssertionError | RuntimeException e) {
                    failed++;
                    System.out.println("FAILED " + file + "\n" + e.getMessage());
                    Throwable cause = e instanceof AssertionError ? e.getCause() : e;
                    if (cause != null && !(cause instanceof FairwayException)) {
                        cause.printStackTrace(System.out);
                    }
                }
            }
        }
        System.out.println(passed + " passed, " + failed + " failed");
        System.exit(failed == 0 && passed > 0 ? 0 : 1);
    }
}
