package dev.fairway.cli.launch;

import dev.fairway.runtime.platform.ProcFiles;
import dev.fairway.runtime.platform.Signals;
import dev.fairway.runtime.platform.ThisProcess;

/**
 * What the process had before bash and the JVM changed it. {@code bin/fairway} notes that in system properties, and
 * copies each entry of the environment into a numbered variable. A JVM that was started in another way can only go by
 * what is left.
 */
final class Inheritance {
    private static final String PROPERTY = "fairway.inherited.";
    private static final String VARIABLE = "FAIRWAY_INHERITED_";
    private static final int HEXADECIMAL = 16;

    private Inheritance() {}

    static long ignoredSignals() {
        String noted = System.getProperty(PROPERTY + "ignored");
        return noted == null ? Signals.ignoredBy(ThisProcess.id()) : Long.parseUnsignedLong(noted, HEXADECIMAL);
    }

    /** The JVM leaves the process's first thread alone. */
    static long blockedSignals() {
        return Signals.blockedBy(ThisProcess.id());
    }

    /** Tells whether an open descriptor, which stands for the named file, was inherited. */
    static boolean hasDescriptor(int descriptor, String name) {
        String noted = System.getProperty(PROPERTY + "descriptors");
        return noted == null
                ? !name.endsWith(".jar") && !name.endsWith("/lib/modules") && !ProcFiles.isCodeMemory(name)
                : noted.contains("," + descriptor + ",");
    }

    /** The JVM raises that limit as far as it can. */
    static void restoreLimitOfFiles() {
        Long noted = Long.getLong(PROPERTY + "files");
        if (noted != null) {
            ThisProcess.limitDescriptors(noted);
        }
    }

    /** The values of the numbered variables are the entries themselves, whatever their bytes. */
    static void restoreEnvironment() {
        Integer count = Integer.getInteger(PROPERTY + "variables");
        if (count == null) {
            return;
        }
        long[] entries = new long[count];
        for (int i = 0; i < count; i++) {
            entries[i] = ThisProcess.variable(VARIABLE + i);
        }
        ThisProcess.setEnvironment(entries);
    }
}
