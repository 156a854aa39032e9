package dev.fairway.ir.text;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.TrapSite;
import org.jspecify.annotations.Nullable;

/** {@code [code 7] [in @function] [at "file":3:14]}: what follows a trap, or a division that may trap. */
record SiteSyntax(
        int code, @Nullable String function, @Nullable SourcePosition position) {
    static SiteSyntax parse(FirTokens tokens) {
        int code = tokens.accept("code") ? (int) Literal.parse(tokens).bits(Type.I32, tokens.source()) : 0;
        String function = tokens.accept("in") ? tokens.symbol().text() : null;
        return new SiteSyntax(code, function, parsePosition(tokens));
    }

    static @Nullable SourcePosition parsePosition(FirTokens tokens) {
        if (!tokens.accept("at")) {
            return null;
        }
        String file =
                tokens.expect(FirToken.Kind.STRING, "a file's name in quotes").text();
        tokens.expect(":");
        int line = (int) tokens.count("a line", Integer.MAX_VALUE);
        tokens.expect(":");
        return new SourcePosition(file, line, (int) tokens.count("a column", Integer.MAX_VALUE));
    }

    TrapSite resolve(TrapReason reason, FirScope scope) {
        return new TrapSite(reason, function == null ? scope.function() : function, position, code);
    }

    static String spell(TrapSite site, String enclosingFunction) {
        return (site.code() == 0 ? "" : " code " + site.code())
                + (site.function().equals(enclosingFunction) ? "" : " in " + Spelling.symbol(site.function()))
                + spell(site.position());
    }

    static String spell(@Nullable SourcePosition position) {
        return position == null
                ? ""
                : " at " + Spelling.quote(position.file()) + ":" + position.line() + ":" + position.column();
    }
}
