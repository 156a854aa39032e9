package dev.fairway.skiff.syntax;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.skiff.syntax.Expression.Index;
import dev.fairway.skiff.syntax.Expression.Literal;
import dev.fairway.skiff.syntax.Expression.Name;
import java.util.ArrayList;
import java.util.List;

/** Reads statements, by recursive descent. */
public final class Parser {
    private final Tokens tokens;
    private final Scopes scopes = new Scopes();
    private final ExpressionParser expressions;

    /** The top-level functions, which exist before the first statement runs. */
    private final List<Statement> hoisted = new ArrayList<>();

    private boolean inLoop;

    private Parser(Source source) {
        tokens = new Tokens(source);
        expressions = new ExpressionParser(tokens, scopes, at -> function(at, "fn"));
    }

    public static Tree parse(Source source) {
        Parser parser = new Parser(source);
        List<Statement> statements = parser.statements();
        if (parser.tokens.peek().kind() != Token.Kind.END) {
            throw parser.tokens.expected("a statement");
        }
        if (!statements.isEmpty() && statements.get(statements.size() - 1) instanceof Statement.Evaluate last) {
            statements.set(statements.size() - 1, new Statement.Return(last.expression()));
        }
        statements.addAll(0, parser.hoisted);
        return new Tree(
                new Expression.Function(source.position(1, 1), "main", List.of(), List.of(), statements),
                parser.scopes.topLevel());
    }

    /** Tells whether a text is the start of a script, and is wrong only in that it ends too soon. */
    public static boolean isIncomplete(Source source) {
        try {
            parse(source);
            return false;
        } catch (SourceException e) {
            return e.reason().endsWith("found " + Token.END_OF_SCRIPT);
        }
    }

    private List<Statement> statements() {
        List<Statement> statements = new ArrayList<>();
        while (!tokens.peek().is("}") && tokens.peek().kind() != Token.Kind.END) {
            if (!tokens.accept(";")) {
                statements.add(statement());
                if (!isAtEndOfStatement()) {
                    throw tokens.expected("a new line or ';'");
                }
            }
        }
        return statements;
    }

    private boolean isAtEndOfStatement() {
        return tokens.peek().startsLine()
                || tokens.peek().is(";")
                || tokens.peek().is("}");
    }

    private List<Statement> block() {
        tokens.expect("{");
        List<Statement> statements = tokens.within(false, () -> scopes.inBlock(this::statements));
        tokens.expect("}");
        return statements;
    }

    private List<Statement> block(boolean allowsJumps) {
        boolean outer = inLoop;
        inLoop = allowsJumps;
        List<Statement> statements = block();
        inLoop = outer;
        return statements;
    }

    private Statement statement() {
        SourcePosition at = tokens.peek().position();
        if (tokens.accept("let")) {
            String name = tokens.expectName().text();
            Expression value = tokens.accept("=") ? expressions.read() : new Literal(null);
            return new Statement.Let(at, scopes.declare(name), value);
        } else if (tokens.accept("fn")) {
            return namedFunction(at, tokens.expectName().text());
        } else if (tokens.accept("if")) {
            return conditional();
        } else if (tokens.accept("while")) {
            return new Statement.While(expressions.read(), block(true));
        } else if (tokens.accept("for")) {
            return forLoop();
        } else if (tokens.accept("try")) {
            return attempt(at);
        } else if (tokens.accept("throw")) {
            return new Statement.Throw(at, expressions.read());
        } else if (tokens.accept("return")) {
            return new Statement.Return(isAtEndOfStatement() ? new Literal(null) : expressions.read());
        } else if (tokens.peek().is("break") || tokens.peek().is("continue")) {
            if (!inLoop) {
                throw tokens.error(at, tokens.peek() + " is outside any loop");
            }
            return tokens.next().is("break") ? Statement.Jump.BREAK : Statement.Jump.CONTINUE;
        }
        return assignmentOr(expressions.read());
    }

    private Expression.Function function(SourcePosition at, String name) {
        return scopes.inFunction(at, name, parameters -> {
            tokens.expect("(");
            parameters.addAll(tokens.listUntil(
                    ")", () -> scopes.declare(tokens.expectName().text())));
            return block(false);
        });
    }

    private Statement namedFunction(SourcePosition at, String name) {
        Binding binding = scopes.declare(name);
        Expression.Function function = function(at, name);
        if (binding.isTopLevel()) {
            binding.function = function;
            hoisted.add(new Statement.Let(at, binding, function));
            return new Statement.Sequence(List.of());
        }
        if (!binding.isCaptured) {
            return new Statement.Let(at, binding, function);
        }
        // It calls itself, so its variable must exist before it does.
        return new Statement.Sequence(
                List.of(new Statement.Let(at, binding, new Literal(null)), assign(new Name(at, binding), function)));
    }

    private Statement conditional() {
        List<Statement.Arm> arms = new ArrayList<>();
        do {
            arms.add(new Statement.Arm(expressions.read(), block()));
            if (!tokens.accept("else")) {
                return new Statement.If(arms, List.of());
            }
        } while (tokens.accept("if"));
        return new Statement.If(arms, block());
    }

    private Statement forLoop() {
        String name = tokens.expectName().text();
        SourcePosition at = tokens.expect("in").position();
        Expression subject = expressions.read();
        return scopes.inBlock(() -> {
            Binding binding = scopes.declare(name);
            if (subject instanceof Expression.Call call
                    && call.callee() instanceof Name callee
                    && callee.binding().name().equals("range")
                    && !callee.binding().isDeclared) {
                return new Statement.Count(call.at(), binding, fromToStep(call), block(true));
            }
            return new Statement.Each(at, binding, subject, block(true));
        });
    }

    private List<Expression> fromToStep(Expression.Call range) {
        List<Expression> given = range.arguments();
        return switch (given.size()) {
            case 1 -> List.of(new Literal(0L), given.get(0), new Literal(1L));
            case 2 -> List.of(given.get(0), given.get(1), new Literal(1L));
            case 3 -> given;
            default -> throw tokens.error(range.at(), "range takes (to), (from, to) or (from, to, step)");
        };
    }

    private Statement attempt(SourcePosition at) {
        Expression.Function body = scopes.inFunction(at, "try", parameters -> block());
        tokens.expect("catch");
        return scopes.inBlock(
                () -> new Statement.Try(body, scopes.declare(tokens.expectName().text()), block()));
    }

    private Statement assignmentOr(Expression target) {
        Operator operator = Operator.of(tokens.peek(), "=");
        if (!tokens.continues() || (operator == null && !tokens.peek().is("="))) {
            return new Statement.Evaluate(target);
        }
        SourcePosition at = tokens.next().position();
        if (!(target instanceof Name || target instanceof Index)) {
            throw tokens.error(at, "only a variable, an element or a field can be assigned");
        }
        Expression value = expressions.read();
        if (operator == null) {
            return assign(target, value);
        }
        List<Statement> steps = new ArrayList<>();
        Expression place = target instanceof Index index
                ? new Index(index.at(), once(at, index.container(), steps), once(at, index.key(), steps))
                : target;
        steps.add(assign(place, new Expression.Binary(at, operator, place, value)));
        return new Statement.Sequence(steps);
    }

    private static Statement assign(Expression target, Expression value) {
        if (target instanceof Name name) {
            name.binding().isAssigned = true;
        }
        return new Statement.Assign(target, value);
    }

    /** Puts a value into a variable, so that {@code a[f()] += 1} calls {@code f} once. */
    private static Expression once(SourcePosition at, Expression value, List<Statement> steps) {
        if (value instanceof Literal) {
            return value;
        }
        Binding temporary = new Binding("", false);
        steps.add(new Statement.Let(at, temporary, value));
        return new Name(at, temporary);
    }
}
