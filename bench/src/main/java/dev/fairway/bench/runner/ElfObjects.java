package dev.fairway.bench.runner;

import dev.fairway.bench.result.Figure;
import dev.fairway.ir.support.SourceText;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Reads the size of the code in a C compiler's objects, which are 64-bit, little-endian ELF. */
final class ElfObjects {
    private static final int MAGIC = 0x464c457f;

    // Offsets in the file's header.
    private static final int E_SHOFF = 40;
    private static final int E_SHENTSIZE = 58;
    private static final int E_SHNUM = 60;
    private static final int E_SHSTRNDX = 62;

    // Offsets in a section's header.
    private static final int SH_FLAGS = 8;
    private static final int SH_OFFSET = 24;
    private static final int SH_SIZE = 32;

    private static final long SHF_EXECINSTR = 4;
    private static final List<String> COLD_SECTIONS = List.of(".text.unlikely", ".text.split");

    private ElfObjects() {}

    /** Notes the objects' sizes and their hash. An object of bitcode, as from {@code -flto}, has no size. */
    static void describe(List<Path> objects, Contender contender) {
        MessageDigest digest = sha256();
        long[] hotAndCold = new long[2];
        boolean isElf = true;
        for (Path object : objects) {
            ByteBuffer file = ByteBuffer.wrap(SourceText.read(object).bytes()).order(ByteOrder.LITTLE_ENDIAN);
            digest.update(file.array());
            isElf &= file.getInt(0) == MAGIC;
            if (isElf) {
                addSizes(file, hotAndCold);
            }
        }
        contender.setCodeHash(HexFormat.of().formatHex(digest.digest()));
        if (isElf) {
            contender.note(Figure.HOT_BYTES, (double) hotAndCold[0]);
            contender.note(Figure.COLD_BYTES, (double) hotAndCold[1]);
        }
    }

    private static void addSizes(ByteBuffer file, long[] hotAndCold) {
        int table = (int) file.getLong(E_SHOFF);
        int stride = file.getChar(E_SHENTSIZE);
        int names = (int) file.getLong(table + stride * file.getChar(E_SHSTRNDX) + SH_OFFSET);
        for (int index = 0; index < file.getChar(E_SHNUM); index++) {
            int header = table + stride * index;
            if ((file.getLong(header + SH_FLAGS) & SHF_EXECINSTR) != 0) {
                String name = string(file, names + file.getInt(header));
                boolean isCold = COLD_SECTIONS.stream().anyMatch(name::startsWith);
                hotAndCold[isCold ? 1 : 0] += file.getLong(header + SH_SIZE);
            }
        }
    }

    private static String string(ByteBuffer file, int start) {
        StringBuilder text = new StringBuilder();
        for (int at = start; file.get(at) != 0; at++) {
            text.append((char) file.get(at));
        }
        return text.toString();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
