package dev.fairway.tests.wasm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.text.Fir;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Modules through the {@code fairway} command. */
class WasmCommandsTest {
    private static final String PROGRAM = """
            #include <stdio.h>
            #include <stdlib.h>
            int main(int count, char **words) {
                FILE *file = fopen(words[1], "r");
                char *greeting = getenv("GREETING");
                printf("%d %c %c %s\\n", count, getchar(), file ? fgetc(file) : '-', greeting ? greeting : "none");
                return malloc(3 << 20) ? 7 : 8;
            }
            """;

    @TempDir
    static Path folder;

    private static Path program;
    private static Path trapping;

    @BeforeAll
    static void build() throws IOException {
        Tools.requireFile("/usr/lib/wasm32-wasi/libc.a");
        program = folder.resolve("program.wasm");
        Tools.command("clang-19", "--target=wasm32-wasi", "--sysroot=/usr", "-O0", "-xc", "-", "-o", program)
                .input(PROGRAM)
                .output();
        Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("in"), "f");
        trapping = Wat.write(folder.resolve("trap.wasm"), """
                (module (memory 1)
                  (func $peek (param i32) (result i32) (i32.load (local.get 0)))
                  (func (export "\\1b[2J") (drop (call $peek (i32.const -1))))
                  (func (export "_start") (call 1)))""");
    }

    private static Command.Result run(Object... words) {
        return FairwayCommand.process("run")
                .with(words)
                .in(folder)
                .environment("GREETING", "inherited")
                .input("s")
                .run();
    }

    @Test
    void aProgramHasNoFilesOrEnvironmentUnlessTheyAreGranted() {
        assertThat(run(program, "--", "data/in", "--help")).isEqualTo(new Command.Result(7, "3 s - none\n", ""));
        assertThat(run(program, "--dir", "data", "--env", "GREETING=a=b", "--memory", 2, "--", "data/in"))
                .isEqualTo(new Command.Result(8, "2 s f a=b\n", ""));
        assertThat(run(program, "--dir", "data::/mounted", "--no-tiered", "--", "/mounted/in")
                        .out())
                .isEqualTo("2 s f none\n");
        assertThat(run(program, "--dir", "data", "--", "data/../program.wasm").out())
                .isEqualTo("2 s - none\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--tiered", "--no-tiered", "--bounds-checks"})
    void aTrapPrintsItsCauseAndItsFunctions(String option) {
        assertThat(run(trapping, option)).isEqualTo(new Command.Result(1, "", """
                fairway: trap: out of bounds memory access
                    in $peek
                    in $?[2J
                    in $_start
                """));
    }

    @Test
    void aProfileServesRunAndOpt() {
        Path profile = folder.resolve("program.profile");
        assertThat(run(program, "--profile-out", profile, "--", "x").status()).isEqualTo(7);
        assertThat(run(program, "--profile", profile, "--", "x")).isEqualTo(new Command.Result(7, "2 s - none\n", ""));
        Command.Result printed = FairwayCommand.execute("opt", program, "--phases=", "--profile", profile);
        assertThat(printed.err()).isEmpty();
        assertThat(printed.out())
                .containsPattern("function @\\$_start\\(.* entry_count 1 ")
                .contains(" trapping ");
        assertThat(Fir.print(Fir.parse("printed.fir", printed.out()))).isEqualTo(printed.out());
    }

    @Test
    void explainAndBenchTakeAModule() {
        Path page = folder.resolve("report.html");
        assertThat(FairwayCommand.execute("explain", trapping, "--function", "$peek", "-o", page)
                        .err())
                .isEmpty();
        assertThat(page).isNotEmptyFile();
        Path quiet = Wat.write(folder.resolve("quiet.wasm"), "(module (func (export \"_start\")))");
        assertThat(FairwayCommand.process("bench", quiet, "--rounds", 2).output())
                .contains("quiet", "fairway-pgo");
    }

    @Test
    void mistakesNameTheFileAndTheCause() throws IOException {
        Path text = Files.writeString(folder.resolve("text.wasm"), "(module)");
        assertThat(run(text).err())
                .startsWith("fairway: error: " + text + ": the module is malformed: it does not start");
        assertThat(run(Wat.write(folder.resolve("a.wasm"), "(module)")).err()).contains("a.wasm is no WASI program");
        assertThat(run(Wat.write(
                                folder.resolve("b.wasm"),
                                "(module (import \"env\" \"f\" (func)) (export \"_start\" (func 0)))"))
                        .err())
                .contains("b.wasm: unknown import", "env.f");
        assertThat(run(Wat.write(folder.resolve("c.wasm"), "(module (tag) (func (export \"_start\")))"))
                        .err())
                .contains("c.wasm: the module uses exceptions");
        assertThat(run(program, "--dir", "missing").err()).contains("cannot grant missing: no such folder");
        assertThat(FairwayCommand.execute("compile", program, "-o", folder.resolve("a.o"))
                        .err())
                .contains("a WebAssembly module needs the JIT");
    }

    @Test
    void theSampleIsWhatItsTextSays() throws IOException {
        Path sample = Tools.root().resolve("wasm/src/main/warm-up.wasm");
        Path fresh = Wat.write(folder.resolve("sample.wasm"), Files.readString(sample.resolveSibling("warm-up.wat")));
        assertThat(Tools.command("wasm2wat", fresh).output())
                .isEqualTo(Tools.command("wasm2wat", sample).output());
    }
}
