package dev.fairway.bench.suite;

import dev.fairway.bench.json.JsonValue;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a {@code compile_commands.json}, as CMake, Meson and Bear write it. */
public final class CompilationDatabase {
    /** The flags that may change what a source means. The others concern output, warnings or optimisation. */
    private static final Pattern KEPT = Pattern.compile(
            "-[DU].+|--?std=.+|-[fm].+|-W(?!p,-M|l,|error$).+|-pthread|-ansi|-nostdinc|--sysroot=.+", Pattern.DOTALL);

    private static final Pattern WITH_PATH =
            Pattern.compile("(-I|-isystem|-iquote|-idirafter|-include|-imacros)(.*)", Pattern.DOTALL);
    private static final Pattern DROPPED_WITH_NEXT =
            Pattern.compile("-[ox]|-M[FTQJ]|-X.+|-mllvm|-include-pch|-target|-arch|--param");

    private CompilationDatabase() {}

    /**
     * Takes the files that the user has named. Databases alone stand for all their files. Beside sources they serve as
     * libraries do: a file is used if it defines something that is needed.
     */
    public static Sources expand(List<Path> named) {
        List<Path> files = new ArrayList<>();
        Map<Path, List<String>> listed = new LinkedHashMap<>();
        for (Path file : named) {
            if (Sources.isDatabase(file)) {
                read(file).forEach(listed::putIfAbsent);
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
        boolean isLibrary = files.stream().anyMatch(file -> !Sources.isLinkedOnly(file));
        listed.keySet().removeIf(file -> isLibrary && !Language.C.isOf(file) && !Sources.isAssembly(file));
        flags.putAll(listed);
        files.addAll(listed.keySet());
        return new Sources(files, flags, isLibrary ? listed.keySet() : Set.of());
    }

    /** Returns the flags of each file, by its absolute path. Of several commands for a file, the first counts. */
    private static Map<Path, List<String>> read(Path database) {
        Map<Path, List<String>> files = new LinkedHashMap<>();
        JsonValue top = JsonValue.read(database);
        for (JsonValue entry : top.list(each -> each)) {
            Path folder = database.toAbsolutePath()
                    .resolveSibling(entry.get("directory").string());
            files.putIfAbsent(folder.resolve(entry.get("file").string()).normalize(), flags(entry, folder));
        }
        if (files.isEmpty()) {
            throw top.error("lists no file");
        }
        return files;
    }

    private static List<String> flags(JsonValue entry, Path folder) {
        List<String> words = entry.find("arguments")
                .map(list -> list.list(JsonValue::string))
                .orElseGet(() -> Words.split(entry.get("command").string(), true)
                        .orElseThrow(() -> entry.get("command").error("has a quote that is not closed")));
        List<String> flags = new ArrayList<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            Matcher withPath = WITH_PATH.matcher(word);
            if (word.startsWith("@")) {
                throw entry.error("takes flags from the file " + word + "; have the build spell them out");
            } else if (DROPPED_WITH_NEXT.matcher(word).matches()) {
                next(rest, entry, word);
            } else if (withPath.matches()) {
                String name = withPath.group(2).isEmpty() ? next(rest, entry, word) : withPath.group(2);
                // A header that is not in the command's folder is looked for like any other.
                boolean isSearched =
                        withPath.group(1).matches("-include|-imacros") && !Files.exists(folder.resolve(name));
                flags.add(withPath.group(1) + (isSearched ? name : folder.resolve(name)));
            } else if (word.equals("-D") || word.equals("-U")) {
                flags.add(word + next(rest, entry, word));
            } else if (KEPT.matcher(word).matches()) {
                flags.add(word);
            }
        }
        return flags;
    }

    private static String next(Iterator<String> rest, JsonValue entry, String flag) {
        String word = rest.hasNext() ? rest.next() : "";
        if (word.isEmpty()) {
            throw entry.error("has nothing after " + flag);
        }
        return word;
    }
}
