package dev.fairway.ir.support;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The files of one program.
 *
 * @param flags for the C compiler, by file
 * @param members those of the files that are used only if they are needed
 */
public record Sources(List<Path> files, Map<Path, List<String>> flags, Set<Path> members) {
    private static final List<String> ASSEMBLY = List.of(".s", ".S");
    private static final List<String> OBJECTS = List.of(".o", ".a");

    /** Takes files among which is no database. */
    public Sources(List<Path> files) {
        this(files, Map.of(), Set.of());
    }

    public static boolean isDatabase(Path file) {
        return hasExtension(file, List.of(".json"));
    }

    public List<String> flagsOf(Path file) {
        return flags.getOrDefault(file, List.of());
    }

    /** Returns the same with fewer files, all of which are used. */
    public Sources with(List<Path> used) {
        return new Sources(used, flags, Set.of());
    }

    public static boolean isAssembly(Path file) {
        return hasExtension(file, ASSEMBLY);
    }

    /** Tells whether a file is one that Fairway does not read: assembly, an object or an archive. */
    public static boolean isLinkedOnly(Path file) {
        return isAssembly(file) || hasExtension(file, OBJECTS);
    }

    private static boolean hasExtension(Path file, List<String> extensions) {
        for (String extension : extensions) {
            if (file.toString().endsWith(extension)) {
                return true;
            }
        }
        return false;
    }
}
