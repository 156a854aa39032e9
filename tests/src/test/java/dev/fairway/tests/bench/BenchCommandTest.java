package dev.fairway.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code fairway bench}, on programs so small that only the reports matter, and never the times. */
@Timeout(300)
class BenchCommandTest {
    private static final String QUIET = "define i32 @main() { ret i32 0 }";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** Saves the JVM that would train. */
    private String untrained() throws IOException {
        return "--profile=" + write("empty.profile", "fairway-profile 1\nend\n");
    }

    private Command.Result bench(Object... arguments) {
        return FairwayCommand.execute(Stream.concat(
                        Stream.of("bench", "--rounds=2", "--json", folder.resolve("out.json")), Stream.of(arguments))
                .toArray());
    }

    private JsonObject report() throws IOException {
        return JsonParser.parseString(Files.readString(folder.resolve("out.json")))
                .getAsJsonObject();
    }

    private static Map<String, JsonObject> byName(JsonObject parent, String key) {
        Map<String, JsonObject> named = new LinkedHashMap<>();
        for (JsonElement each : parent.getAsJsonArray(key)) {
            named.put(each.getAsJsonObject().get("name").getAsString(), each.getAsJsonObject());
        }
        return named;
    }

    private JsonElement fact(String program, String build, String key) throws IOException {
        return byName(byName(report(), "programs").get(program), "builds")
                .get(build)
                .get(key);
    }

    @Test
    void measuresSeveralCFilesAgainstOtherCompilers() throws IOException {
        Path clang = Tools.require("clang-19");
        write("lib/twice.c", "int twice(int x) { return 2 * x; }");
        Tools.command("gcc", "-shared", "-fPIC", "twice.c", "-o", "libtwice.so")
                .in(folder.resolve("lib"))
                .output();
        write("include/count.h", "int count(int), twice(int);");
        Path main = write("a $(b) 'c'.c", """
                #include <stdio.h>
                #include <stdlib.h>
                #include "count.h"
                int main(int argc, char **argv) {
                    FILE *log = fopen(argv[1], "a");
                    fprintf(log, "%s %c %d\\n", argv[2], getchar(), twice(MACRO));
                    printf("%s %d\\n", argv[0], count(1000));
                }
                """);
        Path count = write("count.c", """
                #include <stdio.h>
                volatile int limit = 5000;
                int count(int n) {
                    int sum = 0;
                    for (int i = 0; i < n; i++) {
                        if (i > limit) { puts("never"); printf("%d\\n", sum); }
                        sum += i;
                    }
                    return sum;
                }
                """);
        Path log = folder.resolve("log");
        Command.Result result = bench(
                main,
                count,
                "--cc",
                clang,
                "--vs=clang,clang-pgo,gcc",
                "-DMACRO=21",
                "-I",
                folder.resolve("include"),
                "-ltwice",
                "-L",
                folder.resolve("lib"),
                "--stdin",
                write("input", "x"),
                "--train",
                "'" + log + "' in' train'\"ing\"",
                "--",
                log,
                "--measured");

        assertThat(result.status()).as("%s", result).isZero();
        assertThat(result.err()).isEmpty();
        assertThat(Files.readAllLines(log).stream().collect(Collectors.groupingBy(line -> line, Collectors.counting())))
                .isEqualTo(Map.of("in training x 42", 2L, "--measured x 42", 12L));
        JsonObject program = byName(report(), "programs").get("a $(b) 'c'");
        Map<String, JsonObject> builds = byName(program, "builds");
        assertThat(builds.keySet())
                .containsExactly("clang", "clang-pgo", "gcc", "fairway", "fairway-pgo", "fairway-pgo-source");
        assertThat(builds.values()).allSatisfy(build -> {
            assertThat(build.get("hotBytes").getAsLong()
                            + build.get("coldBytes").getAsLong())
                    .isBetween(100L, 2000L);
            assertThat(build.get("compileSeconds").getAsDouble()).isPositive();
        });
        assertThat(program.get("jvmStartSeconds").getAsDouble()).isPositive();
        assertThat(builds.get("gcc").getAsJsonObject("ratio").get("to").getAsString())
                .isEqualTo("clang");
        assertThat(builds.get("clang-pgo").get("codeHash"))
                .isNotEqualTo(builds.get("clang").get("codeHash"));
        assertThat(builds.get("fairway-pgo").get("coldBytes").getAsLong()).isPositive();
        // In source order, each of the 1,000 iterations jumps over the rare block.
        long taken = builds.get("fairway-pgo").get("takenBranches").getAsLong();
        assertThat(taken).isBetween(100L, 1100L);
        assertThat(builds.get("fairway-pgo-source").get("takenBranches").getAsLong())
                .isGreaterThan(taken + 900);
        assertThat(result.out().contains("not available"))
                .isEqualTo(builds.get("gcc").get("cycles").isJsonNull());
    }

    @Test
    void aFoldersFailuresAreRowsAndDoNotStopTheRest() throws IOException {
        Tools.require("cc");
        write("suite/broken.ll", "define what");
        write("suite/crash.ll", "define i32 @main() { store volatile i32 0, ptr null ret i32 0 }");
        write("suite/fine.ll", QUIET);
        write("suite/hang.ll", "declare i32 @pause() define i32 @main() { %r = call i32 @pause() ret i32 0 }");
        write("suite/random.ll", """
                @format = constant [5 x i8] c"\\0A%d\\0A\\00"
                declare i32 @getpid()
                declare i32 @printf(ptr, ...)
                define i32 @main() {
                  %id = call i32 @getpid()
                  %n = call i32 (ptr, ...) @printf(ptr @format, i32 %id)
                  ret i32 0
                }
                """);
        write("suite/status.ll", "define i32 @main() { ret i32 7 }");
        write("suite/wanted.ll", "define i32 @main() { ret i32 7 }");
        write("suite/fairway-bench.json", "{\"programs\": {\"wanted\": {\"anyStatus\": true}}}");
        Command.Result result = bench(folder.resolve("suite"), untrained(), "--timeout=0.5");

        assertThat(result.status()).isEqualTo(1);
        Map<String, String> statuses = new TreeMap<>();
        for (String program : byName(report(), "programs").keySet()) {
            statuses.put(program, fact(program, "fairway-pgo", "status").getAsString());
        }
        assertThat(statuses)
                .hasToString("{broken=not-built, crash=crashed, fine=ok, hang=timed-out, random=output-differs, "
                        + "status=crashed, wanted=ok}");
        assertThat(fact("random", "fairway-pgo", "ratio").isJsonNull()).isTrue();
        assertThat(result.out())
                .contains("broken.ll:1:12: error:", "signal 11", "still running at the time limit", "exit status 7")
                .contains("other than fairway, from line 2", "other than its own first run", "geomean");
    }

    /** Sleeping takes no CPU time, and at least its own length by the clock. */
    @Test
    void theSequentialMethodGoesByTheClockAndABaselineCatchesASlowdown() throws IOException {
        Tools.require("cc");
        String sleep = "declare i32 @usleep(i32) define i32 @main() { %r = call i32 @usleep(i32 50000) ret i32 0 }";
        Path program = write("sleep.ll", sleep);
        assertThat(bench(program, untrained(), "--method=sequential").status()).isZero();
        assertThat(fact("sleep", "fairway", "time")
                        .getAsJsonObject()
                        .get("value")
                        .getAsDouble())
                .isGreaterThan(0.05);

        String old = report().toString();
        for (String seconds : List.of("1e-30", "1000")) {
            Path baseline =
                    write("old.json", old.replaceAll("\"seconds\":\\[.*?]", "\"seconds\":[X,X]".replace("X", seconds)));
            Command.Result result =
                    bench(program, untrained(), "--method=sequential", "--baseline", baseline, "--fail-above", "5%");
            boolean wasFaster = seconds.equals("1e-30");
            assertThat(result.status()).isEqualTo(wasFaster ? 1 : 0);
            assertThat(result.err().contains("more than 5% slower than the baseline: sleep"))
                    .isEqualTo(wasFaster);
            assertThat(result.out()).contains("Time against the baseline");
        }
    }

    /** Each of these runs is a JVM that compiles, which takes far more CPU time than these programs do. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tiny.skiff | print(6 * 7)
            tiny.fir   | function @main() {\\n return\\n}
            """)
    void theJvmAndItsCompilerAreNotPartOfTheRunTime(String name, String text) throws IOException {
        Command.Result result = FairwayCommand.process(
                        "bench",
                        write(name, text.replace("\\n", "\n")),
                        "--rounds=2",
                        "--json",
                        folder.resolve("out.json"))
                .run();
        assertThat(result.status()).as("%s", result).isZero();
        for (String build : List.of("fairway", "fairway-pgo", "fairway-pgo-source")) {
            assertThat(fact("tiny", build, "hotBytes").getAsLong()).isPositive();
            assertThat(fact("tiny", build, "time")
                            .getAsJsonObject()
                            .get("value")
                            .getAsDouble())
                    .isLessThan(fact("tiny", build, "compileSeconds").getAsDouble());
        }
    }

    @Test
    void timesOneFunctionUnderJmh() throws IOException {
        Path file = write("f.ll", """
                define double @mix(i8 %a, double %b, ptr %text) {
                  %letter = load i8, ptr %text
                  %sum = add i8 %a, %letter
                  %wide = sitofp i8 %sum to double
                  %result = fmul double %wide, %b
                  ret double %result
                }
                """);
        Command.Result result = bench(file, "--function=mix", "--", "-5", "0.5", "A");
        assertThat(result.out()).as("%s", result).contains("2 iterations of JMH", "returned 30.0");
        assertThat(fact("mix", "fairway", "seconds").getAsJsonArray()).hasSize(2);

        assertThat(bench(file, "--function=mix", "--", "256", "1", "A").err()).contains("'256', is not of the type i8");
        assertThat(bench(file, "--function=mix").err()).contains("takes the arguments [i8, f64, ptr]");
        assertThat(bench(file, "--function=other").err()).contains("exports no function 'other'");
    }

    @Test
    void aTerminalGetsAProgressBarAndCtrlCLeavesNothingBehind() throws Exception {
        Tools.require("cc");
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path program = write("spin.ll", "define i32 @main() { br label %loop\nloop: br label %loop }");
        Process terminal = FairwayCommand.java(
                        "-Djava.io.tmpdir=" + temporary, "dev.fairway.cli.Main", "bench", program, untrained())
                .startOnTerminal();
        try {
            assertThat(readUntil(terminal.getInputStream(), "spin: round 1")).containsPattern("\\[#+\\.+] \\d+%");
            List<ProcessHandle> runs = List.of();
            while (runs.size() < 3) {
                Thread.sleep(20);
                runs = terminal.descendants()
                        .filter(child -> child.info().command().orElse("").startsWith(temporary.toString()))
                        .toList();
            }
            terminal.getOutputStream().write(3);
            terminal.getOutputStream().flush();
            assertThat(terminal.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(new String(terminal.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .doesNotContain("signal", "error");
            assertThat(runs).noneMatch(ProcessHandle::isAlive);
            assertThat(temporary).isEmptyDirectory();
        } finally {
            terminal.descendants().forEach(ProcessHandle::destroyForcibly);
            terminal.destroyForcibly();
        }
    }

    private static String readUntil(InputStream screen, String end) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf(end) < 0) {
            int next = screen.read();
            assertThat(next).as("%s", text).isNotNegative();
            text.append((char) next);
        }
        return text.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 | --vs=tcc                         | clang-lto, clang-best, gcc; not 'tcc'
            2 | --vs=gcc                         | --vs needs a program that is all C
            2 | --rounds=1                       | --rounds must be at least 2
            2 | --timeout=NaN                    | --timeout must be above 0
            2 | --train='a                       | a quote that is not closed
            2 | --fail-above=5%                  | --fail-above needs --baseline
            2 | --baseline=x --fail-above=0.05   | a percentage such as 5%
            2 | --function=main --vs=gcc         | cannot go with --vs
            1 | --baseline=missing.json          | cannot read missing.json: no such file
            1 | --stdin=/                        | it must be a file
            1 | --json=/no/such/folder/out.json  | no such folder
            1 | missing.c                        | cannot read missing.c: no such file
            """)
    void aMistakeIsRefusedBeforeAnythingRuns(int status, String options, String message) throws IOException {
        Command.Result result = bench(Stream.concat(Stream.of(write("quiet.ll", QUIET)), Stream.of(options.split(" ")))
                .toArray());
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(message);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void runLoadsNothingOfTheBenchmarkRunner() throws IOException {
        assertThat(FairwayCommand.java("-verbose:class", "dev.fairway.cli.Main", "run", write("quiet.ll", QUIET))
                        .output())
                .contains("dev.fairway.cli.RunCommand")
                .doesNotContain("dev.fairway.bench", "org.openjdk.jmh", "com.google.gson");
    }

    @Test
    void linksAssemblyTrainsSeveralTimesAndIgnoresTimes() throws IOException {
        Path clang = Tools.require("clang-19");
        Path main = write("main.c", """
        #include <stdio.h>
        #include <unistd.h>
        extern int fromAssembly;
        int from_object(void);
        int main(int argc, char **argv) {
            fprintf(fopen(argv[1], "a"), "%s\\n", argv[2]);
            printf("took %d ms\\n%d\\n", getpid(), fromAssembly + from_object());
        }
        """);
        Path assembly =
                write("data.S", ".data\n.globl fromAssembly\nfromAssembly: .long VALUE\n.section .note.GNU-stack\n");
        write("object.c", "int from_object(void) { return 1; }");
        Tools.command(clang, "-c", "object.c").in(folder).output();
        Path log = folder.resolve("log");

        Command.Result result = bench(
                main,
                assembly,
                folder.resolve("object.o"),
                "--cc",
                clang,
                "-DVALUE=4",
                "-pthread",
                "--cpu=native",
                "--vs=clang-native,clang-lto,clang-best",
                "--ignore-lines",
                "\\d+ ms$",
                "--train",
                log + " small",
                "--train",
                log + " large",
                "--",
                log,
                "measured");

        assertThat(result.status()).as("%s", result).isZero();
        assertThat(Files.readAllLines(log).stream().collect(Collectors.groupingBy(line -> line, Collectors.counting())))
                .isEqualTo(Map.of("small", 2L, "large", 2L, "measured", 12L));
        assertThat(fact("main", "fairway-pgo", "takenBranches").isJsonNull()).isFalse();
    }

    @Test
    void comparesAFileInPlaceOfWhatIsPrinted() throws IOException {
        Path output = folder.resolve("result");
        Path main = write("main.c", """
        #include <stdio.h>
        #include <unistd.h>
        int main(int argc, char **argv) {
            printf("%d\\n", getpid());
            fprintf(fopen(argv[1], "wx"), "%d\\n", argc > 2 ? getpid() : 0);
        }
        """);
        List<Object> options =
                List.of(main, "--cc", Tools.require("clang-19"), untrained(), "--output-file", output, "--", output);

        assertThat(bench(options.toArray()).status()).isZero();
        assertThat(bench(Stream.concat(options.stream(), Stream.of("vary")).toArray())
                        .out())
                .contains("writes something other than", "--ignore-lines");
        assertThat(output).doesNotExist();
        write("result", "mine");
        assertThat(bench(options.toArray()).err()).contains("exists already");
        assertThat(output).hasContent("mine");
    }
}
