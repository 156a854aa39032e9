package dev.fairway.codegen.elf;

import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.ObjectCode.PlacedPart;
import dev.fairway.codegen.object.ObjectSymbol;
import dev.fairway.codegen.object.OriginChange;
import dev.fairway.codegen.object.Section;
import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Writes the DWARF that names functions, inlined calls and lines, as {@code -gline-tables-only} does: one compilation
 * unit, with no types and no variables. Each unbroken run of an inlined call's code gets an entry of its own.
 */
final class DebugInfo {
    static final int VERSION = 4;

    // The numbers of the abbreviations.
    private static final int UNIT = 1;
    private static final int FUNCTION = 2;
    private static final int INLINED = 3;

    private static final int TAG_COMPILE_UNIT = 0x11;
    private static final int TAG_INLINED_SUBROUTINE = 0x1D;
    private static final int TAG_SUBPROGRAM = 0x2E;

    private static final int AT_NAME = 0x03;
    private static final int AT_STMT_LIST = 0x10;
    private static final int AT_LOW_PC = 0x11;
    private static final int AT_HIGH_PC = 0x12;
    private static final int AT_LANGUAGE = 0x13;
    private static final int AT_RANGES = 0x55;
    private static final int AT_CALL_FILE = 0x58;
    private static final int AT_CALL_LINE = 0x59;

    private static final int FORM_ADDR = 0x01;
    private static final int FORM_STRING = 0x08;
    private static final int FORM_UDATA = 0x0F;
    private static final int FORM_SEC_OFFSET = 0x17;

    private static final int LANGUAGE_C99 = 0x0C;

    /** Code from an offset on, and its frames from the outermost on. The last has a position. */
    private record Run(int offset, List<SourceFrame> frames) {}

    private final ObjectCode code;
    private final DwarfBuffer abbreviations;
    private final DwarfBuffer info;
    private final DwarfBuffer lines;
    private final DwarfBuffer ranges;
    private final LineTable table = new LineTable();

    private DebugInfo(ObjectCode code) {
        this.code = code;
        abbreviations = new DwarfBuffer(code.rules());
        info = new DwarfBuffer(code.rules());
        lines = new DwarfBuffer(code.rules());
        ranges = new DwarfBuffer(code.rules());
    }

    /** Returns the sections by their names. */
    static Map<String, Section> of(ObjectCode code) {
        DebugInfo writer = new DebugInfo(code);
        writer.writeAbbreviations();
        writer.writeUnit();
        writer.table.writeTo(writer.lines);
        Map<String, Section> sections = new LinkedHashMap<>();
        sections.put(".debug_abbrev", writer.abbreviations.finish(1));
        sections.put(".debug_info", writer.info.finish(1));
        sections.put(".debug_line", writer.lines.finish(1));
        sections.put(".debug_ranges", writer.ranges.finish(1));
        return sections;
    }

    /** Each has its number, its tag, a 1 for children, and pairs of an attribute and a form up to two zeros. */
    private void writeAbbreviations() {
        abbreviations.put(UNIT, TAG_COMPILE_UNIT, 1, AT_NAME, FORM_STRING, AT_LANGUAGE, FORM_UDATA);
        abbreviations.put(AT_STMT_LIST, FORM_SEC_OFFSET, AT_LOW_PC, FORM_ADDR, AT_RANGES, FORM_SEC_OFFSET, 0, 0);
        abbreviations.put(FUNCTION, TAG_SUBPROGRAM, 1, AT_NAME, FORM_STRING, AT_RANGES, FORM_SEC_OFFSET, 0, 0);
        abbreviations.put(INLINED, TAG_INLINED_SUBROUTINE, 1, AT_NAME, FORM_STRING, AT_LOW_PC, FORM_ADDR);
        abbreviations.put(AT_HIGH_PC, FORM_UDATA, AT_CALL_FILE, FORM_UDATA, AT_CALL_LINE, FORM_UDATA, 0, 0);
        abbreviations.put(0);
    }

    private void writeUnit() {
        List<PlacedPart> parts = code.placedParts();
        List<List<Run>> runs = parts.stream().map(this::addLines).toList();
        int start = info.beginLength();
        info.putFixed(Short.BYTES, VERSION);
        info.putOffset(abbreviations, 0);
        info.put(Long.BYTES, UNIT);
        info.putText(Objects.requireNonNullElse(table.firstFile(), "fairway"));
        info.put(LANGUAGE_C99);
        info.putOffset(lines, 0);
        info.putFixed(Long.BYTES, 0);
        putRanges(parts);

        Set<ObjectSymbol> coldParts = new HashSet<>(code.coldParts());
        for (int first = 0; first < parts.size(); ) {
            boolean hasColdPart = first + 1 < parts.size()
                    && coldParts.contains(parts.get(first + 1).symbol());
            int end = first + (hasColdPart ? 2 : 1);
            info.put(FUNCTION);
            info.putText(nameOf(parts.get(first)));
            putRanges(parts.subList(first, end));
            for (; first < end; first++) {
                writeInlinedCalls(parts.get(first), runs.get(first));
            }
            info.put(0);
        }
        info.put(0);
        info.endLength(start);
    }

    /** Lowering and the tiers rename functions, so the name is taken from an origin where there is one. */
    private static String nameOf(PlacedPart part) {
        for (OriginChange change : part.frames().origins()) {
            if (change.origin() != null) {
                List<SourceFrame> frames = change.origin().frames();
                return frames.get(frames.size() - 1).function();
            }
        }
        return part.symbol().name();
    }

    /** Inlined code with no position, such as a routine of a language's runtime, is put down to its call. */
    private List<Run> addLines(PlacedPart part) {
        List<Run> runs = new ArrayList<>();

        for (OriginChange change : part.frames().origins()) {
            List<SourceFrame> frames = change.origin() == null
                    ? new ArrayList<>()
                    : change.origin().frames();
            Collections.reverse(frames);
            int count = frames.size();
            while (count > 0 && frames.get(count - 1).position().isEmpty()) {
                count--;
            }
            if (count > 0 && change.offset() < part.instructionBytes()) {
                if (!runs.isEmpty() && runs.get(runs.size() - 1).offset == change.offset()) {
                    runs.remove(runs.size() - 1);
                }
                runs.add(new Run(change.offset(), frames.subList(0, count)));
            }
        }
        List<LineTable.Row> rows = new ArrayList<>();
        for (Run run : runs) {
            SourcePosition innermost =
                    run.frames.get(run.frames.size() - 1).position().orElseThrow();
            if (rows.isEmpty()) {
                rows.add(new LineTable.Row(0, run.frames.get(0).position().orElse(innermost)));
            }
            rows.add(new LineTable.Row(run.offset, innermost));
        }
        table.add(part, rows);
        return runs;
    }

    private void putRanges(List<PlacedPart> parts) {
        info.putOffset(ranges, ranges.size());
        for (PlacedPart part : parts) {
            ranges.putAddress(false, part.symbol(), 0);
            ranges.putAddress(false, part.symbol(), part.instructionBytes());
        }
        ranges.putFixed(Long.BYTES, 0);
        ranges.putFixed(Long.BYTES, 0);
    }

    /** Keeps a stack of the open entries, with the run at which each ends. */
    private void writeInlinedCalls(PlacedPart part, List<Run> runs) {
        IntList ends = new IntList();
        for (int i = 0; i <= runs.size(); i++) {
            for (; !ends.isEmpty() && ends.last() == i; ends.removeLast()) {
                info.put(0);
            }
            for (int depth = ends.size() + 1;
                    i < runs.size() && depth < runs.get(i).frames.size();
                    depth++) {
                Run run = runs.get(i);
                int end = i + 1;
                while (end < (ends.isEmpty() ? runs.size() : ends.last()) && isSameCall(run, runs.get(end), depth)) {
                    end++;
                }
                ends.add(end);
                SourcePosition call = run.frames.get(depth - 1).position().orElse(null);
                info.put(INLINED);
                info.putText(run.frames.get(depth).function());
                info.putAddress(false, part.symbol(), run.offset);
                info.putUnsigned((end < runs.size() ? runs.get(end).offset : part.instructionBytes()) - run.offset);
                info.putUnsigned(call == null ? 0 : table.fileOf(call));
                info.putUnsigned(call == null ? 0 : call.line());
            }
        }
    }

    private static boolean isSameCall(Run one, Run other, int depth) {
        return depth < other.frames.size()
                && one.frames.get(depth - 1).equals(other.frames.get(depth - 1))
                && one.frames
                        .get(depth)
                        .function()
                        .equals(other.frames.get(depth).function());
    }
}
