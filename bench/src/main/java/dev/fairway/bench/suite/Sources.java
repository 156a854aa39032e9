package dev.fairway.bench.suite;

import dev.fairway.ir.support.Language;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The files of one program. Among those that the user names may be {@linkplain CompilationDatabase compilation
 * databases}. Alone, they stand for all their files. Beside sources they serve as libraries do: a file is used if it
 * defines something that is needed.
 *
 * @param flags for the C compiler, by file
 * @param members those of the files that are used only if they are needed
 */
public record Sources(List<Path> files, Map<Path, List<String>> flags, Set<Path> members) {
    private static final List<String> ASSEMBLY = List.of(".s", ".S");
    private static final List<String> OBJECTS = List.of(".o", ".a");

    public static Sources of(List<Path> named) {
        List<Path> files = new ArrayList<>();
        Map<Path, List<String>> listed = new LinkedHashMap<>();
        for (Path file : named) {
            if (hasExtension(file, List.of(".json"))) {
                CompilationDatabase.read(file).forEach(listed::putIfAbsent);
            } else {
                files.add(file);
            }
        }
        Map<Path, List<String>> flags = new HashMap<>();
        for (Path file : files) {
            List<String> own = listed.remove(file.toAbsolutePath().normalize());
            if (own != null) {
                flags.put(file, own);
            }
        }
        boolean isLibrary = files.stream().anyMatch(file -> !isLinkedOnly(file));
        listed.keySet().removeIf(file -> isLibrary && !Language.C.isOf(file) && !isAssembly(file));
        flags.putAll(listed);
        files.addAll(listed.keySet());
        return new Sources(files, flags, isLibrary ? listed.keySet() : Set.of());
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
