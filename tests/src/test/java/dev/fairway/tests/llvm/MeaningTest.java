package dev.fairway.tests.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Small programs whose result depends on something that an importer or an optimiser could easily drop. Each says in a
 * comment what it prints, and may have flags for clang and a second file, which ends in {@code _peer.c}.
 */
class MeaningTest {
    private static final Path PROGRAMS = Tools.root().resolve("tests/src/test/resources/llvm/meaning");

    @TempDir
    Path folder;

    static List<String> programs() throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !name.contains("_peer"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void asSeparateObjects(String name) throws IOException {
        for (Processor target : Processor.values()) {
            List<Path> modules = modules(target, name);
            for (OptimizationLevel level : List.of(OptimizationLevel.O0, OptimizationLevel.O2)) {
                List<Path> objects = new ArrayList<>();
                for (Path module : modules) {
                    byte[] object = ObjectFile.compile(
                            LlvmImporter.read(module),
                            target.toString(),
                            CompileOptions.defaults().withLevel(level));
                    objects.add(Files.write(folder.resolve(objects.size() + ".o"), object));
                }
                Path program = folder.resolve("program");
                target.tool("gcc", objects, "-o", program).output();
                assertPrints(name, target.program(program));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void linkedAndRunInProcess(String name) throws IOException {
        List<Path> modules = modules(Processor.host(), name);
        assertPrints(name, FairwayCommand.process("run", modules));
        assertPrints(name, FairwayCommand.process("run", "--tiered", modules));
    }

    @Test
    void theInterpreterRestoresTheSignalMask() throws IOException {
        String name = "signal_mask.c";
        assertPrints(name, FairwayCommand.process("run", "--interpret", modules(Processor.host(), name)));
    }

    private static void assertPrints(String name, Command command) throws IOException {
        assertThat(command.output().strip().split("\\s+", -1))
                .as("%s", command)
                .isNotEmpty()
                .containsExactlyElementsOf(directive(name, "prints"));
    }

    private List<Path> modules(Processor target, String name) throws IOException {
        if (name.endsWith(".ll")) {
            return List.of(PROGRAMS.resolve(name));
        }
        List<Path> modules = new ArrayList<>();
        for (Path source : List.of(PROGRAMS.resolve(name), PROGRAMS.resolve(name.replace(".c", "_peer.c")))) {
            if (Files.exists(source)) {
                Path module = folder.resolve(source.getFileName() + ".ll");
                target.clang(
                                "clang-19",
                                "-O2",
                                "-Xclang",
                                "-disable-llvm-passes",
                                "-S",
                                "-emit-llvm",
                                source,
                                "-o",
                                module)
                        .with(directive(name, "flags"), directive(name, "flags for " + target))
                        .output();
                modules.add(module);
            }
        }
        return modules;
    }

    private static List<String> directive(String name, String key) throws IOException {
        Matcher line =
                Pattern.compile("(?m)^(?://|;) " + key + ": (.*)").matcher(Files.readString(PROGRAMS.resolve(name)));
        return line.find() ? List.of(line.group(1).split(" ")) : List.of();
    }
}
