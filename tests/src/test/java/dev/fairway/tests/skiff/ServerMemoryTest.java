package dev.fairway.tests.skiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.skiff.HostFunction;
import dev.fairway.skiff.Skiff;
import dev.fairway.tests.support.FairwayCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.script.Bindings;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** What a server needs of Java's heap, of resident memory and of threads. It runs in a JVM of its own. */
class ServerMemoryTest {
    private static final int EVALUATIONS = 1500;

    @Test
    void whatIsNoLongerNeededIsGivenBack() {
        assertThat(FairwayCommand.java("-Xmx32m", ServerMemoryTest.class.getName())
                        .output())
                .isEqualTo("done\n");
    }

    /** Takes another count of evaluations, for a longer trial. */
    public static void main(String[] arguments) throws Exception {
        manyEvaluations(arguments.length == 0 ? EVALUATIONS : Integer.parseInt(arguments[0]));
        aLargeJobAndThenSmallOnes();
        droppedEngines();
        System.out.println("done");
    }

    /** Each script takes about 30 KB while it is loaded, so these would not fit. */
    private static void manyEvaluations(int count) throws ScriptException {
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("skiff");
        Bindings session = engine.createBindings();
        for (long i = 0; i < count; i++) {
            String script = "fn f(x) { return fn() { return x * # } }; let c = [f(2)]; c[0]()".replace("#", "" + i);
            Object result = switch ((int) i % 3) {
                case 0 -> engine.eval(script);
                case 1 -> engine.eval(script, session);
                default -> engine.eval(script.replace("c", "c" + i), engine.createBindings());
            };
            assertThat(result).isEqualTo(2 * i);
        }
    }

    private static void aLargeJobAndThenSmallOnes() throws IOException {
        try (Skiff skiff = Skiff.create()) {
            long before = residentMegabytes();
            skiff.eval("large", "let kept = array(8000000, 0); len(array(8000000, 0))");
            assertThat(residentMegabytes() - before).isGreaterThan(100);
            assertThatThrownBy(() -> skiff.eval("text", "let a = []; for i in range(90) { a = [a, a] }; str(a)"))
                    .hasMessageContaining("too long");
            for (int i = 0; i < 4; i++) {
                skiff.eval("small", "kept = nil");
            }
            assertThat(residentMegabytes() - before).isLessThan(50);
        }
    }

    private static long residentMegabytes() throws IOException {
        String status = Files.readString(Path.of("/proc/self/status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) >> 10;
    }

    private static void droppedEngines() throws ScriptException, InterruptedException {
        for (int i = 0; i < 5; i++) {
            useAndDropEngines();
        }
        for (int round = 0; round < 1000 && compilerThreads() > 0; round++) {
            System.gc();
            Thread.sleep(20);
        }
        assertThat(compilerThreads()).isZero();
    }

    private static void useAndDropEngines() throws ScriptException {
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("skiff");
        engine.put("lookup", (HostFunction) arguments -> engine.get("t"));
        assertThat(engine.eval("let t = 1; fn f() {}; lookup()")).isEqualTo(1L);
        Skiff skiff = Skiff.create();
        skiff.define("lookup", arguments -> skiff.get("t"));
        assertThat(skiff.eval("t", "let t = 2; lookup()")).isEqualTo(2L);
    }

    /** An engine's thread ends when its memory is freed. */
    private static long compilerThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("fairway-tiers"))
                .count();
    }
}
