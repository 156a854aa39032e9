package dev.fairway.bench.runner;

import dev.fairway.ir.unit.Unit;
import java.nio.file.Path;
import java.util.List;

/** What the runner needs from the {@code fairway} command. */
public interface FrontEnd {
    /** Returns the clang to use, or throws if there is none. */
    String clang();

    /** Returns the flags by which clang turns C into LLVM IR for this machine. */
    List<String> llvmFlags();

    /** Reads and links files that need no clang. */
    Unit read(List<Path> files);

    /** Throws unless a program has a {@code main}, and is for this processor. */
    void requireRunnable(Unit unit);

    /** Returns the main class of the processes that {@link Workers} describes. */
    Class<?> worker();
}
