package dev.fairway.bench.report;

import dev.fairway.bench.result.Baseline;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.BuildResult;
import dev.fairway.bench.result.Comparison;
import dev.fairway.bench.result.EnumNames;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.result.ProgramResult;
import dev.fairway.bench.result.Results;
import dev.fairway.bench.statistics.Estimate;
import dev.fairway.bench.statistics.Verdict;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Results for people: a table for each program, the ratios of all programs, and the changes since a baseline. */
public final class Tables {
    private static final String NONE = "-";

    /** Starting a process takes about a millisecond. */
    private static final double SHORT_SECONDS = 0.02;

    private final PrintWriter out;
    private final Method method;

    public Tables(PrintWriter out, Method method) {
        this.out = out;
        this.method = method;
    }

    public void printProgram(ProgramResult program) {
        out.println(Formats.printable(heading(program)));
        Optional<BuildResult> reference = program.reference();
        List<Figure> figures = Stream.of(Figure.values())
                .filter(figure -> program.builds().stream()
                        .anyMatch(build -> build.figures().containsKey(figure)))
                .toList();
        Grid grid = new Grid("lrrll");
        List<String> titles = new ArrayList<>(List.of("build", "time", "ratio", "95% interval", ""));
        figures.forEach(figure -> titles.add(title(figure)));
        grid.add(titles);
        for (BuildResult build : program.builds()) {
            List<String> row = new ArrayList<>(List.of(build.build().toString()));
            row.addAll(times(build, reference.orElse(build)));
            figures.forEach(figure -> row.add(cell(figure, build.figures().get(figure))));
            grid.add(row);
        }
        grid.print(out);
        printGains(program::ratio);
        printProblems(program);
        if (method != Method.JMH
                && reference
                        .filter(build -> build.time().value() < SHORT_SECONDS)
                        .isPresent()) {
            out.println("  Runs this short are much affected by the start of the process; give the program more work.");
        }
        out.println();
    }

    /** Takes what the function returned; an empty text if nothing. */
    public void printFunction(ProgramResult function, String value) {
        printProgram(function);
        if (!value.isEmpty()) {
            out.println("The first call returned " + value + ".");
        }
    }

    private String heading(ProgramResult program) {
        List<String> facts = new ArrayList<>();
        program.reference()
                .ifPresent(reference -> facts.add(reference.seconds().size()
                        + switch (method) {
                            case SIDE_BY_SIDE -> " rounds side by side, CPU time";
                            case SEQUENTIAL -> " rounds in sequence, time by the clock";
                            case JMH -> " iterations of JMH, time for one call";
                        }));
        if (program.jvmStartSeconds() != null) {
            facts.add("JVM start " + Formats.seconds(program.jvmStartSeconds()));
        }
        String call = String.join(" ", program.name(), String.join(" ", program.arguments()))
                .strip();
        return facts.isEmpty() ? call : call + "  (" + String.join("; ", facts) + ")";
    }

    private static List<String> times(BuildResult build, BuildResult reference) {
        if (!build.isOk()) {
            return List.of(NONE, NONE, NONE, EnumNames.of(build.status()).replace('-', ' '));
        }
        Estimate time = build.time();
        if (build == reference) {
            String interval = "[" + Formats.seconds(time.low()) + ", " + Formats.seconds(time.high()) + "]";
            return List.of(Formats.seconds(time.value()), "1", interval, "");
        }
        Estimate ratio = build.over(reference);
        return List.of(
                Formats.seconds(time.value()),
                Formats.ratio(ratio.value()),
                Formats.interval(ratio),
                Formats.verdict(ratio));
    }

    private static String title(Figure figure) {
        return switch (figure) {
            case COMPILE_SECONDS -> "compile";
            case HOT_BYTES -> "hot bytes";
            case COLD_BYTES -> "cold bytes";
            case TAKEN_BRANCHES -> "taken branches";
            case CYCLES -> "cycles";
            case INSTRUCTIONS -> "instructions";
            case BRANCH_MISSES -> "branch misses";
        };
    }

    private static String cell(Figure figure, @Nullable Double value) {
        if (value == null) {
            return NONE;
        }
        return switch (figure) {
            case COMPILE_SECONDS -> Formats.seconds(value);
            case HOT_BYTES, COLD_BYTES -> Formats.exact(value);
            case TAKEN_BRANCHES, CYCLES, INSTRUCTIONS, BRANCH_MISSES -> Formats.count(value);
        };
    }

    private void printGains(Function<Comparison, Optional<Estimate>> ratios) {
        Grid grid = new Grid("lrll");
        ratios.apply(Comparison.PROFILE).ifPresent(ratio -> addRatio(grid, "with the profile / without", ratio));
        ratios.apply(Comparison.LAYOUT).ifPresent(ratio -> addRatio(grid, "its layout / source order", ratio));
        grid.print(out);
    }

    private static void addRatio(Grid grid, String label, Estimate ratio) {
        grid.add(label, Formats.ratio(ratio.value()), Formats.interval(ratio), Formats.verdict(ratio));
    }

    /** Builds that failed alike share a message. */
    private void printProblems(ProgramResult program) {
        Map<String, List<Build>> byProblem = new LinkedHashMap<>();
        program.builds().stream()
                .filter(build -> !build.isOk())
                .forEach(build -> byProblem
                        .computeIfAbsent(build.problem(), problem -> new ArrayList<>())
                        .add(build.build()));
        byProblem.forEach((problem, builds) -> out.println("  " + EnumNames.list(builds) + ": "
                + problem.lines().map(Formats::printable).collect(Collectors.joining("\n    "))));
    }

    /** Prints the ratios of several programs, and their geometric means. */
    public void printSummary(Results results) {
        List<Comparison> columns = results.withReference();
        out.println("Time against " + results.builds().get(0) + "  (lower is better; = marks no difference)");
        Grid grid = new Grid("l");
        grid.add(row("program", columns, column -> column.build() + "  "));
        for (ProgramResult program : results.programs()) {
            grid.add(row(program.name(), columns, column -> marked(program.ratio(column))));
        }
        grid.add(row("geomean", columns, column -> marked(results.mean(column).map(Results.Mean::ratio))));
        grid.add(row(
                "95% interval",
                columns,
                column -> results.mean(column)
                        .map(mean -> Formats.interval(mean.ratio()))
                        .orElse("")));
        if (results.means().stream()
                .anyMatch(mean -> mean.programs() < results.programs().size())) {
            grid.add(row(
                    "programs in it",
                    columns,
                    column -> results.mean(column).map(Results.Mean::programs).orElse(0) + "  "));
        }
        grid.print(out);
        printGains(comparison -> results.mean(comparison).map(Results.Mean::ratio));
        out.println();
    }

    private static List<String> row(String label, List<Comparison> columns, Function<Comparison, String> cell) {
        return Stream.concat(Stream.of(label), columns.stream().map(cell)).toList();
    }

    private static String marked(Optional<Estimate> ratio) {
        return ratio.map(each -> Formats.ratio(each.value()) + (each.verdict() == Verdict.NO_DIFFERENCE ? " =" : "  "))
                .orElse(NONE + "  ");
    }

    /** Says which of the processor's counters no build has. */
    public void printMissingCounters(Results results) {
        List<String> missing = Stream.of(Figure.CYCLES, Figure.INSTRUCTIONS, Figure.BRANCH_MISSES)
                .filter(figure -> results.programs().stream()
                        .flatMap(program -> program.builds().stream())
                        .noneMatch(build -> build.figures().containsKey(figure)))
                .map(Tables::title)
                .toList();
        if (!missing.isEmpty()) {
            out.println("Hardware counters (" + String.join(", ", missing) + "): not available");
        }
    }

    public void printShifts(Baseline baseline, Results results) {
        out.println();
        out.println("Time against the baseline");
        Grid grid = new Grid("llrlll");
        for (ProgramResult program : results.programs()) {
            List<Baseline.Shift> shifts = baseline.shifts(program);
            if (shifts.isEmpty()) {
                grid.add(program.name(), NONE, NONE, NONE, "nothing to compare");
            }
            for (Baseline.Shift shift : shifts) {
                grid.add(
                        program.name(),
                        shift.build().toString(),
                        Formats.ratio(shift.ratio().value()),
                        Formats.interval(shift.ratio()),
                        Formats.verdict(shift.ratio()),
                        shift.anchor() == null ? "(absolute times)" : "(relative to " + shift.anchor() + ")");
            }
        }
        grid.print(out);
    }
}
