package dev.fairway.bench.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fairway.ir.FairwayException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteTest {
    @TempDir
    Path folder;

    private Suite read(String json, Settings given, String... files) throws IOException {
        for (String file : files) {
            Files.createFile(folder.resolve(file));
        }
        Files.writeString(folder.resolve(Suite.FILE_NAME), json.replace('\'', '"'));
        return Suite.read(folder, given);
    }

    @Test
    void eachSourceFileIsAProgram() throws IOException {
        Suite suite = read("{}", Settings.NONE, "b.c", "a.skiff", "a.lua", "c.h", ".hidden.c", "d.ll", "d.fir");
        assertThat(suite.subjects()).extracting(Subject::name).containsExactly("a", "b", "d.fir", "d.ll");
    }

    @Test
    void extensionsCountInAnyCase() throws IOException {
        Suite suite = read("{}", Settings.NONE, "A.C", "b.Skiff");

        assertThat(suite.subjects())
                .extracting(Subject::name, Subject::isAllC)
                .containsExactly(tuple("A", true), tuple("b", false));
    }

    @Test
    void aProgramsSettingsFollowTheFoldersAndPrecedeTheGivenOnes() throws IOException {
        Suite suite = read(
                """
                \uFEFF{'arguments': ['1'], 'train': ['2'], 'flags': ['-DA'], 'cc': 'clang-99', 'programs': {
                  'both': {'files': ['./x.c', 'y.c'], 'arguments': [], 'flags': ['-DB'], 'stdin': 'in',
                           'includeFolders': ['h'], 'libraries': ['z'], 'libraryFolders': ['lib'], 'anyStatus': true}}}
                """,
                new Settings(
                        null, List.of(List.of("3")), null, null, null, List.of("-DC"), List.of(), List.of(), false),
                "x.c",
                "y.c",
                "z.c");
        assertThat(suite.subjects()).extracting(Subject::name).containsExactly("both", "z");
        assertThat(suite.subjects().get(0).files()).containsExactly(folder.resolve("x.c"), folder.resolve("y.c"));
        assertThat(suite.subjects().get(0).settings())
                .isEqualTo(new Settings(
                        List.of(),
                        List.of(List.of("3")),
                        folder.resolve("in"),
                        null,
                        null,
                        List.of("-DA", "-DB", "-I" + folder.resolve("h"), "-DC"),
                        List.of("z"),
                        List.of(folder.resolve("lib")),
                        true));
        assertThat(suite.subjects().get(1).arguments()).containsExactly("1");
        assertThatThrownBy(suite::requireClang).hasMessageContaining("asks for clang-99, which is not on PATH");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'argument': []}                     | the top level has the unknown key "argument"; the keys are arguments
            {'arguments': '30 1'}                | arguments must be an array
            {'programs': {'x': {'train': [30]}}} | programs.x.train[0] must be a string
            {'programs': {'y': {}}}              | programs.y has no "files", and no source file has its name
            {'programs': {'y': {'files': []}}}   | programs.y.files must name at least one file
            {'flags': ['-DA',]}                  | fairway-bench.json:1:18: error: this is not valid JSON
            {'flags': [                          | the JSON ends too soon
            {'flags': ['-DA'], 'flags': []}      | fairway-bench.json: flags is given twice
            {} {}                                | this is not valid JSON
            []                                   | the top level must be an object
            """)
    void aMistakeIsNamedWithItsPlace(String json, String message) {
        assertThatThrownBy(() -> read(json, Settings.NONE, "x.c"))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining(message);
    }
}
