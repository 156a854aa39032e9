package dev.fairway.skiff.engine;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.TrapException;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.compile.Builtins;
import dev.fairway.skiff.compile.Environment;
import dev.fairway.skiff.compile.Scope;
import dev.fairway.skiff.compile.ScriptCompiler;
import dev.fairway.skiff.emit.Script;
import dev.fairway.skiff.engine.Globals.Global;
import dev.fairway.skiff.heap.FunctionHandle;
import dev.fairway.skiff.heap.Heap;
import dev.fairway.skiff.heap.ShapeTables;
import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Slots;
import dev.fairway.skiff.heap.Snapshot;
import dev.fairway.skiff.heap.Values;
import dev.fairway.skiff.host.JavaFunction;
import dev.fairway.skiff.host.Library;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.Support;
import dev.fairway.skiff.syntax.Source;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What both of Skiff's faces to Java are made of. Any thread may close it; all else needs a turn, which {@link #access}
 * or {@link #execute} takes.
 */
public final class Engine implements AutoCloseable {
    public static final long MAX_HEAP_BYTES = 1L << 31;

    /** What a host function must have left of the stack to compile a script, so that no overflow cuts that short. */
    private static final int STACK_FOR_COMPILING = 64 << 10;

    public final Slots slots;
    public final Values values;
    public final Library library;

    private final Jit jit;
    private final Code stateCode;
    private final ShapeTables shapeTables;
    private final @Nullable Supplier<LateBinder> binder;
    private final Globals globals;
    private final Scripts scripts;
    private final SharedRoutines routines;
    private final Pacer pacer;
    private final Errors errors;
    private final Bridge bridge;
    private final Turns turns;
    private int scriptCount;

    /** With a binder, the engine is for late scripts, and functions cross to Java and back. */
    public Engine(
            Jit.Builder jitBuilder,
            long heapBytes,
            boolean stress,
            Library library,
            @Nullable Supplier<LateBinder> binder) {
        this.library = library;
        this.binder = binder;
        jit = jitBuilder.build();
        stateCode = jit.add(Script.state(Builtins.replaceable()));
        NativeBuffer state = stateCode.global(HeapLayout.STATE);
        shapeTables = new ShapeTables(state);
        slots = new Slots(jit);
        globals = new Globals(slots, binder == null ? Tag.NIL : Tag.UNBOUND);
        scripts = new Scripts(globals);
        routines = new SharedRoutines(jit);
        Heap heap = new Heap(state, slots, scripts, heapBytes, stress);
        turns = new Turns(freeing(jit, heap, shapeTables, scripts));
        values = new Values(heap, slots, shapeTables.shapes, binder != null);
        pacer = new Pacer(heap);
        errors = new Errors(scripts, values, state);
        bridge = new Bridge(heap, shapeTables, values, globals, library, binder, errors);
        Bridge.connect(jit, new WeakReference<>(bridge));
    }

    /** Returns a JIT that is tiered, and whose code can be stopped. */
    public static Jit.Builder defaultJit() {
        return Jit.builder().tiered(true).options(CompileOptions.defaults().withCancellable(true));
    }

    private static Runnable freeing(Jit jit, Heap heap, ShapeTables shapeTables, Scripts scripts) {
        return () -> {
            scripts.clear();
            jit.close();
            heap.close();
            shapeTables.close();
        };
    }

    /**
     * Adds a Java function, or replaces one for all scripts: also for those that have compiled it in, and are running.
     */
    public void define(String name, JavaFunction function) {
        library.define(name, function);
        if (Builtins.replaceable().contains(name)) {
            stateCode.invalidate(HeapLayout.isUnreplaced(name));
        }
    }

    /** Does an action that compiles and runs nothing. */
    public <T extends @Nullable Object> T access(Supplier<T> action) {
        return turns.take(action);
    }

    public void update(Runnable action) {
        turns.take(() -> {
            action.run();
            return true;
        });
    }

    /** Like {@link #access}, for an action that may do without the heap. */
    public <T extends @Nullable Object> T accessEvenIfClosed(Supplier<T> action) {
        return turns.takeEvenIfClosed(action);
    }

    public boolean isClosed() {
        return turns.isClosed();
    }

    /** Does an action that may compile and run scripts, and then frees some of what is no longer needed. */
    public <T extends @Nullable Object> T execute(Supplier<T> action) {
        return turns.take(() -> {
            turns.requireOpen();
            if (scripts.depth > 0) {
                Support.get().stackProbe().accept(STACK_FOR_COMPILING);
            }
            try {
                return action.get();
            } finally {
                if (!turns.isClosed()) {
                    pacer.afterRun();
                    scripts.freeGarbage();
                }
            }
        });
    }

    /** Compiles a script. It may be freed at the next collection, unless it is running or {@linkplain #keep kept}. */
    public LoadedScript compile(Source source, Scope scope) {
        do {
            scriptCount &= Integer.MAX_VALUE;
        } while (scripts.find(scriptCount++) != null);
        int number = scriptCount - 1;
        ScriptCompiler.Request request =
                new ScriptCompiler.Request(source.withKey(Integer.toString(number)), number, scope, scripts.depth > 0);
        Map<String, Global> used = new HashMap<>();
        try {
            ScriptCompiler.Result result = ScriptCompiler.compile(request, environment(used));
            shapeTables.update();
            routines.provide(result.imports());
            LoadedScript script =
                    new LoadedScript(request, result, List.copyOf(used.values()), jit.add(result.program()));
            scripts.add(script);
            result.declared().forEach(name -> requireNonNull(used.get(name)).isDeclared = true);
            pacer.noteScript(script.isIsolated ? 0 : source.text().length());
            return script;
        } catch (RuntimeException | Error e) {
            used.values().forEach(globals::release);
            throw e;
        }
    }

    private Environment environment(Map<String, Global> used) {
        return new Environment() {
            @Override
            public boolean hasGlobal(String name) {
                return binder == null
                        ? globals.declared(name) != null
                        : binder.get().isFunction(name);
            }

            @Override
            public int global(String name) {
                return used.computeIfAbsent(name, globals::acquire).slot.number();
            }

            @Override
            public @Nullable Integer javaFunction(String name) {
                return library.numberOf(name);
            }

            @Override
            public Shapes shapes() {
                return shapeTables.shapes;
            }
        };
    }

    /** Keeps a script until Java has dropped an object. */
    public void keep(LoadedScript script, Object owner) {
        slots.allocateFor(owner).set(Tag.PART, script.segment.memory().address());
    }

    /** Runs a script, and returns its result. */
    public @Nullable Object run(LoadedScript script) {
        script.runs++;
        try {
            return enter(script.entry, script, Snapshot.of(null));
        } finally {
            script.runs--;
            if (script.isIsolated) {
                scripts.drop(script);
            }
        }
    }

    /** Calls a script's function. */
    public @Nullable Object call(FunctionHandle function, List<@Nullable Object> arguments) {
        List<@Nullable Object> all = new ArrayList<>(List.of(function));
        all.addAll(arguments);
        try {
            return enter(routines.applier(arguments.size()), null, Snapshot.of(all));
        } finally {
            Reference.reachabilityFence(function);
        }
    }

    /** Calls compiled code with the address of a value, which it replaces by its result. */
    private @Nullable Object enter(LongConsumer code, @Nullable LoadedScript script, Snapshot input) {
        try (NativeBuffer memory = NativeBuffer.allocate(HeapLayout.VALUE_BYTES)) {
            Slot slot = Slot.at(memory, 0);
            values.store(slot, input);

            Runnable restore = errors.start(script);
            try {
                callStoppably(() -> code.accept(slot.address()));
            } catch (TrapException trap) {
                throw errors.exception(trap);
            } finally {
                restore.run();
            }
            return values.read(slot);
        }
    }

    private void callStoppably(Runnable call) {
        Run outer = bridge.run;
        Run run = outer == null ? new Run() : outer;
        bridge.run = run;
        scripts.depth++;
        try {
            if (turns.isClosed()) {
                run.cancel(); // Whoever has closed the engine may have missed this run.
            }
            if (outer == null) {
                run.perform(call);
            } else {
                run.resume();
                call.run();
            }
        } finally {
            scripts.depth--;
            bridge.run = outer;
        }
    }

    /** Returns a copy of a global; null if it is not declared. */
    public @Nullable Object get(String name) {
        Global global = globals.declared(name);
        return global == null ? null : values.read(global.slot);
    }

    /** Sets and declares a global, unless the heap is full. */
    public boolean set(String name, Snapshot value) {
        Global global = globals.acquire(name);
        try {
            boolean fits = values.write(global.slot, value);
            global.isDeclared |= fits;
            return fits;
        } finally {
            globals.release(global);
        }
    }

    public void remove(String name) {
        globals.remove(name);
    }

    /** Takes no turn, as a script that never ends would never give it one. */
    public Profile profile() {
        turns.requireOpen();
        return scripts.profile().merge(routines.profile());
    }

    /** Stops the script that is running, if any. All is freed when that has ended, which this does not wait for. */
    @Override
    public void close() {
        turns.close();
        Run run = bridge.run;
        if (run != null) {
            run.cancel();
        }
    }
}
