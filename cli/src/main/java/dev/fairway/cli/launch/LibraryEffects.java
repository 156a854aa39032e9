package dev.fairway.cli.launch;

import dev.fairway.runtime.platform.ProcFiles;
import dev.fairway.runtime.platform.Signals;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What the constructors of a program's libraries have done. They run before the program takes over, and what they set
 * up must not be taken for the JVM's.
 *
 * @param signals those that they gave a new handler
 */
record LibraryEffects(Set<Integer> threads, Set<Integer> descriptors, long signals) {
    static final LibraryEffects NONE = new LibraryEffects(Set.of(), Set.of(), 0);

    /** Returns what changes while some libraries are loaded. The JVM should be idle. */
    static LibraryEffects of(Runnable loading) {
        Set<Integer> oldThreads = ProcFiles.threads();
        Set<Integer> oldDescriptors = ProcFiles.descriptors().keySet();
        long[] oldHandlers = handlers();
        loading.run();
        Set<Integer> threads = ProcFiles.threads();
        threads.removeAll(oldThreads);
        Set<Integer> descriptors = ProcFiles.descriptors().keySet();
        descriptors.removeAll(oldDescriptors);
        long[] handlers = handlers();
        int[] changed = IntStream.rangeClosed(1, Signals.COUNT)
                .filter(signal -> handlers[signal - 1] != oldHandlers[signal - 1])
                .toArray();
        return new LibraryEffects(threads, descriptors, Signals.of(changed));
    }

    private static long[] handlers() {
        return IntStream.rangeClosed(1, Signals.COUNT)
                .mapToLong(Signals::handlerOf)
                .toArray();
    }
}
