package dev.fairway.runtime.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The kernel's view of this process's memory. */
public final class MemoryMap {
    private MemoryMap() {}

    /** Returns the permissions of the mapping that holds an address, as the kernel shows them. */
    public static String permissionsAt(long address) throws IOException {
        String line = lineAt(address);
        return line.isEmpty() ? "unmapped" : line.split(" ", -1)[1].substring(0, 3);
    }

    /** Returns the kernel's line about the mapping that holds an address; an empty one if there is none. */
    public static String lineAt(long address) throws IOException {
        for (String line : lines()) {
            if (holds(line, address)) {
                return line;
            }
        }
        return "";
    }

    public static long startOf(String line) {
        return Long.parseUnsignedLong(line, 0, line.indexOf('-'), 16);
    }

    public static boolean holds(String line, long address) {
        return startOf(line) <= address
                && address < Long.parseUnsignedLong(line, line.indexOf('-') + 1, line.indexOf(' '), 16);
    }

    public static List<String> lines() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/maps"));
    }

    /** Returns how many pages of a range are in memory. */
    public static int residentPages(long address, int size) {
        byte[] pages = new byte[size / Mapping.PAGE_BYTES];
        assertThat(Libc.callInt("mincore", address & -Mapping.PAGE_BYTES, (long) size, pages))
                .isZero();
        return IntStream.range(0, pages.length).map(page -> pages[page] & 1).sum();
    }
}
