package dev.fairway.tests.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that keep the modules apart. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = Product.importClasses();

    private static final Pattern TARGET_NAME = Pattern.compile("(?i)x86|amd64|aarch64|arm64");

    private static final String PLATFORM = "dev.fairway.runtime.platform";

    /** It measures JNA itself, for comparison. */
    private static final String JNA_BENCHMARK = "dev\\.fairway\\.bench\\.CallBenchmark\\b.*";

    /** Outside the targets: the list of them, and the facts about each that LLVM, Linux and Capstone lay down. */
    private static final List<String> MAY_NAME_TARGETS = List.of(
            "dev.fairway.bench.runner.OtherBuilds",
            "dev.fairway.llvm.code.AssemblyText",
            "dev.fairway.llvm.code.IndirectFunctions",
            "dev.fairway.llvm.code.Literals",
            "dev.fairway.llvm.lower.CallLowering",
            "dev.fairway.llvm.lower.CpuIntrinsics",
            "dev.fairway.llvm.lower.Floats",
            "dev.fairway.llvm.lower.Intrinsics",
            "dev.fairway.llvm.lower.NeonIntrinsics",
            "dev.fairway.llvm.lower.VariableArguments",
            "dev.fairway.llvm.lower.VectorInstructions",
            "dev.fairway.llvm.outline.Outline",
            "dev.fairway.llvm.outline.TargetTriple",
            "dev.fairway.llvm.syntax.Keyword",
            "dev.fairway.llvm.syntax.Unsupported",
            "dev.fairway.llvm.type.LlvmType",
            "dev.fairway.llvm.type.TypeReader",
            "dev.fairway.runtime.ObjectFile",
            "dev.fairway.runtime.platform.Capstone",
            "dev.fairway.runtime.link.Targets",
            "dev.fairway.runtime.platform.LinuxAbi",
            "dev.fairway.runtime.platform.Platform",
            "dev.fairway.runtime.platform.SystemCall");

    @Test
    void theRulesSeeEveryClass() {
        assertThat(Product.SOURCES.keySet())
                .filteredOn(name -> !name.endsWith("package-info"))
                .isNotEmpty()
                .allMatch(CLASSES::contain);
    }

    @Test
    void everyPackageStatesItsJobAndIsNullMarked() {
        Product.SOURCES.values().stream()
                .map(Path::getParent)
                .distinct()
                .forEach(folder -> assertThat(folder.resolve("package-info.java"))
                        .content()
                        .startsWith("/**")
                        .contains("@NullMarked"));
    }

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
                .layer("wasm")
                .definedBy("dev.fairway.wasm..")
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
                .whereLayer("wasm")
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
                .ensureAllClassesAreContainedInArchitecture()
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.fairway.(**)").should().beFreeOfCycles().check(CLASSES);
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
                .check(CLASSES);
    }

    @Test
    void onlyTheRuntimeTouchesNativeCode() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.fairway.runtime..")
                .and()
                .haveNameNotMatching(JNA_BENCHMARK)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.sun.jna..")
                .check(CLASSES);
    }

    /** The classes that call the C library by name, or hold its numbers, are private to that package. */
    @Test
    void onlyThePlatformCallsThroughJna() {
        noClasses()
                .that()
                .resideOutsideOfPackage(PLATFORM)
                .and()
                .haveNameNotMatching(JNA_BENCHMARK)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("com\\.sun\\.jna\\.(Function|Library|Native|NativeLibrary)")
                .check(CLASSES);
        classes()
                .that()
                .haveNameMatching(Pattern.quote(PLATFORM) + "\\.(Libc|LinuxAbi|SystemCall)")
                .should()
                .bePackagePrivate()
                .check(CLASSES);
    }

    /** That is for the imports of the runtime's own stubs. */
    @Test
    void onlyLinkingLooksUpANameInTheProcess() {
        methods()
                .that()
                .haveName("findInProcess")
                .should()
                .onlyBeCalled()
                .byClassesThat()
                .resideInAPackage("dev.fairway.runtime.link")
                .check(CLASSES);
    }

    /** The commands' help may name targets too. */
    @Test
    void sharedCodeNamesNoTarget() {
        assertThat(Product.SOURCES.keySet())
                .filteredOn(name -> !TARGET_NAME.matcher(name).find() && !name.matches("dev\\.fairway\\.cli\\.\\w+"))
                .filteredOn(name -> TARGET_NAME
                        .matcher(Product.read(Product.SOURCES.get(name)))
                        .find())
                .isSubsetOf(MAY_NAME_TARGETS);
    }
}
