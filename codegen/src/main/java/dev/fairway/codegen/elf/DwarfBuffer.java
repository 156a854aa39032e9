package dev.fairway.codegen.elf;

import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.object.ObjectSymbol;
import dev.fairway.codegen.object.Section;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The bytes of a DWARF section while it is written, and their references to other sections. */
final class DwarfBuffer {
    private final Section section = new Section(Section.Kind.CONSTANTS, (byte) 0);
    private final LinkRules rules;
    private byte[] bytes = new byte[256];
    private int size;

    DwarfBuffer(LinkRules rules) {
        this.rules = rules;
    }

    int size() {
        return size;
    }

    void put(int... values) {
        for (int value : values) {
            if (size == bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * size);
            }
            bytes[size++] = (byte) value;
        }
    }

    void putFixed(int count, long value) {
        for (int i = 0; i < count; i++) {
            put((int) (value >> (Byte.SIZE * i)));
        }
    }

    /** ULEB128. */
    void putUnsigned(int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            put(rest | 0x80);
        }
        put(rest);
    }

    /** SLEB128. */
    void putSigned(int value) {
        int rest = value;
        for (; rest < -0x40 || rest >= 0x40; rest >>= 7) {
            put(rest | 0x80);
        }
        put(rest & 0x7F);
    }

    /** An empty text would end a list, and a zero byte the text, so each becomes a question mark. */
    void putText(String text) {
        for (byte each : (text.isEmpty() ? "?" : text.replace('\0', '?')).getBytes(StandardCharsets.UTF_8)) {
            put(each);
        }
        put(0);
    }

    /** Writes an address in some code: absolute, or as 32 bits from here. */
    void putAddress(boolean isRelative, ObjectSymbol code, int offset) {
        section.refer(size, rules.dataRelocation(isRelative), code.section(), code.offset() + offset);
        putFixed(isRelative ? Integer.BYTES : Long.BYTES, 0);
    }

    /** Writes an offset into another section, to which a linker adds what other objects put in front of it. */
    void putOffset(DwarfBuffer other, int offset) {
        section.refer(size, rules.sectionOffsetRelocation(), other.section, offset);
        putFixed(Integer.BYTES, 0);
    }

    /** Leaves room for the length of what follows, and returns what {@link #endLength} needs. */
    int beginLength() {
        putFixed(Integer.BYTES, 0);
        return size;
    }

    void endLength(int start) {
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(start - Integer.BYTES, size - start);
    }

    Section finish(int alignment) {
        section.append(Arrays.copyOf(bytes, size), size, alignment);
        return section;
    }
}
