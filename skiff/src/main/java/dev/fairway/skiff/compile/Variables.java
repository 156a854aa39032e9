package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.I64;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Root;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.layout.GlobalAccess;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.Allocator;
import dev.fairway.skiff.routine.CallRoutines;
import dev.fairway.skiff.syntax.Binding;
import dev.fairway.skiff.syntax.Expression.Function;
import dev.fairway.skiff.syntax.Expression.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where one function keeps its variables. A local is a root, which Fairway keeps in registers. A closure gets a copy of
 * each local that it captures; so one that is both captured and assigned lives in a <em>cell</em>, a vector of one.
 */
final class Variables {
    private final ScriptCompiler compiler;
    private final Emitter e;
    private final Map<Binding, Root> assignable = new HashMap<>();

    /** The value of each local or, if it has a cell, that. */
    private final Map<Binding, Supplier<Dynamic>> locals = new HashMap<>();

    Variables(ScriptCompiler compiler, Emitter e) {
        this.compiler = compiler;
        this.e = e;
    }

    private static boolean hasCell(Binding binding) {
        return binding.isCaptured() && binding.isAssigned();
    }

    /** Takes in the captures and the arguments. All are held before a cell is allocated for any. */
    void enter(Function function) {
        Value closure = e.f.parameter(2 * function.parameters().size());
        for (int i = 0; i < function.captures().size(); i++) {
            locals.put(function.captures().get(i), e.hold(e.loadValue(Area.OBJECTS, capture(closure, i))));
        }
        List<Supplier<Dynamic>> arguments = new ArrayList<>();
        for (int i = 0; i < function.parameters().size(); i++) {
            arguments.add(e.hold(e.parameter(i)));
        }
        for (int i = 0; i < arguments.size(); i++) {
            Binding parameter = function.parameters().get(i);
            if (parameter.isAssigned()) {
                declare(parameter, arguments.get(i).get());
            } else {
                locals.put(parameter, arguments.get(i));
            }
        }
    }

    private Value capture(Value closure, int index) {
        return e.pointer(closure, HeapLayout.element(HeapLayout.FIRST_CAPTURE + index));
    }

    /** Returns a function as a value. */
    Dynamic closure(Function function) {
        List<Binding> captures = function.captures();
        if (captures.isEmpty()) {
            return e.value(Tag.FUNCTION, e.f.address(compiler.closure(function)));
        }
        e.at(function.at());
        Value closure = Allocator.vector(e, e.f.i64(HeapLayout.FIRST_CAPTURE + (long) captures.size()));
        e.initializeField(closure, HeapLayout.FUNCTION_CODE, Tag.INTEGER, e.f.address(compiler.declare(function)));
        e.initializeField(
                closure,
                HeapLayout.FUNCTION_ARITY,
                Tag.INTEGER,
                e.f.i64(function.parameters().size()));
        e.initializeField(closure, HeapLayout.FUNCTION_SEGMENT, Tag.PART, e.f.address(e.script.segment()));
        for (int i = 0; i < captures.size(); i++) {
            e.storeValue(
                    Area.OBJECTS,
                    capture(closure, i),
                    requireNonNull(locals.get(captures.get(i))).get());
        }
        return e.value(Tag.FUNCTION, closure);
    }

    void declare(Binding binding, Dynamic value) {
        Value global = global(binding);
        if (global != null) {
            store(binding, global, value, GlobalAccess.DECLARE);
            Symbol constant = compiler.constant(binding);
            if (constant != null) {
                Value copy = e.f.address(constant);
                e.store(Area.CACHES, copy, e.f.select(e.isReference(value.tag()), e.f.i64(0), value.payload()));
                e.store(Area.CACHES, e.pointer(copy, HeapLayout.TAG), value.tag());
            }
        } else if (hasCell(binding)) {
            Supplier<Dynamic> held = e.hold(value);
            Value cell = Allocator.vector(e, e.f.i64(1));
            e.storeValue(Area.CELLS, e.pointer(cell, HeapLayout.element(0)), held.get());
            locals.put(binding, e.hold(e.value(Tag.PART, cell)));
        } else if (binding.isAssigned()) {
            Root root = e.root(value);
            assignable.put(binding, root);
            locals.put(binding, () -> new Dynamic(root.tag(), root.get()));
        } else {
            locals.put(binding, e.hold(value));
        }
    }

    /** For a call, the value of a late global may have the tag {@code JAVA} or {@code BUILT_IN}. */
    Dynamic get(Name name, GlobalAccess access) {
        Function function = compiler.knownFunction(name.binding());
        if (function != null) {
            return closure(function);
        }
        Supplier<Dynamic> local = locals.get(name.binding());
        if (local != null && !hasCell(name.binding())) {
            return local.get();
        }
        Value address = address(name);
        if (isLate(name.binding())) {
            e.at(name.at());
            bind(name.binding(), address, access);
        }
        Symbol constant = compiler.constant(name.binding());
        return constant == null
                ? e.loadValue(area(name.binding()), address)
                : loadConstant(e.f.address(constant), address);
    }

    /** Hot code takes the copy as a constant. It has no reference, as the collector would change that. */
    private Dynamic loadConstant(Value copy, Value variable) {
        Value tag = e.loadCached(I64, e.pointer(copy, HeapLayout.TAG));
        return new Dynamic(
                tag, e.f.select(e.isReference(tag), e.load(Area.GLOBALS, variable), e.loadCached(I64, copy)));
    }

    private static Area area(Binding binding) {
        return binding.isTopLevel() ? Area.GLOBALS : Area.CELLS;
    }

    void set(Name name, Dynamic value) {
        Root root = assignable.get(name.binding());
        if (root != null) {
            root.set(value.payload(), value.tag());
        } else {
            e.at(name.at());
            store(name.binding(), address(name), value, GlobalAccess.ASSIGN);
        }
    }

    private void store(Binding binding, Value address, Dynamic value, GlobalAccess access) {
        if (isLate(binding)) {
            Supplier<Dynamic> held = e.hold(value);
            bind(binding, address, access);
            e.storeValue(Area.GLOBALS, address, held.get());
        } else {
            e.storeValue(area(binding), address, value);
        }
    }

    /** Tells whether no expression can change a variable, so that it may be read after those that follow it. */
    boolean isSteady(Binding binding) {
        return locals.containsKey(binding) && !hasCell(binding);
    }

    /** Tells whether a use of a name may ask Java for its meaning, and so may collect. */
    boolean isLate(Binding binding) {
        return compiler.scope == Scope.LATE && binding.isTopLevel();
    }

    private void bind(Binding binding, Value address, GlobalAccess access) {
        FunctionBuilder f = e.f;
        Runnable ask = () -> e.invoke(
                CallRoutines.BIND, f.i32(compiler.environment.global(binding.name())), f.i32(access.ordinal()));
        if (access == GlobalAccess.DECLARE) {
            ask.run();
            return;
        }
        Value tag = e.loadValue(Area.GLOBALS, address).tag();
        Value unbound = f.i64(Tag.UNBOUND.ordinal());
        f.ifThen(f.unlikely(access == GlobalAccess.CALL ? f.eq(tag, unbound) : f.uge(tag, unbound)), ask);
    }

    /** Tells whether a name can only be a built-in's or a Java function's. */
    boolean isUndeclared(Binding binding) {
        return binding.isTopLevel() && !binding.isDeclared() && !compiler.environment.hasGlobal(binding.name());
    }

    private Value address(Name name) {
        Binding binding = name.binding();
        Supplier<Dynamic> cell = locals.get(binding);
        Value address = cell != null ? e.pointer(cell.get().payload(), HeapLayout.element(0)) : global(binding);
        if (address == null) {
            throw compiler.error(name.at(), "'" + binding.name() + "' " + whyUnusable(binding));
        }
        return address;
    }

    /** Returns the address of a global; null if the name is a local's, a built-in's or unknown. */
    private @Nullable Value global(Binding binding) {
        if (compiler.isShared(binding)) {
            int global = compiler.environment.global(binding.name());
            return e.pointer(
                    e.f.address(e.script.program.importData(HeapLayout.segmentOf(global))),
                    HeapLayout.offsetOf(global));
        }
        Integer own = compiler.ownGlobal(binding);
        return own == null ? null : e.pointer(e.f.address(e.script.segment()), HeapLayout.variable(own));
    }

    private String whyUnusable(Binding binding) {
        return binding.isDeclared()
                ? "is used before its 'let'"
                : Builtins.whyNoVariable(binding.name(), compiler.environment.javaFunction(binding.name()) != null);
    }
}
