package dev.fairway.llvm.outline;

import dev.fairway.ir.unit.Limits;
import dev.fairway.ir.unit.Protection;
import dev.fairway.llvm.outline.Attributes.Flag;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.syntax.Refusal;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import dev.fairway.llvm.type.TypeReader;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads lists of attributes. Each one is honoured, is {@link Harmless}, or is refused by name. */
public final class AttributeReader {
    private static final int MIN_PROBE_INTERVAL = 4096;

    private static final Map<String, Flag> EXTENSIONS = Map.of(
            "+ssse3",
            Flag.SSSE3,
            "+sse4.1",
            Flag.SSE4_1,
            "+sse4.2",
            Flag.SSE4_2,
            "+avx",
            Flag.AVX,
            "+avx2",
            Flag.AVX2,
            "+fma",
            Flag.FMA);

    private final LlvmLexer lexer;
    private final TypeReader types;
    private final NameMap<Attributes> groups = new NameMap<>();

    /** These count only where the group is used. */
    private final NameMap<Refusal> refusedGroups = new NameMap<>();

    /** Whether the word with a given key has been found harmless. */
    private final BitSet harmless = new BitSet();

    /** What any function or the module asks for is done for the whole module. */
    final Set<Protection> protections = EnumSet.noneOf(Protection.class);

    AttributeReader(LlvmLexer lexer, TypeReader types) {
        this.lexer = lexer;
        this.types = types;
    }

    /** Reads {@code attributes #0 = { ... }}. */
    void readGroup() {
        lexer.expect(Keyword.ATTRIBUTES);
        int key = lexer.expectName(LlvmToken.HASH_NAME);
        lexer.expect(LlvmToken.EQUALS);
        int start = lexer.position();
        lexer.expect(LlvmToken.OPEN_BRACE);
        try {
            groups.put(key, read());
            lexer.expect(LlvmToken.CLOSE_BRACE);
        } catch (Refusal refusal) {
            refusedGroups.put(key, refusal);
            lexer.seek(start);
            lexer.skip();
        }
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
            } else if (lexer.at(LlvmToken.HASH_NAME) && LlvmLexer.isNumbered(lexer.key())) {
                int key = lexer.expectName(LlvmToken.HASH_NAME);
                Attributes group = groups.get(key);
                Refusal refusal = refusedGroups.get(key);
                if (refusal != null) {
                    throw refusal;
                }
                attributes = group == null ? attributes : attributes.and(group);
            } else if (lexer.at(LlvmToken.STRING)) {
                attributes = readOption(attributes);
            } else if (lexer.at(Keyword.OTHER_WORD) && !(endsWithLine && lexer.startsLine())) {
                skipHarmless();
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
            case NOALIAS -> Flag.NO_ALIAS;
            case NORETURN -> Flag.NO_RETURN;
            case RETURNS_TWICE -> Flag.RETURNS_TWICE;
            case COLD -> Flag.COLD;
            case INLINEHINT -> Flag.INLINE_HINT;
            case ALWAYSINLINE -> Flag.ALWAYS_INLINE;
            case NOINLINE -> Flag.NO_INLINE;
            case WILLRETURN -> Flag.WILL_RETURN;
            case READONLY -> Flag.NO_WRITES;
            case NOBUILTIN -> Flag.NO_BUILTIN;
            case SSP, SSPSTRONG -> Flag.STACK_PROTECTOR;
            case SSPREQ -> Flag.STACK_PROTECTOR_ALWAYS;
            case COMDAT -> Flag.IN_COMDAT;
            case EXTERNALLY_INITIALIZED -> Flag.EXTERNALLY_INITIALIZED;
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
            case BYVAL, ELEMENTTYPE -> {
                lexer.advance();
                lexer.expect(LlvmToken.OPEN_PAREN);
                LlvmType type = types.read();
                lexer.expect(LlvmToken.CLOSE_PAREN);
                return attributes.and(new Attributes(0, type, 0, 0, null));
            }
            case ALIGN -> {
                return attributes.and(new Attributes(0, null, readAlignment(), 0, null));
            }
            case ALIGNSTACK -> {
                return attributes.and(new Attributes(0, null, 0, readAlignment(), null));
            }
            case SECTION -> {
                return attributes.and(new Attributes(0, null, 0, 0, readSection()));
            }
            case ADDRSPACE -> types.readAddressSpace();
            // The optimiser gives the last two to functions whose callers are all in the module.
            case CCC, FASTCC, COLDCC -> lexer.advance();
            case INALLOCA, PREALLOCATED, INREG, NEST, SWIFTSELF, SWIFTERROR, SWIFTASYNC, NAKED ->
                throw lexer.refuse(Unsupported.CONVENTION);
            case PERSONALITY -> skipPersonality();
            case PREFIX, PROLOGUE -> throw lexer.refuse(Unsupported.FUNCTION_DATA);
            default -> {
                return null;
            }
        }
        return attributes;
    }

    /** Only a function that catches or cleans up is unwound by its personality, and such a one is refused. */
    private void skipPersonality() {
        lexer.advance();
        types.read();
        if (lexer.accept(Keyword.BITCAST)) {
            lexer.require(LlvmToken.OPEN_PAREN);
        } else if (!lexer.at(Keyword.NULL)) {
            lexer.require(LlvmToken.GLOBAL);
        }
        lexer.skip();
    }

    /** Reads a keyword and its alignment, which follows a space or an equals sign, or stands in parentheses. */
    private int readAlignment() {
        lexer.advance();
        boolean parenthesized = !lexer.accept(LlvmToken.EQUALS) && lexer.accept(LlvmToken.OPEN_PAREN);
        int alignment = lexer.expectAlignment();
        if (parenthesized) {
            lexer.expect(LlvmToken.CLOSE_PAREN);
        }
        return alignment;
    }

    /** Reads {@code memory(read, argmem: none)} and the like. */
    private Attributes readMemoryEffects(Attributes attributes) {
        boolean reads = false;
        boolean writes = false;
        lexer.advance();
        lexer.expect(LlvmToken.OPEN_PAREN);
        do {
            lexer.accept(LlvmToken.LABEL);
            String access = lexer.nameOf(lexer.expectName(LlvmToken.WORD));
            reads |= !access.equals("none");
            writes |= !access.equals("none") && !access.equals("read");
        } while (lexer.accept(LlvmToken.COMMA));
        lexer.expect(LlvmToken.CLOSE_PAREN);
        Attributes result = writes ? attributes : attributes.with(Flag.NO_WRITES);
        return reads ? result : result.with(Flag.NO_READS);
    }

    private String readSection() {
        lexer.advance();
        int position = lexer.position();
        String name = lexer.expectString();
        String problem = Limits.sectionProblem(name);
        if (problem != null) {
            throw lexer.error(position, problem);
        }
        return name;
    }

    /** Reads {@code "key"} or {@code "key"="value"}. */
    private Attributes readOption(Attributes attributes) {
        int position = lexer.position();
        String key = lexer.expectString();
        String value = lexer.accept(LlvmToken.EQUALS) ? lexer.expectString() : "";
        if (Harmless.OPTIONS.contains(key) || Harmless.OPTIONS.contains(key + "=" + value)) {
            return attributes;
        }
        Attributes more = honour(key, value, attributes, position);
        if (more == null) {
            String option = '"' + key + (value.isEmpty() ? "" : "\"=\"" + value) + '"';
            throw lexer.error(position, Unsupported.ATTRIBUTE.refusal("the attribute " + option));
        }
        return more;
    }

    private @Nullable Attributes honour(String key, String value, Attributes attributes, int position) {
        Protection protection = protectionNamed(key);
        if (protection != null) {
            protections.add(protection);
            return attributes;
        }
        return switch (key) {
            case "frame-pointer" -> attributes.with(Flag.FRAME_POINTER);
            case "disable-tail-calls" -> attributes.with(Flag.NO_TAIL_CALLS);
            case "probe-stack" -> attributes.with(Flag.STACK_PROBES);
            case "stack-probe-size" ->
                value.matches("\\d{1,9}") && Integer.parseInt(value) >= MIN_PROBE_INTERVAL ? attributes : null;
            case "target-features" -> {
                Attributes extended = attributes;
                for (String feature : value.split(",", -1)) {
                    Flag extension = EXTENSIONS.get(feature);
                    extended = extension == null ? extended : extended.with(extension);
                    if (Harmless.DEMANDING_FEATURE.matcher(feature).matches()) {
                        throw lexer.error(
                                position, Unsupported.ATTRIBUTE.refusal("the target feature '" + feature + "'"));
                    }
                }
                yield extended;
            }
            default -> key.startsWith("no-builtin") ? attributes.with(Flag.NO_BUILTIN) : null;
        };
    }

    /** Knows the names of attributes and of module flags. */
    static @Nullable Protection protectionNamed(String key) {
        return switch (key) {
            case "cf-protection-branch", "branch-target-enforcement" -> Protection.LANDING_PADS;
            case "cf-protection-return", "guarded-control-stack" -> Protection.SHADOW_STACK;
            case "sign-return-address" -> Protection.SIGNED_RETURNS;
            default -> null;
        };
    }

    private void skipHarmless() {
        if (!harmless.get(lexer.key())) {
            String word = lexer.nameOf(lexer.key());
            if (word.endsWith("cc") || word.endsWith("_pcs") || word.matches("cc\\d+")) {
                throw lexer.error(Unsupported.CONVENTION.refusal("the calling convention '" + word + "'"));
            }
            if (!Harmless.ATTRIBUTES.contains(word)) {
                throw lexer.error(Unsupported.ATTRIBUTE.refusal("the attribute '" + word + "'"));
            }
            harmless.set(lexer.key());
        }
        skipAttribute();
    }

    /** Skips metadata that is attached to a function or a variable. */
    public void skipAttachment() {
        int position = lexer.position();
        String kind = lexer.nameOf(lexer.expectName(LlvmToken.METADATA));
        if (!Harmless.ATTACHMENTS.contains(kind)) {
            throw lexer.error(position, Unsupported.ATTRIBUTE.refusal("the metadata !" + kind + " on a global"));
        }
        Metadata.skipNode(lexer);
    }

    private void skipAttribute() {
        lexer.advance();
        if (lexer.at(LlvmToken.OPEN_PAREN) || lexer.accept(LlvmToken.EQUALS)) {
            lexer.skip();
        }
    }
}
