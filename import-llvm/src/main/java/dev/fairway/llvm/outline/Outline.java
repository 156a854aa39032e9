package dev.fairway.llvm.outline;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.Protection;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.syntax.Refusal;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.TypeReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The first pass over a module. Anything may be used before it is defined, so this pass reads the types, the attribute
 * groups and then the globals' headers, and notes where the rest is. It skips bodies, initialisers and metadata by
 * matching brackets, which is several times faster than lexing them.
 */
public final class Outline {
    private final LlvmLexer lexer;
    private final TypeReader types;
    private final AttributeReader attributes;
    private final Metadata metadata;
    private final List<LlvmGlobal> globals = new ArrayList<>();
    private final NameMap<LlvmGlobal> globalsByKey = new NameMap<>();
    private final Map<String, LlvmGlobal> globalsBySymbol = new HashMap<>();
    private TargetTriple platform = TargetTriple.UNSPECIFIED;
    private int dataLayoutPosition = -1;
    private boolean isForExecutable;
    private final List<Refusal> refusals = new ArrayList<>();

    private Outline(LlvmLexer lexer) {
        this.lexer = lexer;
        this.types = new TypeReader(lexer);
        this.attributes = new AttributeReader(lexer, types);
        this.metadata = new Metadata(lexer);
    }

    public static Outline read(SourceText source) {
        Outline outline = new Outline(new LlvmLexer(source));
        outline.lexer.seek(source.start());
        outline.readAll();
        return outline;
    }

    private void readAll() {
        while (!lexer.at(LlvmToken.END)) {
            readEntity();
        }
        types.finishDefinitions();
        if (dataLayoutPosition >= 0) {
            lexer.seek(dataLayoutPosition);
            String description = lexer.expectString();
            if (!description.isEmpty()) {
                types.layout().configure(description, dataLayoutPosition);
            }
        }
        readModuleFlags();
        HeaderReader headers = new HeaderReader(lexer, types, attributes, isForExecutable);
        for (LlvmGlobal global : globals) {
            try {
                headers.read(global);
            } catch (Refusal refusal) {
                global.refusals().add(refusal);
                continue;
            }
            if (!global.isDefined() && global.kind() == LlvmGlobal.Kind.FUNCTION && !lexer.at(LlvmToken.OPEN_BRACE)) {
                requireEndOfEntity();
            }
        }
    }

    /** A flag is {@code (how it merges, name, value)}. */
    private void readModuleFlags() {
        for (Metadata.Tuple flag : metadata.named("llvm.module.flags")) {
            List<Object> operands = metadata.operands(flag);
            isForExecutable |= operands.contains("PIE Level");
            if (operands.size() == 3
                    && operands.get(1) instanceof String name
                    && !operands.get(2).equals(0L)
                    && !Harmless.MODULE_FLAGS.contains(name)) {
                Protection protection = AttributeReader.protectionNamed(name);
                if (protection == null) {
                    throw lexer.error(flag.position, Unsupported.ATTRIBUTE.refusal("the module flag \"" + name + "\""));
                }
                attributes.protections.add(protection);
            }
        }
        for (String list : List.of("llvm.dependent-libraries", "llvm.linker.options")) {
            if (!metadata.named(list).isEmpty()) {
                throw lexer.error(metadata.named(list).get(0).position, Unsupported.ATTRIBUTE.refusal("!" + list));
            }
        }
    }

    private void readEntity() {
        int position = lexer.position();
        switch (lexer.token()) {
            case LOCAL -> types.readDefinition();
            case METADATA -> metadata.noteDefinition();
            case GLOBAL -> {
                LlvmGlobal global = declare(position);
                skipToNextEntity();
                global.end = lexer.position();
            }
            case COMDAT -> {
                lexer.advance();
                lexer.expect(LlvmToken.EQUALS);
                lexer.expect(LlvmToken.WORD);
                lexer.expect(LlvmToken.WORD);
            }
            default -> readKeywordEntity();
        }
    }

    private void readKeywordEntity() {
        switch (lexer.keyword()) {
            case DEFINE, DECLARE -> skipFunction();
            case ATTRIBUTES -> attributes.readGroup();
            case TARGET -> readTarget();
            case SOURCE_FILENAME -> {
                lexer.advance();
                lexer.expect(LlvmToken.EQUALS);
                lexer.expect(LlvmToken.STRING);
            }
            case MODULE -> {
                int position = lexer.position();
                lexer.advance();
                lexer.expect(Keyword.ASM);
                if (!lexer.expectString().isBlank() && refusals.isEmpty()) {
                    refusals.add(lexer.error(position, Unsupported.ASSEMBLY.refusal("assembly at file scope")));
                }
            }
            default -> throw lexer.expected("a definition or a declaration in LLVM IR");
        }
    }

    private void readTarget() {
        lexer.advance();
        boolean isTriple = lexer.accept(Keyword.TRIPLE);
        if (!isTriple) {
            lexer.expect(Keyword.DATALAYOUT);
        }
        lexer.expect(LlvmToken.EQUALS);
        int position = lexer.position();
        String text = lexer.expectString();
        if (!isTriple) {
            dataLayoutPosition = position;
            return;
        }
        platform = TargetTriple.of(text)
                .orElseThrow(() -> lexer.error(position, Unsupported.TARGET.refusal("the target '" + text + "'")));
    }

    private void skipFunction() {
        int position = lexer.position();
        boolean hasBody = lexer.at(Keyword.DEFINE);
        lexer.advance();
        skipTo(LlvmToken.GLOBAL);
        LlvmGlobal global = declare(position);
        if (hasBody) {
            skipTo(LlvmToken.OPEN_BRACE);
            lexer.skip();
        } else {
            skipToNextEntity();
        }
        global.end = lexer.position();
    }

    private void skipTo(LlvmToken wanted) {
        while (!lexer.at(wanted) && !atEntity()) {
            lexer.skip();
        }
        lexer.require(wanted);
    }

    private void skipToNextEntity() {
        while (!atEntity()) {
            lexer.skip();
        }
    }

    private boolean atEntity() {
        return switch (lexer.token()) {
            case END -> true;
            case LOCAL, GLOBAL, METADATA, COMDAT -> lexer.isFollowedBy('=');
            default ->
                switch (lexer.keyword()) {
                    case DEFINE, DECLARE, ATTRIBUTES, TARGET, SOURCE_FILENAME, MODULE -> true;
                    default -> false;
                };
        };
    }

    /** Checks that a reader has taken all that this pass skipped. */
    public void requireEndOfEntity() {
        if (!atEntity()) {
            throw lexer.expected("the next definition or declaration");
        }
    }

    private LlvmGlobal declare(int position) {
        int key = lexer.key();
        String name = lexer.nameOf(key);
        // A leading \01 asks that the name be taken as it is, which on ELF it always is.
        String symbol =
                LlvmLexer.isNumbered(key) ? ".unnamed." + name : name.startsWith("\1") ? name.substring(1) : name;
        if (symbol.isEmpty() || symbol.indexOf('\0') >= 0 || symbol.indexOf('\uFFFD') >= 0) {
            throw lexer.error("the name of a global must be UTF-8, not empty, and without a zero byte");
        }
        LlvmGlobal global = new LlvmGlobal(symbol, position);
        if (globalsByKey.get(key) != null) {
            throw lexer.error("@" + name + " is defined twice");
        }
        globalsByKey.put(key, global);
        globalsBySymbol.put(symbol, global);
        globals.add(global);
        lexer.advance();
        return global;
    }

    /** Returns what is refused outside all globals, and need not stop the reading. */
    public List<Refusal> refusals() {
        return refusals;
    }

    /** Returns the globals that another one's text names, each with the offset at which it first does. */
    public Map<LlvmGlobal, Integer> namedBy(LlvmGlobal global) {
        Map<LlvmGlobal, Integer> named = new LinkedHashMap<>();
        for (lexer.seek(global.position()); lexer.position() < global.end(); lexer.advance()) {
            LlvmGlobal other = lexer.at(LlvmToken.GLOBAL) ? globalsByKey.get(lexer.key()) : null;
            if (other != null && other != global) {
                named.putIfAbsent(other, lexer.position());
            }
        }
        return named;
    }

    /** Returns where debug information puts the line of the text that goes on from an offset; null if it does not. */
    public @Nullable SourcePosition originOfLine(int position) {
        int key = lexer.keyOf("dbg");
        lexer.seek(position);
        do {
            boolean isOrigin = lexer.at(LlvmToken.METADATA) && lexer.key() == key;
            lexer.advance();
            if (isOrigin) {
                return new DebugLocations(lexer, metadata).peekExactly();
            }
            // The rest of an invoke, and of a landing pad, is on further lines.
        } while (!lexer.at(LlvmToken.END)
                && (!lexer.startsLine() || lexer.at(Keyword.TO) || lexer.at(Keyword.OTHER_WORD)));
        return null;
    }

    public LlvmLexer lexer() {
        return lexer;
    }

    public TypeReader types() {
        return types;
    }

    public AttributeReader attributes() {
        return attributes;
    }

    public Set<Protection> protections() {
        return Set.copyOf(attributes.protections);
    }

    public Metadata metadata() {
        return metadata;
    }

    /** Returns the platform for what cannot be said without one. A module with no triple is then tied to x86-64. */
    public TargetTriple requirePlatform() {
        if (platform == TargetTriple.UNSPECIFIED) {
            platform = TargetTriple.X86_64;
        }
        return platform;
    }

    public TargetTriple platform() {
        return platform;
    }

    /** Returns all globals, in input order. */
    public List<LlvmGlobal> globals() {
        return globals;
    }

    /** Takes the name of a global. */
    public LlvmGlobal expectGlobal() {
        lexer.require(LlvmToken.GLOBAL);
        LlvmGlobal global = globalsByKey.get(lexer.key());
        if (global == null) {
            throw lexer.error(lexer.text() + " is neither defined nor declared");
        }
        lexer.advance();
        return global;
    }

    public @Nullable LlvmGlobal global(String symbol) {
        return globalsBySymbol.get(symbol);
    }
}
