package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Command.Result;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * However a run ends, it has the status that the program would have alone, and writes the profile that was asked for.
 */
class EndingsTest extends Scratch {
    private static final Path PROGRAM = Tools.root().resolve("tests/src/test/resources/process/endings.c");

    private Command run(Object... arguments) {
        return FairwayCommand.process("run", List.of(arguments)).in(folder);
    }

    private void assertCalls(String function, int count) {
        assertThat(folder.resolve("p"))
                .content()
                .containsPattern("\"" + function + "\" hash \\w+ calls " + count + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            _exit          | --profile-out=p          | 3   | ""
            quick_exit     | --profile-out=p          | 4   | ""
            exit_group     | --profile-out=p --tiered | 5   | ""
            raw exit       | -O2                      | 6   | ""
            exec           | --profile-out=p          | 0   | 1 2 3 4 5 6 7 8
            kill           | --profile-out=p --tiered | 143 | ""
            reraise        | --profile-out=p          | 130 | "handled "
            one-shot       | --profile-out=p          | 142 | "handled "
            abort          | --profile-out=p          | 134 | "handled "
            fault          | --tiered                 | 139 | ""
            handled fault  | --profile-out=p --tiered | 139 | "handled "
            thread's fault | --profile-out=p          | 139 | ""
            overflow       | --profile-out=p          | 139 | ""
            pthread_exit   | -O2                      | 0   | destroyed joined result exit
            pthread_exit   | --profile-out=p --tiered | 0   | destroyed joined result exit
            """)
    void aProgramInC(String ending, String options, int status, String output) {
        Command command = run(List.of(options.split(" ")), "--cc", Tools.require("clang-19"), PROGRAM, "--", ending);

        // A build in the background ignores SIGINT, and the program would inherit that.
        assertThat(command.through("env", "--default-signal").run()).isEqualTo(new Result(status, output, ""));
        if (options.contains("--profile-out")) {
            assertCalls("work", 77);
        }
        assertThat(folder).isDirectoryNotContaining("glob:**/{hs_err,.fairway}*");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "call @divide(null)",
                "call c @pthread_create(%thread, ptr null, @divide, ptr null)\n call c @pause()"
            })
    void aTrapAfterTheDescriptorsWereClosed(String call) {
        write("trap.fir", """
            function @divide(%argument: ptr) -> i64 {
                %zero = bitcast %argument to i64
                %r = sdiv 1, %zero
                return %r
            }
            function @main() {
                call c @closefrom(i32 3)
                %thread = slot 8
                CALL
                return
            }
            """.replace("CALL", call));

        assertThat(run("trap.fir", "--profile-out=p").run())
                .isEqualTo(new Result(1, "", "fairway: error: trap in 'divide': division by zero\n"));
        assertCalls("divide", 1);
    }

    @Test
    void aProfileThatCanNoLongerBeWrittenIsReported() throws IOException {
        Path gone = Files.createDirectory(folder.resolve("gone")).toRealPath();
        write("remove.fir", """
                constant @name = "gone\\0"
                c function @main() {
                    call c @rmdir(@name)
                    call c @puts(@name)
                    return
                }
                """);

        assertThat(run("remove.fir", "--profile-out=gone/p").run())
                .isEqualTo(new Result(1, "gone\n", "fairway: error: cannot write " + gone + "/p: no such folder\n"));
    }

    @Test
    void aScriptThatFails() {
        write("fails.skiff", "fn work() { return 1 }\nwork()\nwork()\nwork()[0]");

        assertThat(run("fails.skiff", "--profile-out=p").run().status()).isEqualTo(1);
        assertCalls("[^\"]*work[^\"]*", 3);
    }

    @Test
    void aScriptThatIsTerminated() throws IOException, InterruptedException {
        write(
                "endless.skiff",
                "fn work() { return 1 }\nwork()\nwork()\nfor i in range(0, 5000) { print(i) }\nwhile true {}");
        Process process = run("endless.skiff", "--profile-out=p").start();
        try {
            assertThat(process.getInputStream().read()).isEqualTo('0');
            process.toHandle().destroy();

            assertThat(process.waitFor()).isEqualTo(143);
            assertCalls("[^\"]*work[^\"]*", 2);
        } finally {
            process.destroyForcibly();
        }
    }
}
