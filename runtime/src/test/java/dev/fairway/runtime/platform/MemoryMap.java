package dev.fairway.runtime.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kernel's view of this process's memory. */
public final class MemoryMap {
    private MemoryMap() {}

    /** Returns the permissions of the mapping that holds an address, as the kernel shows them. */
    public static String permissionsAt(long address) throws IOException {
        for (String line : Files.readAllLines(Path.of("/proc/self/maps"))) {
            String[] fields = line.split("[- ]", 3);
            if (Long.parseUnsignedLong(fields[0], 16) <= address && address < Long.parseUnsignedLong(fields[1], 16)) {
                return fields[2].substring(0, 3);
            }
        }
        return "unmapped";
    }
}
