package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every workload prints what its clang build prints: at each level, under {@code run} and as a linked object, and as an
 * object for the other processor. As {@code run} gets a heap of 1 GiB, this also holds the compiler's memory to that on
 * the largest of them.
 */
class WorkloadTest {
    private static final List<String> C_FLAGS = List.of("-O2", "-w", "-ffp-contract=off", "-fsigned-char");
    private static final List<String> SCALE_AND_SEED = List.of("1", "7");

    private static final Map<String, List<String>> LIBRARY_SOURCES = Map.of(
            "lib_duktape", List.of("/usr/share/duktape/duktape.c"),
            "lib_json", List.of("/usr/include/jsmn.h", "/usr/include/uthash.h"),
            "lib_png", List.of("/usr/include/stb/stb_image.h"),
            "lib_xxhash", List.of("/usr/include/xxhash.h"));

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicContainer> printsWhatClangPrints() throws IOException {
        try (Stream<Path> files = Files.list(Tools.root().resolve("bench/workloads"))) {
            List<Path> sources = files.filter(file -> file.toString().endsWith(".c"))
                    .sorted()
                    .toList();
            assertThat(sources).hasSizeGreaterThanOrEqualTo(12);
            return sources.stream().map(source -> new Workload(source).tests()).toList();
        }
    }

    private final class Workload {
        private final Path source;
        private final String name;
        private final Path ir;
        private String expected;

        Workload(Path source) {
            this.source = source;
            this.name = source.getFileName().toString().replace(".c", "");
            this.ir = folder.resolve(name + ".ll");
        }

        DynamicContainer tests() {
            List<DynamicTest> tests = new ArrayList<>();
            for (String level : List.of("-O0", "-O1", "-O2")) {
                tests.add(dynamicTest("run " + level, () -> checkRun(level)));
                tests.add(dynamicTest("object " + level, () -> checkObject(Processor.host(), level)));
            }
            tests.add(dynamicTest("one object on any number of threads", this::checkThreads));
            tests.add(dynamicTest("run --tiered", () -> checkRun("--tiered")));
            tests.add(dynamicTest("object for " + Processor.other(), () -> checkObject(Processor.other(), "-O2")));
            return dynamicContainer(name, tests);
        }

        private void checkRun(String option) throws Exception {
            prepare();
            Command run = FairwayCommand.process("run", ir, option, "--", SCALE_AND_SEED);
            assertThat(run.run()).as("%s", run).isEqualTo(new Command.Result(0, expected, ""));
        }

        private void checkObject(Processor target, String level) throws Exception {
            prepare();
            Path input = target == Processor.host() ? ir : emit(target, folder.resolve(name + "-" + target + ".ll"));
            Path object = folder.resolve(name + level + ".o");
            assertThat(FairwayCommand.execute("compile", input, level, "-o", object))
                    .as("compiling %s at %s", name, level)
                    .isEqualTo(new Command.Result(0, "", ""));
            assertThat(outputOf(target, object))
                    .as("%s at %s for %s", name, level, target)
                    .isEqualTo(expected);
        }

        /** The command also differs from the library in that it optimises the graphs that it read, and no copies. */
        private void checkThreads() throws Exception {
            prepare();
            Path object = folder.resolve(name + "-threads.o");
            assertThat(FairwayCommand.execute("compile", ir, "--threads=5", "-o", object))
                    .isEqualTo(new Command.Result(0, "", ""));
            CompileOptions oneThread = CompileOptions.defaults().withThreads(1);
            assertThat(object).hasBinaryContent(ObjectFile.compile(LlvmImporter.read(ir), oneThread));
        }

        private Path emit(Processor target, Path text) {
            target.clang("clang-19", C_FLAGS, "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", source, "-o", text)
                    .output();
            return text;
        }

        /** Clang takes longer than all else here, so its output is kept between builds, under a hash of its input. */
        private void prepare() throws IOException, NoSuchAlgorithmException {
            if (expected != null) {
                return;
            }
            LIBRARY_SOURCES.getOrDefault(name, List.of()).forEach(Tools::requireFile);
            emit(Processor.host(), ir);
            MessageDigest hash = MessageDigest.getInstance("SHA-256");
            hash.update(SCALE_AND_SEED.toString().getBytes(StandardCharsets.UTF_8));
            Path kept = Files.createDirectories(Tools.root().resolve("tests/target/clang-output"))
                    .resolve(name + "-" + HexFormat.of().formatHex(hash.digest(Files.readAllBytes(ir))));
            if (!Files.exists(kept)) {
                Files.writeString(kept, outputOf(Processor.host(), source));
            }
            expected = Files.readString(kept);
            assertThat(expected).isNotEmpty();
        }

        private String outputOf(Processor target, Path sourceOrObject) {
            Path program = folder.resolve(name);
            target.clang("clang-19", C_FLAGS, sourceOrObject, "-o", program, "-lm")
                    .output();
            return target.program(program, SCALE_AND_SEED).output();
        }
    }
}
