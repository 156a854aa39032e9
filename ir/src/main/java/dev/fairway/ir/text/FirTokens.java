package dev.fairway.ir.text;

import dev.fairway.ir.Signature;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.unit.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parsers' place in the text, and the small phrases that several of them read. */
final class FirTokens {
    private final SourceText source;
    private final FirLexer lexer;
    private FirToken next;

    FirTokens(SourceText source) {
        this.source = source;
        this.lexer = new FirLexer(source);
        this.next = lexer.next();
    }

    SourceText source() {
        return source;
    }

    FirToken peek() {
        return next;
    }

    FirToken take() {
        FirToken taken = next;
        next = lexer.next();
        return taken;
    }

    boolean at(Kind kind) {
        return next.kind() == kind;
    }

    boolean at(String text) {
        return next.is(text);
    }

    boolean accept(String text) {
        boolean found = next.is(text);
        if (found) {
            take();
        }
        return found;
    }

    /** Takes one of the keywords, if it comes next, and returns its meaning. */
    <T> @Nullable T accept(Map<String, T> keywords) {
        T meaning = at(Kind.WORD) ? keywords.get(next.text()) : null;
        if (meaning != null) {
            take();
        }
        return meaning;
    }

    <T> T acceptOr(Map<String, T> keywords, T otherwise) {
        T meaning = accept(keywords);
        return meaning == null ? otherwise : meaning;
    }

    /** A line may be broken after any comma. */
    boolean acceptComma() {
        boolean found = accept(",");
        if (found) {
            skipLineEnd();
        }
        return found;
    }

    void expectComma() {
        if (!acceptComma()) {
            throw expected("','");
        }
    }

    void expect(String text) {
        if (!accept(text)) {
            throw expected("'" + text + "'");
        }
    }

    FirToken expect(Kind kind, String description) {
        if (!at(kind)) {
            throw expected(description);
        }
        return take();
    }

    void skipLineEnd() {
        if (at(Kind.LINE_END)) {
            take();
        }
    }

    boolean atLineEnd() {
        return at(Kind.LINE_END) || at(Kind.FILE_END) || at("}");
    }

    void endLine() {
        if (!atLineEnd()) {
            throw expected("the end of the line");
        }
        skipLineEnd();
    }

    /** Reads any number of items between brackets. Commas or line ends part them. */
    void list(String open, String close, Runnable item) {
        expect(open);
        skipLineEnd();
        while (!accept(close)) {
            item.run();
            if (at(Kind.LINE_END)) {
                take();
            } else if (!acceptComma() && !at(close)) {
                throw expected("',' or '" + close + "'");
            }
        }
    }

    byte[] string() {
        return lexer.bytesOf(expect(Kind.STRING, "a string"));
    }

    FirToken symbol() {
        return expect(Kind.SYMBOL, "a @name");
    }

    Type type() {
        Type type = accept(Spelling.TYPES);
        if (type == null) {
            throw expected("a type (bool, i8, i16, i32, i64, f32, f64 or ptr)");
        }
        return type;
    }

    /** Reads {@code -> i32, f64}, if it is there. */
    List<Type> results() {
        List<Type> types = new ArrayList<>();
        if (accept("->")) {
            do {
                if (types.size() == Signature.MAX_RESULTS) {
                    throw error(next, "a function has at most " + Signature.MAX_RESULTS + " results");
                }
                types.add(type());
            } while (acceptComma());
        }
        return types;
    }

    Set<Trait> traits() {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (Trait trait = accept(Spelling.TRAITS); trait != null; trait = accept(Spelling.TRAITS)) {
            traits.add(trait);
        }
        return Collections.unmodifiableSet(traits);
    }

    /** Reads a whole number from zero to a limit. */
    long count(String what, long limit) {
        FirToken start = next;
        long value = Literal.parse(this).bits(Type.I64, source);
        if (value < 0 || value > limit) {
            throw error(start, what + " must lie between 0 and " + limit);
        }
        return value;
    }

    int alignment() {
        FirToken start = next;
        long value = count("an alignment", Limits.MAX_ALIGNMENT);
        if (Long.bitCount(value) != 1) {
            throw error(start, "an alignment must be a power of two, unlike " + value);
        }
        return (int) value;
    }

    /** Reads {@code + 8} or {@code - 8}, if it is there. */
    long displacement() {
        return accept("+") || at("-") ? Literal.parse(this).bits(Type.I64, source) : 0;
    }

    SourceException expected(String description) {
        return error(next, "expected " + description + ", not " + next);
    }

    SourceException error(FirToken place, String reason) {
        return source.error(place.offset(), reason);
    }

    /** Reads {@code section "name"}, if that comes next. */
    @Nullable
    String section() {
        if (!accept("section")) {
            return null;
        }
        FirToken name = expect(Kind.STRING, "a name in quotes");
        String problem = Limits.sectionProblem(name.text());
        if (problem != null) {
            throw error(name, problem);
        }
        return name.text();
    }
}
