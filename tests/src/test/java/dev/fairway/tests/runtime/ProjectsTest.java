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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * C as projects build it: their flags, their compilation databases, their plug-ins, and their own tests as training.
 */
class ProjectsTest extends Scratch {
    private static final String PRINTS = "#include <stdio.h>\n";

    private static Command fairway(String command, Object... arguments) {
        return FairwayCommand.process(command, "--cc", Tools.require("clang-19"))
                .with(arguments);
    }

    private static Command.Result execute(String command, Object... arguments) {
        return FairwayCommand.execute(
                Stream.concat(Stream.of(command, "--cc", Tools.require("clang-19")), Stream.of(arguments))
                        .toArray());
    }

    @Test
    void theUsualFlagsReachClangInTheirOrder() {
        write("first.h", "#define FIRST 1\n");
        Path source = write("flags.c", PRINTS + """
                #if defined GONE || !defined _REENTRANT
                #error flags
                #endif
                int main(void) { printf("%d %d %ld %d", FIRST, BACK, __STDC_VERSION__, (char) -1); }
                """);
        assertThat(fairway(
                                "run",
                                "-std=c99",
                                "-DGONE",
                                "-U",
                                "GONE",
                                "-UBACK",
                                "-DBACK=2",
                                "-include",
                                "first.h",
                                "-isystem",
                                folder,
                                "-funsigned-char",
                                "-mtune=generic",
                                "-Wall",
                                "-Wl,-E",
                                "-pthread",
                                "-pedantic",
                                source)
                        .output())
                .isEqualTo("1 2 199901 255");
    }

    /** Returns a project with two programs and a library, whose files each need flags of their own. */
    private Path project() throws IOException {
        Files.createDirectories(folder.resolve("build dir"));
        Files.createDirectories(folder.resolve("include"));
        write("include/word.h", "const char *word(void);\n");
        write("word.c", "const char *word(void) { return WORD; }\n");
        write("one.c", PRINTS + "#include \"word.h\"\nint main(void) { printf(\"one %s\", word()); }\n");
        write("two.c", PRINTS + "int main(void) { __asm__(\"int3\"); }\n");
        return write("build dir/compile_commands.json", """
                [{"directory": "%1$s", "file": "../word.c",
                  "command": "cc -DWORD=\\\\\\"a\\\\ b\\\\\\" -O3 -MD -MF w.d -o w.o -c ../word.c"},
                 {"directory": "%1$s", "file": "../word.c", "command": "cc -DWORD=0 -c ../word.c"},
                 {"directory": "%1$s", "file": "%2$s/one.c", "arguments": ["cc", "-I", "../include", "-c", "../one.c"]},
                 {"directory": ".", "file": "../two.c", "command": "cc -c ../two.c"}]
                """.formatted(folder.resolve("build dir"), folder));
    }

    @Test
    void aCompilationDatabaseSuppliesWhatAProgramNeeds() throws IOException {
        Path database = project();

        assertThat(fairway("run", database, folder.resolve("one.c")).output()).isEqualTo("one a b");
        assertThat(execute("compile", database, "-o", folder.resolve("all.o")).err())
                .contains("several programs", "one.c, ", "two.c");
        assertThat(folder.resolve("build dir/w.d")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            []                                                            | lists no file
            {}                                                            | must be an array
            [{"directory": ".", "file": "a.c"}]                           | [0] has no "command"
            [{"directory": ".", "file": "a.c", "command": "cc 'a"}]       | [0].command has a quote that is not closed
            [{"directory": ".", "file": "a.c", "command": "cc @more"}]    | takes flags from the file @more
            [{"directory": ".", "file": "a.c", "arguments": ["cc", "-I"]}] | has nothing after -I
            [{"directory": ".", "file": "a.c", "command": "cc"}]          | a.c: no such file
            [{"directory": ".", "file": "a.S", "command": "cc"}]          | a.S needs a linker
            """)
    void aBadDatabaseIsRefused(String text, String reason) {
        Command.Result result = execute("compile", write("compile_commands.json", text), "-o", folder.resolve("a.o"));

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains(reason);
    }

    @Test
    void refusalsNameTheLinesOfAllFilesAndOnlyWhatIsReached() {
        Path main = write("main.c", """
                void helper(void);
                __attribute__((nodebug)) static void wrapper(void) { __asm__("hlt"); }
                void exported(void) { __asm__("cli"); }
                int main(void) {
                    __asm__("int3");
                    wrapper();
                    helper();
                }
                """);
        Path helper = write("helper.c", "void helper(void) {\n    __asm__(\"ud2\");\n}\n");

        assertThat(fairway("run", main, helper)
                        .run()
                        .err()
                        .lines()
                        .map(line -> line.replaceAll(" is not supported: choose .*", "")))
                .containsExactly(
                        main + ":5:5: error: in function 'main': the inline assembly 'int3'",
                        main + ":6:5: error: in function 'wrapper', which 'main' uses: the inline assembly 'hlt'",
                        helper + ":2:5: error: in function 'helper': the inline assembly 'ud2'");
        assertThat(execute("compile", main, "-o", folder.resolve("main.o")).err())
                .contains("'cli'");
        assertThat(fairway("run", write("fine.c", "int main(void) { return 7; }"), helper)
                        .run())
                .isEqualTo(new Command.Result(7, "", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--no-tiered", "--tiered", "--interpret"})
    void librariesImportFromTheProgramAndShareTheirThreadLocals(String mode) {
        write("plugin.c", "extern int base; int twice(int); int plug(int x) { return twice(x) + base++; }");
        write("shared.c", "__thread int first = 5, second = 6; int peek(void) { return second; }");
        for (String name : List.of("plugin", "shared")) {
            Processor.host()
                    .tool("gcc", "-shared", "-fPIC", name + ".c", "-o", "lib" + name + ".so")
                    .in(folder)
                    .output();
        }
        Path source = write("host.c", PRINTS + """
                #include <dlfcn.h>
                extern __thread int second;
                int peek(void), base = 100;
                int twice(int x) { return 2 * x; }
                __attribute__((visibility("hidden"))) int secret;
                int main(void) {
                    int (*plug)(int) = dlsym(dlopen("./libplugin.so", RTLD_NOW), "plug"), result = plug(4);
                    second++;
                    printf("%d %d %d %d", result, base, peek(), !dlsym(dlopen(0, RTLD_NOW), "secret"));
                }
                """);

        assertThat(fairway("run", mode, source, "-lshared", "-L", folder)
                        .in(folder)
                        .output())
                .isEqualTo("108 101 7 1");
    }

    @Test
    void aTestForAConstantSeesThroughInlining() {
        Path source = write(
                "constant.c",
                "static int is(int x) { return __builtin_constant_p(x); }\n"
                        + "int main(int count) { return is(5) * 2 + is(count); }");

        assertThat(fairway("run", source).run().status()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource
    void instrumentedObjectsAddEachRunToOneProfile(Processor target) throws IOException {
        Path main = write("main.c", """
                #include <stdlib.h>
                int chdir(const char *), fork(void), wait(void *), classify(int);
                static int write(int x) { return x + 1; }
                static int (*volatile step)(int) = write;
                int main(int count, char **words) {
                    if (!fork()) exit(0);
                    wait(0), chdir("/");
                    for (int i = 0; i < atoi(words[1]); i = step(i)) classify(i);
                }
                """);
        Path other = write(
                "other.c",
                "int classify(int x) { switch (x) { case 3: return 1; case -4: return 2; }"
                        + " return x % 4 ? x : classify(3); }");
        List<Path> objects = List.of(folder.resolve("main.o"), folder.resolve("other.o"));
        for (Path source : List.of(main, other)) {
            assertThat(execute(
                                    "compile",
                                    "-c",
                                    "--instrument",
                                    "--target",
                                    target,
                                    source,
                                    "-o",
                                    source.toString().replace(".c", ".o"))
                            .err())
                    .isEmpty();
        }
        Path program = folder.resolve("program");
        target.tool("gcc", objects, "-o", program).output();
        Path profile = folder.resolve("fairway.profile");

        target.program(program, 10_000).in(folder).output();
        target.program(program, 20)
                .environment("FAIRWAY_PROFILE_OUT", profile.toString())
                .output();
        String sourceText = Files.readString(main);
        assertThat(target.program(program, 1)
                        .environment("FAIRWAY_PROFILE_OUT", main.toString())
                        .run()
                        .err())
                .contains("exists and is no profile");

        assertThat(main).hasContent(sourceText);
        assertThat(FairwayCommand.execute("merge", profile, "-o", profile).status())
                .isZero();
        assertThat(Files.readString(profile).replaceAll(" hash \\w+", ""))
                .contains("""
                function "classify" calls 12525
                  switch 0 default 10018
                    case 3 2507
                  branch 1 true 7513 false 2505 missed\s""")
                .contains("function \"main\" calls 2\n", "total 10020\n    target \"write\" 10020\n");
        assertThat(execute("compile", "--target", target, other, "--profile", profile, "-o", objects.get(1)))
                .isEqualTo(new Command.Result(0, "", ""));
        assertThat(execute("opt", other, "--phases=", "--profile", profile).out())
                .contains("entry_count 12525");
    }
}
