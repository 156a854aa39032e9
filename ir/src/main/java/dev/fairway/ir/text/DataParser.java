package dev.fairway.ir.text;

import dev.fairway.ir.Type;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Limits;
import dev.fairway.ir.unit.Linkage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the items of global data. Zeros take no room here until something follows them. */
final class DataParser {
    static final int DEFAULT_ALIGNMENT = 8;

    /** Keeps a few bytes of text from asking for gigabytes of heap. */
    private static final long MAX_INNER_ZEROS = 256 << 20;

    private final FirTokens tokens;
    private long innerZeros;

    private final List<Run> runs = new ArrayList<>();
    private final List<DataDefinition.Reference> references = new ArrayList<>();
    private long size;
    private int contentEnd;

    /** The type that was last named, which numbers without one take. */
    private @Nullable Type type;

    /** Bytes that follow each other with no {@code zero} in between. */
    private record Run(int offset, ByteArrayOutputStream bytes) {}

    DataParser(FirTokens tokens) {
        this.tokens = tokens;
    }

    DataDefinition parse(String name, Linkage linkage, boolean constant) {
        runs.clear();
        references.clear();
        size = 0;
        contentEnd = 0;
        type = null;
        int alignment = tokens.accept("align") ? tokens.alignment() : DEFAULT_ALIGNMENT;
        String section = tokens.section();
        tokens.expect("=");
        if (tokens.at("{")) {
            tokens.list("{", "}", this::item);
        } else {
            do {
                item();
            } while (tokens.acceptComma());
        }
        ByteBuffer content = ByteBuffer.allocate(contentEnd);
        runs.forEach(run -> content.put(run.offset, run.bytes.toByteArray()));
        return new DataDefinition(
                name, linkage, size, alignment, content.array(), List.copyOf(references), constant, section);
    }

    private void item() {
        FirToken start = tokens.peek();
        if (tokens.accept("zero")) {
            size += tokens.count("a count of zeros", Math.max(0, Limits.MAX_DATA_BYTES - size));
        } else if (tokens.at(Kind.STRING)) {
            append(start, tokens.string());
        } else if (tokens.accept("relative")) {
            reference(start, true);
        } else {
            Type named = tokens.accept(Spelling.TYPES);
            if (tokens.at(Kind.SYMBOL) && (named == null || named == Type.PTR)) {
                reference(start, false);
            } else {
                type = named == null ? type : named;
                number(start);
            }
        }
    }

    private void reference(FirToken start, boolean relative) {
        DataDefinition.Reference reference =
                new DataDefinition.Reference((int) size, tokens.symbol().text(), tokens.displacement(), relative);
        append(start, new byte[reference.size()]);
        references.add(reference);
    }

    private void number(FirToken start) {
        if (!Literal.startsAt(tokens.peek())) {
            throw tokens.expected("a number, a string, a @name or 'zero'");
        }
        Literal literal = Literal.parse(tokens);
        Type chosen =
                literal.evidentType() != null && start.offset() == literal.offset() ? literal.evidentType() : type;
        if (chosen == null) {
            throw tokens.error(start, "the first number needs a type, as in 'i32 1, 2, 3'");
        }
        ByteBuffer word = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        word.putLong(literal.bits(chosen, tokens.source()));
        append(start, Arrays.copyOf(word.array(), chosen.bytes()));
    }

    private void append(FirToken start, byte[] bytes) {
        innerZeros += size - contentEnd;
        if (innerZeros > MAX_INNER_ZEROS) {
            throw tokens.error(start, "a file can have at most 256 MiB of zeros in front of other data");
        }
        if (size + bytes.length > Limits.MAX_CONTENT_BYTES) {
            throw tokens.error(start, "data can have at most 1 GiB before its final zeros");
        }
        if (runs.isEmpty() || size > contentEnd) {
            runs.add(new Run((int) size, new ByteArrayOutputStream()));
        }
        runs.get(runs.size() - 1).bytes.writeBytes(bytes);
        size += bytes.length;
        contentEnd = (int) size;
    }
}
