package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Heat;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.emit.Script;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.routine.CallRoutines;
import dev.fairway.skiff.syntax.Binding;
import dev.fairway.skiff.syntax.Expression;
import dev.fairway.skiff.syntax.Expression.Function;
import dev.fairway.skiff.syntax.Parser;
import dev.fairway.skiff.syntax.Source;
import dev.fairway.skiff.syntax.Tree;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles one script, to a program whose entry runs it and writes its result to the address that it is given. */
public final class ScriptCompiler {
    /**
     * What to compile.
     *
     * @param number counts the scripts of an engine from zero
     * @param rootsItself whether its functions {@linkplain Emitter#rootScript show it to the collector} as they run
     */
    public record Request(Source source, int number, Scope scope, boolean rootsItself) {}

    /**
     * A script's program, and what the engine must know of it.
     *
     * @param imports the routines that must have been exported before
     * @param declared the globals that it declares for later scripts
     * @param isIsolated whether nothing of it can outlast a run, as it shares no global
     */
    public record Result(
            Program program, Set<Routine> imports, List<String> declared, long literalBytes, boolean isIsolated) {}

    final Script script;
    final Environment environment;
    final Scope scope;

    private final Request request;
    private final Map<Binding, Integer> ownGlobals = new HashMap<>();
    private final Map<Binding, Symbol> constants = new HashMap<>();
    private final IdentityHashMap<Function, FunctionBuilder> functions = new IdentityHashMap<>();
    private final IdentityHashMap<Function, Symbol> closures = new IdentityHashMap<>();

    private ScriptCompiler(Request request, Environment environment, Tree tree) {
        this.request = request;
        this.environment = environment;
        scope = request.scope();
        for (Binding binding : tree.topLevel()) {
            if (isOwn(binding) && binding.isCaptured() && binding.function() == null) {
                ownGlobals.put(binding, ownGlobals.size());
            }
        }

        script = Script.ofSource(request.number(), ownGlobals.size(), scope != Scope.CLOSED);
    }

    public static Result compile(Request request, Environment environment) {
        try {
            Tree tree = Parser.parse(request.source());
            return new ScriptCompiler(request, environment, tree).translate(tree);
        } catch (StackOverflowError e) {
            Source source = request.source();
            throw source.error(source.position(1, 1), "the script is nested too deeply for this thread's stack");
        }
    }

    private Result translate(Tree tree) {
        Function main = tree.main();

        Emitter e = new Emitter(script, script.program.function(Script.entryName(request.number()), Signature.of(PTR)));
        e.at(main.at());

        define(main, false, scope == Scope.CLOSED ? Heat.ONCE_IN_FILE : Heat.ONCE);
        e.storeValue(Area.STATE, e.f.parameter(0), Emitter.result(e.f.invoke(declare(main), e.f.i64(0))));
        e.f.ret();
        script.fieldCaches.prefill();
        return new Result(
                script.program.build(),
                scope == Scope.CLOSED ? Set.of() : script.routines(),
                tree.topLevel().stream()
                        .filter(binding -> scope == Scope.OPEN && binding.isDeclared())
                        .map(Binding::name)
                        .toList(),
                script.literalBytes(),
                scope != Scope.LATE && tree.topLevel().stream().noneMatch(this::isShared));
    }

    FunctionBuilder declare(Function function) {
        return functions.computeIfAbsent(
                function,
                unused -> script.program.function(
                        script.functionName(function.name()),
                        CallRoutines.signature(function.parameters().size()),
                        Attribute.INTERNAL));
    }

    void define(Function function) {
        define(function, false, Heat.IN_FUNCTION);
    }

    void define(Function function, boolean isTryBody, Heat heat) {
        Emitter e = new Emitter(script, declare(function));
        e.setHeat(heat);
        if (request.rootsItself()) {
            e.rootScript();
        }
        new Statements(this, e, isTryBody).compile(function);
    }

    /** Returns the one closure of a function that captures nothing. */
    Symbol closure(Function function) {
        return closures.computeIfAbsent(
                function,
                unused ->
                        script.closure(declare(function), function.parameters().size()));
    }

    /** Returns the function that a name always stands for; null if that is not known. */
    @Nullable
    Function knownFunction(Binding binding) {
        return scope == Scope.CLOSED ? binding.function() : null;
    }

    private boolean isOwn(Binding binding) {
        return scope == Scope.CLOSED && binding.isDeclared();
    }

    /** Tells whether a name stands for a global that scripts share. */
    boolean isShared(Binding binding) {
        return binding.isTopLevel()
                && !isOwn(binding)
                && (scope == Scope.LATE || binding.isDeclared() || environment.hasGlobal(binding.name()));
    }

    /** Returns the place of a variable in the script's segment; null if it is not there. */
    @Nullable
    Integer ownGlobal(Binding binding) {
        return ownGlobals.get(binding);
    }

    /** Returns room for a copy of a variable in the script's segment that is set only once; null for any other. */
    @Nullable
    Symbol constant(Binding binding) {
        return ownGlobal(binding) == null || binding.isAssigned()
                ? null
                : constants.computeIfAbsent(
                        binding,
                        unused -> script.program
                                .global(script.unique("constant." + binding.name()), HeapLayout.VALUE_BYTES, Long.BYTES)
                                .internal());
    }

    int shapeOf(Expression.NewMap literal) {
        List<String> names = literal.names();
        int shape = names == null ? Shapes.DICTIONARY : environment.shapes().of(names);
        if (shape != Shapes.DICTIONARY) {
            script.fieldCaches.noteLiteral(shape, environment.shapes().keys(shape));
        }
        return shape;
    }

    SourceException error(SourcePosition at, String reason) {
        return request.source().error(at, reason);
    }
}
