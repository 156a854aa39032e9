package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.cli.Main;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Command.Result;
import dev.fairway.tests.support.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Through {@code bin/fairway} and a real JVM, a program finds the process that it would have had alone. */
class InheritanceTest extends Scratch {
    private static final Path PROGRAMS = Tools.root().resolve("tests/src/test/resources/process");

    /** Starts a command with much that bash or the JVM would change. */
    private static final String ODD_START = """
            ulimit -Sn 900
            exec 7</dev/urandom
            exec env -i --ignore-signal=PIPE,XFSZ,QUIT,CHLD,USR2,SEGV --block-signal=TERM,URG,USR1 \\
                "PATH=$PATH" "JAVA_HOME=$JAVA_HOME" PS1=x root=r a.b=c LANG=xx_XX.UTF-8 "LINES=1
            2" "$@"
            """;

    /** Makes a distribution whose jar only names the classes under test. With no home, it keeps no cache. */
    @BeforeEach
    void install() throws IOException {
        Files.createDirectory(folder.resolve("bin"));
        Files.createDirectory(folder.resolve("lib"));
        Files.copy(
                Tools.root().resolve("bin/fairway"), folder.resolve("bin/fairway"), StandardCopyOption.COPY_ATTRIBUTES);
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(folder.resolve("lib/fairway.jar")), manifest).close();
    }

    private Command command(Path program, Object... arguments) {
        return Tools.command(program, arguments)
                .in(folder)
                .environment("JAVA_HOME", System.getProperty("java.home"))
                .environment("XDG_CACHE_HOME", "/dev/null");
    }

    private Command fairway(String options, Object... arguments) {
        return command(folder.resolve("bin/fairway"), "run", List.of(options.split(" ")), List.of(arguments));
    }

    private Path built(String source, Object... flags) {
        Path output = folder.resolve(source + ".out");
        Tools.command("gcc", "-w", List.of(flags), PROGRAMS.resolve(source), "-o", output)
                .output();
        return output;
    }

    private Command running(String source, String options, Object argument) {
        return fairway(options, "--cc", Tools.require("clang-19"), PROGRAMS.resolve(source), "--", argument);
    }

    @ParameterizedTest
    @CsvSource({"-O2, <&-, 0", "--tiered --profile-out=p, <&-, 0", "--interpret, 3<&0, 4"})
    void signalsLimitsDescriptorsAndEnvironment(String options, String redirection, int firstFree) {
        Path file = write("file", "ok");
        List<String> start = List.of("-c", "exec " + redirection + "\n" + ODD_START, "sh");
        Result alone = command(built("inherited.c"), file).through("sh", start).run();

        assertThat(alone.out()).contains(" 13:1,0,0 ", " 900/", " 7\nnext " + firstFree + " has ok", "PS1=x");
        assertThat(running("inherited.c", options, file).through("sh", start).run())
                .isEqualTo(alone);
    }

    @ParameterizedTest
    @CsvSource({"--tiered --profile-out=p, 50", "--interpret, 0"})
    void descriptorsMayBeClosedAndReused(String options, int rounds) {
        String alone = command(built("descriptors.c", "-O1"), rounds).output();

        assertThat(alone).startsWith("3 4 kept " + rounds + " ");
        assertThat(running("descriptors.c", options, rounds).run()).isEqualTo(new Result(0, alone, ""));
    }

    /** Where no thread can have its own table, the program gets other numbers. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theyMayBeClosedInAContainerToo(int lacksCloseRange) {
        Result result = running("descriptors.c", "--tiered --profile-out=p", 0)
                .through(built("no_unshare.c"), lacksCloseRange)
                .run();

        assertThat(result.out()).matches((lacksCloseRange == 0 ? "3 4" : "\\d+ \\d+") + " kept 0 \\d+\n");
        assertThat(result.err()).isEmpty();
        assertThat(folder.resolve("p")).content().contains("\"main\"");
    }

    @Test
    void aHigherLimitGivesMoreStack() {
        write("deep.c", """
            int down(int n) { volatile char frame[1000]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }
            int main(void) { return down(100000) / 1000; }
            """);
        Command command = fairway("-O2", "--cc", Tools.require("clang-19"), "deep.c");

        assertThat(command.through("sh", "-c", "ulimit -Ss 32768; exec \"$@\"", "sh")
                        .run())
                .isEqualTo(new Result(100, "", ""));
    }

    @Test
    void aLibrarysConstructorKeepsWhatItSetUp() {
        Path library = write("early.c", """
                #include <fcntl.h>
                #include <signal.h>
                #include <unistd.h>
                static int descriptor, signals;
                static void count(int signal) { signals++; }
                __attribute__((constructor)) static void early(void) {
                    descriptor = open("/dev/zero", O_RDONLY);
                    signal(SIGTERM, count);
                }
                int check(void) { char bytes[3]; raise(SIGTERM); return 10 * signals + read(descriptor, bytes, 3); }
                """);
        Tools.command("gcc", "-shared", "-fPIC", library, "-o", folder.resolve("libearly.so"))
                .output();
        write("main.fir", "c function @main() -> i32 {\n %r = call c @check() -> i32\n return %r\n}");

        assertThat(fairway("--profile-out=p -L. -learly", "main.fir").run()).isEqualTo(new Result(13, "", ""));
    }

    @Test
    void aLocaleThatIsNotInstalledStillReadsNamesAndArguments() {
        write("echo.skiff", "print(args()[0])");
        String start = """
                name=$(printf '\\303\\251')
                mv echo.skiff "$name.skiff"
                exec env -u LC_ALL -u LC_CTYPE LANG=xx_XX.UTF-8 bin/fairway run "$name.skiff" -- "$name"
                """;

        assertThat(command(Tools.require("sh"), "-c", start).run()).isEqualTo(new Result(0, "é\n", ""));
    }
}
