package dev.fairway.skiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.SourceException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each error names its place and its cause, and leaves the engine usable. */
class ErrorsTest {
    private static final Skiff SKIFF = Mode.OPTIMIZED.builder().build();

    @AfterAll
    static void close() {
        SKIFF.close();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        let x = (1 + ;            => 14 => expected a value, but found ';'
        let 1 = 2                 => 5  => expected a name, but found '1'
        f(1 2)                    => 5  => expected ',' or ')', but found '2'
        1 2                       => 3  => expected a new line or ';', but found '2'
        }                         => 1  => expected a statement, but found '}'
        "open                     => 1  => this string does not end on its line
        "é\\q"                    => 3  => unknown escape
        "\\u{D800}"               => 2  => there is no such character
        1 @ 2                     => 3  => unexpected character '@' (U+0040)
        12ab                      => 1  => '12ab' is not a number
        9223372036854775808       => 1  => this integer does not fit in 64 bits
        1 < 2 < 3                 => 7  => comparisons do not chain
        1 + 2 = 3                 => 7  => only a variable, an element or a field can be assigned
        while true { let f = fn() { break } } => 29 => 'break' is outside any loop
        unknown + 1               => 1  => 'unknown' is not declared
        unknown = 1               => 1  => 'unknown' is not declared
        let p = print             => 9  => 'print' is built in
        range(3)                  => 1  => 'range' can only stand in
        len(1, 2)                 => 4  => 'len' takes 1 argument, not 2
        1 + "a"                   => 3  => expected a number, but got a string
        "a" < 1                   => 5  => expected a number, but got a string
        1.5 & 1                   => 5  => expected an integer, but got a float
        1 << -1                   => 3  => expected a count, but got -1
        9223372036854775807 + 1   => 21 => integer overflow
        4611686018427387904 * 2   => 21 => integer overflow
        -(-9223372036854775808)   => 1  => integer overflow
        -9223372036854775808 // -1 => 22 => integer overflow
        abs(-9223372036854775808) => 4  => integer overflow
        1 % 0                     => 3  => division by zero
        1.5 / 0                   => 5  => division by zero
        floor(1e19)               => 6  => 1.0e19 does not fit in an integer
        [1, 2][2]                 => 7  => the index 2 is out of range
        [1, 2][-1] = 0            => 7  => the index -1 is out of range
        [1]["a" .. 1]             => 4  => expected an integer, but got a string
        [1].field                 => 4  => expected an integer, but got a string
        nil.field                 => 4  => expected an array or a map, but got nil
        ({})[1.5]                 => 5  => expected a string, an integer or a boolean as a key, but got a float
        pop([])                   => 4  => the array is empty
        array(-1, 0)              => 6  => expected a count, but got -1
        array(1 << 61, 0)         => 6  => the heap is full
        byte("a", 1)              => 5  => the index 1 is out of range
        join([1], "")             => 5  => expected a string, but got an integer
        len(1)                    => 4  => an integer has no length
        split("a")                => 6  => 'split' takes 2 arguments, not 1
        3()                       => 2  => cannot call an integer
        (fn(a, b) {})(1)          => 14 => the function takes 2 arguments, not 1
        for x in 1 {}             => 7  => expected an array or a map, but got an integer
        for x in range(0, 1, 0) {} => 15 => a range cannot have the step 0
        throw [1]                 => 1  => [1]
        fn f() { f() }; f()       => 1  => calls are nested too deeply
        if true { let a = []; while true { push(a, 1 + 1000) } } => 40 => the heap is full
        """)
    void nameTheirPlaceAndCause(String line, int column, String reason) {
        assertThatThrownBy(() -> SKIFF.eval(line, "# first\n" + line))
                .isInstanceOfSatisfying(SourceException.class, error -> {
                    assertThat(error.reason()).startsWith(reason);
                    assertThat(error.getMessage())
                            .startsWith(line + ":2:" + column + ": error: ")
                            .containsPattern(Pattern.quote("\n" + line + "\n" + " ".repeat(column - 1) + "^")
                                    + "(\n  in .*)*\\z");
                });
        assertThat(SKIFF.eval("next", "len([1, 2] .. 3)")).isEqualTo(7L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "-", "not ", "if 1 {", "fn f() {", "1 + ", "f()"})
    void deepNestingIsRefused(String part) {
        String text = part.equals("f()") ? "f" + "()".repeat(100_000) : part.repeat(100_000);
        assertThatThrownBy(() -> SKIFF.eval("deep", text)).hasMessageContaining("nested too deeply");
    }

    @ParameterizedTest
    @ValueSource(strings = {"array(1000, n)", "upper(\"a\")", "try { 1 // 0 } catch e {}"})
    void theStackMayRunOutInJavaOrInTheCollector(String work) {
        assertThatThrownBy(() -> SKIFF.eval("deep", "fn down(n) { " + work + "; down(n + 1) }; down(0)"))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("calls are nested too deeply");
    }

    @Test
    void filesMayHaveCrlfAndAByteOrderMark(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.skiff"), "\uFEFFlet é = \"世\" # größe\r\n\té .. 1\r\n");
        assertThat(SKIFF.run(file)).isEqualTo("世1");
        Files.writeString(file, "\uFEFFlet é = 1\r\n\té + nil\r\n");
        assertThatThrownBy(() -> SKIFF.run(file))
                .hasMessage(file + ":2:4: error: expected a number, but got nil\n\té + nil\n\t  ^");
    }

    @Test
    void aLoneCarriageReturnEndsALineAndItsComment(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.skiff"), "# one\r1 + nil\r2");
        assertThatThrownBy(() -> SKIFF.run(file)).hasMessageStartingWith(file + ":2:3: error: expected a number");
    }

    @Test
    void otherEncodingsAreRefused(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.skiff"), "1\n\"é\"", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> SKIFF.run(file)).hasMessageStartingWith(file + ":2:2: error: this is not UTF-8");
    }

    @Test
    void aFileIsCheckedBeforeItRuns(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.skiff"), "early\nlet early = 1");
        assertThatThrownBy(() -> SKIFF.run(file)).hasMessageContaining("'early' is used before its 'let'");
        Files.writeString(file, "fn f(a) {}\nif false { f() }");
        assertThatThrownBy(() -> SKIFF.run(file)).hasMessageContaining("'f' takes 1 argument, not 0");
    }

    @Test
    void showTheCallsThatLedToThem() {
        String script = """
                fn ratio(n) { return 1 // n }
                fn down(n) {
                    if n == 0 { return ratio(n) }
                    return down(n - 1)
                }
                down(3)""";

        assertThatThrownBy(() -> SKIFF.eval("calls", script)).hasMessageEndingWith("""
                ^
                  in ratio (calls:1:24)
                  in down (calls:3:29)
                  in down (calls:4:16), 3 times
                  in the script (calls:6:5)""");
    }
}
