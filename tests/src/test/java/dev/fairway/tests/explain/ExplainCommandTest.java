package dev.fairway.tests.explain;

import static dev.fairway.tests.explain.Samples.fairway;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code fairway explain}, and the data in its page. */
class ExplainCommandTest {
    @TempDir
    Path folder;

    private String explain(Object... arguments) throws IOException {
        Path page = folder.resolve("report.html");
        fairway(Stream.concat(Stream.of("explain", "-o", page), Stream.of(arguments))
                .toArray());
        return Files.readString(page);
    }

    private static JsonObject data(String page, String id) throws IOException {
        Matcher element = Pattern.compile("id=\"" + id + "\">([^<]*)<").matcher(page);
        assertThat(element.find()).isTrue();
        byte[] packed = Base64.getDecoder().decode(element.group(1));
        try (InputStream json = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return JsonParser.parseString(new String(json.readAllBytes(), StandardCharsets.UTF_8))
                    .getAsJsonObject();
        }
    }

    private static List<String> edited(List<String> lines, JsonObject phase) {
        if (!phase.has("edits")) {
            return lines;
        }
        List<String> result = new ArrayList<>();
        int next = 0;
        for (JsonElement edit : phase.getAsJsonArray("edits")) {
            if (edit.getAsJsonPrimitive().isString()) {
                result.addAll(List.of(edit.getAsString().split("\n", -1)));
            } else {
                result.addAll(lines.subList(next, next + Math.max(0, edit.getAsInt())));
                next += Math.abs(edit.getAsInt());
            }
        }
        assertThat(next).isEqualTo(lines.size());
        return result;
    }

    /** The page names what has no name, so texts are compared without their blocks' and values' names. */
    private static String withoutNames(Stream<String> lines) {
        return lines.dropWhile(line -> !line.contains("function @"))
                .map(line -> line.replaceAll("%[\\w.$]+", "%")
                        .replaceAll(
                                line.matches("\\S.*:|\\s+(jump|branch|-?\\d+:|default:) .*")
                                        ? "[A-Za-z][\\w.$]*"
                                        : "^$",
                                ""))
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @CsvSource({"sort.fir, main", "stack_machine.fir, main", "primes.fir, main"})
    void theStoredEditsGiveWhatEachPhaseLeft(String example, String function) throws IOException {
        Path input = Tools.root().resolve("examples").resolve(example);
        List<String> expected = new ArrayList<>();
        Pipeline.optimize(
                Unit.of(Fir.read(input)), CompileOptions.defaults(), CostModel.GENERIC, (phase, definition) -> {
                    if (definition.name().equals(function)) {
                        String text = Fir.print(new Unit(List.of(definition), Unit.Environment.NONE));
                        expected.add(phase + "\n" + withoutNames(text.lines()));
                    }
                });
        List<String> shown = new ArrayList<>();
        List<String> lines = List.of();
        for (JsonElement phase :
                data(explain(input, "--function", function), "function-0").getAsJsonArray("phases")) {
            lines = edited(lines, phase.getAsJsonObject());
            shown.add(phase.getAsJsonObject().get("name").getAsString() + "\n" + withoutNames(lines.stream()));
        }
        assertThat(expected).hasSizeGreaterThan(30);
        assertThat(shown).containsSequence(expected);
    }

    @Test
    void thePageNamesNoOtherFileAndDoesNotDependOnThreads() throws IOException {
        Path input = Tools.root().resolve("examples/sort.fir");
        String page = explain(input, "--threads", 1);
        assertThat(page)
                .doesNotContain("<script src", "<link", "url(", "@import")
                .isEqualTo(explain(input, "--threads", 4));
    }

    @Test
    void llvmIrIsExplainedForItsOwnTargetAtAnyLevel() throws IOException {
        String text = "target triple = \"aarch64-unknown-linux-gnu\"\ndefine i32 @f(i32 %x) { ret i32 %x }";
        JsonObject index = data(explain(Samples.write(folder, "in.ll", text), "-O0"), "index");
        assertThat(index.get("target").getAsString()).isEqualTo("aarch64");
        assertThat(index.get("level").getAsString()).isEqualTo("O0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            explain IN                       | 2 | -o
            explain IN -o IN                 | 2 | would overwrite the input
            explain IN -o OUT --target vax   | 2 | no target 'vax'
            explain IN -o OUT --function wor | 1 | no function 'wor'; it has work
            compile -S IN -o IN              | 2 | would overwrite the input
            compile IN -o OUT --cpu skylake  | 2 | not 'skylake'
            opt IN --emit=png                | 2 | 'png'
            """)
    void mistakesAreRefusedAndNothingIsWritten(String line, int status, String message) {
        Path input = Samples.write(folder, "in.fir", Samples.LOOP);
        Path output = folder.resolve("out.html");
        Command.Result result = FairwayCommand.execute(Stream.of(line.split(" "))
                .map(word -> word.equals("IN") ? input : word.equals("OUT") ? output : word)
                .toArray());
        assertThat(result.err()).contains(message);
        assertThat(result.status()).isEqualTo(status);
        assertThat(output).doesNotExist();
        assertThat(input).hasContent(Samples.LOOP);
    }
}
