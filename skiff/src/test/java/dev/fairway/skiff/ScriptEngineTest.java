package dev.fairway.skiff;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static javax.script.ScriptContext.GLOBAL_SCOPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.fairway.ir.SourceException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntBinaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import javax.script.SimpleScriptContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract of {@code javax.script}. */
class ScriptEngineTest {
    private final ScriptEngineManager manager = new ScriptEngineManager();
    private final ScriptEngine engine = manager.getEngineByName("skiff");
    private final Invocable invocable = (Invocable) engine;

    @AfterEach
    void close() throws Exception {
        ((AutoCloseable) engine).close();
    }

    private static Bindings bindings(String name, Object value) {
        return new SimpleBindings(new HashMap<>(Map.of(name, value)));
    }

    @Test
    void aRunSeesOnlyItsOwnBindings() throws ScriptException {
        engine.put("user", "default");
        for (int i = 0; i < 2; i++) {
            Bindings request = bindings("x", 1L);
            assertThat(engine.eval("x += 1; let secret = x; fn f() {}; x", request))
                    .isEqualTo(2L);
            assertThat(request).containsEntry("x", 2L).containsOnlyKeys("x", "secret", "f");
        }
        for (String script : List.of("secret", "f()", "x = 1", "user")) {
            assertThatThrownBy(() -> engine.eval(script, engine.createBindings()))
                    .hasMessageContaining("is not declared");
        }
        assertThat(engine.eval("user", bindings("user", "alice"))).isEqualTo("alice");
        assertThatThrownBy(() -> engine.eval("user", bindings("user", new UUID(1, 2))))
                .isInstanceOf(ScriptException.class)
                .hasMessageContaining("no value for a java.util.UUID");
        assertThat(engine.eval("let y = x; y", new SimpleBindings(Map.of("x", 3))))
                .isEqualTo(3L);
        assertThat(engine.getBindings(ENGINE_SCOPE)).containsExactlyInAnyOrderEntriesOf(Map.of("user", "default"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theBindingsAreTheVariables(boolean replaced) throws ScriptException {
        if (replaced) {
            engine.setBindings(new SimpleBindings(), ENGINE_SCOPE);
        }
        Bindings scope = engine.getBindings(ENGINE_SCOPE);
        List<Long> list = new ArrayList<>(List.of(1L));
        engine.put("list", list);
        scope.put("small", 7);
        assertThat(engine.eval("len(list) + small")).isEqualTo(8L);
        list.add(2L);
        assertThat(engine.eval("len(list)")).isEqualTo(2L);
        assertThat(engine.get("list")).isSameAs(list);
        assertThat(engine.get("small")).isEqualTo(7);

        assertThatThrownBy(() -> engine.eval("push(list, 3); let alias = list; let none; throw 1"))
                .isInstanceOf(ScriptException.class);
        engine.eval("array(1000000, 0); push(alias, 4)");
        assertThat(engine.eval("[list == alias, list]")).isEqualTo(List.of(true, List.of(1L, 2L, 3L, 4L)));
        assertThat(scope).containsEntry("alias", List.of(1L, 2L, 3L, 4L)).containsEntry("none", null);
        assertThat(list).hasSize(2);

        scope.put("list", (HostFunction) arguments -> 5);
        assertThat(engine.eval("list()")).isEqualTo(5L);
        scope.clear();
        assertThat(engine.get("alias")).isNull();
        assertThatThrownBy(() -> engine.eval("alias")).hasMessageContaining("'alias' is not declared");
        assertThatThrownBy(() -> engine.eval("list()")).hasMessageContaining("'list' is not declared");
        assertThatNullPointerException().isThrownBy(() -> engine.get(null));
        assertThatIllegalArgumentException().isThrownBy(() -> engine.get(""));
    }

    @Test
    void theGlobalScopeIsReadButNeverWritten() throws ScriptException {
        manager.put("shared", List.of(1));
        manager.put("n", 1);
        assertThat(engine.eval("push(shared, n); n += 1; shared")).isEqualTo(List.of(1L, 1L));
        assertThat(engine.eval("[shared, n]", engine.createBindings())).isEqualTo(List.of(List.of(1L), 1L));
        assertThat(engine.get("n")).isEqualTo(2L);
        assertThat(engine.getBindings(GLOBAL_SCOPE))
                .containsExactlyInAnyOrderEntriesOf(Map.of("shared", List.of(1), "n", 1));
    }

    @Test
    void aHostFunctionCanUseTheEngine() throws ScriptException {
        engine.put("bump", (HostFunction) arguments -> {
            engine.put("t", (Long) engine.get("t") + 1);
            return null;
        });
        engine.put("other", (HostFunction)
                arguments -> assertDoesNotThrow(() -> engine.eval("t *= 2; t", bindings("t", 50))));
        engine.put("apply", (HostFunction) arguments -> assertDoesNotThrow(() -> invocable.invokeFunction("twice", 4)));
        assertThat(engine.eval("let t = 1; fn twice(x) { return 2 * x + t }; bump(); [t, other(), t, apply()]"))
                .isEqualTo(List.of(2L, 100L, 2L, 10L));
    }

    @Test
    void aContextGivesTheWriterTheNameAndTheArguments() throws ScriptException {
        ScriptContext context = new SimpleScriptContext();
        StringWriter output = new StringWriter();
        context.setWriter(output);
        context.setAttribute(ScriptEngine.FILENAME, "rule.skiff", ENGINE_SCOPE);
        context.setAttribute(ScriptEngine.ARGV, new Object[] {"a", 1}, ENGINE_SCOPE);
        ScriptEngineFactory factory = engine.getFactory();
        String text = "a\r\t\"b\"\\\n#";
        String program = factory.getProgram(
                factory.getOutputStatement(text),
                "let m = {f: fn(x) { print(x) }}",
                factory.getMethodCallSyntax("m", "f", "args()"));
        engine.eval(new StringReader(program), context);
        assertThat(output).hasToString(text + "\n[\"a\", 1]\n");
        assertThatThrownBy(() -> engine.eval("\n 1 +", context))
                .hasMessageEndingWith("in rule.skiff at line number 2 at column number 5");
        context.setWriter(null);
        assertThat(engine.eval("print(1)", context)).isNull();
        assertThatNullPointerException().isThrownBy(() -> engine.eval((String) null));
        assertThatNullPointerException().isThrownBy(() -> engine.eval("1", (ScriptContext) null));
        assertThatNullPointerException().isThrownBy(() -> factory.getProgram("1", null));
    }

    @Test
    void aCompiledScriptRunsAgainstAnyBindings() throws ScriptException {
        CompiledScript script = ((Compilable) engine).compile("max(x, 2)");
        for (long i = 0; i < 40; i++) {
            engine.eval("fn junk() { return " + i + " }");
            assertThat(script.eval(bindings("x", i))).isEqualTo(Math.max(i, 2));
        }
        engine.eval("let x = 5; fn max(a, b) { return \"own\" }");
        assertThat(script.eval()).isEqualTo("own");
        assertThat(script.eval(bindings("x", 1))).isEqualTo(2L);
        assertThat(script.getEngine()).isSameAs(engine);
        assertThatThrownBy(() -> ((Compilable) engine).compile("1 +")).isInstanceOf(ScriptException.class);
    }

    @Test
    void functionsCanBeInvokedAndHandedBack() throws Exception {
        engine.eval("fn counter(n) { return {next: fn() { n += 1; return n }} }; fn apply(f) { return f() }");
        Map<?, ?> counter = (Map<?, ?>) invocable.invokeFunction("counter", 10);
        engine.eval("counter = nil; array(2000000, 0)");
        assertThat(invocable.invokeMethod(counter, "next")).isEqualTo(11L);
        assertThat(invocable.invokeFunction("apply", counter.get("next"))).isEqualTo(12L);
        assertThatThrownBy(() -> invocable.invokeFunction("counter", 1)).isInstanceOf(NoSuchMethodException.class);
        assertThatThrownBy(() -> invocable.invokeFunction("apply"))
                .isInstanceOf(ScriptException.class)
                .hasMessageContaining("takes 1 argument, not 0");
        assertThatThrownBy(() -> invocable.invokeFunction("apply", new Object()))
                .isInstanceOf(ScriptException.class);
        assertThatNullPointerException().isThrownBy(() -> invocable.invokeFunction(null));
        assertThatIllegalArgumentException().isThrownBy(() -> invocable.invokeMethod(null, "next"));

        ScriptEngine other = manager.getEngineByName("skiff");
        assertThatThrownBy(() -> other.eval("f()", bindings("f", counter.get("next"))))
                .hasMessageContaining("another engine");
    }

    @Test
    void functionsImplementInterfaces() throws ScriptException {
        assertThat(invocable.getInterface(IntBinaryOperator.class)).isNull();
        Object order =
                engine.eval("fn applyAsInt(a, b) { return a // b }; ({compare: fn(a, b) { return len(a) - len(b) }})");
        IntBinaryOperator divide = invocable.getInterface(IntBinaryOperator.class);
        assertThat(divide.applyAsInt(7, 2)).isEqualTo(3);
        assertThatThrownBy(() -> divide.applyAsInt(1, 0)).isInstanceOf(SourceException.class);
        assertThatThrownBy(() -> divide.applyAsInt(Integer.MIN_VALUE, -1)).isInstanceOf(ClassCastException.class);
        @SuppressWarnings("unchecked")
        Comparator<String> byLength = invocable.getInterface(order, Comparator.class);
        assertThat(Stream.of("bb", "a", "ccc").sorted(byLength.reversed())).containsExactly("ccc", "bb", "a");
        assertThatIllegalArgumentException().isThrownBy(() -> invocable.getInterface(String.class));
    }

    @Test
    void threadsThatShareTheEngineTakeTurns() throws ScriptException {
        CompiledScript script = ((Compilable) engine).compile("let own = [user]; array(30000, 0); own[0]");
        assertThat(LongStream.range(0, 200)
                        .parallel()
                        .filter(user -> !assertDoesNotThrow(() -> script.eval(bindings("user", user)))
                                .equals(user)))
                .isEmpty();
    }

    @Test
    void aBindingHidesSortAndTheContextGivesTheLines() throws ScriptException {
        ScriptEngine own = new ScriptEngineManager().getEngineByName("skiff");
        CompiledScript script = ((Compilable) own).compile("let a = [readline(), \"a\"]; [sort(a), a]");
        own.getContext().setReader(new StringReader("b\nc\n"));
        assertThat(script.eval()).isEqualTo(Arrays.asList(null, List.of("a", "b")));
        own.put("sort", (HostFunction) arguments -> "mine");
        assertThat(script.eval()).isEqualTo(List.of("mine", List.of("c", "a")));
    }

    @Test
    void theTraceOfAnInvokedFunctionEndsWithThatFunction() throws ScriptException {
        ScriptEngine own = new ScriptEngineManager().getEngineByName("skiff");
        own.eval("fn inner() { return 1 // 0 }\nfn outer() { return inner() + 1 }");
        assertThatThrownBy(() -> ((Invocable) own).invokeFunction("outer"))
                .cause()
                .hasMessageContaining("in inner")
                .hasMessageContaining("in outer");
    }
}
