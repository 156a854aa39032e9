package dev.fairway.runtime.inspect;

import static java.util.stream.Collectors.joining;

import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.support.Printable;
import dev.fairway.runtime.link.CodeMap;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Capstone;
import dev.fairway.runtime.platform.Platform;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Disassembles a function as it lies in memory, with the names of what it calls and the source of each instruction. */
public final class LoadedListing {
    private static final Pattern ADDRESS_AT_END = Pattern.compile("#?0x([0-9a-f]{8,15})$");
    private static final int BYTES_PER_LINE = 8;

    private final Image image;
    private final Map<Long, String> names;
    private final @Nullable Capstone capstone;
    private final StringBuilder out = new StringBuilder();

    private LoadedListing(Image image, @Nullable Capstone capstone) {
        this.image = image;
        this.capstone = capstone;
        names = image.names();
    }

    /** Takes an address in the function. Returns null if that code has been freed meanwhile. */
    public static @Nullable String of(long address) {
        Image image = CodeMap.imageAt(address);
        Image.Function main = image == null ? null : image.functionAt(address);
        if (image == null || main == null) {
            return null;
        }
        try (Capstone capstone = Capstone.open(Platform.architecture())) {
            LoadedListing listing = new LoadedListing(image, capstone);
            boolean isWhole = listing.write(main);
            for (Image.Function part : image.functions()) {
                isWhole &= !part.name().equals(main.name() + ".cold") || listing.write(part);
            }
            if (capstone == null) {
                listing.out.append("; ").append(Capstone.MISSING).append('\n');
            }
            return isWhole ? listing.out.toString() : null;
        }
    }

    private boolean write(Image.Function part) {
        byte[] bytes = image.bytesOf(part);
        if (bytes == null) {
            return false;
        }
        out.append(Printable.of(part.name()))
                .append(": ; ")
                .append(bytes.length)
                .append(" bytes at 0x");
        out.append(Long.toHexString(part.address())).append('\n');
        int decoded = capstone == null ? 0 : part.instructionBytes();
        List<Capstone.Instruction> lines =
                capstone == null ? new ArrayList<>() : capstone.decode(bytes, 0, decoded, part.address());
        for (int offset = decoded; offset < bytes.length; offset += BYTES_PER_LINE) {
            lines.add(new Capstone.Instruction(offset, Math.min(BYTES_PER_LINE, bytes.length - offset), ""));
        }
        NodeSourcePosition shown = null;
        for (Capstone.Instruction line : lines) {
            NodeSourcePosition origin = part.frames().originAt(line.offset());
            if (origin != null && !origin.equals(shown)) {
                String frames = origin.frames().stream().map(Object::toString).collect(joining(" in "));
                out.append("  ; ").append(Printable.of(frames)).append('\n');
                shown = origin;
            }
            String hex = HexFormat.of().formatHex(bytes, line.offset(), line.offset() + line.size());
            ListingLine.append(out, line.offset(), hex, withName(line.text()));
        }
        return true;
    }

    private String withName(String text) {
        Matcher address = ADDRESS_AT_END.matcher(text);
        String name = address.find() ? nameOf(Long.parseLong(address.group(1), 16)) : null;
        return name == null ? text : text.substring(0, address.start()) + Printable.of(name);
    }

    private @Nullable String nameOf(long address) {
        Image.Function function = CodeMap.functionAt(address);
        if (function == null) {
            return names.get(address);
        }
        long offset = address - function.address();
        return offset == 0 ? function.name() : function.name() + "+0x" + Long.toHexString(offset);
    }
}
