package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/**
 * The kinds of file that the commands write. Each replaces only an empty file or one of its own kind, so that a slip on
 * the command line cannot destroy a source.
 */
enum Output {
    OBJECT("object", "\\A\\x7fELF"),
    LISTING("listing", "\\A; Code for \\w+\\."),
    PAGE("page from 'fairway explain'", "<title>Fairway</title>"),
    PROFILE("profile", "\\A(?:\\xEF\\xBB\\xBF)?(?:\\s++|#.*+)*+fairway-profile\\s"),
    RESULTS("file from 'fairway bench --json'", "\"format\"\\s*:\\s*\"fairway-bench\""),
    HISTORY("history", "\\A[0-9]+:");

    private static final int BYTES_LOOKED_AT = 1 << 16;

    private final String description;

    /** A regular expression for what the first bytes hold. */
    private final String signature;

    Output(String description, String signature) {
        this.description = description;
        this.signature = signature;
    }

    /** Refuses, before any work is done, a file that cannot be written or must not be replaced. */
    void check(Path file, CommandSpec command) {
        requireReplaceable(file, command);
        OutputFile.requireWritable(file);
    }

    void requireReplaceable(Path file, CommandSpec command) {
        // Build tools leave all sorts of remains in objects, and nobody keeps anything there.
        boolean isDisposable = this == OBJECT && file.toString().endsWith(".o");
        if (!isDisposable && OutputFile.isReplaced(file) && !isOfThisKind(file)) {
            throw new ParameterException(
                    command.commandLine(),
                    file + " exists and is no " + description + "; remove it, or choose another name");
        }
    }

    private boolean isOfThisKind(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(BYTES_LOOKED_AT), StandardCharsets.ISO_8859_1);
            return start.isBlank()
                    || Pattern.compile(signature, Pattern.UNIX_LINES)
                            .matcher(start)
                            .find();
        } catch (IOException e) {
            throw new FairwayException("cannot replace " + file + ", as it cannot be read", e);
        }
    }
}
