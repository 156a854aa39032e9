package dev.fairway.cli.launch;

import dev.fairway.runtime.platform.LibcEffect;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.PosixThreads;
import dev.fairway.runtime.platform.ProcFiles;
import dev.fairway.runtime.platform.ThisProcess;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the process's descriptors into the program's and the JVM's, which reads classes through them. Usually the
 * program's table loses the JVM's, as {@link JvmThreads} has given those threads copies. Where Java must go on using
 * the same table, they stay, and the program's calls that would close them are refused.
 */
final class Descriptors {

    private final Set<Integer> ofLibraries;
    private final boolean isShared;
    private final @Nullable NativePart guards;

    /** Takes whether the program's own threads run Java. */
    Descriptors(Set<Integer> ofLibraries, boolean runsJava, Libraries libraries, Set<String> imports) {
        this.ofLibraries = ofLibraries;
        isShared = runsJava || !PosixThreads.canUnshareDescriptors();
        guards = isShared && LibcEffect.CLOSES_DESCRIPTORS.isAmong(imports) ? new NativePart("descriptors.fir") : null;
        if (guards != null) {
            guards.interpose(libraries);
        }
        openClassPath();
    }

    /** A jar that one thread opened later would be unknown to the others. The search for a missing class opens all. */
    private static void openClassPath() {
        Class.forName(Descriptors.class.getModule(), Descriptors.class.getName() + "$None");
    }

    private boolean isPrograms(int descriptor, String name) {
        return ofLibraries.contains(descriptor) || Inheritance.hasDescriptor(descriptor, name);
    }

    /** Returns the program's. A JVM that works on keeps standard error, for its messages. */
    List<Integer> notNeededByJvm(boolean worksOn) {
        List<Integer> descriptors = new ArrayList<>();
        for (Map.Entry<Integer, String> open : ProcFiles.descriptors().entrySet()) {
            if (isPrograms(open.getKey(), open.getValue())
                    && !(worksOn && open.getKey() == ThisProcess.STANDARD_ERROR)) {
                descriptors.add(open.getKey());
            }
        }
        return descriptors;
    }

    /**
     * Tells the program's thread what to close, once the JVM's threads are isolated.
     *
     * @param keeper one of those, whose descriptors can be opened again
     */
    void handOver(NativePart start, int keeper) {
        List<Integer> closed = new ArrayList<>();
        List<Integer> files = new ArrayList<>();
        List<Integer> guarded = new ArrayList<>();
        for (Map.Entry<Integer, String> open : ProcFiles.descriptors().entrySet()) {
            String name = open.getValue();
            if (isPrograms(open.getKey(), name)) {
                continue;
            }
            // bin/fairway holds low numbers with /dev/null, so that the JVM's lie out of the program's way.
            if (isShared && !ProcFiles.isNullDevice(name)) {
                guarded.add(open.getKey());
            } else {
                closed.add(open.getKey());
                if (new File(name).isFile()) {
                    files.add(open.getKey());
                }
            }
        }
        start.set("to_close", closed);
        start.set("to_reopen", files);
        NativeMemory.write(start.address("keeper"), NativeMemory.cString(ProcFiles.descriptorPathFormat(keeper)));
        if (guards != null) {
            guards.set("guarded", guarded);
            guards.setInt("limit", guarded.isEmpty() ? 0 : Collections.max(guarded) + 1);
        }
    }
}
