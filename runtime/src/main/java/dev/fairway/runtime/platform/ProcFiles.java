package dev.fairway.runtime.platform;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code /proc} tells of this process. */
public final class ProcFiles {
    private static final int HEXADECIMAL = 16;

    private ProcFiles() {}

    public static Set<Integer> threads() {
        return numbersIn("/proc/self/task");
    }

    static Set<Integer> threadsOf(int process) {
        return numbersIn("/proc/" + process + "/task");
    }

    /** Returns the words of the command line, whatever their bytes. */
    public static List<byte[]> commandLine() throws IOException {
        String line = Files.readString(Path.of("/proc/self/cmdline"), StandardCharsets.ISO_8859_1);
        return Stream.of(line.substring(0, line.length() - 1).split("\0", -1))
                .map(word -> word.getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }

    /** Returns a {@code printf} format that turns a descriptor of a thread into a path that opens its file again. */
    public static String descriptorPathFormat(int thread) {
        return "/proc/self/task/" + thread + "/fd/%d";
    }

    /** Takes a name from {@link #descriptors}. */
    public static boolean isNullDevice(String name) {
        return name.equals(ThisProcess.NULL_DEVICE);
    }

    /** Tells whether a name from {@link #descriptors} is that of a file in memory that holds generated code. */
    public static boolean isCodeMemory(String name) {
        return name.startsWith("/memfd:fairway");
    }

    /** Returns the open descriptors of the first thread, each with the name of what it stands for. */
    public static Map<Integer, String> descriptors() {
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
