package dev.fairway.tests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.runtime.Deoptimizer;
import dev.fairway.skiff.HostFunction;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the modules export to everyone is what {@code config/public-api.txt} records, and has room to grow. */
class PublicApiTest {
    private static final Path RECORDED = Tools.root().resolve("config/public-api.txt");
    private static final Path FOUND = Tools.root().resolve("tests/target/public-api.txt");
    private static final String HEADER =
            "# What Fairway exports to everyone. A line that has been released must never change or go.";

    private static final List<String> PACKAGES = Product.publicPackages();
    private static final List<Class<?>> TYPES = Product.SOURCES.keySet().stream()
            .filter(name -> PACKAGES.contains(name.substring(0, name.lastIndexOf('.'))) && !name.endsWith("-info"))
            .flatMap(name -> visibleIn(load(name)))
            .sorted(Comparator.comparing(Class::getName))
            .toList();
    private static final ApiListing LISTING = new ApiListing(TYPES);

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, PublicApiTest.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError("the tests must depend on the module of " + name, e);
        }
    }

    /** Returns a class and those nested in it, as far as users can see them. */
    private static Stream<Class<?>> visibleIn(Class<?> type) {
        if ((type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(type), Stream.of(type.getDeclaredClasses()).flatMap(PublicApiTest::visibleIn));
    }

    private static List<String> without(List<String> lines, List<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).toList();
    }

    private static List<String> recorded() {
        return without(Product.read(RECORDED).lines().toList(), List.of(HEADER));
    }

    @Test
    void nothingThatIsRecordedHasChangedOrGone() {
        assertThat(without(recorded(), LISTING.lines()))
                .as("what users may depend on, and no longer find")
                .isEmpty();
    }

    @Test
    void allThatIsExportedIsRecorded() throws IOException {
        Files.createDirectories(FOUND.getParent());
        Files.writeString(FOUND, HEADER + "\n" + String.join("\n", LISTING.lines()) + "\n");
        assertThat(without(LISTING.lines(), recorded()))
                .as("what is new; if it is to stay for ever, copy %s to %s", FOUND, RECORDED)
                .isEmpty();
    }

    @Test
    void signaturesMentionOnlyPublicTypesAndThoseOfJavaAndEndive() {
        assertThat(without(
                        List.copyOf(LISTING.mentioned()),
                        TYPES.stream().map(Class::getName).toList()))
                .isNotEmpty()
                .allMatch(name -> name.startsWith("java.") || name.startsWith("run.endive."));
    }

    /**
     * A new member would break a record's patterns, or a user's subtype. Of the types that are open, two have subtypes
     * in other packages, which the class path does not let them seal, and two are meant for lambdas.
     */
    @Test
    void typesCanGainMembers() {
        assertThat(TYPES).noneMatch(Class::isRecord);
        assertThat(TYPES)
                .filteredOn(type -> !type.isSealed() && !Modifier.isFinal(type.getModifiers()))
                .containsExactlyInAnyOrder(
                        FairwayException.class, Program.class, HostFunction.class, Deoptimizer.class);
    }
}
