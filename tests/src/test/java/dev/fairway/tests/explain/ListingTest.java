package dev.fairway.tests.explain;

import static dev.fairway.tests.explain.Samples.fairway;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.runtime.platform.Platform;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code fairway compile -S}. */
class ListingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"x86_64, call, j\\w+", "aarch64, bl, (b|b\\.\\w+|cbn?z)"})
    void labelsAndSymbolsStandForAddresses(String target, String call, String jump) {
        Samples.requireCapstone();
        String listing =
                fairway("compile", "-S", Samples.write(folder, "in.fir", Samples.MEASURED), "--target", target);
        assertThat(listing)
                .containsSubsequence(
                        "function choose:",
                        "  usual: ; count 99\n",
                        " " + call + " third\n",
                        "  rare: ; count 1\n",
                        "cold part of choose:",
                        "  never: ; count 0\n",
                        " " + call + " first\n")
                .containsPattern(" " + jump + " (\\w+, )?rare\n")
                .containsPattern(" " + jump + " (\\w+, )?never\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "aarch64"})
    void theBytesAreThoseOfTheObject(String target) throws IOException {
        Path input = Tools.root().resolve("examples/stack_machine.fir");
        fairway("compile", input, "--target", target, "-o", folder.resolve("out.o"));
        assertThat(fairway("compile", "-S", input, "--target", target, "-o", folder.resolve("out.txt")))
                .isEmpty();
        String object = HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("out.o")));
        List<String> parts = Pattern.compile("\n\n")
                .splitAsStream(Files.readString(folder.resolve("out.txt")))
                .skip(1)
                .map(part -> Pattern.compile("(?m)^    [0-9a-f]+  ([0-9a-f]+)")
                        .matcher(part)
                        .results()
                        .map(line -> line.group(1))
                        .collect(Collectors.joining()))
                .toList();
        assertThat(parts).isNotEmpty().allSatisfy(bytes -> assertThat(object).contains(bytes));
        assertThat(String.join("", parts)).hasSizeGreaterThan(400);
    }

    @Test
    void withoutADisassemblerItShowsBytesAndSaysWhy() {
        String listing = FairwayCommand.process("compile", "-S", Samples.write(folder, "in.fir", Samples.MEASURED))
                .with("--target", "x86_64")
                .environment("FAIRWAY_CAPSTONE", folder.resolve("missing.so").toString())
                .output();
        assertThat(listing)
                .contains("no disassembler was found", "e800000000", "; third")
                .doesNotContain("call");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "aarch64"})
    void aScriptIsListedAsTheJitCompilesIt(String target) {
        assertThat(fairway("compile", "-S", Samples.SCRIPT, "--target", target))
                .contains("; Code for " + target, "function skiff.script.0.managed:");
    }

    @Test
    void cpuNativeCompilesForThisVeryProcessor() throws IOException {
        String text = "function @f(%x: i64, %n: i64) -> i64 {\n %y = shl %x, %n\n %z = popcount %y\n return %z\n}";
        Path input = Samples.write(folder, "in.fir", text);
        Path object = folder.resolve("out.o");
        fairway("compile", input, "--cpu", "native", "-o", object);
        assertThat(object)
                .hasBinaryContent(ObjectFile.compile(Samples.parse(text), "native", CompileOptions.defaults()));

        String other = Platform.architecture().equals("aarch64") ? "x86_64" : "aarch64";
        Command.Result refusal = FairwayCommand.execute("compile", "-S", input, "--cpu", "native", "--target", other);
        assertThat(refusal.err()).contains("cannot go with --target " + other);
        assertThat(refusal.status()).isEqualTo(2);
    }

    @Test
    void namesCannotBreakALine() {
        String listing = fairway("compile", "-S", Samples.write(folder, "in.fir", Samples.HOSTILE));
        String shown = "</script><img src=x onerror=alert(1)><!--\"'\\\\N&amp;$1\\u{2028}\\u{a}];é";
        assertThat(listing).contains("function " + shown + ": ;", "  " + shown + ": ;", shown + "!\n");
        assertThat(listing).doesNotContain("\u2028", "\n];");
    }
}
