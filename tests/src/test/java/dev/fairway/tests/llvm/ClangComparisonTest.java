package dev.fairway.tests.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that go through the importer print what clang's own build of them prints, on each target. */
class ClangComparisonTest {
    private static final Path PROGRAMS = Tools.root().resolve("tests/src/test/resources/llvm");
    private static final String REFERENCE_COMPILER = "clang-22";
    private static final List<String> COMMON_FLAGS = List.of("-w", "-ffp-contract=off", "-fno-math-errno");
    private static final List<String> FRONT_ENDS = List.of(
            "clang-14 -O0 -g",
            "clang-14 -O2",
            "clang-16 -O2 -g",
            "clang-19 -O2",
            "clang-19 -O2 -Xclang -disable-llvm-passes -fno-discard-value-names",
            "clang-22 -O0 -g",
            "clang-22 -O2 -g");

    @TempDir
    Path folder;

    private static final Map<List<Object>, String> EXPECTED_OUTPUTS = new HashMap<>();

    @TestFactory
    List<DynamicTest> cProgramsFromEveryReleaseAndStyle() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Processor target : Processor.values()) {
            for (Path source : filesIn("c")) {
                for (String frontEnd : FRONT_ENDS) {
                    tests.add(dynamicTest(
                            source.getFileName() + ", " + frontEnd + ", " + target,
                            () -> assertThat(outputOf(target, compile(target, frontEnd, source)))
                                    .as("%s from %s for %s", source.getFileName(), frontEnd, target)
                                    .isEqualTo(expected(target, source))));
                }
            }
        }
        return tests;
    }

    /** These use what older releases of clang lack, or compute in another way. */
    @TestFactory
    List<DynamicTest> cProgramsFromRecentReleases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Processor target : Processor.values()) {
            for (Path source : filesIn("recent")) {
                for (String frontEnd : List.of("clang-19 -O2 -Xclang -disable-llvm-passes", "clang-22 -O2")) {
                    tests.add(dynamicTest(
                            source.getFileName() + ", " + frontEnd + ", " + target,
                            () -> assertThat(outputOf(target, compile(target, frontEnd, source)))
                                    .as("%s from %s for %s", source.getFileName(), frontEnd, target)
                                    .isEqualTo(expected(target, source))));
                }
            }
        }
        return tests;
    }

    @Test
    void avx512IsSpelledOutForAProcessorThatLacksIt() throws IOException {
        Processor target = Processor.X86_64;
        Path object = compile(
                target,
                "clang-19 -O2 -Xclang -disable-llvm-passes -mavx512bw -mavx512vbmi -mavx512vnni -mfma",
                PROGRAMS.resolve("avx512.c"));
        Path program = folder.resolve("program");
        target.tool("gcc", object, "-o", program, "-lm").output();
        assertThat(target.emulated("Haswell", program).output()).isEqualTo("0 wrong\n");
    }

    /** The reference is always the build for x86-64, since LLVM has no {@code va_arg} instruction on AArch64 Linux. */
    @TestFactory
    List<DynamicTest> handWrittenModulesAtEveryLevel() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Processor target : Processor.values()) {
            for (Path source : filesIn("handwritten")) {
                String text = "target triple = \"" + target + "-linux-gnu\"\n"
                        + Files.readString(source).replaceAll("target triple.*", "");
                for (OptimizationLevel level : OptimizationLevel.values()) {
                    tests.add(dynamicTest(
                            source.getFileName() + ", " + level + ", " + target,
                            () -> assertThat(outputOf(target, compile(text, level)))
                                    .as("%s at %s for %s", source.getFileName(), level, target)
                                    .isEqualTo(expected(Processor.X86_64, source))));
                }
            }
        }
        return tests;
    }

    /** Of clang, the other side is the newest: on x86-64, release 19 breaks the ABI after an i128 on the stack. */
    @ParameterizedTest
    @CsvSource({
        "X86_64,  clang-14 -O2, clang-22",
        "X86_64,  clang-19 -O2, clang-22",
        "X86_64,  clang-22 -O0, clang-22",
        "X86_64,  clang-22 -O2, gcc",
        "AARCH64, clang-14 -O2, clang-22",
        "AARCH64, clang-16 -O0, gcc",
        "AARCH64, clang-19 -O2, gcc",
        "AARCH64, clang-22 -O0, clang-22"
    })
    void callsCrossToOtherCompilersInBothDirections(Processor target, String frontEnd, String other)
            throws IOException {
        Path caller = PROGRAMS.resolve("abi/caller.c");
        Path callee = PROGRAMS.resolve("abi/callee.c");
        String expected = expected(target, caller, callee);
        assertThat(outputOf(target, compile(target, frontEnd, caller), compileBy(target, other, callee)))
                .as("Fairway calls %s", other)
                .isEqualTo(expected);
        assertThat(outputOf(target, compileBy(target, other, caller), compile(target, frontEnd, callee)))
                .as("%s calls Fairway", other)
                .isEqualTo(expected);
    }

    private static List<Path> filesIn(String name) throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS.resolve(name))) {
            List<Path> sorted = files.sorted().toList();
            assertThat(sorted).isNotEmpty();
            return sorted;
        }
    }

    private Path compile(Processor target, String frontEnd, Path source) throws IOException {
        List<String> words = List.of(frontEnd.split(" "));
        String text = target.clang(words.get(0), words.subList(1, words.size()), COMMON_FLAGS)
                .with("-S", "-emit-llvm", source, "-o", "-")
                .output();
        return compile(text, OptimizationLevel.O2);
    }

    private Path compile(String text, OptimizationLevel level) throws IOException {
        byte[] object = ObjectFile.compile(
                LlvmImporter.parse("program.ll", text),
                CompileOptions.defaults().withLevel(level));
        return Files.write(folder.resolve("program.o"), object);
    }

    private Path compileBy(Processor target, String compiler, Path source) {
        Path object = folder.resolve("other.o");
        Command command = compiler.equals("gcc") ? target.tool(compiler) : target.clang(compiler);
        command.with("-w", "-ffp-contract=off", "-O1", "-c", source, "-o", object)
                .output();
        return object;
    }

    private String expected(Processor target, Path... sources) {
        String output = EXPECTED_OUTPUTS.computeIfAbsent(
                List.of(target, List.of(sources)), unused -> outputOf(target, sources));
        assertThat(output).isNotEmpty();
        return output;
    }

    private String outputOf(Processor target, Path... sourcesAndObjects) {
        Path program = folder.resolve("program");
        target.clang(REFERENCE_COMPILER, COMMON_FLAGS, "-O1", List.of(sourcesAndObjects), "-o", program, "-lm")
                .output();
        return target.program(program).output();
    }
}
