package dev.fairway.tests.skiff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code fairway run} and {@code fairway opt} on scripts, and the scripts of the manual and the benchmarks. */
class SkiffCommandsTest {
    @TempDir
    Path folder;

    private Path script(String text) throws IOException {
        return Files.writeString(folder.resolve("test.skiff"), text);
    }

    private static String example(String language, int index) throws IOException {
        String guide = Files.readString(Tools.root().resolve("docs/skiff.md"));
        Matcher block = Pattern.compile("\n\n```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(guide);
        return block.results().toList().get(index).group(1);
    }

    @Test
    void theReadmesScriptTakesAnArgument() {
        Command.Result result = FairwayCommand.process(
                        "run", Tools.root().resolve("examples/primes.skiff"), "--", "1000000")
                .run();
        assertThat(result).isEqualTo(new Command.Result(0, "78498 primes below 1000000\n", ""));
    }

    @Test
    void theManualsExamplesRun() throws IOException {
        Path file = script(example("", 0));
        assertThat(FairwayCommand.execute("run", file).out())
                .isEqualTo("caught: " + file + ":11: division by zero\ngot [1, 2, 1, 5, 9] 4\n");
        assertThat(FairwayCommand.java(Files.writeString(folder.resolve("Host.java"), example("java", 0)))
                        .output())
                .isEqualTo("[42]\n");
        assertThat(FairwayCommand.java(Files.writeString(folder.resolve("Rules.java"), example("java", 1)))
                        .output())
                .isEqualTo("42\nhello Ada\n");
    }

    @Test
    void anErrorComesAfterWhatWasPrintedAndExitsWithOne() throws IOException {
        Path file = script("print(args())\nlet all = []\nwhile true { push(all, 1) }");
        assertThat(FairwayCommand.execute("run", file, "--heap", "1", "--", "é", "-O"))
                .isEqualTo(new Command.Result(
                        1,
                        "[\"é\", \"-O\"]\n",
                        file + ":3:18: error: the heap is full\nwhile true { push(all, 1) }\n                 ^\n"));
    }

    @Test
    void aProfileIsRecordedInFullAndSteersTheOptimiser() throws IOException {
        Path file = script("fn f(n) { return n % 10 == 0 }\nfor i in range(200000) { f(i) }\nprint(f(0))");
        Path profile = folder.resolve("p");
        Command.Result printsTrue = new Command.Result(0, "true\n", "");
        assertThat(FairwayCommand.execute("run", file, "--profile-out", profile))
                .isEqualTo(printsTrue);
        assertThat(Files.readString(profile)).containsPattern("\"fn.f\" hash \\w+ calls 200001");
        assertThat(FairwayCommand.execute("run", file, "--profile", profile)).isEqualTo(printsTrue);
        assertThat(FairwayCommand.execute("run", file, "--profile", profile, "--no-tiered"))
                .isEqualTo(printsTrue);
        assertThat(FairwayCommand.execute("opt", file, "--phases", "", "--profile", profile)
                        .out())
                .contains("entry_count 200001");
    }

    @Test
    void whatCannotBeDoneWithAScriptIsRefused() throws IOException {
        Path file = script("1");
        assertThat(FairwayCommand.execute("run", file, file).err()).contains("only file");
        assertThat(FairwayCommand.execute("run", file, "--interpret").err()).contains("--interpret");
        assertThat(FairwayCommand.execute("run", file, "--heap", "0").status()).isEqualTo(2);
        assertThat(FairwayCommand.execute("run", file, "--profile-out", file).err())
                .contains("would overwrite");
        assertThat(FairwayCommand.execute("compile", file, "-o", folder.resolve("o"))
                        .err())
                .contains("needs the JIT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"interpreter", "maps", "nbody", "recursion", "sieve", "sorting", "strings", "trees"})
    void aBenchmarkPrintsWhatItsTwinInLuaDoes(String name) {
        Path benchmarks = Tools.root().resolve("bench/skiff");
        String expected = Tools.command("lua5.4")
                .with(benchmarks.resolve(name + ".lua"), 2)
                .output();
        assertThat(FairwayCommand.execute("run", benchmarks.resolve(name + ".skiff"), "--heap", "64", "--", "2"))
                .isEqualTo(new Command.Result(0, expected, ""));
    }
}
