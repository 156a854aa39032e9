package dev.fairway.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.MachineTexts;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual refers only to what is there, and its listings are what the compiler prints. */
class ManualTest {
    private static final Pattern CODE = Pattern.compile("```(\\w*)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\(([^#:)\\s]*)(?:#([^)]+))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    private static final String AFTER = "; after ";
    private static final String AFTER_PHASES = AFTER + "--phases ";

    /** A block of code whose first line says what made it, and the nearest block of IR above that has no such line. */
    private record Listing(String before, String step, String after) {}

    private static List<Listing> listings(String page, String marker) throws IOException {
        List<Listing> listings = new ArrayList<>();
        String before = "";
        for (MatchResult block : CODE.matcher(Files.readString(Tools.root().resolve(page)))
                .results()
                .toList()) {
            String code = block.group(2);
            if (code.startsWith(marker)) {
                int end = code.indexOf('\n');
                listings.add(new Listing(before, code.substring(marker.length(), end), code.substring(end + 1)));
            } else if (block.group(1).equals("fir")) {
                before = code;
            }
        }
        return listings;
    }

    static List<Listing> phaseListings() throws IOException {
        return listings("docs/pipeline.md", AFTER_PHASES);
    }

    static List<Listing> machineListings() throws IOException {
        return listings("docs/code-generation.md", AFTER);
    }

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

    @ParameterizedTest
    @MethodSource("phaseListings")
    void thePhasesMakeWhatTheListingShows(Listing listing, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("before.fir"), listing.before());

        assertThat(FairwayCommand.execute("opt", file, "--phases", listing.step())
                        .out())
                .isEqualTo("fir 1\n\n" + listing.after());
    }

    @ParameterizedTest
    @MethodSource("machineListings")
    void theCodeGeneratorMakesWhatTheListingShows(Listing listing) {
        Map<String, String> texts = MachineTexts.byPhase(listing.before(), "x86_64");

        assertThat(texts.get(listing.step())).isEqualTo(listing.after());
    }

    @Test
    void thePipelinesPageNamesEveryPhase() throws IOException {
        String page = prose(Tools.root().resolve("docs/pipeline.md"));

        assertThat(Pipeline.phaseNames()).allSatisfy(phase -> assertThat(page).contains("`" + phase + "`"));
    }
}
