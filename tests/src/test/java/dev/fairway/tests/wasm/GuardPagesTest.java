package dev.fairway.tests.wasm;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.WasmEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import run.endive.runtime.Instance;
import run.endive.runtime.WasmRuntimeException;

/**
 * Guard pages disturb neither HotSpot nor other libraries, and memories go when they should. Each case has its own JVM.
 */
class GuardPagesTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void build() {
        Wat.write(folder.resolve("load.wasm"), """
                (module (memory (export "memory") 16)
                  (func (export "load") (param i32) (result i32) (i32.load (local.get 0))))""");
        Tools.command("gcc", "-shared", "-fPIC", Tools.root().resolve("tests/src/test/resources/wasm/handler.c"))
                .with("-o", folder.resolve("handler.so"))
                .output();
    }

    /** Does the steps that its arguments name. */
    static final class Steps {
        private static final int ROUNDS = 20_000;
        private static volatile int sink;

        private Steps() {}

        public static void main(String[] steps) throws IOException {
            NativeLibrary library = NativeLibrary.getInstance(
                    Path.of("handler.so").toAbsolutePath().toString());
            WasmEngine engine = WasmEngine.create();
            CompiledWasm compiled = engine.compile(CompiledWasm.parse(Files.readAllBytes(Path.of("load.wasm"))));
            for (String step : steps) {
                switch (step) {
                    case "guarded" -> System.out.println(engine.usesGuardPages());
                    case "trap" -> System.out.println(traps(compiled));
                    case "java" ->
                        System.out.println(javaFaultsBeside(CompletableFuture.supplyAsync(() -> traps(compiled))));
                    case "fault" -> System.out.println(library.getFunction(step).invokeInt(new Object[0]));
                    case "close", "drop" -> System.out.println(staysSmall(compiled, step.equals("close")));
                    default -> library.getFunction(step).invokeVoid(new Object[0]);
                }
            }
        }

        private static int traps(CompiledWasm compiled) {
            int traps = 0;
            try (Instance instance = compiled.instanceBuilder().build()) {
                for (int i = 0; i < ROUNDS; i++) {
                    try {
                        instance.export("load").apply(i % 2 == 0 ? i : -i);
                    } catch (WasmRuntimeException expected) {
                        traps++;
                    }
                }
            }
            return traps;
        }

        /** HotSpot finds each null by a fault, as it does a stack's end and a request for a safepoint. */
        private static int javaFaultsBeside(CompletableFuture<Integer> traps) {
            int caught = 0;
            for (int i = 0; i < ROUNDS * 10; i++) {
                try {
                    sink = lengthOf(i % 10 == 0 ? null : new int[1]);
                    if (i % ROUNDS == 1) {
                        System.gc();
                        recurse();
                    }
                } catch (NullPointerException | StackOverflowError expected) {
                    caught++;
                }
            }
            return caught + traps.join();
        }

        private static int lengthOf(int[] array) {
            return array.length;
        }

        private static void recurse() {
            if (sink >= 0) {
                recurse();
            }
            sink++;
        }

        /**
         * These instances would need more address space than there is, and 30 GB of memory if they used all of theirs.
         */
        private static boolean staysSmall(CompiledWasm compiled, boolean closes) throws IOException {
            long most = 0;
            for (int i = 0; i < 30_000; i++) {
                Instance instance = compiled.instanceBuilder().build();
                instance.memory().writeI32(0, 1);
                if (closes) {
                    instance.close();
                }
                most = i % 500 == 0
                        ? Math.max(
                                most,
                                Files.readAllLines(Path.of("/proc/self/maps")).size())
                        : most;
            }
            return most < (closes ? 1000 : 20_000);
        }
    }

    private static Command steps(String option, String steps) {
        return FairwayCommand.java("-XX:TieredStopAtLevel=4", option, Steps.class.getName())
                .with(List.of(steps.split(" ", -1)))
                .in(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "guarded java, true 30010",
        "install fault trap fault java, 1 10000 2 30010",
        "trap install fault trap java uninstall trap, 10000 1 10000 30010 10000",
        "install trap uninstall java, 10000 30010",
        "close drop, true true"
    })
    void eachFaultReachesItsOwner(String steps, String printed) {
        assertThat(steps("-Xmx256m", steps).run())
                .isEqualTo(new Command.Result(0, printed.replace(' ', '\n') + "\n", ""));
    }

    /** With that option, HotSpot reports a handler that has changed within some milliseconds. */
    @Test
    void underCheckedJniAccessesAreCheckedInstead() {
        Command.Result result = steps("-Xcheck:jni", "guarded java").run();
        assertThat(result.out()).contains("false\n", "30010\n").doesNotContainIgnoringCase("handler");
        assertThat(result.status()).isZero();
    }

    @Test
    void soTheyAreWithALimitOnTheAddressSpace() {
        assertThat(steps("-Xmx256m", "guarded trap")
                        .through("prlimit", "--as=" + (16L << 30))
                        .output())
                .isEqualTo("false\n10000\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRealCrashStillGetsHotSpotsReport(boolean chainsSignals) {
        Command command = steps("-XX:-CreateCoredumpOnCrash", "java crash");
        if (chainsSignals) {
            command.environment(
                    "LD_PRELOAD",
                    Path.of(System.getProperty("java.home"), "lib", "libjsig.so")
                            .toString());
        }
        assertThat(command.run().out()).startsWith("30010\n").contains("SIGSEGV", "handler.so");
    }
}
