package dev.fairway.skiff.script;

import static java.util.Objects.requireNonNull;
import static javax.script.ScriptContext.ENGINE_SCOPE;

import dev.fairway.skiff.HostFunction;
import dev.fairway.skiff.compile.Builtins;
import dev.fairway.skiff.engine.Engine;
import dev.fairway.skiff.engine.LateBinder;
import dev.fairway.skiff.heap.FunctionHandle;
import dev.fairway.skiff.heap.ScriptError;
import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Snapshot;
import dev.fairway.skiff.host.JavaFunction;
import dev.fairway.skiff.layout.GlobalAccess;
import dev.fairway.skiff.layout.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.script.Bindings;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * One run against one context. A global is filled from the context when the run first uses it. At the end, those that
 * have changed go to the engine scope, and all are unbound again: between runs, only the bindings hold anything.
 */
final class Activation implements LateBinder {
    /**
     * A global in use, and what the context has for it.
     *
     * @param original the value; null if the script has set the global without reading it
     * @param content what that value held, if it is a copy of a Java container
     */
    private record Bound(
            Slot global, @Nullable Slot original, @Nullable Snapshot content) {}

    final ScriptContext context;
    private final Engine engine;
    private final HeapBindings ownBindings;
    private final Twins twins;
    private final Map<String, Bound> bound = new LinkedHashMap<>();

    Activation(Engine engine, ScriptContext context, HeapBindings ownBindings, Twins twins) {
        this.engine = engine;
        this.context = context;
        this.ownBindings = ownBindings;
        this.twins = twins;
    }

    /** Returns the bindings that have a name; null if none does. */
    private @Nullable Bindings homeOf(String name) {
        int scope = context.getAttributesScope(name);
        return scope < 0 ? null : context.getBindings(scope);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOwn(@Nullable Bindings bindings) {
        return bindings == ownBindings;
    }

    private @Nullable Slot heldInHeap(String name) {
        return isOwn(homeOf(name)) ? ownBindings.slotOf(name) : null;
    }

    @Override
    public boolean isFunction(String name) {
        Slot held = heldInHeap(name);
        return held != null ? held.tag() == Tag.FUNCTION : context.getAttribute(name) instanceof FunctionHandle;
    }

    @Override
    public JavaFunction function(String name) {
        if (context.getAttribute(name) instanceof HostFunction function) {
            return arguments -> function.call(arguments.copy());
        }
        Integer builtIn = engine.library.numberOf(name);
        if (builtIn == null) {
            throw noVariable(name, false);
        }
        return engine.library.get(builtIn);
    }

    private static ScriptError noVariable(String name, boolean isJavaFunction) {
        return new ScriptError("'" + name + "' " + Builtins.whyNoVariable(name, isJavaFunction));
    }

    @Override
    public void bind(String name, Slot global, GlobalAccess access) {
        Bindings home = homeOf(name);
        boolean isBuiltIn = home == null && engine.library.numberOf(name) != null;
        if (access == GlobalAccess.DECLARE || (access == GlobalAccess.ASSIGN && home != null)) {
            note(name, new Bound(global, null, null));
            return;
        }
        Slot held = heldInHeap(name);
        Object value = held == null ? context.getAttribute(name) : null;
        boolean isJavaFunction = isBuiltIn || value instanceof HostFunction;
        if (isJavaFunction && access == GlobalAccess.CALL) {
            note(name, new Bound(global, null, null));
            global.set(isBuiltIn && Builtins.replaceable().contains(name) ? Tag.BUILT_IN : Tag.JAVA, 0);
        } else if (isJavaFunction || home == null) {
            throw noVariable(name, isJavaFunction);
        } else if (held != null) {
            global.copyFrom(held);
            noteValue(name, global, null);
        } else {
            load(name, global, home, value);
        }
    }

    /** Other contexts share the global scope, so each run gets a copy of its own from there. */
    @SuppressWarnings("ReferenceEquality")
    private void load(String name, Slot global, Bindings home, @Nullable Object value) {
        Snapshot content = Snapshot.of(value);
        boolean isPaired = value != null && content.isContainer() && home == context.getBindings(ENGINE_SCOPE);
        Slot twin = isPaired ? twins.find(home, name, requireNonNull(value), content) : null;
        note(name, new Bound(global, null, null));
        if (twin != null) {
            global.copyFrom(twin);
        } else {
            engine.values.store(global, content);
        }
        noteValue(name, global, content.isContainer() ? content : null);
        if (isPaired && twin == null) {
            twins.pair(home, name, requireNonNull(value), content, global);
        }
    }

    /** Notes that a global has what the context has. */
    private void noteValue(String name, Slot global, @Nullable Snapshot content) {
        Slot original = engine.slots.allocate();
        original.copyFrom(global);
        note(name, new Bound(global, original, content));
    }

    private void note(String name, Bound use) {
        free(bound.put(name, use));
    }

    private void free(@Nullable Bound use) {
        if (use != null && use.original() != null) {
            engine.slots.free(use.original());
        }
    }

    /** Writes a global to the engine scope, if the run has changed it. */
    void publish(String name) {
        Bound use = bound.get(name);
        if (use == null || use.global().tag().compareTo(Tag.UNBOUND) >= 0) {
            return;
        }
        Slot global = use.global();
        boolean isSame = use.original() != null && global.holdsSameAs(use.original());
        if (isSame && (use.content() == null || use.content().equals(Snapshot.of(engine.values.read(global))))) {
            return;
        }
        Bindings scope = context.getBindings(ENGINE_SCOPE);
        if (isOwn(scope) && global.tag().isReference()) {
            ownBindings.hold(name, global);
            noteValue(name, global, null);
            return;
        }
        Object copy = engine.values.read(global);
        try {
            context.setAttribute(name, copy, ENGINE_SCOPE);
        } catch (UnsupportedOperationException readOnly) {
            return; // Then the script's variables last only as long as its run.
        }
        Snapshot content = global.tag().isContainer() ? Snapshot.of(copy) : null;
        noteValue(name, global, content);
        if (content != null) {
            twins.pair(scope, name, requireNonNull(copy), content, global);
        }
    }

    /** Makes the run look a name up again at its next use. */
    void unbind(String name) {
        Bound use = bound.remove(name);
        if (use != null) {
            use.global().set(Tag.UNBOUND, 0);
            free(use);
        }
    }

    /** Publishes and unbinds all: at the end of the run, or before another is made within it. */
    void flush() {
        List<String> names = List.copyOf(bound.keySet());
        try {
            names.forEach(this::publish);
        } finally {
            names.forEach(this::unbind);
        }
        twins.prune(context.getBindings(ENGINE_SCOPE));
    }
}
