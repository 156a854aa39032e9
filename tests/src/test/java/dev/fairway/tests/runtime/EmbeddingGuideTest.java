package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** All the Java in the guide to embedding works as it is printed there, and prints what its comments say. */
class EmbeddingGuideTest extends Scratch {
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final Pattern PRINTED = Pattern.compile("System\\.out\\.println.*; // (.*\n)");

    private static final String IMPORTS = """
            import static dev.fairway.ir.Type.*;
            import dev.fairway.ir.*;
            import dev.fairway.ir.builder.*;
            import dev.fairway.ir.text.*;
            import dev.fairway.opt.*;
            import dev.fairway.runtime.*;
            import dev.fairway.wasm.*;
            import java.nio.file.*;
            import java.util.*;
            import java.util.concurrent.*;
            import java.util.function.*;
            import run.endive.runtime.Instance;
            import run.endive.wasm.WasmModule;
            """;

    private static List<String> examples() throws IOException {
        return examplesIn("docs/embedding.md");
    }

    private static List<String> examplesIn(String page) throws IOException {
        String guide = Files.readString(Tools.root().resolve(page));
        return EXAMPLE.matcher(guide).results().map(block -> block.group(1)).toList();
    }

    private void assertPrintsItsComments(String source) {
        String promised =
                PRINTED.matcher(source).results().map(line -> line.group(1)).collect(Collectors.joining());
        assertThat(promised).isNotEmpty();
        assertThat(FairwayCommand.java(write("Example.java", source))
                        .in(Tools.root())
                        .output())
                .isEqualTo(promised);
    }

    @Test
    void gcdAsAManagedFunction() throws IOException {
        assertPrintsItsComments(examples().get(0));
    }

    @Test
    void gcdAsACFunction() throws IOException {
        String managed = examples().get(0);
        String inC = managed.replace(".returns(I64)", ".returns(I64).withConvention(dev.fairway.ir.Convention.C)");
        assertThat(inC).isNotEqualTo(managed);
        assertPrintsItsComments(inC);
    }

    @Test
    void theLaterExamplesAndTheReadmesOneAfterAnother() throws IOException {
        String bodies = Stream.of(
                        examples().stream().skip(1),
                        examplesIn("docs/speculation.md").stream(),
                        examplesIn("docs/webassembly.md").stream(),
                        examplesIn("README.md").stream())
                .flatMap(each -> each)
                .map(body -> "{\n" + body + "}\n")
                .collect(Collectors.joining());
        assertPrintsItsComments(IMPORTS
                + "class Example { public static void main(String[] arguments) throws Exception {\n" + bodies + "}}");
    }
}
