package dev.fairway.llvm;

import dev.fairway.ir.Program;
import dev.fairway.ir.support.SourceText;
import java.nio.file.Path;

/**
 * Reads LLVM IR text, as clang 14 and later write it for C, into a program of functions with the C calling convention.
 * LLVM itself is not needed. Any number of threads may import at once.
 *
 * <p>Text that is malformed, or that uses something unsupported, is refused with a {@link SourceException}.
 */
public final class LlvmImporter {
    private LlvmImporter() {}

    /** Reads a file. A file that cannot be read is refused with a {@link FairwayException}. */
    public static Program read(Path file) {
        return ModuleReader.read(SourceText.read(file), true);
    }

    /** Reads a text. The file name serves error messages. */
    public static Program parse(String fileName, String text) {
        return ModuleReader.read(SourceText.of(fileName, text), true);
    }

    /** Reads a file with no simplification, so that an interpreter can run the program just as it is written. */
    public static Program readUnfolded(Path file) {
        return ModuleReader.read(SourceText.read(file), false);
    }

    /** Reads a text with no simplification, as {@link #readUnfolded} does a file. */
    public static Program parseUnfolded(String fileName, String text) {
        return ModuleReader.read(SourceText.of(fileName, text), false);
    }
}
