package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.emit.Script;
import dev.fairway.skiff.emit.Session;
import dev.fairway.skiff.syntax.Binding;
import dev.fairway.skiff.syntax.Expression.Function;
import dev.fairway.skiff.syntax.Parser;
import dev.fairway.skiff.syntax.Source;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one script. In an <em>open</em> script, such as a line at the prompt, every top-level name is a global that
 * later scripts can read and assign. Nothing can see into a closed one: its top-level functions are called directly,
 * and a top-level variable that no function uses is a local.
 */
public final class ScriptCompiler {
    final Script script;
    private final Source source;
    private final boolean isOpen;
    private final Map<String, Integer> newGlobals = new LinkedHashMap<>();
    private final IdentityHashMap<Function, FunctionBuilder> functions = new IdentityHashMap<>();
    private final IdentityHashMap<Function, Symbol> closures = new IdentityHashMap<>();

    private ScriptCompiler(Source source, Session session, boolean isOpen) {
        this.script = new Script(session);
        this.source = source;
        this.isOpen = isOpen;
    }

    /** Returns a program whose entry runs the script, and writes its result to the address that it is given. */
    public static Program compile(Source source, String entry, Session session, boolean isOpen) {
        try {
            return translate(source, entry, session, isOpen);
        } catch (StackOverflowError e) {
            throw source.error(source.position(1, 1), "the script is nested too deeply for this thread's stack");
        }
    }

    private static Program translate(Source source, String entry, Session session, boolean isOpen) {
        ScriptCompiler compiler = new ScriptCompiler(source, session, isOpen);
        Function main = Parser.parse(source);
        compiler.define(main, false);

        Emitter e = new Emitter(compiler.script, compiler.script.program.function(entry, Signature.of(PTR)));
        e.at(main.at());
        e.noteSite();
        e.storeValue(Area.STATE, e.f.parameter(0), Emitter.result(e.f.invoke(compiler.declare(main), e.f.i64(0))));
        e.f.ret();
        if (isOpen) {
            session.globals.putAll(compiler.newGlobals);
        }
        return compiler.script.program.build();
    }

    /** A function takes its arguments and then its closure, and returns one value. */
    static Signature signature(int arity) {
        return Routine.givingValue(
                Signature.of(Collections.nCopies(2 * arity + 1, I64).toArray(Type[]::new)));
    }

    FunctionBuilder declare(Function function) {
        return functions.computeIfAbsent(
                function,
                unused -> script.program.function(
                        script.unique("fn." + function.name()),
                        signature(function.parameters().size()),
                        Attribute.INTERNAL));
    }

    void define(Function function, boolean isTryBody) {
        new Statements(this, new Emitter(script, declare(function)), isTryBody).compile(function);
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
        return isOpen ? null : binding.function();
    }

    /** Returns the number of the global that a name stands for; null if it is a local, a built-in or unknown. */
    @Nullable
    Integer global(Binding binding) {
        if (!binding.isTopLevel()) {
            return null;
        }
        Integer earlier = script.session.globals.get(binding.name());
        if (!binding.isDeclared() || (isOpen && earlier != null)) {
            return earlier;
        }
        return isOpen || binding.isCaptured()
                ? newGlobals.computeIfAbsent(binding.name(), name -> script.session.newGlobal())
                : null;
    }

    SourceException error(SourcePosition at, String reason) {
        return source.error(at, reason);
    }
}
