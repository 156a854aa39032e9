package dev.fairway.ir.text;

import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.TrapSite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code [code 7] [in @function] [at "file":3:14] [inlined_in @caller [at "file":9:2]]...}: what follows a trap, a
 * division that may trap or, with no code, a call.
 */
record SiteSyntax(
        int code, @Nullable String function, @Nullable SourcePosition position, List<SourceFrame> callers) {
    static SiteSyntax parse(FirTokens tokens) {
        return parse(tokens, tokens.accept("code") ? (int) Literal.parse(tokens).bits(Type.I32, tokens.source()) : 0);
    }

    static SiteSyntax parse(FirTokens tokens, int code) {
        String function = tokens.accept("in") ? tokens.symbol().text() : null;
        SourcePosition position = parsePosition(tokens);
        List<SourceFrame> callers = new ArrayList<>(0);
        while (tokens.accept("inlined_in")) {
            callers.add(new SourceFrame(tokens.symbol().text(), parsePosition(tokens)));
        }
        return new SiteSyntax(code, function, position, callers);
    }

    /** Gives a node this origin, and returns it. */
    <N extends FixedNode> N mark(N node, FirScope scope) {
        node.setOrigin(NodeSourcePosition.of(function == null ? scope.function() : function, position)
                .inlinedAt(NodeSourcePosition.of(callers)));
        return node;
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

    static String spell(TrapSite site, FixedNode node, String enclosingFunction) {
        List<SourceFrame> frames = framesOf(node);
        return (site.code() == 0 ? "" : " code " + site.code())
                + spell(frames.isEmpty() ? site.origin().frames() : frames, enclosingFunction);
    }

    static String spell(Invocation call, String enclosingFunction) {
        return spell(framesOf(call.node()), enclosingFunction);
    }

    /** Names alone are left out, so that the text of a program with no positions stays short. */
    private static List<SourceFrame> framesOf(FixedNode node) {
        NodeSourcePosition origin = node.origin();
        List<SourceFrame> frames = origin == null ? List.of() : origin.frames();
        return frames.stream().anyMatch(frame -> frame.position().isPresent()) ? frames : List.of();
    }

    private static String spell(List<SourceFrame> frames, String enclosingFunction) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < frames.size(); i++) {
            SourceFrame frame = frames.get(i);
            if (i > 0 || !frame.function().equals(enclosingFunction)) {
                text.append(i == 0 ? " in " : " inlined_in ").append(Spelling.symbol(frame.function()));
            }
            text.append(spell(frame.position().orElse(null)));
        }
        return text.toString();
    }

    static String spell(@Nullable SourcePosition position) {
        return position == null
                ? ""
                : " at " + Spelling.quote(position.file()) + ":" + position.line() + ":" + position.column();
    }
}
