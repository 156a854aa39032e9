package dev.fairway.codegen.elf;

import dev.fairway.ir.FairwayException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** ELF's table of names, each ended by a NUL. Offset zero is the empty name. */
final class StringTable {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    StringTable() {
        bytes.write(0);
    }

    /** Adds a name and returns its offset. */
    int add(String name) {
        if (name.indexOf('\0') >= 0) {
            throw new FairwayException(
                    "the name '" + name.replace("\0", "\\00") + "' holds a NUL, which an object file cannot express");
        }
        int offset = bytes.size();
        bytes.writeBytes(name.getBytes(StandardCharsets.UTF_8));
        bytes.write(0);
        return offset;
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }
}
