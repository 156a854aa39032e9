package dev.fairway.tests.explain;

import static dev.fairway.tests.explain.Samples.fairway;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import dev.fairway.tests.support.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page of {@code fairway explain}, as a person uses it. */
class ReportInBrowserTest {
    private static final String TOP = "e.getBoundingClientRect().top";

    @TempDir
    static Path folder;

    private static Browser browser;
    private static Path loop;
    private static Path profile;

    @BeforeAll
    static void startBrowserAndTrain() throws IOException {
        browser = new Browser(folder);
        loop = Samples.write(folder, "loop.fir", Samples.LOOP);
        profile = folder.resolve("loop.profile");
        Training.profile(Samples.parse(Samples.LOOP), "work", 1600).write(profile);
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void noScriptFailedAndNothingWasFetched() {
        assertThat(browser.texts("#failure")).isEmpty();
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.each("html", "performance.getEntriesByType('resource').length"))
                .containsExactly("0");
    }

    private static void explain(Object... arguments) {
        Path page = folder.resolve("report.html");
        fairway(Stream.concat(Stream.of("explain", "-o", page), Stream.of(arguments))
                .toArray());
        open(page);
    }

    private static void open(Path page) {
        browser.open(page);
        browser.await("body[data-shown], #failure");
    }

    private static void show(String view) {
        browser.click("[data-view=" + view + "]");
        browser.await("[data-view=" + view + "][aria-current=true], #failure");
    }

    private static double number(String selector, String expression) {
        return Double.parseDouble(browser.each(selector, expression).get(0));
    }

    private static String block(String column, String label) {
        return "." + column + " [data-label='" + label + "']";
    }

    private static String place(String label) {
        return browser.each(block("final", label), "e.dataset.place").get(0);
    }

    private static String arc(String column, String from, String to) {
        return ".%s .arc[data-from='%s'][data-to='%s'] path".formatted(column, place(from), place(to));
    }

    @Test
    void functionsAreListedHottestFirstAndCanBeFound() {
        explain(loop, "--profile", profile);
        assertThat(browser.texts(".function .name")).containsExactly("work", "opaque", "idle", "small");
        assertThat(browser.texts("#summary .name")).containsExactly("work");

        browser.type("#filter", "sma");
        assertThat(browser.texts(".function .name")).containsExactly("small");
        browser.click(".function");
        browser.await("body[data-shown='#function=small']");
        assertThat(browser.texts("#summary").get(0))
                .contains("small", "1,500 calls in the profile", "inlined everywhere");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "aarch64"})
    void theDiagramShowsWhatMovedAndWhy(String target) {
        explain(Samples.write(folder, "measured.fir", Samples.MEASURED), "--target", target);
        assertThat(number(block("source", "never"), TOP)).isLessThan(number(block("source", "rare"), TOP));
        assertThat(number(block("source", "rare"), TOP)).isLessThan(number(block("source", "usual"), TOP));
        assertThat(number(block("final", "usual"), TOP)).isLessThan(number(block("final", "rare"), TOP));
        assertThat(number(".cold-region", TOP))
                .isBetween(number(block("final", "rare"), TOP), number(block("final", "never"), TOP));

        String green = "getComputedStyle(e.querySelector('rect')).fill.split(',')[1]";
        assertThat(number(block("final", "usual"), green)).isLessThan(number(block("final", "rare"), green));

        String width = "e.getAttribute('stroke-width')";
        assertThat(number(arc("source", "test", "usual"), width))
                .isGreaterThan(10 * number(arc("final", "test", "rare"), width));
        assertThat(browser.texts(arc("final", "test", "usual"))).isEmpty();

        assertThat(browser.texts("#panel").get(0))
                .contains("Place usual right after test", "99% of the time (measured)", "never saw it run");
        assertThat(browser.texts("#jumps").get(0)).contains("199 → 1");
        browser.click(block("final", "test"));
        assertThat(browser.texts("#panel .edge")).containsExactly("99%usualfalls through", "1%rarejumps");
    }

    @Test
    void eachBranchSaysWhereItsProbabilitiesCameFrom() {
        explain(loop, "--profile", profile);
        show("branches");
        assertThat(browser.texts(".branch .badge")).isNotEmpty().containsOnly("measured");

        String hinted = Samples.LOOP.replace("rare, usual", "rare, usual [1, 3]");
        explain(Samples.write(folder, "hinted.fir", hinted));
        show("branches");
        assertThat(browser.texts(".branch .badge")).contains("hinted", "estimated");
        assertThat(browser.texts(".branch:has(.hinted) .bar")).containsOnly("75%", "25%");
    }

    @Test
    void decisionsAndRemarksAreListedWithReasons() {
        String wrongHint = Samples.LOOP.replace("rare, usual", "rare, usual [99, 1]");
        Path misled = folder.resolve("misled.profile");
        Training.profile(Samples.parse(wrongHint), "work", 1600).write(misled);
        explain(Samples.write(folder, "misled.fir", wrongHint), "--profile", misled);
        show("decisions");
        assertThat(browser.texts("[data-topic=remarks]").get(0)).contains("The profile contradicts");
        assertThat(browser.texts("[data-topic=inlining] .decision"))
                .startsWith("takenInline smallThe body is no larger than the call.usual≈1.5K×")
                .contains("declinedInline opaqueIt is marked no_inline.rare≈100×");
        browser.click(".choice input");
        assertThat(browser.texts(".decision .badge")).containsOnly("declined");
    }

    @Test
    void eachPhaseShowsItsIrAndWhatItChanged() {
        explain(loop, "--profile", profile);
        show("phases");
        assertThat(browser.each(".phase", "e.dataset.phase"))
                .containsSubsequence("input", "apply-profile", "inline", "unroll-loops", "legalize");
        browser.click("[data-phase=inline]");
        assertThat(String.join("\n", browser.texts("#ir .removed")))
                .contains("@small(")
                .doesNotContain("@opaque");
        assertThat(String.join("\n", browser.texts("#ir .added")))
                .contains("mul %i, 3")
                .doesNotContain("@opaque");

        browser.click("[data-phase=sink-values]");
        browser.click(".choice input");
        assertThat(String.join("\n", browser.texts("#ir pre:not(.removed)"))
                        .lines()
                        .count())
                .isEqualTo(fairway("opt", loop, "--profile", profile)
                        .lines()
                        .dropWhile(line -> !line.contains("function @work"))
                        .count());
    }

    @ParameterizedTest
    @CsvSource({"x86_64, call opaque", "aarch64, bl opaque"})
    void machineCodeIsShownByBlock(String target, String call) {
        Samples.requireCapstone();
        explain(loop, "--profile", profile, "--target", target, "--function", "work");
        assertThat(browser.texts(".function .name")).containsExactly("work");
        show("code");
        assertThat(browser.texts(".code-block"))
                .anyMatch(text -> text.startsWith("rare≈100×") && text.contains(call))
                .anyMatch(text -> text.startsWith("usual") && !text.contains(call));
    }

    @Test
    void withoutADisassemblerBytesAreShownWithANote() {
        Path page = folder.resolve("bytes.html");
        FairwayCommand.process("explain", loop, "-o", page, "--target", "x86_64", "--function", "idle")
                .environment("FAIRWAY_CAPSTONE", folder.resolve("missing.so").toString())
                .output();
        open(page);
        show("code");
        assertThat(browser.texts("#view").get(0))
                .contains("no disassembler was found", "b807000000c3")
                .doesNotContain("eax");
    }

    @Test
    void namesStayText() {
        explain(Samples.write(folder, "<img src=x>.fir", Samples.HOSTILE));
        assertThat(browser.texts("#title")).containsExactly("<img src=x>.fir");
        assertThat(browser.texts(".function .name, #summary .name")).hasSize(2).containsOnly(Samples.HOSTILE_NAME);
        assertThat(browser.each(".final .block", "e.dataset.label")).contains(Samples.HOSTILE_NAME);
        for (String view : List.of("layout", "branches", "phases", "code")) {
            show(view);
            assertThat(browser.texts("#view").get(0)).contains("</script><img src=x onerror=alert(1)>");
            assertThat(browser.texts("img")).isEmpty();
        }
    }

    @Test
    void blocksOfCQuoteTheirLinesAsTextButNoOtherFiles() {
        Samples.write(folder, "other.h", "void g(int); static void h(int x) { if (x) g(x); /* private */ }");
        String source = """
                #include "other.h"
                void f(int x, int y) {
                    switch (x) {
                    case 1: /* <img src=x> */
                        g(5);
                        break;
                    case 2: h(y); g(6); break;
                    case 3: g(y); case 4: g(x); case 5: g(7); case 6: g(8); case 7: g(9);
                    }
                }
                """;
        explain(Samples.write(folder, "lines.c", source), "--cc", Tools.require("clang-19"));
        assertThat(browser.texts(".final .block text")).contains("4case 1: /* <img src=x> */");
        show("code");
        assertThat(browser.texts(".quote"))
                .contains("4 case 1: /* <img src=x> */", "7 case 2: h(y); g(6); break;", "other.h:1 ");
        assertThat(browser.texts("img")).isEmpty();
    }

    @Test
    void aScriptIsExplainedByTheProfileOfItsRun() {
        Path counts = folder.resolve("script.profile");
        FairwayCommand.process("run", Samples.SCRIPT, "--profile-out", counts).output();
        explain(Samples.SCRIPT, "--profile", counts);
        assertThat(browser.texts("#sources").get(0)).contains("measured");
        assertThat(browser.texts(".cold-region")).hasSize(1);
        assertThat(browser.texts(".final .block title"))
                .anyMatch(text -> text.startsWith("9  count += 1") && text.contains("traps: overflow"));
        assertThat(browser.texts("#panel .quote")).contains("7 for n in range(2, limit) {");
        assertThat(browser.texts("#panel .point strong")).doesNotHaveDuplicates();
    }

    @Test
    void blocksOfCHaveClangsNamesAndALargeFunctionStartsAsAnOverview() {
        String source = "void g(int); void f(int *p) {\n" + "if (*p > 0) g(*p);\n".repeat(150) + "}";
        explain(Samples.write(folder, "long.c", source), "--cc", Tools.require("clang-19"));
        assertThat(browser.each(".final .block", "e.dataset.label"))
                .hasSizeGreaterThan(250)
                .contains("if.then");
        assertThat(browser.texts(".final .labelled")).hasSizeLessThan(50);
        browser.click(".choice input");
        assertThat(browser.texts(".final .labelled")).hasSizeGreaterThan(250);

        show("code");
        int first = browser.texts(".code-block").size();
        browser.click(".more");
        assertThat(browser.texts(".code-block")).hasSizeGreaterThan(first);
    }

    private static final String COUNTED = """
        volatile int seen;
        static void note(int x) {
            if (x % 3 == 0)
                seen += x;
            else
                seen ^= x;
        }
        int main(void) {
            for (int i = 0; i < 3000; i++)
                note(i);
            seen = 5;
            for (int i = 0; i < 60000; i++) {
                note(3 * i);
                if (seen == -1)
                    for (int k = 0; k < i; k++)
                        seen -= k;
            }
            return 0;
        }
        """;

    private static Path explainCounted() {
        Path source = Samples.write(folder, "counted.c", COUNTED);
        Path counts = folder.resolve("counted.profile");
        FairwayCommand.process("run", source, "--cc", Tools.require("clang-19"), "--profile-out", counts)
                .output();
        explain(source, "--cc", Tools.require("clang-19"), "--profile", counts);
        return source;
    }

    @Test
    void theHottestLinesHaveTheCountsOfGcov() {
        Path source = explainCounted();
        Path program = folder.resolve("counted");
        Tools.command(Tools.require("gcc"), "--coverage", source, "-o", program).output();
        Tools.command(program).output();
        List<String> expected = Tools.command(Tools.require("gcov"), "--stdout", program + ".gcda")
                .output()
                .lines()
                .map(line -> line.split(":", 3))
                .filter(parts -> parts[0].strip().matches("\\d+") && parts[2].matches(" +(if|for|seen|note).*"))
                .map(parts -> parts[1].strip() + " ran " + parts[0].strip())
                .toList();

        show("lines");
        List<String> shown = browser.each(
                ".line",
                "parseInt(e.children[1].textContent) + ' ran ' + e.children[0].textContent.replaceAll(',', '')");
        assertThat(expected).hasSize(9);
        assertThat(shown).containsAll(expected).startsWith("3 ran 63000");
    }

    @Test
    void anInliningQuotesItsCallAndEachColdBlockSaysWhy() {
        explainCounted();
        show("decisions");
        assertThat(browser.texts("[data-topic=inlining] .quote")).containsExactly("13 note(3 * i);", "10 note(i);");
        show("code");
        List<String> reasons = browser.texts("div:has(> h3.cold) .why-cold, div:has(> h3.cold) ~ div .why-cold");
        assertThat(reasons).hasSizeGreaterThan(1).allMatch(reason -> reason.matches("Cold: .*the profile never saw.*"));
    }

    @Test
    void theAddressKeepsTheFunctionTheBlockAndThePhase() {
        explain(loop, "--profile", profile);
        browser.click(block("final", "rare"));
        show("phases");
        browser.click("[data-phase=inline]");
        assertThat(browser.each("html", "new URLSearchParams(location.hash.slice(1)).toString().split('&').sort()"))
                .containsExactly("block=rare,function=work,phase=inline,view=phases");

        browser.reload();
        browser.await("[data-phase=inline][aria-current=true]");
        show("code");
        assertThat(browser.texts(".code-block.picked .name")).containsExactly("rare");
    }

    @Test
    void blocksAndViewsCanBeChosenByKeyboard() {
        explain(Samples.write(folder, "measured.fir", Samples.MEASURED));
        browser.type(".diagram", "\uE015\uE015"); // down, twice
        assertThat(browser.texts("#panel h3")).containsExactly("test");
        browser.type("[data-view=code]", "\uE007"); // enter
        browser.await(".code-block.picked");
        assertThat(browser.texts(":focus")).containsExactly("Machine code");
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 800})
    void noViewIsWiderThanANarrowWindow(int pixels) {
        explainCounted();
        browser.setWidth(pixels);
        try {
            for (String view : List.of("layout", "lines", "branches", "decisions", "phases", "code")) {
                show(view);
                assertThat(number("html", "e.scrollWidth")).as(view).isBetween(pixels - 20.0, (double) pixels);
            }
        } finally {
            browser.setWidth(1440);
        }
    }
}
