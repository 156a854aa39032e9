package dev.fairway.skiff.syntax;

import dev.fairway.ir.SourcePosition;
import dev.fairway.skiff.syntax.Expression.Literal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** Reads expressions, by precedence climbing. */
final class ExpressionParser {
    private final Tokens tokens;
    private final Scopes scopes;
    private final Function<SourcePosition, Expression> functionReader;

    /** Takes what reads a function from after its {@code fn}. */
    ExpressionParser(Tokens tokens, Scopes scopes, Function<SourcePosition, Expression> functionReader) {
        this.tokens = tokens;
        this.scopes = scopes;
        this.functionReader = functionReader;
    }

    Expression read() {
        return binary(0);
    }

    /** Reads as long as the operators bind more tightly than a precedence. */
    private Expression binary(int precedence) {
        return tokens.nested(() -> {
            Expression left = tokens.accept("not") ? new Expression.Not(binary(Operator.AND.precedence)) : unary();
            boolean hasCompared = false;
            while (true) {
                Operator operator = Operator.of(tokens.peek(), "");
                if (operator == null || operator.precedence <= precedence || !tokens.continues()) {
                    return left;
                }
                SourcePosition at = tokens.next().position();
                if (hasCompared && operator.isComparison()) {
                    throw tokens.error(at, "comparisons do not chain; join them with 'and'");
                }
                hasCompared = operator.isComparison();
                tokens.deepen();
                left = new Expression.Binary(at, operator, left, binary(operator.precedence));
            }
        });
    }

    private Expression unary() {
        SourcePosition at = tokens.peek().position();
        if (!tokens.accept("-")) {
            return suffixes(primary());
        }
        if (tokens.peek().kind() == Token.Kind.INTEGER) {
            return integer(tokens.next(), "-");
        }
        Expression operand = tokens.nested(this::unary);
        return operand instanceof Literal literal && literal.value() instanceof Double number
                ? new Literal(-number)
                : new Expression.Negate(at, operand);
    }

    private Expression suffixes(Expression primary) {
        Expression result = primary;
        while (tokens.continues()) {
            SourcePosition at = tokens.peek().position();
            if (tokens.accept("(")) {
                result = new Expression.Call(at, result, tokens.listUntil(")", this::read));
            } else if (tokens.accept("[")) {
                result = new Expression.Index(at, result, until("]"));
            } else if (tokens.accept(".")) {
                result = new Expression.Index(
                        at, result, new Literal(tokens.expectName().text()));
            } else {
                break;
            }
            tokens.deepen();
        }
        return result;
    }

    private Expression until(String closing) {
        Expression content = tokens.within(true, this::read);
        tokens.expect(closing);
        return content;
    }

    private Expression primary() {
        Token token = tokens.next();
        SourcePosition at = token.position();
        return switch (token.kind()) {
            case NAME -> new Expression.Name(at, scopes.use(token.text()));
            case INTEGER -> integer(token, "");
            case FLOAT -> new Literal(Double.parseDouble(token.text()));
            case STRING -> new Literal(token.text());
            case SYMBOL, END ->
                switch (token.text()) {
                    case "nil" -> new Literal(null);
                    case "true", "false" -> new Literal(token.is("true"));
                    case "(" -> until(")");
                    case "[" -> new Expression.NewArray(at, tokens.listUntil("]", this::read));
                    case "{" -> map(at);
                    case "fn" -> functionReader.apply(at);
                    default -> throw tokens.error(at, "expected a value, but found " + token);
                };
        };
    }

    private Expression integer(Token token, String sign) {
        boolean isHexadecimal = token.text().startsWith("0x");
        try {
            String digits = token.text().substring(isHexadecimal ? 2 : 0).replace("_", "");
            return new Literal(new BigInteger(sign + digits, isHexadecimal ? 16 : 10).longValueExact());
        } catch (NumberFormatException e) {
            throw tokens.error(token.position(), token + " is not a number");
        } catch (ArithmeticException e) {
            throw tokens.error(token.position(), "this integer does not fit in 64 bits");
        }
    }

    /** A bare name as a key is a string. A computed key stands in parentheses. */
    private Expression map(SourcePosition at) {
        List<List<Expression>> entries = tokens.listUntil("}", () -> {
            Expression key = tokens.peek().kind() == Token.Kind.NAME
                    ? new Literal(tokens.next().text())
                    : unary();
            tokens.expect(":");
            return List.of(key, read());
        });
        return new Expression.NewMap(at, entries.stream().flatMap(List::stream).toList());
    }
}
