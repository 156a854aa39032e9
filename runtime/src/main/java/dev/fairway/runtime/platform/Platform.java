package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;

/** What this JVM runs on. */
public final class Platform {
    private Platform() {}

    /** Returns the processor, as a target triple names it. */
    public static String architecture() {
        String name = System.getProperty("os.arch");
        return name.equals("amd64") ? "x86_64" : name;
    }

    /** Throws unless this is Linux with the GNU C library, and JNA works. */
    public static void requireSupported() {
        String system = System.getProperty("os.name");
        if (!system.equals("Linux")) {
            throw unsupported(system);
        }
        try {
            if (Libc.find("gnu_get_libc_version") == 0) {
                throw unsupported("Linux with another C library");
            }
        } catch (LinkageError e) {
            throw new FairwayException("Fairway cannot run code here, as JNA does not load: " + e.getMessage(), e);
        }
    }

    private static FairwayException unsupported(String system) {
        return new FairwayException(
                "Fairway runs code on Linux with glibc only, and this is " + system + "; it can still write objects");
    }
}
