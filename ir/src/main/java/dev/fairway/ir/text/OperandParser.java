package dev.fairway.ir.text;

import dev.fairway.ir.Type;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.text.Syntax.Operand;
import dev.fairway.ir.text.Syntax.Target;
import java.util.ArrayList;
import java.util.List;

/** Reads the operands of one instruction, and notes which named values it uses. */
final class OperandParser {
    private final FirTokens tokens;
    private final List<FirToken> uses = new ArrayList<>(2);

    OperandParser(FirTokens tokens) {
        this.tokens = tokens;
    }

    List<FirToken> uses() {
        return uses;
    }

    Operand next() {
        Type type = tokens.accept(Spelling.TYPES);
        FirToken token = tokens.peek();
        if (Literal.startsAt(token)) {
            return new Operand(token, type, Literal.parse(tokens));
        }
        if (token.kind() == Kind.VALUE) {
            uses.add(token);
        } else if (token.kind() != Kind.SYMBOL) {
            throw tokens.expected("a %value, a @symbol or a constant");
        }
        return new Operand(tokens.take(), type, null);
    }

    Operand afterComma() {
        tokens.expectComma();
        return next();
    }

    Target target() {
        FirToken label = tokens.at(Kind.STRING) ? tokens.take() : tokens.expect(Kind.WORD, "a label");
        List<Operand> arguments = new ArrayList<>();
        if (tokens.at("(")) {
            tokens.list("(", ")", () -> arguments.add(next()));
        }
        return new Target(label, arguments);
    }
}
