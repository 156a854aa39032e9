package dev.fairway.runtime.program;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What {@code /proc} tells of this process. */
final class ProcFiles {
    private static final int HEXADECIMAL = 16;

    private ProcFiles() {}

    static Set<Integer> threads() {
        return numbersIn("/proc/self/task");
    }

    /** Returns the open descriptors of the first thread, each with the name of what it stands for. */
    static Map<Integer, String> descriptors() {
        Map<Integer, String> names = new TreeMap<>();
        for (int descriptor : numbersIn("/proc/self/fd")) {
            String name = nameOf(descriptor);
            if (name != null) {
                names.put(descriptor, name);
            }
        }
        return names;
    }

    /** Returns null for one that has been closed since it was listed, as the listing's own has. */
    private static @Nullable String nameOf(int descriptor) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd", Integer.toString(descriptor)))
                    .toString();
        } catch (IOException e) {
            return null;
        }
    }

    private static Set<Integer> numbersIn(String folder) {
        Set<Integer> numbers = new TreeSet<>();
        for (String name : Objects.requireNonNullElse(new File(folder).list(), new String[0])) {
            numbers.add(Integer.valueOf(name));
        }
        return numbers;
    }

    /**
     * Returns a set of signals from a thread's status, such as {@code SigBlk}; an empty one if the thread has ended.
     */
    static long signals(int thread, String field) {
        try (InputStream in = new FileInputStream("/proc/self/task/" + thread + "/status")) {
            String status = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            int line = status.indexOf("\n" + field + ":\t");
            int start = status.indexOf('\t', line) + 1;
            return line < 0 ? 0 : Long.parseUnsignedLong(status, start, status.indexOf('\n', start), HEXADECIMAL);
        } catch (IOException e) {
            return 0;
        }
    }
}
