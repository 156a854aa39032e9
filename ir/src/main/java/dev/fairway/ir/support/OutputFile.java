package dev.fairway.ir.support;

import static java.util.Objects.requireNonNull;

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
    /** As many as Linux follows. */
    private static final int MAX_LINKS = 40;

    private OutputFile() {}

    public static boolean wouldReplace(Path output, Path input) {
        try {
            return Files.exists(output) && Files.isSameFile(output, input);
        } catch (IOException e) {
            return false; // The input cannot be reached, which reading it will report.
        }
    }

    /** Tells whether {@link #write} would do away with a file that exists. */
    public static boolean isReplaced(Path file) {
        try {
            return Files.exists(file) && placeOf(file) != null;
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /** Refuses now what {@link #write} would refuse later, and leaves nothing behind. */
    public static void requireWritable(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw new FileSystemException(file.toString(), null, "Is a directory");
            }
            Path place = placeOf(file);
            if (place != null) {
                Files.delete(Files.createFile(draftBeside(place)));
            } else if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /**
     * Follows symbolic links to the name that is to be replaced. Returns null for what must stay as it is: a device, a
     * pipe, or an open descriptor such as {@code /dev/stdout}, even if that leads to a regular file.
     */
    private static @Nullable Path placeOf(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return null;
        }
        Path place = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(place); links++) {
            Path folder = requireNonNull(place.getParent()).toRealPath();
            if (folder.startsWith("/proc")) {
                return null;
            }
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "Too many levels of symbolic links");
            }
            place = folder.resolve(Files.readSymbolicLink(place));
        }
        return place;
    }

    private static Path draftBeside(Path file) {
        return file.resolveSibling(".fairway-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    }

    public static void write(Path file, byte[] bytes) {
        try {
            Path place = placeOf(file);
            if (place == null) {
                Files.write(file, bytes, StandardOpenOption.APPEND);
            } else {
                replace(place, bytes);
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    private static FairwayException cannotWrite(Path file, IOException cause) {
        return new FairwayException("cannot write " + file + ": " + describe(cause), cause);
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
