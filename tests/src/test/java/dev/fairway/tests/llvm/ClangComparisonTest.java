package dev.fairway.tests.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.ObjectFile;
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
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that go through the importer print what clang's own build of them prints. */
class ClangComparisonTest {
    private static final Path PROGRAMS = Tools.root().resolve("tests/src/test/resources/llvm");
    private static final String REFERENCE_COMPILER = "clang-22";
    private static final List<String> COMMON_FLAGS =
            List.of("-w", "-ffp-contract=off", "-fno-math-errno", "-fno-vectorize", "-fno-slp-vectorize");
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

    private static final Map<List<Path>, String> EXPECTED_OUTPUTS = new HashMap<>();

    @TestFactory
    List<DynamicTest> cProgramsFromEveryReleaseAndStyle() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path source : filesIn("c")) {
            for (String frontEnd : FRONT_ENDS) {
                tests.add(dynamicTest(
                        source.getFileName() + ", " + frontEnd,
                        () -> assertThat(outputOf(List.of(compile(emit(frontEnd, source), OptimizationLevel.O2))))
                                .as("%s from %s", source.getFileName(), frontEnd)
                                .isEqualTo(expected(source))));
            }
        }
        return tests;
    }

    @TestFactory
    List<DynamicTest> handWrittenModulesAtEveryLevel() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path source : filesIn("handwritten")) {
            for (OptimizationLevel level : OptimizationLevel.values()) {
                tests.add(dynamicTest(
                        source.getFileName() + ", " + level,
                        () -> assertThat(outputOf(List.of(compile(source, level))))
                                .as("%s at %s", source.getFileName(), level)
                                .isEqualTo(expected(source))));
            }
        }
        return tests;
    }

    /** The other side is the newest clang's: release 19 still breaks the ABI after an i128 that goes on the stack. */
    @ParameterizedTest
    @ValueSource(strings = {"clang-14 -O2", "clang-19 -O2", "clang-22 -O0"})
    void callsCrossBetweenFairwayAndClangInBothDirections(String frontEnd) throws IOException {
        Path caller = PROGRAMS.resolve("abi/caller.c");
        Path callee = PROGRAMS.resolve("abi/callee.c");
        String expected = expected(caller, callee);
        assertThat(outputOf(List.of(compile(emit(frontEnd, caller), OptimizationLevel.O2), callee)))
                .as("Fairway calls clang")
                .isEqualTo(expected);
        assertThat(outputOf(List.of(caller, compile(emit(frontEnd, callee), OptimizationLevel.O2))))
                .as("clang calls Fairway")
                .isEqualTo(expected);
    }

    private static List<Path> filesIn(String name) throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS.resolve(name))) {
            List<Path> sorted = files.sorted().toList();
            assertThat(sorted).isNotEmpty();
            return sorted;
        }
    }

    private Path emit(String frontEnd, Path source) {
        Path text = folder.resolve("program.ll");
        List<String> words = List.of(frontEnd.split(" "));
        Tools.command(
                        words.get(0),
                        words.subList(1, words.size()),
                        COMMON_FLAGS,
                        "-S",
                        "-emit-llvm",
                        source,
                        "-o",
                        text)
                .output();
        return text;
    }

    private Path compile(Path text, OptimizationLevel level) throws IOException {
        byte[] object = ObjectFile.compile(
                LlvmImporter.read(text), CompileOptions.defaults().withLevel(level));
        return Files.write(folder.resolve("program.o"), object);
    }

    private String expected(Path... sources) {
        String output = EXPECTED_OUTPUTS.computeIfAbsent(List.of(sources), this::outputOf);
        assertThat(output).isNotEmpty();
        return output;
    }

    private String outputOf(List<Path> sourcesAndObjects) {
        Path program = folder.resolve("program");
        Tools.command(REFERENCE_COMPILER, COMMON_FLAGS, "-O1", sourcesAndObjects, "-o", program, "-lm")
                .output();
        return Tools.command(program).output();
    }
}
