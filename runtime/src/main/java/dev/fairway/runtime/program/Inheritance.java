package dev.fairway.runtime.program;

import com.sun.jna.Pointer;
import dev.fairway.runtime.platform.Libc;

/**
 * What the process had before bash and the JVM changed it. {@code bin/fairway} notes that in system properties, and
 * copies each entry of the environment into a numbered variable. A JVM that was started in another way can only go by
 * what is left.
 */
final class Inheritance {
    private static final String PROPERTY = "fairway.inherited.";
    private static final String VARIABLE = "FAIRWAY_INHERITED_";
    private static final int HEXADECIMAL = 16;
    private static final int RLIMIT_STACK = 3;
    private static final int RLIMIT_NOFILE = 7;

    private Inheritance() {}

    static long ignoredSignals() {
        String noted = System.getProperty(PROPERTY + "ignored");
        return noted == null
                ? ProcFiles.signals(Libc.callInt("getpid"), "SigIgn")
                : Long.parseUnsignedLong(noted, HEXADECIMAL);
    }

    /** The JVM leaves the process's first thread alone. */
    static long blockedSignals() {
        return ProcFiles.signals(Libc.callInt("getpid"), "SigBlk");
    }

    /** Tells whether an open descriptor, which stands for the named file, was inherited. */
    static boolean hasDescriptor(int descriptor, String name) {
        String noted = System.getProperty(PROPERTY + "descriptors");
        return noted == null
                ? !name.endsWith(".jar") && !name.endsWith("/lib/modules") && !name.startsWith("/memfd:fairway")
                : noted.contains("," + descriptor + ",");
    }

    /** Returns the limit of a stack in bytes, unsigned. */
    static long stackLimit() {
        return limits(RLIMIT_STACK)[0];
    }

    /** The JVM raises that limit as far as it can. Descriptors above it stay open. */
    static void restoreLimitOfFiles() {
        Long noted = Long.getLong(PROPERTY + "files");
        if (noted != null) {
            Libc.callInt("setrlimit", RLIMIT_NOFILE, new long[] {noted, limits(RLIMIT_NOFILE)[1]});
        }
    }

    private static long[] limits(int resource) {
        long[] softAndHard = new long[2];
        Libc.callInt("getrlimit", resource, softAndHard);
        return softAndHard;
    }

    /** The values of the numbered variables are the entries themselves, whatever their bytes. */
    static void restoreEnvironment() {
        Integer count = Integer.getInteger(PROPERTY + "variables");
        if (count == null) {
            return;
        }
        long entries = Libc.call("calloc", count + 1L, (long) Long.BYTES);
        for (int i = 0; i < count; i++) {
            long entry = Libc.call("getenv", (Object) Libc.cString(VARIABLE + i));
            new Pointer(entries).setLong((long) i * Long.BYTES, entry);
        }
        new Pointer(Libc.address("environ")).setLong(0, entries);
    }
}
