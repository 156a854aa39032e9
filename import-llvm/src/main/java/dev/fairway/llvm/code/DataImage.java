package dev.fairway.llvm.code;

import dev.fairway.ir.unit.DataDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The bytes and references of one global, as they are written. Trailing zeros take no room. */
final class DataImage {
    private final List<DataDefinition.Reference> references = new ArrayList<>();
    private byte[] content = {};
    private int length;

    void putInteger(int offset, long value, int bytes) {
        if (value != 0) {
            extendTo(offset + bytes);
            for (int i = 0; i < bytes; i++) {
                content[offset + i] = (byte) (value >>> (Byte.SIZE * i));
            }
        }
    }

    void putBytes(int offset, byte[] bytes) {
        extendTo(offset + bytes.length);
        System.arraycopy(bytes, 0, content, offset, bytes.length);
    }

    void putReference(DataDefinition.Reference reference) {
        extendTo(reference.offset() + reference.size());
        references.add(reference);
    }

    private void extendTo(int end) {
        if (end > content.length) {
            content = Arrays.copyOf(content, Math.max(end, 2 * content.length));
        }
        length = Math.max(length, end);
    }

    byte[] content() {
        return length == content.length ? content : Arrays.copyOf(content, length);
    }

    List<DataDefinition.Reference> references() {
        return List.copyOf(references);
    }
}
