package dev.fairway.llvm.outline;

import dev.fairway.llvm.outline.Attributes.Flag;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.Lexer;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.syntax.Token;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import dev.fairway.llvm.type.TypeReader;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads lists of attributes. Every release of LLVM adds some, nearly all of them promises that may be ignored, so an
 * unknown one is skipped. Those that change how a function is called are known, and honoured or refused.
 */
public final class AttributeReader {
    private final Lexer lexer;
    private final TypeReader types;
    private final NameMap<Attributes> groups = new NameMap<>();

    /** Whether the word with a given key has been found harmless. */
    private final BitSet harmless = new BitSet();

    AttributeReader(Lexer lexer, TypeReader types) {
        this.lexer = lexer;
        this.types = types;
    }

    /** Reads {@code attributes #0 = { ... }}. */
    void readGroup() {
        lexer.expect(Keyword.ATTRIBUTES);
        int key = lexer.expectName(Token.HASH_NAME);
        lexer.expect(Token.EQUALS);
        lexer.expect(Token.OPEN_BRACE);
        groups.put(key, read());
        lexer.expect(Token.CLOSE_BRACE);
    }

    public Attributes read() {
        return read(false);
    }

    /** Reads the attributes that end a call, where an unknown word on a new line is a misspelt instruction. */
    public Attributes readAfterCall() {
        return read(true);
    }

    private Attributes read(boolean endsWithLine) {
        Attributes attributes = Attributes.NONE;
        while (true) {
            Flag flag = flagOf(lexer.keyword());
            if (flag != null) {
                attributes = attributes.with(flag);
                skipAttribute();
            } else if (lexer.at(Token.HASH_NAME) && Lexer.isNumbered(lexer.key())) {
                Attributes group = groups.get(lexer.expectName(Token.HASH_NAME));
                attributes = group == null ? attributes : attributes.and(group);
            } else if (lexer.at(Token.STRING)) {
                skipAttribute();
            } else if (lexer.at(Keyword.OTHER_WORD) && !(endsWithLine && lexer.startsLine())) {
                skipUnknown();
            } else {
                Attributes more = readSpecial(attributes);
                if (more == null) {
                    return attributes;
                }
                attributes = more;
            }
        }
    }

    private static @Nullable Flag flagOf(Keyword keyword) {
        return switch (keyword) {
            case SIGNEXT -> Flag.SIGN_EXTEND;
            case ZEROEXT -> Flag.ZERO_EXTEND;
            case SRET -> Flag.RESULT_ADDRESS;
            case NORETURN -> Flag.NO_RETURN;
            case RETURNS_TWICE -> Flag.RETURNS_TWICE;
            case COLD -> Flag.COLD;
            case INLINEHINT -> Flag.INLINE_HINT;
            case ALWAYSINLINE -> Flag.ALWAYS_INLINE;
            case NOINLINE -> Flag.NO_INLINE;
            case WILLRETURN -> Flag.WILL_RETURN;
            case READONLY -> Flag.NO_WRITES;
            default -> null;
        };
    }

    /** Returns the attributes with the next one added; null if the list ends here. */
    private @Nullable Attributes readSpecial(Attributes attributes) {
        switch (lexer.keyword()) {
            case READNONE -> {
                lexer.advance();
                return attributes.with(Flag.NO_READS).with(Flag.NO_WRITES);
            }
            case MEMORY -> {
                return readMemoryEffects(attributes);
            }
            case BYVAL -> {
                lexer.advance();
                lexer.expect(Token.OPEN_PAREN);
                LlvmType type = types.read();
                lexer.expect(Token.CLOSE_PAREN);
                return new Attributes(attributes.flags(), type, attributes.alignment(), attributes.stackAlignment());
            }
            case ALIGN -> {
                return new Attributes(
                        attributes.flags(), attributes.byValue(), readAlignment(), attributes.stackAlignment());
            }
            case ALIGNSTACK -> {
                return new Attributes(
                        attributes.flags(), attributes.byValue(), attributes.alignment(), readAlignment());
            }
            case ADDRSPACE -> types.readAddressSpace();
            // The optimiser gives the last two to functions whose callers are all in the module.
            case SECTION, CCC, FASTCC, COLDCC -> lexer.advance();
            case INALLOCA, PREALLOCATED, INREG, NEST, SWIFTSELF, SWIFTERROR, SWIFTASYNC, NAKED ->
                throw lexer.refuse(Unsupported.CONVENTION);
            case PERSONALITY -> throw lexer.error(Unsupported.EXCEPTIONS.refusal("exception handling ('personality')"));
            case PREFIX, PROLOGUE -> throw lexer.refuse(Unsupported.FUNCTION_DATA);
            default -> {
                return null;
            }
        }
        return attributes;
    }

    /** Reads a keyword and its alignment, which follows a space or an equals sign, or stands in parentheses. */
    private int readAlignment() {
        lexer.advance();
        boolean parenthesized = !lexer.accept(Token.EQUALS) && lexer.accept(Token.OPEN_PAREN);
        int alignment = lexer.expectAlignment();
        if (parenthesized) {
            lexer.expect(Token.CLOSE_PAREN);
        }
        return alignment;
    }

    /** Reads {@code memory(read, argmem: none)} and the like. */
    private Attributes readMemoryEffects(Attributes attributes) {
        boolean reads = false;
        boolean writes = false;
        lexer.advance();
        lexer.expect(Token.OPEN_PAREN);
        do {
            lexer.accept(Token.LABEL);
            String access = lexer.nameOf(lexer.expectName(Token.WORD));
            reads |= !access.equals("none");
            writes |= !access.equals("none") && !access.equals("read");
        } while (lexer.accept(Token.COMMA));
        lexer.expect(Token.CLOSE_PAREN);
        Attributes result = writes ? attributes : attributes.with(Flag.NO_WRITES);
        return reads ? result : result.with(Flag.NO_READS);
    }

    private void skipUnknown() {
        if (!harmless.get(lexer.key())) {
            String word = lexer.nameOf(lexer.key());
            if (word.endsWith("cc") || (word.startsWith("cc") && word.matches("cc\\d+"))) {
                throw lexer.error(Unsupported.CONVENTION.refusal("the calling convention '" + word + "'"));
            }
            harmless.set(lexer.key());
        }
        skipAttribute();
    }

    private void skipAttribute() {
        lexer.advance();
        if (lexer.at(Token.OPEN_PAREN) || lexer.accept(Token.EQUALS)) {
            lexer.skip();
        }
    }
}
