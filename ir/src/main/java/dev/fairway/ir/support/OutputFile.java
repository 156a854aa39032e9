package dev.fairway.ir.support;

import dev.fairway.ir.FairwayException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Writes a file whole or not at all: beside its place first, and then by renaming. */
public final class OutputFile {
    private OutputFile() {}

    public static boolean wouldReplace(Path output, Path input) {
        try {
            return Files.exists(output) && Files.isSameFile(output, input);
        } catch (IOException e) {
            return false; // The input cannot be reached, which reading it will report.
        }
    }

    /** Refuses now what {@link #write} would refuse later, and leaves nothing behind. */
    public static void requireWritable(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw new FileSystemException(file.toString(), null, "Is a directory");
            }
            if (!Files.exists(file) || Files.isRegularFile(file)) {
                Files.delete(Files.createFile(draftBeside(Files.exists(file) ? file.toRealPath() : file)));
            } else if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
        } catch (IOException e) {
            throw new FairwayException("cannot write " + file + ": " + describe(e), e);
        }
    }

    private static Path draftBeside(Path file) {
        return file.resolveSibling(".fairway-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    }

    public static void write(Path file, byte[] bytes) {
        try {
            if (!Files.exists(file)) {
                replace(file, bytes);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), bytes);
            } else {
                Files.write(file, bytes); // A device or a pipe must stay what it is.
            }
        } catch (IOException e) {
            throw new FairwayException("cannot write " + file + ": " + describe(e), e);
        }
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = draftBeside(file);
        try {
            Files.write(draft, bytes, StandardOpenOption.CREATE_NEW);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static @Nullable String describe(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such folder";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        return problem instanceof FileSystemException refusal ? refusal.getReason() : problem.getMessage();
    }
}
