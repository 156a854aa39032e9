package dev.fairway.tests.runtime;

import static dev.fairway.tests.support.FairwayCommand.execute;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command.Result;
import dev.fairway.tests.support.FairwayCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A command replaces only a file of the kind that it writes. */
class OutputFilesTest extends Scratch {
    private static final String SOURCE = "int precious;\n";
    private static final String EMPTY_PROFILE = "fairway-profile 2\nend\n";

    private Path program;
    private Path profile;

    @BeforeEach
    void writeInputs() {
        program = write("in.fir", "c function @main() -> i32 {\n return 0\n}");
        profile = write("in.profile", EMPTY_PROFILE);
    }

    private Result executeInto(String line, Path output) {
        Map<String, Object> files = Map.of("IN", program, "PROFILE", profile, "OUT", output);
        return execute(Stream.of(line.split(" "))
                .map(word -> files.getOrDefault(word, word))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "merge PROFILE -o OUT,     other.c,       profile",
        "merge PROFILE -o OUT,     notes.profile, profile",
        "run --profile-out OUT IN, other.c,       profile",
        "compile IN -o OUT,        other.c,       object",
        "compile -S IN -o OUT,     by-hand.s,     listing",
        "explain IN -o OUT,        index.html,    page",
        "bench IN --json OUT,      package.json,  file",
        "repl --history OUT,       other.c,       history"
    })
    void aFileOfAnotherKindIsKept(String line, String name, String kind) throws IOException {
        Path file = write(name, SOURCE);

        for (Path output : List.of(file, Files.createSymbolicLink(folder.resolve("link"), file))) {
            Result result = executeInto(line, output);

            assertThat(result.err()).contains(output + " exists and is no " + kind);
            assertThat(result.status()).isEqualTo(2);
            assertThat(file).hasContent(SOURCE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"merge PROFILE -o OUT", "compile IN -o OUT", "compile -S IN -o OUT", "explain IN -o OUT"})
    void anEmptyFileAndAnEarlierOutputAreReplaced(String line) {
        Path output = write("output", "");

        assertThat(executeInto(line, output)).isEqualTo(new Result(0, "", ""));
        assertThat(output).isNotEmptyFile();
        assertThat(executeInto(line, output)).isEqualTo(new Result(0, "", ""));
    }

    @Test
    void aProfileThatWasEditedOrCutShortIsReplaced() {
        Path output = write("old", "\uFEFF# of Monday\r\n\r\n  fairway-profile 1\r\nfunction");

        assertThat(execute("merge", profile, "-o", output).status()).isZero();
        assertThat(output).hasContent(EMPTY_PROFILE);
    }

    @Test
    void aLinkToNothingYetStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("target"));

        assertThat(execute("merge", profile, "-o", link).status()).isZero();
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("target")).hasContent(EMPTY_PROFILE);
    }

    @Test
    void aFileBehindStandardOutputKeepsWhatItHas() {
        Path printing = write("printing.fir", """
                constant @text = "ran\\0"
                c function @main() {
                    call c @puts(@text)
                    call c @fflush(ptr null)
                    return
                }
                """);

        assertThat(FairwayCommand.process("run", printing, "--profile-out", "/dev/stdout")
                        .output())
                .startsWith("ran\nfairway-profile 2\n");
    }
}
