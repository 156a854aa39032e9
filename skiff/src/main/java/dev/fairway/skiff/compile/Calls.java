package dev.fairway.skiff.compile;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.GlobalAccess;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.CallRoutines;
import dev.fairway.skiff.syntax.Binding;
import dev.fairway.skiff.syntax.Expression.Call;
import dev.fairway.skiff.syntax.Expression.Function;
import dev.fairway.skiff.syntax.Expression.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Compiles calls: of a known function, a built-in, a Java function or a value. */
final class Calls {
    private final ScriptCompiler compiler;
    private final Emitter e;
    private final FunctionBuilder f;
    private final Variables variables;
    private final Expressions expressions;

    Calls(ScriptCompiler compiler, Emitter e, Variables variables, Expressions expressions) {
        this.compiler = compiler;
        this.e = e;
        this.variables = variables;
        this.expressions = expressions;
        f = e.f;
    }

    Dynamic compile(Call call) {
        if (call.callee() instanceof Name name) {
            Binding binding = name.binding();
            Function function = compiler.knownFunction(binding);
            Builtins.Builtin builtin = Builtins.named(binding.name());
            Integer java = compiler.environment.javaFunction(binding.name());
            if (function != null) {
                List<Object> arguments = new ArrayList<>(
                        arguments(call, binding, function.parameters().size()));
                arguments.add(f.i64(0));
                return Emitter.result(f.invoke(compiler.declare(function), Emitter.flatten(arguments.toArray())));
            } else if (builtin != null && variables.isUndeclared(binding)) {
                return builtin.code().apply(e, arguments(call, binding, builtin.arity()));
            } else if (variables.isLate(binding)) {
                return callLate(call, name);
            } else if (java != null && variables.isUndeclared(binding)) {
                return callJava(binding.name(), java, expressions.operands(call.at(), call.arguments()));
            }
        }
        List<Dynamic> operands = expressions.operands(
                call.at(),
                Stream.concat(Stream.of(call.callee()), call.arguments().stream())
                        .toList());
        return callValue(operands.get(0), operands.subList(1, operands.size()));
    }

    private List<Dynamic> arguments(Call call, Binding callee, int arity) {
        if (call.arguments().size() != arity) {
            throw compiler.error(
                    call.at(),
                    Failure.wrongArity(
                            "'" + callee.name() + "'", arity, call.arguments().size()));
        }
        return expressions.operands(call.at(), call.arguments());
    }

    private Dynamic callJava(String name, int number, List<Dynamic> arguments) {
        if (!Builtins.replaceable().contains(name)) {
            return e.callJava(number, arguments);
        }
        return e.choose(
                f.holds(e.script.program.importData(HeapLayout.isUnreplaced(name))),
                () -> Builtins.callReplaceable(e, name, arguments),
                () -> e.callJava(number, arguments));
    }

    private Dynamic callLate(Call call, Name name) {
        Supplier<Dynamic> held = e.hold(variables.get(name, GlobalAccess.CALL));
        List<Dynamic> arguments = expressions.operands(call.at(), call.arguments());
        Dynamic callee = held.get();
        String written = name.binding().name();
        int java = Callbacks.boundFunction(compiler.environment.global(written));
        Supplier<Dynamic> bound = () ->
                e.choose(e.is(callee, Tag.JAVA), () -> e.callJava(java, arguments), () -> callValue(callee, arguments));
        return Builtins.replaceable().contains(written)
                ? e.choose(e.is(callee, Tag.BUILT_IN), () -> Builtins.callReplaceable(e, written, arguments), bound)
                : bound.get();
    }

    private Dynamic callValue(Dynamic callee, List<Dynamic> arguments) {
        Value count = f.i64(arguments.size());
        Value code =
                e.writesOut() ? CallRoutines.codeOf(e, callee, count) : e.call(CallRoutines.CODE_OF, callee, count);
        return CallRoutines.call(e, code, callee, arguments);
    }
}
