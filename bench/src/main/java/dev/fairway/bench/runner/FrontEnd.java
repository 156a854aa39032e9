package dev.fairway.bench.runner;

import dev.fairway.ir.support.Sources;
import dev.fairway.ir.unit.Unit;
import java.nio.file.Path;
import java.util.List;

/** What the runner needs from the {@code fairway} command. */
public interface FrontEnd {
    /** Returns the clang to use, or throws if there is none. */
    String clang();

    /** Returns the flags by which clang turns C into LLVM IR for this machine. */
    List<String> llvmFlags();

    /** A program, and the files that it has been linked from. */
    record Linked(Unit unit, List<Path> files) {}

    /** Reads and links files that need no clang, for the sake of one function. */
    Linked read(Sources sources, String entry);

    /** Throws unless a program has a {@code main}, and is for this processor. */
    void requireRunnable(Unit unit);

    /** Returns the main class of the processes that {@link Workers} describes. */
    Class<?> worker();
}
