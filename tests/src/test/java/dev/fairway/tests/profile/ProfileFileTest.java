package dev.fairway.tests.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.SourceException;
import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.tests.support.Training;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The text of a profile. */
class ProfileFileTest {
    private static final String TEXT = """
            fairway-profile 2
            function "a \\"b\\"\\\\ #\\x{a}größe" hash 00000000000000ff calls 3
              branch 0 true 5 false 2 missed 1
              switch 1 default 1
                case -4 6
              call 2 total 9
                target "g" 8
              branch 3 true 8 false 2 missed 0 period 5 2
              value 4 total 7
                is -10 6
              context 1 "g" 0 hash 0000000000000001 calls 4
                branch 0 true 3 false 1
                context 2 "h" 1 hash 0000000000000002 calls 1
                  switch 0 default 1
              context 1 "g" 1 hash 0000000000000001 calls 1
            end
            """;

    @Test
    void readsBackWhatItWrites(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("p"), "older");
        Training.read(TEXT).write(file);
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(TEXT);
        assertThat(folder.toFile().list()).containsExactly("p");
        assertThat(ProgramCounts.of(Profile.read(file)).knows("a \"b\"\\ #\ngröße"))
                .isTrue();
    }

    @Test
    void lineEndsByteOrderMarksBlanksAndCommentsDoNotMatter() {
        String edited = "\uFEFF# nightly\n\n"
                + TEXT.replace("calls 3", "calls\t3  # few").strip();
        assertThat(Training.read(edited.replace("\n", "\r\n"))).hasToString(TEXT);
        assertThat(Training.read(edited.replace("\n", "\r"))).hasToString(TEXT);
    }

    @Test
    void mergingAddsCountsAndKeepsOtherVersionsApart() {
        String other = TEXT.replace("case -4", "case 7").replace("calls 3", "calls " + Long.MAX_VALUE);
        Profile changed = Training.read(TEXT.replace("00ff", "0100"));
        assertThat(Training.read(TEXT)
                        .merge(Training.read(other))
                        .merge(changed)
                        .toString())
                .contains("00ff calls " + Long.MAX_VALUE + "\n" + """
                          branch 0 true 10 false 4 missed 2
                          switch 1 default 2
                            case -4 6
                            case 7 6
                          call 2 total 18
                            target "g" 16
                          branch 3 true 16 false 4 missed 0 period 5 4
                          value 4 total 14
                            is -10 12
                          context 1 "g" 0 hash 0000000000000001 calls 8
                            branch 0 true 6 false 2
                            context 2 "h" 1 hash 0000000000000002 calls 2
                        """)
                .contains("0100 calls 3\n  branch 0 true 5 ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            profile 2 | profile 3 | 1:17: error: this profile has version 3 and needs a newer Fairway
            period 5 | period 99 | 8:43: error: expected a period from 2 to 17
            -10 6 | -10 8 | 10:12: error: expected a count of at most the total
            context 2 | context 3 | 13:13: error: expected a depth from 1 to 2
            "g" 1 hash | "g" 0 hash | 15:13: error: this context is given twice
            fairway-profile | function | 1:1: error: this is not a profile
            00ff | 00fg | 2:39: error: expected a hash of 16 hexadecimal digits
            größe" | größe | 2:10: error: this name has no closing quote
            x{a} | x{110000} | 2:22: error: expected one of the escapes
            true 5 | true -5 | 3:17: error: expected a count
            true 5 | true 99999999999999999999 | 3:17: error: expected a count
            missed 1 | missed 8 | 3:34: error: expected a count of at most the branch's executions
            switch 1 | switch 0 | 4:3: error: this site is given twice
            -4 6 | -4 6 7 | 5:15: error: expected the end of the line
            "g" 8 | "g" 10 | 7:16: error: expected a count of at most the total
            call 2 | cell 2 | 6:3: error: expected a site, 'function' or 'end'
            """)
    void damageIsReportedWithItsPlace(String old, String damaged, String message) {
        assertThatThrownBy(() -> Training.read(TEXT.replace(old, damaged)))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining(message)
                .hasMessageEndingWith("^");
    }

    @Test
    void aFileThatIsCutShortAnywhereOrGoesOnIsRefused() {
        for (int length = 0; length < TEXT.length() - 1; length++) {
            String start = TEXT.substring(0, length);
            assertThatThrownBy(() -> Training.read(start)).isInstanceOf(SourceException.class);
        }
        assertThatThrownBy(() -> Training.read(TEXT + TEXT)).hasMessageContaining("nothing may follow 'end'");
    }

    @Test
    void aCauseThatCannotBeSeenIsNamed(@TempDir Path folder) throws IOException {
        Path wide = Files.writeString(folder.resolve("p"), TEXT, StandardCharsets.UTF_16);

        assertThatThrownBy(() -> Profile.read(wide)).hasMessageContaining("the file must be in UTF-8");
        assertThatThrownBy(() -> Training.read(TEXT.replace("  branch", "\u00A0 branch")))
                .hasMessageContaining("there is an invisible U+00A0 here");
    }
}
