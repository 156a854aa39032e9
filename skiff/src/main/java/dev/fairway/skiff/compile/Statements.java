package dev.fairway.skiff.compile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Outcome;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Heat;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ArrayRoutines;
import dev.fairway.skiff.routine.Handles;
import dev.fairway.skiff.routine.ValueRoutines;
import dev.fairway.skiff.syntax.Expression.Function;
import dev.fairway.skiff.syntax.Statement;
import dev.fairway.skiff.syntax.Statement.Jump;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Compiles the body of one function. */
final class Statements {
    /** The body of a {@code try} returns a value for {@code return}, and otherwise one of these in place of a tag. */
    private static final long FINISHED = -1;

    private static final Map<Jump, Long> JUMP_TAGS = new EnumMap<>(Map.of(Jump.BREAK, -2L, Jump.CONTINUE, -3L));

    private record Loop(Label next, Label exit) {}

    private final ScriptCompiler compiler;
    private final Emitter e;
    private final FunctionBuilder f;
    private final Variables variables;
    private final Expressions expressions;
    private final boolean isTryBody;
    private final Deque<Loop> loops = new ArrayDeque<>();

    Statements(ScriptCompiler compiler, Emitter e, boolean isTryBody) {
        this.compiler = compiler;
        this.e = e;
        this.isTryBody = isTryBody;
        f = e.f;
        variables = new Variables(compiler, e);
        expressions = new Expressions(compiler, e, variables);
    }

    void compile(Function function) {
        e.at(function.at());
        variables.enter(function);
        function.body().forEach(this::compile);
        f.ret(f.i64(isTryBody ? FINISHED : Tag.NIL.ordinal()), f.i64(0));
    }

    /** Leaves a current block that has not ended. After a jump, that is one which nothing reaches. */
    private void compile(Statement statement) {
        if (statement instanceof Statement.Let let) {
            let(let);
        } else if (statement instanceof Statement.Assign assignment) {
            expressions.assign(assignment.target(), assignment.value());
        } else if (statement instanceof Statement.Evaluate evaluation) {
            expressions.value(evaluation.expression());
        } else if (statement instanceof Statement.Sequence sequence) {
            sequence.statements().forEach(this::compile);
        } else if (statement instanceof Statement.If choice) {
            choose(choice);
        } else if (statement instanceof Statement.While loop) {
            loop((body, exit) -> expressions.branch(loop.condition(), body, exit), () -> {}, loop.body(), exit -> {});
        } else if (statement instanceof Statement.Count loop) {
            count(loop);
        } else if (statement instanceof Statement.Each loop) {
            each(loop);
        } else if (statement instanceof Statement.Try attempt) {
            attempt(attempt);
        } else {
            leave(statement);
            f.enter(f.label());
        }
    }

    private void let(Statement.Let let) {
        Function known = compiler.knownFunction(let.binding());
        if (known != null) {
            compiler.define(known);
        } else {
            variables.declare(
                    let.binding(),
                    expressions.operands(let.at(), List.of(let.value())).get(0));
        }
    }

    private void leave(Statement statement) {
        if (statement instanceof Statement.Return result) {
            e.ret(expressions.value(result.value()));
        } else if (statement instanceof Statement.Throw error) {
            e.storeValue(
                    Area.STATE,
                    e.state(HeapLayout.THROWN),
                    expressions.operands(error.at(), List.of(error.value())).get(0));
            f.trap(Failure.THROWN.ordinal());
        } else if (loops.isEmpty()) {
            f.ret(f.i64(requireNonNull(JUMP_TAGS.get(statement))), f.i64(0));
        } else {
            f.jump(
                    statement == Jump.BREAK
                            ? loops.element().exit()
                            : loops.element().next());
        }
    }

    private void choose(Statement.If choice) {
        Label done = f.label();
        for (Statement.Arm arm : choice.arms()) {
            Label yes = f.label();
            Label no = f.label();
            expressions.branch(arm.condition(), yes, no);
            f.enter(yes);
            block(arm.body(), done);
            f.enter(no);
        }
        block(choice.otherwise(), done);
        f.enter(done);
    }

    private void block(List<Statement> statements, Label after) {
        statements.forEach(this::compile);
        f.jump(after);
    }

    /** The test branches to the body or to the exit. The step may leave too. */
    private void loop(BiConsumer<Label, Label> test, Runnable beforeBody, List<Statement> body, Consumer<Label> step) {
        Heat outside = e.heat();
        e.setHeat(Heat.IN_LOOP);
        Label head = f.label("loop");
        Label round = f.label();
        Loop loop = new Loop(f.label(), f.label());
        f.jump(head);
        f.enter(head);
        test.accept(round, loop.exit());
        f.enter(round);
        beforeBody.run();
        loops.push(loop);
        block(body, loop.next());
        loops.pop();
        f.enter(loop.next());
        step.accept(loop.exit());
        f.jump(head);
        f.enter(loop.exit());
        e.setHeat(outside);
    }

    private void count(Statement.Count loop) {
        List<Value> range = expressions.operands(loop.at(), loop.fromToStep()).stream()
                .map(e::integer)
                .toList();
        Variable counter = f.variable(range.get(0));
        Value end = range.get(1);
        Value step = range.get(2);
        e.require(f.ne(step, f.i64(0)), Failure.ZERO_STEP);
        Value goesUp = f.sgt(step, f.i64(0));
        loop(
                (body, exit) -> {
                    Label down = f.label();
                    e.unlessGoTo(goesUp, down);
                    f.branch(f.slt(counter.get(), end), body, exit);
                    f.enter(down);
                    f.branch(f.sgt(counter.get(), end), body, exit);
                },
                () -> variables.declare(loop.binding(), e.value(Tag.INTEGER, counter.get())),
                loop.body(),
                exit -> {
                    e.at(loop.at());
                    e.unlessGoTo(f.not(f.addOverflows(counter.get(), step)), exit);
                    counter.set(f.unchecked().add(counter.get(), step));
                });
    }

    private void each(Statement.Each loop) {
        Dynamic container =
                expressions.operands(loop.at(), List.of(loop.container())).get(0);
        Supplier<Dynamic> array = e.hold(e.value(Tag.ARRAY, e.call(ValueRoutines.ITEMS, container)));
        Variable index = f.variable(f.i64(0));
        loop(
                (body, exit) -> f.branch(
                        f.slt(index.get(), Handles.length(e, array.get().payload())), body, exit),
                () -> variables.declare(
                        loop.binding(), ArrayRoutines.get(e, array.get().payload(), index.get())),
                loop.body(),
                exit -> index.set(f.unchecked().add(index.get(), f.i64(1))));
    }

    private void attempt(Statement.Try attempt) {
        compiler.define(attempt.body(), true, e.heat());
        Outcome outcome = f.tryCall(
                compiler.declare(attempt.body()),
                variables.closure(attempt.body()).payload());
        f.ifElse(
                outcome.trapped(),
                () -> {
                    e.at(attempt.body().at());
                    variables.declare(attempt.error(), caught(outcome));
                    attempt.handler().forEach(this::compile);
                },
                () -> goOnAfterTry(Emitter.result(outcome.results())));
    }

    /** If the heap has no room even for the message, a literal says so. */
    private Dynamic caught(Outcome outcome) {
        Value error = e.row(1);
        e.storeValue(Area.STATE, error, e.string(Failure.HEAP_FULL.message(0)));
        e.callHost(Callbacks.CAUGHT, outcome.error(), outcome.value(), error);
        return e.loadValue(Area.STATE, error);
    }

    private void goOnAfterTry(Dynamic result) {
        if (!loops.isEmpty()) {
            JUMP_TAGS.forEach((jump, tag) -> f.ifThen(f.eq(result.tag(), f.i64(tag)), () -> leave(jump)));
        }
        f.ifThen(f.ne(result.tag(), f.i64(FINISHED)), () -> e.ret(result));
    }
}
