package dev.fairway.runtime.load;

import dev.fairway.runtime.link.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one compilation did.
 *
 * @param functions the names, as written, of the functions that got code
 * @param loops for each loop that got code apart from its function, that function's name
 * @param failure why there is no code; null if there is
 */
public record CompileReport(
        Kind kind,
        List<String> functions,
        List<String> loops,
        long nanoseconds,
        long codeBytes,
        long dataBytes,
        @Nullable Throwable failure) {
    /** The public {@code Compilation.Kind} has the same constants. */
    public enum Kind {
        PLAIN,
        INSTRUMENTED,
        OPTIMIZED
    }

    /** Describes a compilation that has just ended, and began at a time that {@link System#nanoTime} gave. */
    public static CompileReport of(
            Kind kind, List<String> functions, List<String> loops, long start, List<Image> images) {
        long nanoseconds = System.nanoTime() - start;
        long code = 0;
        long data = 0;
        for (Image image : images) {
            code += image.codeBytes();
            data += image.dataBytes();
        }
        return new CompileReport(kind, functions, loops, nanoseconds, code, data, null);
    }
}
