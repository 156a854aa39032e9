package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Profiles on the command line. */
class ProfileCommandsTest extends Scratch {
    private static final String MAIN = "c function @main() -> i32 {\n call c @puts(@text) -> i32\n return 0\n}\n"
            + "constant @text = \"ran\\0\"\n";

    @Test
    void countsSurviveLongjmpForkAndExitFromAnotherFolder() throws IOException {
        Path clang = Tools.require("clang-19");
        Path source = write("program.c", """
                #include <setjmp.h>
                #include <stdio.h>
                #include <stdlib.h>
                #include <sys/wait.h>
                #include <unistd.h>
                static jmp_buf back;
                static volatile int calls;
                static void farewell(void) { printf("bye"); }
                static void work(void) {
                    if (++calls == 1000) exit(7);
                    if (calls % 100 == 0) longjmp(back, 1);
                }
                int main(int argc, char **argv) {
                    if (fork() == 0) exit(0);
                    wait(NULL);
                    chdir("..");
                    atexit(farewell);
                    setjmp(back);
                    while (argc) work();
                }
                """);
        assertThat(FairwayCommand.process("run", "--cc", clang, source, "--profile-out", "p")
                        .in(folder)
                        .run())
                .isEqualTo(new Command.Result(7, "bye", ""));
        assertThat(Files.readString(folder.resolve("p")))
                .containsPattern("\"farewell\" hash \\w+ calls 1\n")
                .containsPattern("calls 1000\n  branch 0 true 1 false 999 .*\n  branch 1 true 9 false 990 ");

        Path profile = folder.resolve("p");
        Path sum = folder.resolve("sum");
        assertThat(FairwayCommand.execute("merge", profile, profile, "-o", sum).status())
                .isZero();
        Command.Result thrice = FairwayCommand.execute(
                "opt", "--cc", clang, source, "--phases=", "--profile", sum, "--profile", profile);
        assertThat(thrice.out()).contains("entry_count 3000", "[3000, 1] measured");
        for (String level : List.of("-O0", "-O1", "-O2")) {
            assertThat(FairwayCommand.execute(
                            "compile",
                            "--cc",
                            clang,
                            source,
                            level,
                            "--profile",
                            profile,
                            "-o",
                            folder.resolve("out.o")))
                    .isEqualTo(new Command.Result(0, "", ""));
        }
    }

    @Test
    void aProfileThatCannotBeWrittenIsRefusedBeforeTheRun() {
        Path source = write("main.fir", MAIN);
        Path nowhere = folder.resolve("missing/p");
        assertThat(FairwayCommand.process("run", source, "--profile-out", nowhere)
                        .run())
                .isEqualTo(new Command.Result(1, "", "fairway: error: cannot write " + nowhere + ": no such folder\n"));
        assertThat(FairwayCommand.process("run", source, "--profile-out", source)
                        .run()
                        .err())
                .contains("would overwrite the input");
        assertThat(FairwayCommand.process("run", source, "--interpret", "--profile-out", folder.resolve("p"))
                        .run()
                        .err())
                .contains("cannot go with --interpret");
    }

    @Test
    void aStaleProfileWarnsAndADamagedOneFails() {
        Path source = write("main.fir", MAIN);
        Path stale = write("stale", "fairway-profile 1\nfunction \"main\" hash 0000000000000000 calls 1\nend\n");
        Command.Result warned = FairwayCommand.execute("opt", source, "--profile", stale);
        assertThat(warned.status()).isZero();
        assertThat(warned.err()).startsWith("fairway: warning: 'main' has changed");

        Path damaged = write("damaged", "fairway-profile 1\nfunction main\n");
        assertThat(FairwayCommand.execute("opt", source, "--profile", damaged))
                .isEqualTo(new Command.Result(
                        1, "", damaged + ":2:10: error: expected a name in quotes\nfunction main\n         ^\n"));
    }

    @Test
    void aProfileOfCSurvivesAMovedAssertAndAnotherTargetButNotANewBranch() throws IOException {
        Path clang = Tools.require("clang-19");
        String text = """
            #include <assert.h>
            static int odd(int n) {
                int count = 0;
                /* more */
                for (int i = 0; i < n; i++) {
                    assert(count <= i);
                    if (i % 4) count++;
                }
                return count;
            }
            int main(int argc, char **argv) { return odd(100 * argc) != 75; }
            """;
        Path source = write("program.c", text);
        Path profile = folder.resolve("p");
        assertThat(FairwayCommand.process("run", "--cc", clang, source, "--profile-out", profile)
                        .run()
                        .status())
                .isZero();

        write("program.c", "\n\n" + text);
        Command.Result moved = FairwayCommand.execute("opt", "--cc", clang, source, "--phases=", "--profile", profile);
        assertThat(moved.err()).isEmpty();
        assertThat(moved.out()).contains("[100, 1] measured", "[0.75, 0.25] measured");
        assertThat(FairwayCommand.execute(
                        "compile",
                        "--cc",
                        clang,
                        source,
                        "--profile",
                        profile,
                        "--target",
                        Processor.other(),
                        "-o",
                        folder.resolve("out.o")))
                .isEqualTo(new Command.Result(0, "", ""));

        write("program.c", text.replace("/* more */", "if (n < 0) return 0;"));
        assertThat(FairwayCommand.execute("opt", "--cc", clang, source, "--phases=", "--profile", profile)
                        .err())
                .contains("'odd' has changed since it was profiled");
    }
}
