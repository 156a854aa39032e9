package dev.fairway.tests.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that keep the modules apart. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.fairway");

    private static final Pattern TARGET_NAME = Pattern.compile("(?i)x86|amd64|aarch64|arm64");

    @Test
    void modulesDependDownwardsOnly() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("dev.fairway.cli..")
                .layer("bench")
                .definedBy("dev.fairway.bench..")
                .layer("skiff")
                .definedBy("dev.fairway.skiff..")
                .layer("llvm")
                .definedBy("dev.fairway.llvm..")
                .layer("runtime")
                .definedBy("dev.fairway.runtime..")
                .layer("codegen")
                .definedBy("dev.fairway.codegen..")
                .layer("opt")
                .definedBy("dev.fairway.opt..")
                .layer("ir")
                .definedBy("dev.fairway.ir..")
                .whereLayer("bench")
                .mayOnlyAccessLayers("llvm", "runtime", "opt", "ir")
                .whereLayer("skiff")
                .mayOnlyAccessLayers("runtime", "opt", "ir")
                .whereLayer("llvm")
                .mayOnlyAccessLayers("ir")
                .whereLayer("runtime")
                .mayOnlyAccessLayers("codegen", "opt", "ir")
                .whereLayer("codegen")
                .mayOnlyAccessLayers("opt", "ir")
                .whereLayer("opt")
                .mayOnlyAccessLayers("ir")
                .whereLayer("ir")
                .mayNotAccessAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.fairway.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.fairway.codegen.x86_64..", "dev.fairway.codegen.aarch64.."})
    void oneClassChoosesTheTarget(String target) {
        noClasses()
                .that()
                .resideOutsideOfPackage(target)
                .and()
                .doNotHaveSimpleName("Targets")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(target)
                .check(PRODUCT);
    }

    /** The one exception is the benchmark that measures JNA itself, for comparison. */
    @Test
    void onlyTheRuntimeTouchesNativeCode() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.fairway.runtime..")
                .and()
                .haveNameNotMatching("dev\\.fairway\\.bench\\.CallBenchmark\\b.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.sun.jna..")
                .check(PRODUCT);
    }

    /** A module's descriptor has to name the modules to which it exports. */
    @ParameterizedTest
    @ValueSource(strings = {"ir", "opt", "codegen"})
    void sharedCodeNamesNoTarget(String module) throws IOException {
        try (Stream<Path> files = Files.walk(Tools.root().resolve(module + "/src/main/java/dev"))) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).isNotEmpty();
            for (Path source : sources) {
                assertThat(Files.readString(source).lines().filter(TARGET_NAME.asPredicate()))
                        .as("%s", source)
                        .isEmpty();
            }
        }
    }
}
