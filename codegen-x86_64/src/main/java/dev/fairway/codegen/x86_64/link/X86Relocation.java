package dev.fairway.codegen.x86_64.link;

import dev.fairway.codegen.object.RelocationKind;
import java.nio.ByteBuffer;

/** The relocations of the x86-64 System V ABI that Fairway uses. */
@SuppressWarnings("ImmutableEnumChecker") // The definition is a record of constants.
public enum X86Relocation implements RelocationKind {
    ABSOLUTE_64(1, Reach.DIRECT),
    ABSOLUTE_32(10, Reach.DIRECT),
    RELATIVE_32(2, Reach.DIRECT),
    CALL_32(4, Reach.CALL),
    /** {@code R_X86_64_REX_GOTPCRELX}: a load from the global offset table, which a linker may turn into a lea. */
    TABLE_ENTRY_32(42, Reach.TABLE_ENTRY),
    /** {@code R_X86_64_TLSGD}: the two words that {@code __tls_get_addr} takes. */
    THREAD_INDEX_32(19, Reach.THREAD_ENTRY),
    /** {@code R_X86_64_GOTTPOFF}: the word that holds a distance from the thread pointer. */
    THREAD_OFFSET_32(22, Reach.THREAD_ENTRY),
    ASSUMPTION(0, Reach.ASSUMPTION);

    private final Definition definition;

    X86Relocation(int elfType, Reach reach) {
        this.definition = new Definition(elfType, reach);
    }

    @Override
    public Definition definition() {
        return definition;
    }

    @Override
    public boolean fits(long place, long value) {
        return this == ABSOLUTE_32
                ? value >>> Integer.SIZE == 0
                : this == ABSOLUTE_64 || (int) (value - place) == value - place;
    }

    @Override
    public void apply(ByteBuffer buffer, int offset, long place, long value) {
        if (this == ABSOLUTE_64) {
            buffer.putLong(offset, value);
        } else {
            buffer.putInt(offset, this == ABSOLUTE_32 ? (int) value : Math.toIntExact(value - place));
        }
    }
}
