package dev.fairway.ir.unit;

import java.util.List;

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
        boolean constant)
        implements Definition {

    /** The address {@code symbol + addend} in 8 bytes or, if relative, its distance from this place in 4. */
    public record Reference(int offset, String symbol, long addend, boolean relative) {
        public int size() {
            return relative ? 4 : 8;
        }
    }
}
