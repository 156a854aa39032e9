package dev.fairway.ir.unit;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The bounds on data, sections, stack slots and weights that the builder and the readers share. */
public final class Limits {
    public static final int MAX_ALIGNMENT = 1 << 29;
    public static final long MAX_DATA_BYTES = 1L << 40;

    /** Beyond this, data holds only zeros. */
    public static final int MAX_CONTENT_BYTES = 1 << 30;

    /** Keeps the sum of a branch's weights finite. */
    public static final double MAX_WEIGHT = 1e30;

    /** A loader runs what these sections hold, or gives each thread a copy. */
    private static final Pattern SPECIAL_SECTION =
            Pattern.compile("\\.(preinit_array|init_array|fini_array|ctors|dtors|init|fini|tdata|tbss)(\\..*)?");

    private Limits() {}

    /** Returns what is wrong with the name of a section; null if nothing is. */
    public static @Nullable String sectionProblem(String name) {
        if (name.isEmpty() || name.indexOf('\0') >= 0) {
            return "the name of a section must not be empty, nor hold a zero byte";
        }
        return SPECIAL_SECTION.matcher(name).matches()
                ? "the section " + name + " is not supported: use a constructor, a destructor or pthread_getspecific"
                : null;
    }

    /** Returns what is wrong with the size and the alignment of some memory; null if nothing is. */
    public static @Nullable String problem(long size, long maxSize, int alignment) {
        if (size < 0 || size > maxSize) {
            return "a size must lie between 0 and " + maxSize + ", unlike " + size;
        }
        return alignment > 0 && alignment <= MAX_ALIGNMENT && Integer.bitCount(alignment) == 1
                ? null
                : "an alignment must be a power of two up to " + MAX_ALIGNMENT + ", unlike " + alignment;
    }
}
