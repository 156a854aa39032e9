package dev.fairway.codegen.aarch64.asm;

import dev.fairway.codegen.object.RelocationKind;
import java.nio.ByteBuffer;

/**
 * The relocations of the AArch64 ELF ABI that Fairway uses. An address takes two: one for its page of 4 KiB, counted
 * from the page of the instruction, and one for the rest.
 */
@SuppressWarnings("ImmutableEnumChecker") // The definition is a record of constants.
public enum AArch64Relocation implements RelocationKind {
    ABSOLUTE_64(257, Reach.DIRECT, 0),
    ABSOLUTE_32(258, Reach.DIRECT, 0),
    RELATIVE_32(261, Reach.DIRECT, 0),
    PAGE(275, Reach.DIRECT, 0),
    IN_PAGE(277, Reach.DIRECT, 0),
    IN_PAGE_ACCESS_8(278, Reach.DIRECT, 0),
    IN_PAGE_ACCESS_16(284, Reach.DIRECT, 1),
    IN_PAGE_ACCESS_32(285, Reach.DIRECT, 2),
    IN_PAGE_ACCESS_64(286, Reach.DIRECT, 3),
    IN_PAGE_ACCESS_128(299, Reach.DIRECT, 4),
    JUMP_26(282, Reach.CALL, 0),
    CALL_26(283, Reach.CALL, 0),
    TABLE_ENTRY_PAGE(311, Reach.TABLE_ENTRY, 0),
    TABLE_ENTRY_IN_PAGE(312, Reach.TABLE_ENTRY, 3),
    /** Like the next, for the word that holds a variable's distance from the thread pointer. */
    THREAD_OFFSET_PAGE(541, Reach.THREAD_ENTRY, 0),
    THREAD_OFFSET_IN_PAGE(542, Reach.THREAD_ENTRY, 3),
    /** Like the next three, for a TLS descriptor: a function that gives that distance, and its argument. */
    DESCRIPTOR_PAGE(562, Reach.THREAD_ENTRY, 0),
    DESCRIPTOR_LOAD(563, Reach.THREAD_ENTRY, 3),
    DESCRIPTOR_IN_PAGE(564, Reach.THREAD_ENTRY, 0),
    DESCRIPTOR_CALL(569, Reach.THREAD_ENTRY, 0),
    ASSUMPTION(0, Reach.ASSUMPTION, 0);

    private static final int PAGE_BITS = 12;

    private final Definition definition;
    /** The logarithm of the unit in which an offset in a page counts. */
    private final int scale;

    AArch64Relocation(int elfType, Reach reach, int scale) {
        this.definition = new Definition(elfType, reach);
        this.scale = scale;
    }

    static AArch64Relocation inPage(Access access) {
        return switch (access.bytes()) {
            case 1 -> IN_PAGE_ACCESS_8;
            case 2 -> IN_PAGE_ACCESS_16;
            case 4 -> IN_PAGE_ACCESS_32;
            case 8 -> IN_PAGE_ACCESS_64;
            default -> IN_PAGE_ACCESS_128;
        };
    }

    /** Returns a distance of 21 bits as {@code adr} and {@code adrp} hold it. */
    static int addressField(long distance) {
        return (int) ((distance & 3) << 29 | ((distance >> 2) & 0x7FFFF) << 5);
    }

    @Override
    public Definition definition() {
        return definition;
    }

    @Override
    public boolean fits(long place, long value) {
        return switch (this) {
            case ABSOLUTE_64 -> true;
            case ABSOLUTE_32 -> value >>> Integer.SIZE == 0;
            case RELATIVE_32 -> Immediates.fitsSigned(value - place, Integer.SIZE);
            case PAGE, TABLE_ENTRY_PAGE -> Immediates.fitsSigned(pages(place, value), 21);
            case JUMP_26, CALL_26 -> value % Integer.BYTES == 0 && Immediates.fitsSigned(value - place, 28);
            default -> value % (1 << scale) == 0;
        };
    }

    @Override
    public void apply(ByteBuffer buffer, int offset, long place, long value) {
        if (!fits(place, value)) {
            throw new ArithmeticException(this + " cannot express a distance of " + (value - place));
        }
        switch (this) {
            case ABSOLUTE_64 -> buffer.putLong(offset, value);
            case ABSOLUTE_32 -> buffer.putInt(offset, (int) value);
            case RELATIVE_32 -> buffer.putInt(offset, (int) (value - place));
            case PAGE, TABLE_ENTRY_PAGE -> patch(buffer, offset, addressField(-1), addressField(pages(place, value)));
            case JUMP_26, CALL_26 -> patch(buffer, offset, 0x3FFFFFF, (int) (value - place) >> 2);
            default -> patch(buffer, offset, 0xFFF << 10, ((int) value & 0xFFF) >> scale << 10);
        }
    }

    private static long pages(long place, long value) {
        return (value >> PAGE_BITS) - (place >> PAGE_BITS);
    }

    private static void patch(ByteBuffer buffer, int offset, int mask, int field) {
        buffer.putInt(offset, (buffer.getInt(offset) & ~mask) | (field & mask));
    }
}
