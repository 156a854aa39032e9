package dev.fairway.tests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.runtime.platform.Libraries;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Outside {@code runtime.platform}, no string in the runtime or the command names a part of Linux or its C library. */
class PlatformNamesTest {
    private static final Pattern CHECKED =
            Pattern.compile("dev\\.fairway\\.(runtime(?!\\.platform\\.)|bench|cli)\\..*");
    private static final Pattern SYSTEM_PATH =
            Pattern.compile("(?<![\\w.])/(proc|sys|dev|tmp|memfd)\\b|\\blib\\w+\\.so\\b");

    /** A comment, a text block, a character, or a string, whose content is the group. */
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|'(?:\\\\.|[^'])'|\"((?:[^\"\\\\]++|\\\\.)*+)\"", Pattern.DOTALL);

    /** Words that the C library happens to define too, by the class that uses them in another sense. */
    private static final Set<String> HOMONYMS = Set.of(
            "AllocationBenchmark: read",
            "BenchWorker: time",
            "BindingClass: close",
            "CurrentContext: accept",
            "ObjectRoutines: raise",
            "Page: index",
            "ResultsFile: time",
            "Shape: exit",
            "Suite: stdin",
            "Tables: time",
            "ThroughputBenchmark: read",
            "ThroughputBenchmark: write",
            "Workers: time");

    private static Set<String> stringsThat(Predicate<String> test) {
        Set<String> found = new HashSet<>();
        Product.SOURCES.forEach((name, file) -> {
            if (CHECKED.matcher(name).matches()) {
                TOKEN.matcher(Product.read(file))
                        .results()
                        .map(token -> token.group(1))
                        .filter(text -> text != null && test.test(text))
                        .forEach(text -> found.add(name.substring(name.lastIndexOf('.') + 1) + ": " + text));
            }
        });
        return found;
    }

    @Test
    void noStringIsASymbolOfTheSystemsLibraries() {
        try (Libraries system = Libraries.open(List.of(), List.of())) {
            assertThat(stringsThat(text -> system.find(text) != 0))
                    .contains("Shape: exit")
                    .isSubsetOf(HOMONYMS);
        }
    }

    @Test
    void noStringHoldsAPathOfTheSystem() {
        assertThat(stringsThat(text -> SYSTEM_PATH.matcher(text).find())).isEmpty();
    }
}
