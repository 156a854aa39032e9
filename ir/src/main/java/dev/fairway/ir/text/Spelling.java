package dev.fairway.ir.text;

import dev.fairway.ir.Convention;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Protection;
import dev.fairway.ir.unit.TlsModel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How names, strings and keywords are written. The reader and the printer both ask here. */
final class Spelling {
    static final String ESCAPE_LETTERS = "nrt0\\\"";
    static final String ESCAPED_BYTES = "\n\r\t\0\\\"";

    static final Map<String, Type> TYPES = keywords(Type.values());
    static final Map<String, Trait> TRAITS = keywords(Trait.values());
    static final Map<String, Linkage> LINKAGES = keywords(Linkage.values());
    static final Map<String, Protection> PROTECTIONS = keywords(Protection.values());
    static final Map<String, TlsModel> TLS_MODELS = keywords(TlsModel.values());
    static final Map<String, Convention> CONVENTIONS = keywords(Convention.values());
    static final Map<String, Predicate> PREDICATES = keywords(Predicate.values());
    static final Map<String, TrapReason> TRAP_REASONS = keywords(TrapReason.values());
    static final Map<String, Branch.Source> SOURCES = keywords(Branch.Source.values());
    static final Map<String, MemoryAccess.Mode> MODES = keywords(MemoryAccess.Mode.values());
    static final Map<String, Op> OPERATIONS =
            Arrays.stream(Op.values()).collect(Collectors.toUnmodifiableMap(Op::mnemonic, op -> op));

    private Spelling() {}

    private static <E extends Enum<E>> Map<String, E> keywords(E[] constants) {
        return Arrays.stream(constants).collect(Collectors.toUnmodifiableMap(Spelling::keyword, each -> each));
    }

    /** Returns the keyword for a constant. Stored files hold these, so a renamed constant must keep its keyword. */
    static String keyword(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static boolean isWordCharacter(int character) {
        return Character.isLetterOrDigit(character) || character == '_' || character == '.' || character == '$';
    }

    /** Returns a name as it follows its sigil. What counts as a letter grows with Unicode, so only ASCII goes bare. */
    static String name(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) >= 0x80 || !isWordCharacter(name.charAt(i))) {
                return quote(name);
            }
        }
        return name;
    }

    static String symbol(String name) {
        return "@" + name(name);
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            if (character >= 0x80 && Character.isLetterOrDigit(character)) {
                quoted.appendCodePoint(character);
            } else {
                for (byte each : Character.toString(character).getBytes(StandardCharsets.UTF_8)) {
                    appendEscaped(quoted, each);
                }
            }
        });
        return quoted.append('"').toString();
    }

    static void appendEscaped(StringBuilder out, byte value) {
        int simple = ESCAPED_BYTES.indexOf(value);
        if (simple >= 0) {
            out.append('\\').append(ESCAPE_LETTERS.charAt(simple));
        } else if (value >= ' ' && value < 0x7F) {
            out.append((char) value);
        } else {
            out.append("\\x").append(HexFormat.of().toHexDigits(value));
        }
    }

    /** Returns {@code @symbol}, {@code @symbol + 8} or {@code @symbol - 8}. */
    static String address(String symbol, long offset) {
        return symbol(symbol)
                + (offset == 0 ? "" : (offset > 0 ? " + " : " - ") + Long.toUnsignedString(Math.abs(offset)));
    }

    /** Returns what follows an argument or a parameter that is not passed plainly. */
    static String passing(Passing passing) {
        return switch (passing.kind()) {
            case PLAIN -> passing.isUnsigned() ? " unsigned" : "";
            case RESULT_ADDRESS, RESUME_POINT -> " " + keyword(passing.kind());
            case BY_VALUE, GROUP ->
                " " + keyword(passing.kind()) + "(" + passing.size() + ", " + passing.alignment() + ")";
        };
    }

    static String section(@Nullable String section) {
        return section == null ? "" : " section " + quote(section);
    }

    static String results(List<Type> types) {
        return types.isEmpty() ? "" : types.stream().map(Type::toString).collect(Collectors.joining(", ", " -> ", ""));
    }

    static String traits(Set<Trait> traits) {
        return traits.stream().sorted().map(trait -> " " + keyword(trait)).collect(Collectors.joining());
    }

    static String promiseOf(Op op) {
        return op.canReassociate() ? "reassociate" : "no_overflow";
    }
}
