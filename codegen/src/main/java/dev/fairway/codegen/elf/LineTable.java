package dev.fairway.codegen.elf;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.ir.SourcePosition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@code .debug_line}, in version 4 of DWARF: a program that gives each address a file, a line and a column. */
final class LineTable {
    private static final int EXTENDED = 0;
    private static final int END_SEQUENCE = 1;
    private static final int SET_ADDRESS = 2;

    private static final int COPY = 1;
    private static final int ADVANCE_ADDRESS = 2;
    private static final int ADVANCE_LINE = 3;
    private static final int SET_FILE = 4;
    private static final int SET_COLUMN = 5;
    private static final int END_PROLOGUE = 10;

    /** How many operands each standard instruction has. */
    private static final int[] OPERAND_COUNTS = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};

    /** A position that holds from an offset on. */
    record Row(int offset, SourcePosition position) {}

    private record Sequence(ObjectCode.PlacedPart part, List<Row> rows) {}

    private final Map<String, Integer> files = new LinkedHashMap<>();
    private final List<Sequence> sequences = new ArrayList<>();

    /** Returns the number of a position's file, counted from 1. */
    int fileOf(SourcePosition position) {
        return files.computeIfAbsent(position.file(), file -> files.size() + 1);
    }

    /** Returns the first file that was named; null if there is none. */
    @Nullable
    String firstFile() {
        return files.isEmpty() ? null : files.keySet().iterator().next();
    }

    void add(ObjectCode.PlacedPart part, List<Row> rows) {
        if (!rows.isEmpty()) {
            rows.forEach(row -> fileOf(row.position));
            sequences.add(new Sequence(part, rows));
        }
    }

    void writeTo(DwarfBuffer out) {
        int whole = out.beginLength();
        out.putFixed(Short.BYTES, DebugInfo.VERSION);
        int header = out.beginLength();
        out.put(1, 1, 1); // Addresses count in bytes, there are no bundles, and each row starts a statement.
        out.put(0, 1); // The range of the special instructions, which are not used.
        out.put(OPERAND_COUNTS.length + 1);
        out.put(OPERAND_COUNTS);
        out.put(0); // no folders
        for (String file : files.keySet()) {
            out.putText(file);
            out.put(0, 0, 0); // no folder, time or size
        }
        out.put(0);
        out.endLength(header);
        sequences.forEach(sequence -> write(sequence, out));
        out.endLength(whole);
    }

    /** The first row is the prologue's. A breakpoint at the function lands behind it. */
    private void write(Sequence sequence, DwarfBuffer out) {
        out.put(EXTENDED, 1 + Long.BYTES, SET_ADDRESS);
        out.putAddress(false, sequence.part.symbol(), 0);
        Row last = sequence.rows.get(0);
        writeRow(new Row(0, new SourcePosition(requireNonNull(firstFile()), 1, 0)), last, out);
        out.put(END_PROLOGUE);
        for (int i = 1; i < sequence.rows.size(); i++) {
            Row row = sequence.rows.get(i);
            if (i == 1 || !row.position.equals(last.position)) {
                writeRow(last, row, out);
                last = row;
            }
        }
        out.put(ADVANCE_ADDRESS);
        out.putUnsigned(sequence.part.instructionBytes() - last.offset);
        out.put(EXTENDED, 1, END_SEQUENCE);
    }

    private void writeRow(Row last, Row row, DwarfBuffer out) {
        if (fileOf(row.position) != fileOf(last.position)) {
            out.put(SET_FILE);
            out.putUnsigned(fileOf(row.position));
        }
        if (row.position.column() != last.position.column()) {
            out.put(SET_COLUMN);
            out.putUnsigned(row.position.column());
        }
        out.put(ADVANCE_ADDRESS);
        out.putUnsigned(row.offset - last.offset);
        out.put(ADVANCE_LINE);
        out.putSigned(row.position.line() - last.position.line());
        out.put(COPY);
    }
}
