package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Command.Result;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A C program behaves under {@code fairway run} as it does alone. */
class RunTest extends Scratch {
    private static final String HEADERS = Stream.of(
                    "errno",
                    "locale",
                    "math",
                    "pthread",
                    "signal",
                    "stdarg",
                    "stdio",
                    "stdlib",
                    "string",
                    "sys/wait",
                    "unistd")
            .map(name -> "#include <" + name + ".h>\n")
            .collect(Collectors.joining());

    private Command run(String source, Object... arguments) {
        write("program.c", HEADERS + source);
        return FairwayCommand.process("run", "--cc", Tools.require("clang-19"), "program.c", List.of(arguments))
                .in(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O2", "--interpret"})
    void getsItsArgumentsEnvironmentAndInput(String mode) {
        Command command = run("""
                extern char **environ;
                int main(int argc, char **argv, char **envp) {
                    for (char **word = argv; *word; word++) printf("[%s]", *word);
                    char line[16];
                    fprintf(stdout, " %s %d %s %s", getenv("COLOUR"), envp == environ, setlocale(LC_ALL, NULL), WORD);
                    fputs(fgets(line, sizeof line, stdin), stderr);
                    return argc + 40;
                }
                """, mode, "-DWORD=\"a b\"", "--", "", "--help", "@file", "--", "two words");
        assertThat(command.environment("COLOUR", "red")
                        .environment("LC_ALL", "C.UTF-8")
                        .input("typed\n")
                        .run())
                .isEqualTo(new Result(46, "[program.c][][--help][@file][--][two words] red 1 C a b", "typed\n"));
    }

    @ParameterizedTest
    @CsvSource({"-O2, return", "-O2, exit", "--interpret, return", "--interpret, exit"})
    void runsConstructorsHandlersAndDestructorsInOrder(String mode, String ending) {
        Command command = run("""
                static void handler(void) { printf("4"); }
                __attribute__((constructor)) static void late(void) { printf("2"); atexit(handler); }
                __attribute__((constructor(200))) static void early(int argc) { printf("%d", argc); }
                __attribute__((destructor(200))) static void last(void) { printf("6"); }
                __attribute__((destructor)) static void first(void) { printf("5"); }
                int main(void) { printf("3"); END(7); }
                """, mode, "-DEND=" + ending);
        assertThat(command.run()).isEqualTo(new Result(7, "123456", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O2", "--interpret"})
    void crossesToAndFromCWithAnyPrototype(String mode) {
        Command command = run("""
                static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
                static void say(const char *format, ...) {
                    va_list list;
                    va_start(list, format);
                    vprintf(format, list);
                    va_end(list);
                }
                int main(int argc, char **argv) {
                    int numbers[] = {3, 1, 2};
                    qsort(numbers, 3, sizeof(int), compare);
                    ldiv_t parts = ldiv(17 * argc, 5);
                    say("%d%d%d %ld %ld %.1f", numbers[0], numbers[1], numbers[2],
                        parts.quot, parts.rem, cbrtf(8 * argc));
                }
                """, mode, "-lm", "-lpthread");
        assertThat(command.run()).isEqualTo(new Result(0, "123 3 2 2.0", ""));
    }

    @Test
    void hasEightMegabytesOfStack() {
        Command command = run("""
                int main(void) {
                    volatile char large[8 << 20];
                    for (long i = sizeof large - 1; i >= 0; i -= 1024) large[i] = 5;
                    return large[1023];
                }
                """);
        assertThat(command.run()).isEqualTo(new Result(5, "", ""));
    }

    @Test
    void aForkedChildHasItsOwnData() {
        Command command = run("""
                volatile int value = 1, zero;
                static void in_child(void) { zero = 2; }
                int main(void) {
                    pthread_atfork(NULL, NULL, in_child);
                    if (fork() == 0) { value = 5; exit(value + zero); }
                    int status;
                    wait(&status);
                    printf("%d %d %d", value, zero, WEXITSTATUS(status));
                }
                """);
        assertThat(command.run()).isEqualTo(new Result(0, "1 0 7", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6  | abort();
            11 | *(volatile int *)(long)argc = 1;
            11 | volatile char frame[100]; frame[0] = 0; return main(argc, argv) + frame[0];
            8  | return 100 / (getpid() < 0);
            13 | int ends[2]; pipe(ends); close(ends[0]); write(ends[1], "x", 1);
            15 | raise(SIGTERM);
            """)
    void diesOfASignalWithNoNoise(int signal, String body) throws IOException {
        assertThat(run("int main(int argc, char **argv) { " + body + " }").run())
                .isEqualTo(new Result(128 + signal, "", ""));
        assertThat(folder).isDirectoryNotContaining("glob:**/hs_err*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O2", "--interpret"})
    void aTrapIsReportedAfterTheOutputSoFar(String mode) {
        Path program = write("trap.fir", """
                constant @text = "before\\0"
                internal c function @never() {
                    call c @puts(@text)
                    return
                }
                function @main(%count: i32) -> i32 {
                    call c @puts(@text)
                    call c @atexit(@never)
                    %zero = sub %count, 1
                    %r = sdiv 1, %zero
                    return %r
                }
                """);
        assertThat(FairwayCommand.process("run", program, mode).run())
                .isEqualTo(new Result(1, "before\n", "fairway: error: trap in 'main': division by zero\n"));
    }

    @Test
    void signalsToTheProcessReachTheProgramsThread() {
        Command command = run("""
                static volatile pthread_t receiver;
                static void handler(int number) { receiver = pthread_self(); }
                int main(void) {
                    sigset_t set;
                    int taken;
                    sigemptyset(&set);
                    sigaddset(&set, SIGTERM);
                    sigprocmask(SIG_BLOCK, &set, NULL);
                    kill(getpid(), SIGTERM);
                    sigwait(&set, &taken);
                    signal(SIGUSR1, handler);
                    kill(getpid(), SIGUSR1);
                    printf("%d %d", taken, receiver == pthread_self());
                }
                """);
        assertThat(command.run()).isEqualTo(new Result(0, "15 1", ""));
    }

    @Test
    void severalFilesAreOneProgram() {
        write("other.c", "static int step(void) { return 2; } int twice(int x) { return step() * x; }");
        write("third.fir", "data @base = i32 20");
        Command command = run("""
                static int step(void) { return 1; }
                int twice(int);
                extern int base;
                int main(void) { return twice(base) + step(); }
                """, "other.c", "third.fir");
        assertThat(command.run()).isEqualTo(new Result(41, "", ""));
    }
}
