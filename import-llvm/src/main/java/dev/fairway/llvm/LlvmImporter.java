package dev.fairway.llvm;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.support.SourceText;
import dev.fairway.llvm.module.ModuleReader;
import java.nio.file.Path;

/**
 * Reads LLVM IR text, as clang 14 and later write it for C, into a program of functions with the C calling convention.
 * LLVM itself is not needed. Any number of threads may import at once.
 */
public final class LlvmImporter {
    private LlvmImporter() {}

    /**
     * Reads a file.
     *
     * @throws SourceException if the text is malformed, or uses something unsupported
     * @throws FairwayException if the file cannot be read
     */
    public static Program read(Path file) {
        return ModuleReader.read(SourceText.read(file), true);
    }

    /**
     * Reads a text, which errors call by the given name.
     *
     * @throws SourceException if the text is malformed, or uses something unsupported
     */
    public static Program parse(String fileName, String text) {
        return ModuleReader.read(SourceText.of(fileName, text), true);
    }
}
