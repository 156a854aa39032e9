package dev.fairway.ir.text;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.unit.DataDefinition;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints global data. It has no types, so each stretch between references is shown as text if it looks like text, and
 * otherwise as numbers. The choice depends on the bytes alone, and not on how many of the zeros are stored.
 */
final class DataPrinter {
    private static final int MIN_ZERO_RUN = 16;
    private static final int LINE_WIDTH = 88;

    private final DataDefinition data;
    private final byte[] content;
    private final List<String> lines = new ArrayList<>();

    DataPrinter(DataDefinition data) {
        this.data = data;
        this.content = data.content();
    }

    void print(StringBuilder out) {
        long position = 0;
        for (DataDefinition.Reference reference : data.references()) {
            stretch(position, reference.offset());
            lines.add((reference.relative() ? "relative " : "")
                    + Spelling.address(reference.symbol(), reference.addend()));
            position = (long) reference.offset() + reference.size();
        }
        stretch(position, data.size());
        out.append(data.constant() ? "constant " : "data ").append(Spelling.symbol(data.name()));
        if (data.alignment() != DataParser.DEFAULT_ALIGNMENT) {
            out.append(" align ").append(data.alignment());
        }
        out.append(Spelling.section(data.section()));
        if (lines.size() <= 1) {
            out.append(" = ").append(lines.isEmpty() ? "zero 0" : lines.get(0)).append('\n');
        } else {
            out.append(" = {\n");
            lines.forEach(line -> out.append("    ").append(line).append('\n'));
            out.append("}\n");
        }
    }

    private void stretch(long from, long to) {
        boolean text = looksLikeText(from, to);
        Type type = !text && data.alignment() >= 4 && from % 4 == 0 && to % 4 == 0 ? Type.I32 : Type.I8;
        long position = from;
        while (position < to) {
            long zeros = zerosAt(position, to) / type.bytes() * type.bytes();
            if (zeros >= MIN_ZERO_RUN || zeros == to - position) {
                lines.add("zero " + zeros);
                position += zeros;
            } else {
                position = text ? textLine(position, to) : numberLine(type, position, to);
            }
        }
    }

    private long textLine(long from, long to) {
        StringBuilder line = new StringBuilder("\"");
        long position = from;
        do {
            Spelling.appendEscaped(line, byteAt(position++));
        } while (goesOn(line, position, to));
        lines.add(line.append('"').toString());
        return position;
    }

    private long numberLine(Type type, long from, long to) {
        StringBuilder line = new StringBuilder(type.toString());
        long position = from;
        do {
            long bits = 0;
            for (int i = 0; i < type.bytes(); i++) {
                bits |= (byteAt(position + i) & 0xFFL) << (Byte.SIZE * i);
            }
            line.append(position == from ? " " : ", ").append(Constant.normalize(type, bits));
            position += type.bytes();
        } while (goesOn(line, position, to));
        lines.add(line.toString());
        return position;
    }

    private boolean goesOn(StringBuilder line, long position, long to) {
        return position < to
                && (line.length() < LINE_WIDTH || position == to - 1)
                && zerosAt(position, Math.min(to, position + MIN_ZERO_RUN)) < MIN_ZERO_RUN;
    }

    /** Text is mostly printable ASCII, up to its last byte that is not zero. */
    private boolean looksLikeText(long from, long to) {
        int end = (int) Math.min(to, content.length);
        while (end > from && content[end - 1] == 0) {
            end--;
        }
        long printable = 0;
        for (long i = from; i < end; i++) {
            byte value = byteAt(i);
            printable += value >= ' ' || value == '\n' || value == '\t' ? 1 : 0;
        }
        return printable * 4 >= (end - from) * 3 && (data.alignment() < 4 || printable > 4);
    }

    private long zerosAt(long from, long to) {
        for (long i = from; i < Math.min(to, content.length); i++) {
            if (byteAt(i) != 0) {
                return i - from;
            }
        }
        return to - from;
    }

    private byte byteAt(long position) {
        return position < content.length ? content[(int) position] : 0;
    }
}
