package dev.fairway.tests.runtime;

import static dev.fairway.tests.support.FairwayCommand.execute;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.cli.Main;
import dev.fairway.ir.support.SourceText;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Command.Result;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the commands accept and print, and how they fail. */
class CommandLineTest extends Scratch {
    private Path input;
    private Path output;

    @BeforeEach
    void writeInput() {
        input = write("in.fir", "internal data @unused = i8 1\nfunction @f(%x: i32) -> i32 {\n return %x\n}");
        output = folder.resolve("out.o");
    }

    private static void assertFails(Result result, int status, String message) {
        assertThat(result.err()).contains(message).doesNotContain("\tat ", "internal error");
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -O1                                  | Unknown option
            build IN                             | 'build'
            run                                  | FILE
            run IN -O3                           | not -O3
            run IN --threads 0                   | at least 1
            run IN --tiered --interpret          | cannot go with --interpret
            opt IN --layout=best                 | 'best'
            opt IN --phases nonsense             | no phase 'nonsense'
            compile IN                           | -o
            compile IN -o OUT --repeat 0         | at least 1
            compile IN -o OUT --target vax       | no target 'vax'
            compile IN -o OUT -lm                | -lm
            compile IN -o IN                     | would overwrite the input
            """)
    void wrongUsageExitsWithTwo(String line, String message) {
        Object[] words = Stream.of(line.split(" "))
                .map(word -> word.equals("IN") ? input : word.equals("OUT") ? output : word)
                .toArray();
        assertFails(execute(words), 2, message);
        assertThat(output).doesNotExist();
    }

    @Test
    void noCommandIsWrongUsageAndHelpIsNot() {
        assertFails(execute(), 2, "fairway --help");
        assertThat(execute("--help").out()).contains("run", "compile", "opt");
        assertThat(execute("compile", "--help").out()).contains("--repeat");
    }

    @Test
    void refusedInputExitsWithOne() {
        Path bad = write("bad.fir", "function @f() {\n    nonsense\n}");
        assertFails(execute("opt", bad), 1, bad + ":2:5: error: ");
        assertFails(execute("opt", folder.resolve("absent.ll")), 1, "absent.ll: no such file");
        assertFails(execute("opt", write("notes.txt", "")), 1, "must end in .fir, .ll, .c, .skiff or .wasm");
        assertFails(execute("opt", input, input), 1, "'f' is defined in both");
        assertFails(execute("opt", write("a.c", ""), "--cc", folder.resolve("no-clang")), 1, "no-clang");
        assertFails(execute("compile", input, "-o", folder.resolve("absent/out.o")), 1, "no such folder");
        assertFails(execute("compile", input, "-o", folder), 1, "cannot write");
    }

    @Test
    void runRefusesWhatItCannotStart() {
        assertFails(execute("run", input), 1, "no function 'main'");
        assertFails(execute("run", input, "-lnowhere"), 1, "cannot find library 'nowhere'");
        assertFails(
                FairwayCommand.process("run", write("a.fir", "function @main(%x: f64) {\n return\n}"))
                        .run(),
                1,
                "argc");
        Path unlinked = write("b.fir", "function @main() {\n call c @nowhere()\n return\n}");
        assertFails(FairwayCommand.process("run", unlinked).run(), 1, "undefined symbol 'nowhere'");
    }

    @Test
    void aCallMustSuitAManagedFunctionInAnotherFile() {
        Path caller = write("caller.fir", "function @g() {\n call @f()\n return\n}");
        assertFails(execute("opt", input, caller), 1, "'f' is (i32) -> i32, but is called as ()");
    }

    @Test
    void aTripleThatContradictsTheTargetIsRefused() {
        Path arm = write("arm.ll", "target triple = \"aarch64-unknown-linux-gnu\"");
        assertFails(execute("compile", arm, "-o", output, "--target", "x86_64"), 1, "made for aarch64");
        Path x86 = write("x86.ll", "target triple = \"x86_64-pc-linux-gnu\"");
        assertFails(execute("compile", x86, "-o", output, "--target", "aarch64"), 1, "made for x86_64, whose C ABI");
        Path foreign = Processor.other() == Processor.AARCH64 ? arm : x86;
        assertFails(execute("run", foreign), 1, "made for " + Processor.other());
        assertFails(execute("run", "--interpret", foreign), 1, "made for " + Processor.other());
        assertThat(output).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"X86_64, -56", "AARCH64, 200"})
    void everyLanguageCompilesForEitherTargetAndCharIsTheTargets(Processor target, String character) {
        Path c = write("main.c", """
                #include <stdio.h>
                int f(int), twice(int);
                int main(void) { printf("%d", (char)f(twice(100))); }""");
        Path llvm = write("twice.ll", "define i32 @twice(i32 %x) { %y = add i32 %x, %x ret i32 %y }");
        Path fir = write("f.fir", "c function @f(%x: i32) -> i32 {\n return %x\n}");
        Path program = folder.resolve("program");
        Command link = target.tool("gcc", output, "-o", program);
        Path clang = Tools.require("clang-19");

        assertThat(execute("compile", c, llvm, fir, "--target", target, "--cc", clang, "-o", output))
                .isEqualTo(new Result(0, "", ""));
        link.output();
        assertThat(target.program(program).output()).isEqualTo(character);
    }

    @ParameterizedTest
    @CsvSource({"Linux, riscv64", "Windows 11, x86_64", "Mac OS X, aarch64"})
    void anUnsupportedMachineGetsOneMessageAndStillWritesObjects(String system, String processor) {
        List<String> main = List.of("-Dos.name=" + system, "-Dos.arch=" + processor, Main.class.getName());

        Result run = FairwayCommand.java(main, "run", input).run();
        Result compile = FairwayCommand.java(main, "compile", input, "--target", "aarch64", "-o", output)
                .run();

        assertFails(run, 1, "runs code on Linux for x86_64 or aarch64, and this is " + system + " for " + processor);
        assertThat(run.err()).hasLineCount(1);
        assertThat(compile).isEqualTo(new Result(0, "", ""));
        assertThat(output).isNotEmptyFile();
    }

    @Test
    void framePointersChangeTheCodeOfAFunctionThatCalls() throws IOException {
        Path caller = write("caller.fir", "c function @f() {\n call c @g()\n return\n}");
        Path chained = folder.resolve("chained.o");
        assertThat(execute("compile", caller, "-o", output).status()).isZero();
        assertThat(execute("compile", caller, "--frame-pointers", "-o", chained).status())
                .isZero();
        assertThat(Files.readAllBytes(chained)).isNotEqualTo(Files.readAllBytes(output));
    }

    @Test
    void aFileOrAFrameBeyondItsLimitIsRefused() throws IOException {
        Path huge = folder.resolve("huge.ll");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(SourceText.MAX_FILE_BYTES + 1);
        }
        Path deep = write("deep.fir", "c function @deep() -> ptr {\n%a = slot 1073741825\nreturn %a\n}");

        assertFails(execute("compile", huge, "-o", output), 1, "huge.ll is larger than the limit of 1 GiB");
        assertFails(execute("compile", deep, "-o", output), 1, "'deep' needs a stack frame above the limit of 1 GiB");
    }

    @Test
    void aFailureLeavesTheOldOutputAndNothingElse() throws IOException {
        Files.writeString(output, "old");
        Path bad = write("bad.fir", "data @huge = zero 3000000000");
        assertFails(execute("compile", bad, "-o", output), 1, "limit of 2 GiB");
        assertThat(output).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.fir", "bad.fir", "out.o");
    }

    @Test
    void anOutputThatLinksToAnInputIsRefused() throws IOException {
        assertFails(execute("compile", input, "-o", Files.createSymbolicLink(output, input)), 2, "would overwrite");
    }

    @Test
    void repeatPrintsALineForEachRoundAndWritesTheSameObject() throws IOException {
        assertThat(execute("compile", input, "-o", output)).isEqualTo(new Result(0, "", ""));
        byte[] once = Files.readAllBytes(output);
        Result repeated = execute("compile", input, "-O1", "-O2", "--threads=1", "--repeat=3", "-o", output);
        assertThat(repeated.out()).matches("([0-9]+\\.[0-9]\n){3}");
        assertThat(output).hasBinaryContent(once);
    }

    @Test
    void optRunsThePipelineOrJustTheNamedPhases() {
        assertThat(execute("opt", input).out()).contains("function @f").doesNotContain("@unused");
        assertThat(execute("opt", input, "--phases", "").out()).contains("@unused");
        assertThat(execute("opt", input, "--phases", "remove-unused").out())
                .contains("@f")
                .doesNotContain("@unused");
    }

    @Test
    void clangGetsFoldersMacrosAndOddFileNamesAsTheyAre() throws IOException {
        Tools.require("clang-19");
        Files.createDirectory(folder.resolve("my headers"));
        write("my headers/name.h", "int NAME = 1;");
        write("@-x $(y).c", "#include <name.h>");
        Command command = FairwayCommand.process("opt", "@-x $(y).c", "-I", "my headers", "-DNAME=chosen");
        assertThat(command.in(folder).output()).contains("data @chosen");
    }

    @Test
    void clangsErrorsReachTheUser() {
        Path bad = write("bad.c", "int x = ;");
        Command command = FairwayCommand.process("opt", bad, "--cc", Tools.require("clang-19"));
        assertFails(command.run(), 1, bad + ":1:9: error: ");
    }

    @Test
    void runningOutOfMemoryIsAMessage() {
        Path large = write("large.fir", "data @d = zero 200000000, i8 1");
        Command command = FairwayCommand.java("-Xmx32m", Main.class.getName(), "compile", large, "-o", output);
        assertFails(command.run(), 1, "out of memory");
    }

    @Test
    void extensionsAreReadInAnyCase() {
        Path c = write("MAIN.C", "int f(int), g(void); int main(void) { int new = g(); return f(new); }");
        Path llvm = write("G.LL", "define i32 @g() { ret i32 7 }");
        Path fir = write("F.Fir", "c function @f(%x: i32) -> i32 {\n return %x\n}");

        assertThat(FairwayCommand.process("run", "--cc", Tools.require("clang-19"), c, llvm, fir)
                        .run())
                .isEqualTo(new Result(7, "", ""));
        assertThat(FairwayCommand.process("run", write("SUM.SKIFF", "print(1 + 2)"))
                        .output())
                .isEqualTo("3\n");
    }

    @ParameterizedTest
    @CsvSource({"run, in.fir", "run, in.skiff", "bench, in.fir"})
    void withNowhereToUnpackJnaTheCauseIsTheOneMessage(String command, String file) {
        write("in.skiff", "1");
        Path nowhere = input.resolve("temporary");

        Result result = FairwayCommand.java("-Djna.tmpdir=" + nowhere, Main.class.getName(), command, file)
                .in(folder)
                .run();

        assertFails(result, 1, "JNA temporary directory '" + nowhere + "' does not exist");
        assertThat(result.err()).hasLineCount(1);
    }
}
