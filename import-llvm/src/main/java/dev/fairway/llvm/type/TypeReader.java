package dev.fairway.llvm.type;

import static java.util.Objects.requireNonNull;

import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.syntax.Unsupported;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and interns a module's types. The typed pointers of older releases all become {@code ptr}. */
public final class TypeReader {
    private static final int MAX_VECTOR_BITS = 1 << 24;
    private static final Map<Keyword, LlvmType> RARE_FLOATS = Map.of(
            Keyword.HALF,
            LlvmType.HALF,
            Keyword.BFLOAT,
            foreignFloat("bfloat", 16),
            Keyword.X86_FP80,
            LlvmType.X86_FP80,
            Keyword.FP128,
            LlvmType.FP128,
            Keyword.PPC_FP128,
            foreignFloat("ppc_fp128", 128));

    private final LlvmLexer lexer;
    private final DataLayout layout;
    private final Map<Structure, LlvmType> interned = new HashMap<>();
    private final NameMap<Named> named = new NameMap<>();
    private final List<Named> mentioned = new ArrayList<>();
    private boolean namesAreComplete;

    private record Structure(LlvmType.Kind kind, long count, List<LlvmType> members, boolean packedOrVariadic) {
        // Written out, as a record's own methods are slow until the JVM's last tier has compiled them.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Structure that
                    && kind == that.kind
                    && count == that.count
                    && packedOrVariadic == that.packedOrVariadic
                    && members.equals(that.members);
        }

        @Override
        public int hashCode() {
            return 31 * members.hashCode() + Long.hashCode(count);
        }
    }

    private static final class Named {
        final LlvmType type;
        final int position;
        boolean isDefined;

        Named(LlvmType type, int position) {
            this.type = type;
            this.position = position;
        }
    }

    public TypeReader(LlvmLexer lexer) {
        this.lexer = lexer;
        this.layout = new DataLayout(lexer);
    }

    private static LlvmType foreignFloat(String name, int bits) {
        return LlvmType.scalar(LlvmType.Kind.FOREIGN_FLOAT, name, bits);
    }

    public DataLayout layout() {
        return layout;
    }

    /** Reads {@code %name = type ...}. */
    public void readDefinition() {
        int position = lexer.position();
        int key = lexer.expectName(LlvmToken.LOCAL);
        lexer.expect(LlvmToken.EQUALS);
        lexer.expect(Keyword.TYPE);
        LlvmType body = lexer.accept(Keyword.OPAQUE) ? null : read();
        if (body != null && body.kind() != LlvmType.Kind.STRUCT) {
            if (named.get(key) != null) {
                throw lexer.error(position, "a type that is not a struct must be defined once, before its first use");
            }
            named.put(key, new Named(body, position));
        }
        Named entry = mention(key, position);
        if (entry.isDefined) {
            throw lexer.error(position, "the type %" + lexer.nameOf(key) + " is defined twice");
        }
        entry.isDefined = true;
        if (body != null && body.kind() == LlvmType.Kind.STRUCT) {
            entry.type.defineAs(body);
        }
    }

    /** Declares that all definitions have been read. */
    public void finishDefinitions() {
        namesAreComplete = true;
        mentioned.forEach(this::requireDefined);
    }

    private void requireDefined(Named entry) {
        if (!entry.isDefined) {
            throw lexer.error(entry.position, "the type " + entry.type + " is not defined");
        }
    }

    private Named mention(int key, int position) {
        Named entry = named.get(key);
        if (entry == null) {
            entry = new Named(LlvmType.scalar(LlvmType.Kind.OPAQUE, "%" + lexer.nameOf(key), 0), position);
            if (namesAreComplete) {
                requireDefined(entry);
            }
            named.put(key, entry);
            mentioned.add(entry);
        }
        return entry;
    }

    /** Reads a type that can lie in memory. */
    public LlvmType readSized() {
        int position = lexer.position();
        return layout.requireSized(read(), position);
    }

    /** Reads the type of an operand or a result. */
    public LlvmType readValueType() {
        int position = lexer.position();
        LlvmType type = read();
        return type.isNative() ? type : layout.requireValue(type, position);
    }

    public LlvmType read() {
        LlvmType type = readWithoutSuffixes();
        return lexer.at(LlvmToken.STAR) || lexer.at(LlvmToken.OPEN_PAREN) || lexer.at(Keyword.ADDRSPACE)
                ? readSuffixes(type)
                : type;
    }

    private LlvmType readSuffixes(LlvmType first) {
        LlvmType type = first;
        while (true) {
            if (lexer.accept(LlvmToken.STAR)) {
                type = LlvmType.POINTER;
            } else if (lexer.at(LlvmToken.OPEN_PAREN)) {
                type = readParameters(type);
            } else if (lexer.at(Keyword.ADDRSPACE)) {
                readAddressSpace();
            } else {
                return type;
            }
        }
    }

    /** Reads {@code addrspace(0)}, and refuses any other. */
    public void readAddressSpace() {
        int position = lexer.position();
        lexer.expect(Keyword.ADDRSPACE);
        lexer.expect(LlvmToken.OPEN_PAREN);
        long space = lexer.expectCount();
        if (space != 0) {
            throw lexer.error(position, Unsupported.ADDRESS_SPACE.refusal("addrspace(" + space + ")"));
        }
        lexer.expect(LlvmToken.CLOSE_PAREN);
    }

    private LlvmType readWithoutSuffixes() {
        if (lexer.accept(Keyword.PTR)) {
            return LlvmType.POINTER;
        }
        if (lexer.token().opens()) {
            lexer.enter();
            LlvmType type = readBracketed();
            lexer.leave();
            return type;
        }
        LlvmType type = switch (lexer.token()) {
            case INTEGER_TYPE -> integer();
            case LOCAL -> mention(lexer.key(), lexer.position()).type;
            default -> primitive();
        };
        lexer.advance();
        return type;
    }

    private LlvmType integer() {
        if (lexer.number() < 1 || lexer.number() > LlvmType.MAX_INTEGER_BITS) {
            throw lexer.error("an integer type has from 1 to " + LlvmType.MAX_INTEGER_BITS + " bits");
        }
        return LlvmType.integer((int) lexer.number());
    }

    private LlvmType primitive() {
        return switch (lexer.keyword()) {
            case VOID -> LlvmType.VOID;
            case FLOAT -> LlvmType.FLOAT;
            case DOUBLE -> LlvmType.DOUBLE;
            case LABEL -> LlvmType.LABEL;
            case METADATA -> LlvmType.METADATA;
            case HALF, BFLOAT, X86_FP80, FP128, PPC_FP128 -> requireNonNull(RARE_FLOATS.get(lexer.keyword()));
            default ->
                throw lexer.text().matches("x86_(mmx|amx)")
                        ? lexer.refuse(Unsupported.EXTENSION)
                        : lexer.expected("a type");
        };
    }

    private LlvmType readBracketed() {
        if (lexer.at(LlvmToken.OPEN_BRACE)) {
            return struct(readMembers(), false);
        }
        if (lexer.accept(LlvmToken.OPEN_BRACKET)) {
            long count = lexer.expectCount();
            lexer.expect(Keyword.X);
            LlvmType element = read();
            lexer.expect(LlvmToken.CLOSE_BRACKET);
            return intern(LlvmType.Kind.ARRAY, count, List.of(element), false);
        }
        if (!lexer.accept(LlvmToken.OPEN_ANGLE)) {
            throw lexer.expected("a type");
        }
        LlvmType type = lexer.at(LlvmToken.OPEN_BRACE) ? struct(readMembers(), true) : readVector();
        lexer.expect(LlvmToken.CLOSE_ANGLE);
        return type;
    }

    private LlvmType readVector() {
        if (lexer.at(Keyword.VSCALE)) {
            throw lexer.refuse(Unsupported.VECTOR);
        }
        int position = lexer.position();
        long count = lexer.expectCount();
        lexer.expect(Keyword.X);
        LlvmType lane = read();
        if (lane.bits() == 0 || lane.isVector() || count == 0 || count > MAX_VECTOR_BITS / lane.bits()) {
            throw lexer.error(position, "there is no vector of " + count + " x " + lane);
        }
        return intern(LlvmType.Kind.VECTOR, count, List.of(lane), false);
    }

    private List<LlvmType> readMembers() {
        List<LlvmType> members = new ArrayList<>();
        lexer.expect(LlvmToken.OPEN_BRACE);
        if (!lexer.at(LlvmToken.CLOSE_BRACE)) {
            do {
                members.add(read());
            } while (lexer.accept(LlvmToken.COMMA));
        }
        lexer.expect(LlvmToken.CLOSE_BRACE);
        return members;
    }

    private LlvmType readParameters(LlvmType result) {
        if (result.kind() == LlvmType.Kind.FUNCTION) {
            throw lexer.error("a function cannot return a function");
        }
        lexer.enter();
        List<LlvmType> members = new ArrayList<>(List.of(result));
        boolean variadic = false;
        lexer.expect(LlvmToken.OPEN_PAREN);
        if (!lexer.at(LlvmToken.CLOSE_PAREN)) {
            do {
                variadic = lexer.accept(LlvmToken.ELLIPSIS);
                if (!variadic) {
                    members.add(read());
                }
            } while (!variadic && lexer.accept(LlvmToken.COMMA));
        }
        lexer.expect(LlvmToken.CLOSE_PAREN);
        lexer.leave();
        return intern(LlvmType.Kind.FUNCTION, 0, members, variadic);
    }

    private LlvmType struct(List<LlvmType> members, boolean packed) {
        return intern(LlvmType.Kind.STRUCT, members.size(), members, packed);
    }

    /** Returns the struct of two values, as {@code cmpxchg} and some intrinsics give. */
    public LlvmType pair(LlvmType first, LlvmType second) {
        return layout.requireValue(struct(List.of(first, second), false), lexer.position());
    }

    /** Returns the vector of these lanes with as many lanes as another type, or the scalar if that is no vector. */
    public LlvmType withLanes(LlvmType like, LlvmType lane) {
        return like.isVector() ? vector(lane, like.count()) : lane;
    }

    public LlvmType vector(LlvmType lane, long count) {
        return layout.requireValue(intern(LlvmType.Kind.VECTOR, count, List.of(lane), false), lexer.position());
    }

    private LlvmType intern(LlvmType.Kind kind, long count, List<LlvmType> members, boolean packedOrVariadic) {
        Structure structure = new Structure(kind, count, members, packedOrVariadic);
        LlvmType type = interned.get(structure);
        if (type == null) {
            int bits =
                    kind == LlvmType.Kind.VECTOR ? (int) count * members.get(0).bits() : 0;
            type = new LlvmType(kind, "", bits, count, members, packedOrVariadic);
            interned.put(structure, type);
        }
        return type;
    }
}
