package dev.fairway.llvm.outline;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the line of a {@code !DILocation}, and the file of its scope. Debug information has no effect on code, so what
 * cannot be understood gives no position, and never an error.
 */
public final class DebugLocations {
    private final LlvmLexer lexer;
    private final Metadata metadata;
    private final Map<Metadata.Tuple, @Nullable String> fileOfScope = new HashMap<>();

    public DebugLocations(LlvmLexer lexer, Metadata metadata) {
        this.lexer = lexer;
        this.metadata = metadata;
    }

    /** Returns the position of the node whose name comes next, without taking that. */
    public @Nullable SourcePosition peek() {
        return peek(false);
    }

    /** Like {@link #peek}, with the column; and also for the node of a function or of a variable. */
    @Nullable
    SourcePosition peekExactly() {
        return peek(true);
    }

    private @Nullable SourcePosition peek(boolean isExact) {
        int resume = lexer.position();
        try {
            Metadata.Tuple node = metadata.peekNode();
            Metadata.Tuple variable = isExact ? field(node, "var", metadata::peekNode) : null;
            Metadata.Tuple location = variable != null ? variable : node;
            Long line = field(location, "line", lexer::expectCount);
            if (line == null || line == 0 || line > Integer.MAX_VALUE) {
                return null;
            }
            String own = isExact ? fileOf(location) : null;
            String file = own != null
                    ? own
                    : fileOfScope.computeIfAbsent(field(location, "scope", metadata::peekNode), this::fileOf);
            Long column = isExact ? field(location, "column", lexer::expectCount) : null;
            return file == null
                    ? null
                    : new SourcePosition(
                            file, line.intValue(), column == null ? 0 : (int) Math.min(column, Integer.MAX_VALUE));
        } catch (SourceException notUnderstood) {
            return null;
        } finally {
            lexer.seek(resume);
        }
    }

    private @Nullable String fileOf(Metadata.@Nullable Tuple scope) {
        Metadata.Tuple file = field(scope, "file", metadata::peekNode);
        String name = field(file, "filename", lexer::expectString);
        String folder = field(file, "directory", lexer::expectString);
        return name == null || name.startsWith("/") || folder == null || folder.isEmpty() ? name : folder + "/" + name;
    }

    /** Finds {@code name:} in a node such as {@code !DIFile(...)}, and reads what follows it. */
    private <T> @Nullable T field(Metadata.@Nullable Tuple node, String name, Supplier<@Nullable T> reader) {
        if (node == null) {
            return null;
        }
        int key = lexer.keyOf(name);
        lexer.seek(node.position);
        lexer.expect(LlvmToken.METADATA);
        lexer.expect(LlvmToken.OPEN_PAREN);
        while (!lexer.at(LlvmToken.CLOSE_PAREN) && !lexer.at(LlvmToken.END)) {
            boolean isWanted = lexer.at(LlvmToken.LABEL) && lexer.key() == key;
            lexer.skip();
            if (isWanted) {
                return reader.get();
            }
        }
        return null;
    }
}
