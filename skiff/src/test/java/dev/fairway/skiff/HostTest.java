package dev.fairway.skiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.Cancellation;
import dev.fairway.runtime.Compilation;
import dev.fairway.runtime.Jit;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a Java program can do with an engine. */
class HostTest {
    @Test
    void valuesCrossBothWaysWhileTheHeapMoves() {
        try (Skiff skiff = Mode.QUICK.builder().stressCollector(true).build()) {
            skiff.define("echo", arguments -> arguments);
            skiff.set("config", Map.of("sizes", new Integer[] {1, 2}, 7, 'x'));
            assertThat(skiff.eval(
                            "t", "config.extra = 0.5; echo(config.sizes, config[7], nil, echo(config)[0].extra, true)"))
                    .isEqualTo(Arrays.asList(List.of(1L, 2L), "x", null, 0.5, true));
            assertThat(skiff.eval("t", "let ring = []; push(ring, ring); let copy = echo(ring)[0]; copy[0] == copy"))
                    .isEqualTo(true);
            assertThatThrownBy(() -> skiff.set("bad", List.of(new Object())))
                    .hasMessage("Skiff has no value for a java.lang.Object");
            assertThatThrownBy(() -> skiff.eval("t", "echo(fn() {})"))
                    .hasMessageContaining("cannot hand a function back");
        }
    }

    @Test
    void aHostsExceptionIsAnErrorAtTheCall() {
        try (Skiff skiff = Mode.QUICK.builder().build()) {
            RuntimeException thrown = new IllegalStateException("no");
            skiff.define("fail", arguments -> {
                throw thrown;
            });
            assertThat(skiff.eval("a", "try { fail() } catch e { return e }"))
                    .isEqualTo("a:1: java.lang.IllegalStateException: no");
            assertThatThrownBy(() -> skiff.eval("b", "\nfail()"))
                    .hasMessageStartingWith("b:2:5: ")
                    .cause()
                    .isSameAs(thrown);
        }
    }

    @Test
    void aHostFunctionCanRunAScriptThatCollects() {
        try (Skiff skiff = Mode.OPTIMIZED.builder().stressCollector(true).build()) {
            skiff.define("nested", arguments -> skiff.eval("inner", "[1, 2] .. 3"));
            assertThat(skiff.eval("outer", "fn f(held) { return held .. nested() .. held }; f(\"h\" .. 1)"))
                    .isEqualTo("h1[1, 2]3h1");
        }
    }

    @Test
    void anErrorThroughNestedScriptsStaysShortAndNamesItsOrigin() {
        try (Skiff skiff = Mode.QUICK.builder().build()) {

            skiff.define("again", arguments -> skiff.eval("level", "down(" + arguments.get(0) + ")"));
            skiff.eval("down", "fn down(n) { return 1 // n + again(n - 1) }");
            assertThatThrownBy(() -> skiff.eval("top", "down(20)"))
                    .hasMessageStartingWith("down:1:35: error: down:1: division by zero\n");

            skiff.define("again", arguments -> {
                throw new IllegalStateException(
                        catchThrowable(() -> skiff.eval("level", "down(" + arguments.get(0) + ")")));
            });
            assertThat(catchThrowable(() -> skiff.eval("top", "down(20)")).getMessage())
                    .hasSizeLessThan(1200);
        }
    }

    @Test
    void scriptsThatNestWithoutEndFailAndLeaveTheEngineUsable() {
        try (Skiff skiff = Mode.QUICK.builder().build()) {
            skiff.define("again", arguments -> skiff.eval("level", "again()"));
            CompletableFuture<Object> endless = CompletableFuture.supplyAsync(
                    () -> skiff.eval("top", "again()"), task -> new Thread(null, task, "small", 400 << 10).start());
            assertThatThrownBy(endless::join).hasMessageContaining("calls are nested too deeply");
            assertThat(skiff.eval("t", "len([1]) + 1")).isEqualTo(2L);
        }
    }

    /** If each call copied the rest of the list, the walk would take many minutes. */
    @Test
    void aValueIsCopiedOnlyIfNeededAndWithItsSharing() {
        try (Skiff skiff = Mode.QUICK.builder().heapLimit(64 << 20).build()) {
            skiff.eval("t", "let list = nil; for i in range(100000) { list = [i, list] }");

            String walk = """
                    let n = 0
                    while type(list) == "array" {
                        if n < 3000 { try { str(list); upper(list) } catch e {} }
                        n += 1
                        list = list[1]
                    }
                    n""";
            assertThat(skiff.eval("t", walk)).isEqualTo(100_000L);

            List<?> rows = (List<?>) skiff.eval("t", "array(2, \"a\" .. 1)");
            assertThat(rows.get(0)).isEqualTo("a1").isSameAs(rows.get(1));
            assertThatThrownBy(() -> skiff.eval("t", "let a = []; for i in range(90) { a = [a, a] }; throw a"))
                    .message()
                    .hasSizeLessThan(11_000);
        }
    }

    @Test
    void aJavaFunctionNamedStrDoesNotReplaceTheTextOfValues() {
        try (Skiff skiff = Mode.QUICK.builder().build()) {
            skiff.define("str", arguments -> 1);
            assertThat(skiff.eval("t", "str(1.5) .. nil")).isEqualTo("1.5nil");
        }
    }

    @Test
    void anOptimisedCallerSeesARedefinition() {
        List<Compilation> compilations = Collections.synchronizedList(new ArrayList<>());
        Jit.Builder jit =
                Jit.builder().tiered(true).hotThreshold(20).waitForTiers(true).listener(compilations::add);
        try (Skiff skiff = Skiff.builder().jit(jit).build()) {
            skiff.eval(
                    "1",
                    "fn step() { return 1 }; fn sum() { let s = 0; for i in range(50) { s += step() }; return s }");
            assertThat(skiff.eval("2", "for i in range(50) { sum() }; sum()")).isEqualTo(50L);
            assertThat(compilations)
                    .anyMatch(each -> each.kind() == Compilation.Kind.OPTIMIZED
                            && each.functions().contains("fn.sum"));
            assertThatThrownBy(() -> skiff.eval("3", "let half = 1; fn step() { return missing }"))
                    .hasMessageContaining("'missing'");
            assertThatThrownBy(() -> skiff.eval("4", "half")).hasMessageContaining("'half' is not declared");
            assertThat(skiff.eval("5", "fn step() { return 2 }; sum()")).isEqualTo(100L);
        }
    }

    @Test
    void anotherThreadStopsALoopThatCatchesEverything() {
        Jit.Builder jit = Jit.builder().options(CompileOptions.defaults().withCancellable(true));
        try (Skiff skiff = Skiff.builder().jit(jit).build()) {
            Cancellation cancellation = new Cancellation();
            skiff.define(
                    "started",
                    arguments ->
                            CompletableFuture.runAsync(cancellation::cancel).isDone());
            assertThatThrownBy(() -> cancellation.run(
                            () -> skiff.eval("t", "started(); while true { try { while true {} } catch e {} }")))
                    .hasMessageContaining("error: stopped");
            assertThat(skiff.eval("t", "1 + 1")).isEqualTo(2L);
        }
    }

    @Test
    void aSmallHeapServesAScriptThatAllocatesMuchMore() {
        try (Skiff skiff = Mode.OPTIMIZED.builder().heapLimit(1 << 16).build()) {
            String script =
                    "let kept = array(10, 0); for i in range(100000) { kept[i % 10] = array(60, i) }; kept[3][59]";
            assertThat(skiff.eval("t", script)).isEqualTo(99_993L);
        }
    }

    /** If any of these loops were quadratic, it would take many minutes. */
    @ParameterizedTest
    @ValueSource(strings = {"i * 2971215073", "i << 40", "\"key\" .. i"})
    void noPatternOfKeysMakesAMapSlow(String key) {
        try (Skiff skiff = Skiff.create()) {
            String script = """
                    let m = {}
                    for i in range(600000) { m[KEY] = i }
                    for i in range(600000) { m.again = i; remove(m, "again") }
                    let full = len(m)
                    for i in range(1, 600000) { remove(m, KEY) }
                    for i in range(600000) { full += len(keys(m)) }
                    full""";
            assertThat(skiff.eval("t", script.replace("KEY", key))).isEqualTo(1_200_000L);
        }
    }

    @Test
    void aPromptCanTellWhetherMoreMustFollow() {
        assertThat(List.of("fn f() {", "[1,", "1 +", "try {}")).allMatch(Skiff::isIncomplete);
        assertThat(List.of("", "fn f() {}", "1 + )", "\"open")).noneMatch(Skiff::isIncomplete);
    }

    @Test
    void worksThroughJavaxScript() throws ScriptException {
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("skiff");
        StringWriter output = new StringWriter();
        AtomicInteger calls = new AtomicInteger();
        engine.getContext().setWriter(output);
        engine.put("engine", engine);
        engine.put("base", 40);
        engine.put("next", (HostFunction) arguments -> calls.incrementAndGet());
        assertThat(engine.eval("let answer = base + next() + 1; base = 0; print(\"é\", answer); answer"))
                .isEqualTo(42L);
        assertThat(output).hasToString("é 42\n");
        assertThat(List.of(engine.get("answer"), engine.eval("base"), engine.get("engine")))
                .containsExactly(42L, 0L, engine);
        assertThatThrownBy(() -> engine.eval("\n1 + nil"))
                .isInstanceOfSatisfying(
                        ScriptException.class,
                        e -> assertThat(e.getLineNumber()).isEqualTo(2));
    }

    @Test
    void readsLinesAsEditorsSaveThem() {
        try (Skiff skiff =
                Skiff.builder().input(new StringReader("\uFEFFa\r\n\nü")).build()) {
            assertThat(skiff.eval("t", "[readline(), readline(), readline(), readline()]"))
                    .isEqualTo(Arrays.asList("a", "", "ü", null));
        }
    }

    @Test
    void aHostFunctionReplacesACompiledBuiltInAlsoInRunningCode() {
        try (Skiff skiff = Mode.TIERED.builder().build()) {
            skiff.define("replace", none -> {
                skiff.define("type", x -> "mine");
                return null;
            });
            String script = "let seen = {}; for i in range(99) { if i == 60 { replace() }; seen[type(i)] = i }; seen";
            assertThat(skiff.eval("t", script)).isEqualTo(Map.of("integer", 59L, "mine", 98L));
        }
    }

    @Test
    void mapsStillWorkWhenThereAreTooManyShapes() {
        String literals = IntStream.range(0, 2100)
                .mapToObj(i -> "{k" + i + ": " + i + "}")
                .collect(Collectors.joining(", "));
        try (Skiff skiff = Skiff.create()) {
            skiff.eval("many", "let all = [" + literals + "]");
            assertThat(skiff.eval("more", "all[0].z = all[2099].k2099; all[0]"))
                    .isEqualTo(Map.of("k0", 0L, "z", 2099L));
        }
    }
}
