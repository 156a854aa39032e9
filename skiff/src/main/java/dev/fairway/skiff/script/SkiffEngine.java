package dev.fairway.skiff.script;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.skiff.compile.Builtins;
import dev.fairway.skiff.compile.Scope;
import dev.fairway.skiff.engine.Engine;
import dev.fairway.skiff.engine.LoadedScript;
import dev.fairway.skiff.heap.FunctionHandle;
import dev.fairway.skiff.heap.ScriptError;
import dev.fairway.skiff.host.Library;
import dev.fairway.skiff.host.Lines;
import dev.fairway.skiff.syntax.Source;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;

/** The globals of a script are the bindings of the context that it runs in; {@link Activation} says how. */
final class SkiffEngine extends AbstractScriptEngine implements Compilable, Invocable, AutoCloseable {
    private final ScriptEngineFactory factory;
    private final Engine engine;
    private final HeapBindings ownBindings;
    private final Twins twins;

    /** The innermost run. Only the thread that has the engine's turn touches this. */
    private @Nullable Activation active;

    private long scriptCount;

    SkiffEngine(ScriptEngineFactory factory) {
        this.factory = factory;
        engine = new Engine(
                Engine.defaultJit(),
                Engine.MAX_HEAP_BYTES,
                false,
                new Library(this::print, this::readLine, this::arguments),
                this::active);
        ownBindings = new HeapBindings(engine);
        twins = new Twins(engine.slots);
        context.setBindings(ownBindings, ScriptContext.ENGINE_SCOPE);
    }

    private Activation active() {
        return requireNonNull(active);
    }

    private @Nullable String readLine() {
        Reader reader = active().context.getReader();
        return reader == null ? null : Lines.next(reader);
    }

    private void print(String line) {
        Writer writer = active().context.getWriter();
        try {
            if (writer != null) {
                writer.append(line + "\n").flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Object arguments() {
        return Objects.requireNonNullElse(active().context.getAttribute(ARGV), List.of());
    }

    /** Does an action with the names of a context. */
    private <T extends @Nullable Object> T within(ScriptContext scriptContext, Supplier<T> action)
            throws ScriptException {
        Activation inner = new Activation(engine, requireNonNull(scriptContext), ownBindings, twins);
        try {
            return engine.execute(() -> {
                Activation outer = active;
                if (outer != null) {
                    outer.flush();
                }
                active = inner;
                try {
                    return action.get();
                } finally {
                    active = outer;
                    inner.flush();
                }
            });
        } catch (SourceException e) {
            ScriptException error = new ScriptException(e.reason(), e.file(), e.line(), e.column());
            error.initCause(e);
            throw error;
        } catch (FairwayException | ScriptError e) {
            throw new ScriptException(e);
        }
    }

    private Source source(String script) {
        Object file = active().context.getAttribute(FILENAME);
        return new Source(file == null ? "<script " + ++scriptCount + ">" : file.toString(), script);
    }

    private static String read(Reader reader) throws ScriptException {
        StringWriter script = new StringWriter();
        try {
            reader.transferTo(script);
        } catch (IOException e) {
            throw new ScriptException(e);
        }
        return script.toString();
    }

    @Override
    public @Nullable Object eval(String script, ScriptContext scriptContext) throws ScriptException {
        requireNonNull(script);
        return within(scriptContext, () -> engine.run(engine.compile(source(script), Scope.LATE)));
    }

    @Override
    public @Nullable Object eval(Reader reader, ScriptContext scriptContext) throws ScriptException {
        return eval(read(reader), scriptContext);
    }

    @Override
    public CompiledScript compile(String script) throws ScriptException {
        requireNonNull(script);
        return within(context, () -> new Compiled(source(script)));
    }

    @Override
    public CompiledScript compile(Reader reader) throws ScriptException {
        return compile(read(reader));
    }

    /** A script has a version for each set of built-ins that a context has hidden from it; nearly always, just one. */
    private final class Compiled extends CompiledScript {
        private final Source source;
        private final List<String> builtIns;
        private final Map<List<String>, LoadedScript> versions = new HashMap<>();

        Compiled(Source source) {
            this.source = source;
            builtIns = Builtins.namedIn(source);
            version();
        }

        private LoadedScript version() {
            return versions.computeIfAbsent(
                    builtIns.stream().filter(active()::isFunction).toList(), hidden -> {
                        LoadedScript script = engine.compile(source, Scope.LATE);
                        engine.keep(script, this);
                        return script;
                    });
        }

        @Override
        public @Nullable Object eval(ScriptContext scriptContext) throws ScriptException {
            return within(scriptContext, () -> engine.run(version()));
        }

        @Override
        public ScriptEngine getEngine() {
            return SkiffEngine.this;
        }
    }

    @Override
    public @Nullable Object invokeFunction(String name, @Nullable Object @Nullable ... arguments)
            throws ScriptException, NoSuchMethodException {
        return invoke(name, global(name), arguments);
    }

    @Override
    public @Nullable Object invokeMethod(@Nullable Object object, String name, @Nullable Object @Nullable ... arguments)
            throws ScriptException, NoSuchMethodException {
        requireNonNull(name);
        return invoke(name, asMap(object).get(name), arguments);
    }

    /** Returns what a name stands for, also if the script that is running has only just declared it. */
    private @Nullable Object global(String name) {
        return requireNonNull(name).isEmpty() ? null : published(name, () -> context.getAttribute(name));
    }

    private static Map<?, ?> asMap(@Nullable Object object) {
        if (object instanceof Map<?, ?> map) {
            return map;
        }
        throw new IllegalArgumentException("only a map has methods, not " + object);
    }

    private @Nullable Object invoke(String name, @Nullable Object callee, @Nullable Object @Nullable [] arguments)
            throws ScriptException, NoSuchMethodException {
        if (!(callee instanceof FunctionHandle function)) {
            throw new NoSuchMethodException("there is no function '" + name + "'");
        }
        return within(context, () -> engine.call(function, arguments == null ? List.of() : Arrays.asList(arguments)));
    }

    @Override
    public <T> @Nullable T getInterface(@Nullable Class<T> type) {
        return ScriptProxy.of(type, name -> global(name) instanceof FunctionHandle, this::invokeFunction);
    }

    @Override
    public <T> @Nullable T getInterface(@Nullable Object object, @Nullable Class<T> type) {
        Map<?, ?> methods = asMap(object);
        return ScriptProxy.of(
                type,
                name -> methods.get(name) instanceof FunctionHandle,
                (name, arguments) -> invokeMethod(methods, name, arguments));
    }

    /** From a host function, this changes the variable for the script that is running too. */
    @Override
    public void put(String key, @Nullable Object value) {
        engine.accessEvenIfClosed(() -> {
            super.put(key, value);
            if (isRunningInDefaultScope()) {
                active().unbind(key);
            }
            return true;
        });
    }

    /** From a host function, this sees what the script that is running has assigned so far. */
    @Override
    public @Nullable Object get(String key) {
        return published(key, () -> super.get(key));
    }

    private @Nullable Object published(String name, Supplier<@Nullable Object> reader) {
        return engine.accessEvenIfClosed(() -> {
            if (isRunningInDefaultScope()) {
                active().publish(name);
            }
            return reader.get();
        });
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isRunningInDefaultScope() {
        return active != null
                && active.context.getBindings(ScriptContext.ENGINE_SCOPE) == getBindings(ScriptContext.ENGINE_SCOPE);
    }

    @Override
    public Bindings createBindings() {
        return new SimpleBindings();
    }

    @Override
    public ScriptEngineFactory getFactory() {
        return factory;
    }

    @Override
    public void close() {
        engine.close();
    }
}
