package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Starts a process with {@code posix_spawn}, as the leader of a group of its own and with no signal blocked. */
final class Spawn {
    private static final Charset CHARSET = Charset.forName(System.getProperty("native.encoding"));

    /** More than the attributes, the file actions or a set of signals take. */
    private static final long STRUCTURE_BYTES = 512;

    private static final int SET_GROUP_AND_SIGNAL_MASK = 0x02 | 0x08;
    private static final int READ = 0;
    private static final int WRITE_CREATE_TRUNCATE = 0x1 | 0x40 | 0x200;
    private static final int OWNER_ONLY = 0x180;

    private final List<Long> allocated = new ArrayList<>();

    private Spawn() {}

    /** Returns the id of the process. */
    static int start(List<String> command, Path input, Path output, Path errors, Map<String, String> variables) {
        Spawn spawn = new Spawn();
        long attributes = spawn.structure();
        long actions = spawn.structure();
        Libc.callInt("posix_spawnattr_init", attributes);
        Libc.callInt("posix_spawn_file_actions_init", actions);
        try {
            Libc.callInt("posix_spawnattr_setflags", attributes, SET_GROUP_AND_SIGNAL_MASK);
            Libc.callInt("posix_spawnattr_setsigmask", attributes, spawn.structure());
            spawn.open(actions, 0, input, READ);
            spawn.open(actions, 1, output, WRITE_CREATE_TRUNCATE);
            spawn.open(actions, 2, errors, WRITE_CREATE_TRUNCATE);
            long[] words = spawn.vector(command);
            int[] id = new int[1];
            int error = Libc.callInt(
                    "posix_spawnp", id, words[0], actions, attributes, words, spawn.environment(variables));
            if (error != 0) {
                throw new FairwayException("cannot start " + command.get(0) + ": "
                        + NativeMemory.readString(Libc.call("strerror", error)));
            }
            return id[0];
        } finally {
            Libc.callInt("posix_spawn_file_actions_destroy", actions);
            Libc.callInt("posix_spawnattr_destroy", attributes);
            spawn.allocated.forEach(address -> NativeMemory.free(address));
        }
    }

    private void open(long actions, int descriptor, Path file, int flags) {
        Libc.callInt(
                "posix_spawn_file_actions_addopen", actions, descriptor, string(file.toString()), flags, OWNER_ONLY);
    }

    private long[] environment(Map<String, String> variables) {
        Map<String, String> all = new TreeMap<>(System.getenv());
        all.putAll(variables);
        return vector(all.entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .toList());
    }

    private long[] vector(List<String> words) {
        return Arrays.copyOf(words.stream().mapToLong(this::string).toArray(), words.size() + 1);
    }

    private long string(String text) {
        return keep(NativeMemory.copyOf(text.getBytes(CHARSET)));
    }

    private long structure() {
        return keep(NativeMemory.allocateZeroed(STRUCTURE_BYTES));
    }

    private long keep(long address) {
        allocated.add(address);
        return address;
    }
}
