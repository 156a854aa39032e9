package dev.fairway.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.Comparison;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.result.ProgramResult;
import dev.fairway.bench.result.Results;
import dev.fairway.bench.result.Status;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsFileTest {
    /** Never to be changed: users keep such files. */
    private static final Path VERSION_1 =
            Path.of(System.getProperty("fairway.root", ".."), "bench/src/test/resources/results-version-1.json");

    @TempDir
    Path folder;

    private Results readWith(String text, String replacement) throws IOException {
        return ResultsFile.read(Files.writeString(
                folder.resolve("old.json"),
                Files.readString(VERSION_1).replaceAll("\\[\\s+", "[").replace(text, replacement)));
    }

    @Test
    void theFirstVersionKeepsItsMeaning() {
        Results results = ResultsFile.read(VERSION_1);
        ProgramResult program = results.programs().get(0);
        assertThat(results.method()).isEqualTo(Method.SIDE_BY_SIDE);
        assertThat(program.arguments()).containsExactly("30", "two words");
        assertThat(program.ratio(Comparison.PROFILE).orElseThrow().value()).isCloseTo(0.5, within(1e-9));
        assertThat(program.find(Build.FAIRWAY_PGO).orElseThrow().figures()).containsEntry(Figure.COLD_BYTES, 200.0);
        assertThat(results.programs().get(1).builds().get(2).status()).isEqualTo(Status.OUTPUT_DIFFERS);
    }

    /** Scripts read what is derived, too. */
    @Test
    void whatIsWrittenHasAllThatTheFirstVersionHad() throws IOException {
        Path file = folder.resolve("new.json");
        ResultsFile.write(ResultsFile.read(VERSION_1), file);
        assertThat(outline(file)).isEqualTo(outline(VERSION_1));
    }

    /** Leaves out the machine, and the last digits, which depend on the JDK. */
    private static String outline(Path file) throws IOException {
        JsonObject json = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        assertThat(json.remove("machine").getAsJsonObject().keySet()).contains("architecture", "processors", "java");
        return Pattern.compile("\\d+\\.\\d+")
                .matcher(json.toString())
                .replaceAll(number -> String.format(Locale.ROOT, "%.5f", Double.parseDouble(number.group())));
    }

    @Test
    void keysAndBuildsOfALaterReleaseArePassedOver() throws IOException {
        assertThat(readWith("\"method\"", "\"weather\": {}, \"method\"")).isEqualTo(ResultsFile.read(VERSION_1));
        assertThat(readWith("\"clang\"", "\"tcc\"").builds()).isEqualTo(Build.OWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1    | "version": 2 | version is not 1
            "fairway-bench" | "other"      | was not written by
            [0.25           | [0           | programs[0].builds[2].seconds must have at least two times, all above zero
            [0.25           | [0.25, 0.25  | programs[0].builds must all have the same number of rounds
            "ok"            | "fine"       | programs[0].builds[0].status must be one of ok, not-built
            """)
    void aDamagedFileIsRefused(String text, String replacement, String message) {
        assertThatThrownBy(() -> readWith(text, replacement)).hasMessageContaining(message);
    }

    @Test
    void theTablesShowRatiosVerdictsAndProblems() {
        Results results = ResultsFile.read(VERSION_1);
        StringWriter text = new StringWriter();
        Tables tables = new Tables(new PrintWriter(text), results.method());
        results.programs().forEach(tables::printProgram);
        tables.printSummary(results);
        tables.printMissingCounters(results);
        assertThat(text.toString().replaceAll(" +", " "))
                .contains("first 30 two words (3 rounds side by side, CPU time; JVM start 300 ms)")
                .contains(" fairway 500 ms 1.000 [0.", "] no difference 100 ms 1,000 0 - 2.00 G")
                .contains("] faster 100 ms 800 200 1.50 M")
                .contains(" with the profile / without 0.500 [0.500, 0.500] faster")
                .contains("sec?ond", " fairway-pgo - - - output differs", " fairway-pgo: from line 2")
                .contains(" first 1.000 = 0.500 0.600", " geomean 2.000 0.500 0.600", " programs in it 2 1 1")
                .contains("Hardware counters (instructions, branch misses): not available");
    }
}
