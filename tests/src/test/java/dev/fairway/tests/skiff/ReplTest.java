package dev.fairway.tests.skiff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code fairway repl}, from a pipe and on a terminal. */
class ReplTest {
    @TempDir
    Path folder;

    private Process repl;

    @AfterEach
    void endThePrompt() {
        if (repl != null) {
            repl.descendants().forEach(ProcessHandle::destroyForcibly);
            repl.destroyForcibly();
        }
    }

    @Test
    void goesOnAfterAnErrorAndSeesRedefinitions() {
        Command.Result result = FairwayCommand.process("repl", "--history", folder.resolve("history"))
                .input("""
                    fn rate() { return 2 }
                    fn price(n) {
                    return n * rate()
                    }
                    price(10)
                    price(nil)
                    fn rate() { return 3 }
                    "é!\\\\" .. price(10)
                    """)
                .run();
        assertThat(result.status()).isZero();
        assertThat(result.out()).containsSubsequence("20\n", "é!\\30\n");
        assertThat(result.err())
                .isEqualTo("<input 2>:2:10: error: expected a number, but got nil\nreturn n * rate()\n         ^\n"
                        + "  in price (<input 2>:2:10)\n  in the script (<input 4>:1:6)\n");
    }

    /** The limit only keeps a failure from hanging the build. */
    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void controlCStopsALoopAndTheHistoryBringsBackAnInput() throws IOException, InterruptedException {
        Path history = folder.resolve("history");
        repl = FairwayCommand.process("repl", "--history", history).startOnTerminal();
        await("> ");
        type("let n = 0\r");
        type("n += 1; 1000 + n\r");
        await("1001", "> ");
        type("\u0010\r");
        await("1002", "> ");
        type("print(7 * 111); while true {}\r");
        await("777");
        type("\u0003");
        await("error: stopped", "> ");
        type("2000 + n\r");
        await("2002", "> ");
        type("\u0004");
        assertThat(repl.waitFor()).isZero();
        assertThat(Files.readString(history)).contains("2000 + n");
    }

    private void type(String keys) throws IOException {
        repl.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        repl.getOutputStream().flush();
    }

    private void await(String... texts) throws IOException {
        InputStream screen = repl.getInputStream();
        for (String text : texts) {
            StringBuilder seen = new StringBuilder();
            while (seen.indexOf(text) < 0) {
                int next = screen.read();
                assertThat(next).as("'%s' after: %s", text, seen).isNotNegative();
                seen.append((char) next);
            }
        }
    }
}
