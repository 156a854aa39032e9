package dev.fairway.cli.listing;

import dev.fairway.codegen.object.CompiledFunction.Part;
import dev.fairway.codegen.object.Relocation;
import dev.fairway.codegen.object.RelocationKind;
import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.support.Printable;
import dev.fairway.runtime.platform.Capstone;
import dev.fairway.runtime.platform.Capstone.Instruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The machine code of one function as lines, in which labels and symbols stand for addresses.
 *
 * <p>The code is decoded as if it lay at an address that no short instruction can hold as a number. So an operand with
 * that address is a place in the code, whatever the processor and the instruction.
 */
public final class FunctionCode {

    private static final long ADDRESS = 0x7e57_0000_0000L;
    private static final Pattern PLACE = Pattern.compile("#?0x7e57([0-9a-f]{8})$");
    private static final Pattern FROM_NEXT_INSTRUCTION = Pattern.compile("(?<=\\[rip)(?: ([+-]) (\\w+))?(?=])");
    private static final int BYTES_PER_LINE = 8;

    /** An instruction or some data, at an offset in its part. The text is empty if nothing is known of the bytes. */
    public record Line(int offset, String bytes, String text) {}

    /** A field that the linker fills in: with a symbol's address or, if there is none, a place in the other part. */
    private record Reference(@Nullable String symbol, long addend) {}

    private final FunctionView function;
    private final @Nullable Capstone capstone;
    private final List<String> labels;
    private final Side main;
    private final Side cold;

    /** One part of the function, with its labels and references by offset. */
    private record Side(Part part, Map<Long, String> labels, TreeMap<Integer, Reference> references) {
        static Side of(Part part) {
            TreeMap<Integer, Reference> references = new TreeMap<>();
            for (Relocation each : part.relocations()) {
                String suffix = each.kind().reach() == RelocationKind.Reach.TABLE_ENTRY ? "@GOT" : "";
                references.put(each.offset(), new Reference(Printable.of(each.symbol()) + suffix, each.addend()));
            }
            part.crossings().forEach(each -> references.put(each.offset(), new Reference(null, each.addend())));
            return new Side(part, new HashMap<>(), references);
        }

        byte[] bytes() {
            return part.bytes();
        }
    }

    public FunctionCode(FunctionView function, @Nullable Capstone capstone) {
        this.function = function;
        this.capstone = capstone;
        labels = BlockLabels.of(function);
        main = Side.of(function.code().main());
        cold = Side.of(function.code().cold());
        for (int place = 0; place < labels.size(); place++) {
            BlockView block = function.blocks().get(place);
            (block.isCold() ? cold : main).labels.put((long) block.offset(), Printable.of(labels.get(place)));
        }
    }

    /** Returns the {@linkplain BlockLabels labels} of the blocks. */
    public List<String> labels() {
        return labels;
    }

    public List<Line> linesOf(BlockView block) {
        Side side = block.isCold() ? cold : main;
        int end = block.offset() + block.size();
        if (capstone == null) {
            return bytes(side, block.offset(), end);
        }
        return capstone.decode(side.bytes(), block.offset(), end, ADDRESS).stream()
                .map(instruction -> line(side, instruction.offset(), instruction.size(), spell(side, instruction)))
                .toList();
    }

    /** Returns the jump tables and constants that follow the main part's instructions. */
    public List<Line> data() {
        return bytes(main, function.code().instructionBytes(), main.bytes().length);
    }

    private List<Line> bytes(Side side, int start, int end) {
        List<Line> lines = new ArrayList<>();
        for (int offset = start; offset < end; offset += BYTES_PER_LINE) {
            int size = Math.min(BYTES_PER_LINE, end - offset);
            StringJoiner comment = new StringJoiner(", ", "; ", "").setEmptyValue("");
            for (Reference each : side.references.subMap(offset, offset + size).values()) {
                comment.add(each.symbol != null ? each.symbol : side == main ? "the cold part" : "the main part");
            }
            lines.add(line(side, offset, size, comment.toString()));
        }
        return lines;
    }

    private static Line line(Side side, int offset, int size, String text) {
        return new Line(offset, HexFormat.of().formatHex(side.bytes(), offset, offset + size), text);
    }

    private String spell(Side side, Instruction instruction) {
        String text = instruction.text();
        String linked = linkedTarget(side, instruction);
        Matcher place = PLACE.matcher(text);
        if (instruction.size() < Long.BYTES && place.find()) {
            return text.substring(0, place.start())
                    + (linked != null ? linked : nameOf(side, Long.parseLong(place.group(1), 16)));
        }
        Matcher relative = FROM_NEXT_INSTRUCTION.matcher(text);
        if (relative.find()) {
            long distance = relative.group(1) == null ? 0 : Long.decode(relative.group(1) + relative.group(2));
            String target =
                    linked != null ? linked : nameOf(side, distance + instruction.offset() + instruction.size());
            return text.substring(0, relative.start()) + " + " + target + text.substring(relative.end());
        }
        return linked == null ? text : text + " ; " + linked;
    }

    /** A field inside an instruction counts from the instruction's end, for which its addend makes up. */
    private @Nullable String linkedTarget(Side side, Instruction instruction) {
        int end = instruction.offset() + instruction.size();
        Map.Entry<Integer, Reference> field = side.references.ceilingEntry(instruction.offset());
        if (field == null || field.getKey() >= end) {
            return null;
        }
        Reference reference = field.getValue();
        long offset = reference.addend + (field.getKey() == instruction.offset() ? 0 : end - field.getKey());
        if (reference.symbol == null) {
            return nameOf(side == main ? cold : main, offset);
        }
        return reference.symbol + (offset == 0 ? "" : (offset > 0 ? "+" : "") + offset);
    }

    private String nameOf(Side side, long offset) {
        boolean isData = side == main && offset >= function.code().instructionBytes();
        String label = isData ? null : side.labels.get(offset);
        return label != null ? label : (isData ? "data@" : "code@") + String.format("%04x", offset);
    }
}
