package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fairway.ir.Program;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.text.Fir;
import dev.fairway.runtime.Jit;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.File;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

/** Fairway in JVMs that are unlike this one. Each runs a method of {@link Guest}, which prints what it saw. */
class HostJvmTest extends Scratch {
    /** Pretends that pages have 64 KiB, as on some AArch64 systems. HotSpot's guard zones then take 192 KiB. */
    private static final Path LARGE_PAGES = Tools.root().resolve("tests/src/test/resources/runtime/large-pages.c");

    private static Command guest(Object... arguments) {
        return FairwayCommand.java("-Xshare:off", Guest.class.getName()).with(arguments);
    }

    private Path library(String name, Object... arguments) {
        Path library = folder.resolve(name);
        Tools.command("gcc", "-shared", "-fPIC", "-o", library).with(arguments).output();
        return library;
    }

    @Test
    void runawayRecursionIsATrapWithLargePages() {
        Path preloaded = library("pages.so", "-DPAGE=65536", LARGE_PAGES);
        assertThat(guest("recurse")
                        .environment("LD_PRELOAD", preloaded.toString())
                        .output())
                .isEqualTo("STACK_OVERFLOW\n");
    }

    @Test
    void aLibraryHarmsNeitherFloatsNorStackGuardsEvenThroughAnother() {
        Path source = write("empty.c", "int harmless(void) { return 0; }");
        Path fastMath = Path.of(
                Tools.command("gcc", "-print-file-name=crtfastmath.o").output().strip());
        Path harmful = library("libharmful.so", source, fastMath, "-Wl,-z,execstack");
        Path outer = library("libouter.so", source, "-Wl,--no-as-needed", harmful);
        for (Path library : List.of(harmful, outer)) {
            assertThat(guest("load", library).output()).endsWith("subnormal true, overflow true\n");
        }
    }

    @Test
    void theProcessorIsAskedAndNotTheKernel() {
        assumeTrue(Processor.host() == Processor.X86_64);
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String counted = Tools.command(
                        "qemu-x86_64", "-cpu", "Nehalem", java, "-Xint", "-XX:+UseSerialGC", "-XX:-UsePerfData")
                .with(
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Guest.class.getName(),
                        "count")
                .output();
        assertThat(counted).isEqualTo("63 24\n");
    }

    @Test
    void copiesInOtherClassLoadersBindOneInterfaceAndAreUnloaded() {
        assertThat(guest("loaders").output()).isEqualTo("4 copies worked, 0 old ones are left\n");
    }

    /** The program of the other JVM. */
    static final class Guest {
        private static final String FUNCTIONS = """
                function @recurse(%x: i64) -> i64 no_inline {
                    %r = call @recurse(%x)
                    %s = sub %x, %r
                    return %s
                }
                function @count(%x: i64) -> i64 {
                    %r = clz %x
                    return %r
                }
                function @shift(%x: i64) -> i64 {
                    %r = shl %x, %x
                    return %r
                }""";

        static volatile double tiny = Double.MIN_NORMAL;

        /** Neither public, nor defined by the copies. */
        interface Shared {
            long of(long x);
        }

        public static void main(String[] arguments) throws Exception {
            switch (arguments[0]) {
                case "recurse" ->
                    System.out.println(catchThrowableOfType(TrapException.class, () -> call("recurse", 0))
                            .reason());
                case "count" -> System.out.println(call("count", 1) + " " + call("shift", 3));
                case "load" -> {
                    Jit.builder().library(":" + arguments[1]).build();
                    System.out.println(
                            "subnormal " + (Double.doubleToRawLongBits(tiny / 2) != 0) + ", overflow " + overflows());
                }
                default -> unloadCopies();
            }
        }

        private static long call(String function, long argument) {
            return Jit.create()
                    .compile(Fir.parse("guest", FUNCTIONS))
                    .function(function, LongUnaryOperator.class)
                    .applyAsLong(argument);
        }

        private static boolean overflows() {
            try {
                return overflows() & tiny > 0;
            } catch (StackOverflowError e) {
                return true;
            }
        }

        private static void unloadCopies() throws Exception {
            List<WeakReference<ClassLoader>> copies = List.of(useCopy(), useCopy(), useCopy());
            useCopy(); // JDK 17 holds on to the class of the record whose equals was linked last.
            for (int i = 0; i < 50 && copies.stream().anyMatch(copy -> copy.get() != null); i++) {
                System.gc();
                Thread.sleep(100);
            }
            System.out.println(copies.size() + 1 + " copies worked, "
                    + copies.stream().filter(copy -> copy.get() != null).count() + " old ones are left");
        }

        private static WeakReference<ClassLoader> useCopy() throws Exception {
            List<URL> path = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                path.add(Path.of(entry).toUri().toURL());
            }
            try (URLClassLoader copy =
                    new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
                Object program = copy.loadClass(Fir.class.getName())
                        .getMethod("parse", String.class, String.class)
                        .invoke(null, "guest", FUNCTIONS);
                Class<?> jitClass = copy.loadClass(Jit.class.getName());
                Object builder = jitClass.getMethod("builder").invoke(null);
                builder.getClass().getMethod("tiered", boolean.class).invoke(builder, true);
                try (AutoCloseable jit =
                        (AutoCloseable) builder.getClass().getMethod("build").invoke(builder)) {
                    Object code = jitClass.getMethod("compile", copy.loadClass(Program.class.getName()))
                            .invoke(jit, program);
                    Method bind = code.getClass().getMethod("function", String.class, Class.class);
                    assertThat(((Shared) bind.invoke(code, "shift", Shared.class)).of(3))
                            .isEqualTo(24);
                    LongUnaryOperator recurse =
                            (LongUnaryOperator) bind.invoke(code, "recurse", LongUnaryOperator.class);
                    assertThatThrownBy(() -> recurse.applyAsLong(0)).hasMessageContaining("stack overflow");
                }
                return new WeakReference<>(copy);
            }
        }
    }
}
