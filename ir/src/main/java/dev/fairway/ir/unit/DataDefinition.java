package dev.fairway.ir.unit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Global data.
 *
 * @param content the first bytes, which nobody may change; the rest, up to {@code size}, are zero
 * @param references the places that the linker fills in, in ascending order; the content holds zero there
 * @param constant whether the program promises never to write here
 */
@SuppressWarnings("ArrayRecordComponent")
public record DataDefinition(
        String name,
        Linkage linkage,
        long size,
        int alignment,
        byte[] content,
        List<Reference> references,
        boolean constant,
        @Nullable String section)
        implements Definition {
    /** Describes data that may lie anywhere. */
    public DataDefinition(
            String name,
            Linkage linkage,
            long size,
            int alignment,
            byte[] content,
            List<Reference> references,
            boolean constant) {
        this(name, linkage, size, alignment, content, references, constant, null);
    }

    /** The address {@code symbol + addend} in 8 bytes or, if relative, its distance from this place in 4. */
    public record Reference(int offset, String symbol, long addend, boolean relative) {
        public int size() {
            return relative ? 4 : 8;
        }
    }

    public boolean isZero() {
        for (byte each : content) {
            if (each != 0) {
                return false;
            }
        }
        return references.isEmpty();
    }
}
