package dev.fairway.skiff.compile;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.layout.GlobalAccess;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ArrayRoutines;
import dev.fairway.skiff.routine.FieldRoutines;
import dev.fairway.skiff.routine.StringRoutines;
import dev.fairway.skiff.syntax.Expression;
import dev.fairway.skiff.syntax.Expression.Binary;
import dev.fairway.skiff.syntax.Expression.Call;
import dev.fairway.skiff.syntax.Expression.Index;
import dev.fairway.skiff.syntax.Expression.Literal;
import dev.fairway.skiff.syntax.Expression.Name;
import dev.fairway.skiff.syntax.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles expressions, from left to right. An operand that has to wait for one that may collect is held in a root. */
final class Expressions {
    private final ScriptCompiler compiler;
    private final Emitter e;
    private final FunctionBuilder f;
    private final Variables variables;
    private final Operators arithmetic;
    private final Containers containers;
    private final Calls calls;

    Expressions(ScriptCompiler compiler, Emitter e, Variables variables) {
        this.compiler = compiler;
        this.e = e;
        this.variables = variables;
        f = e.f;
        arithmetic = new Operators(e);
        containers = new Containers(e);
        calls = new Calls(compiler, e, variables, this);
    }

    Dynamic value(Expression expression) {
        if (expression instanceof Literal literal) {
            return literal(literal.value());
        } else if (expression instanceof Name name) {
            return variables.get(name, GlobalAccess.READ);
        } else if (expression instanceof Expression.Negate negation) {
            return arithmetic.negate(
                    operands(negation.at(), List.of(negation.operand())).get(0));
        } else if (expression instanceof Binary binary && !binary.operator().isComparison()) {
            return binary(binary);
        } else if (expression instanceof Index index) {
            List<Dynamic> operands = operands(index.at(), List.of(index.container(), index.key()));
            String field = field(index);
            return field == null
                    ? containers.get(operands.get(0), operands.get(1))
                    : containers.getField(operands.get(0), field);
        } else if (expression instanceof Call call) {
            return calls.compile(call);
        } else if (expression instanceof Expression.NewArray array) {
            return Template.suits(e, array)
                    ? Template.build(compiler, e, array.at(), array, this::value)
                    : e.value(Tag.ARRAY, ArrayRoutines.of(e, held(array.at(), array.elements())));
        } else if (expression instanceof Expression.NewMap map) {
            return Template.suits(e, map) ? Template.build(compiler, e, map.at(), map, this::value) : newMap(map);
        } else if (expression instanceof Expression.Function function) {
            compiler.define(function);
            return variables.closure(function);
        }
        return e.choose((yes, no) -> branch(expression, yes, no), () -> literal(true), () -> literal(false));
    }

    /** Ends the current block with branches on whether a value counts as true. */
    void branch(Expression condition, Label yes, Label no) {
        if (condition instanceof Expression.Not not) {
            branch(not.operand(), no, yes);
        } else if (condition instanceof Binary binary && binary.operator().isComparison()) {
            List<Dynamic> operands = operands(binary.at(), List.of(binary.left(), binary.right()));
            arithmetic.compare(binary.operator(), operands.get(0), operands.get(1), yes, no);
        } else if (condition instanceof Binary binary && isLogical(binary)) {
            Label undecided = f.label();
            boolean isAnd = binary.operator() == Operator.AND;
            branch(binary.left(), isAnd ? undecided : yes, isAnd ? no : undecided);
            f.enter(undecided);
            branch(binary.right(), yes, no);
        } else {
            f.branch(e.isTrue(value(condition)), yes, no);
        }
    }

    void assign(Expression target, Expression value) {
        if (target instanceof Index index) {
            List<Dynamic> operands = operands(index.at(), List.of(index.container(), index.key(), value));
            String field = field(index);
            if (field == null) {
                containers.set(operands.get(0), operands.get(1), operands.get(2));
            } else {
                containers.setField(operands.get(0), field, operands.get(2));
            }
        } else {
            variables.set((Name) target, value(value));
        }
    }

    private Dynamic literal(@Nullable Object value) {
        return value instanceof String text
                ? e.string(text)
                : e.value(Tag.ofScalar(value), f.i64(Tag.payloadOf(value)));
    }

    private Dynamic newMap(Expression.NewMap map) {
        int shape = compiler.shapeOf(map);
        return shape == Shapes.DICTIONARY
                ? containers.newDictionary(held(map.at(), map.keysAndValues()))
                : e.value(
                        Tag.MAP,
                        FieldRoutines.of(
                                e, shape, compiler.environment.shapes().keys(shape), held(map.at(), map.values())));
    }

    private static boolean isLogical(Binary binary) {
        return binary.operator() == Operator.AND || binary.operator() == Operator.OR;
    }

    private static @Nullable String field(Index index) {
        return index.key() instanceof Literal key && key.value() instanceof String name ? name : null;
    }

    private Dynamic binary(Binary binary) {
        if (isLogical(binary)) {
            Dynamic left = value(binary.left());
            Value decides = binary.operator() == Operator.OR ? e.isTrue(left) : f.not(e.isTrue(left));
            return e.choose(decides, () -> left, () -> value(binary.right()));
        }
        List<Dynamic> operands = operands(binary.at(), List.of(binary.left(), binary.right()));
        return binary.operator() == Operator.CONCATENATE
                ? e.value(Tag.STRING, e.call(StringRoutines.CONCATENATE, operands.toArray()))
                : arithmetic.apply(binary.operator(), operands.get(0), operands.get(1));
    }

    /** Returns the operands of an operation, and makes its place the one that errors name. */
    List<Dynamic> operands(SourcePosition at, List<Expression> operands) {
        int last = operands.size() - 1;
        while (last > 0 && !mayCollect(operands.get(last))) {
            last--;
        }
        return held(at, operands, last).stream().map(Supplier::get).toList();
    }

    private List<Supplier<Dynamic>> held(SourcePosition at, List<Expression> expressions) {
        return held(at, expressions, expressions.size());
    }

    /** Evaluates expressions, and holds a count of the first ones. */
    private List<Supplier<Dynamic>> held(SourcePosition at, List<Expression> expressions, int count) {
        List<Supplier<Dynamic>> values = new ArrayList<>();
        for (Expression expression : expressions) {
            if (expression instanceof Name name && variables.isSteady(name.binding())) {
                values.add(() -> value(name));
                continue;
            }
            Dynamic value = value(expression);
            values.add(values.size() < count && !(expression instanceof Literal) ? e.hold(value) : () -> value);
        }
        e.at(at);
        return values;
    }

    private boolean mayCollect(Expression expression) {
        if (expression instanceof Binary binary) {
            return binary.operator() == Operator.CONCATENATE || mayCollect(binary.left()) || mayCollect(binary.right());
        } else if (expression instanceof Index index) {
            return mayCollect(index.container()) || mayCollect(index.key());
        }
        return expression instanceof Name name ? variables.isLate(name.binding()) : !(expression instanceof Literal);
    }
}
