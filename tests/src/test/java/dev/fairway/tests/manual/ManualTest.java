package dev.fairway.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual refers only to what is there. */
class ManualTest {
    private static final Pattern CODE = Pattern.compile("```(\\w*)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\(([^#:)\\s]*)(?:#([^)]+))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Tools.root().resolve("docs"))) {
            return Stream.concat(Stream.of(Tools.root().resolve("README.md")), files)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static String prose(Path page) throws IOException {
        return CODE.matcher(Files.readString(page)).replaceAll("");
    }

    private static Stream<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'));
    }

    private static String withoutBlanks(String code) {
        return code.replaceAll("\\s", "");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFilesAndHeadings(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(prose(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).as("a link in %s", page).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("a link in %s", page).contains(link.group(2));
            }
        }
    }

    @Test
    void theExamplesOfTheArchitectureAreInTheTree() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (String module : List.of("ir", "opt", "codegen-x86_64")) {
            try (Stream<Path> files = Files.walk(Tools.root().resolve(module + "/src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    sources.append(withoutBlanks(Files.readString(file)));
                }
            }
        }
        Stream<String> examples = CODE.matcher(Files.readString(Tools.root().resolve("docs/architecture.md")))
                .results()
                .filter(block -> block.group(1).equals("java"))
                .map(block -> block.group(2));
        assertThat(examples).isNotEmpty().allMatch(example -> sources.indexOf(withoutBlanks(example)) >= 0);
    }
}
