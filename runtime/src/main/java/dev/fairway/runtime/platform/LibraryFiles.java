package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the shared objects that a linker would take for {@code -lNAME}. The file {@code libNAME.so} may be a linker
 * script that names the real ones, and where no development package is installed only {@code libNAME.so.N} exists.
 */
final class LibraryFiles {
    private static final byte[] ELF_MAGIC = {0x7F, 'E', 'L', 'F'};
    private static final int MAX_SCRIPT_BYTES = 1 << 16;
    private static final int MAX_SCRIPT_DEPTH = 8;
    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern SHARED_OBJECT = Pattern.compile(".*\\.so(\\.[0-9.]+)?");

    private final List<Path> folders;

    /** Searches the given folders, then those of {@code LD_LIBRARY_PATH}, then the system's. */
    LibraryFiles(List<Path> firstFolders) {
        String multiarch = "lib/" + Platform.architecture() + "-linux-gnu";
        String own = Objects.toString(System.getenv("LD_LIBRARY_PATH"), "");
        Stream<String> others = Stream.concat(
                Stream.of(own.split(File.pathSeparator, -1)).filter(folder -> !folder.isEmpty()),
                Stream.of("/usr/local/", "/usr/", "/")
                        .flatMap(root -> Stream.of(root + multiarch, root + "lib64", root + "lib")));
        folders = Stream.concat(firstFolders.stream(), others.map(Path::of)).toList();
    }

    /** Takes what follows {@code -l}: a name, or a colon and a file's whole name. */
    List<Path> find(String name) {
        try {
            return find(name, 0);
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw new FairwayException("cannot read library '" + name + "': " + e.getMessage(), e);
        }
    }

    private List<Path> find(String name, int depth) throws IOException {
        String fileName = name.startsWith(":") ? name.substring(1) : "lib" + name + ".so";
        for (Path folder : folders) {
            if (Files.isRegularFile(folder.resolve(fileName))) {
                return expand(folder.resolve(fileName), depth);
            }
        }
        for (Path folder : folders) {
            Optional<Path> versioned = newestVersion(folder, fileName);
            if (versioned.isPresent()) {
                return List.of(versioned.get());
            }
        }
        throw new FairwayException("cannot find library '" + name + "': no folder that is searched has a " + fileName);
    }

    private static Optional<Path> newestVersion(Path folder, String fileName) throws IOException {
        if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
            return Optional.empty();
        }
        Pattern versioned = Pattern.compile(Pattern.quote(fileName) + "\\.([0-9]{1,9})");
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> versioned.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .max(Comparator.comparingInt(match -> Integer.parseInt(match.group(1))))
                    .map(match -> folder.resolve(match.group()));
        }
    }

    /** Returns the file itself if it is a shared object, and otherwise those that it names as a script. */
    private List<Path> expand(Path file, int depth) throws IOException {
        byte[] head;
        try (InputStream stream = Files.newInputStream(file)) {
            head = stream.readNBytes(MAX_SCRIPT_BYTES);
        }
        if (Arrays.equals(Arrays.copyOf(head, ELF_MAGIC.length), ELF_MAGIC)) {
            return List.of(file);
        }
        if (depth == MAX_SCRIPT_DEPTH) {
            throw new FairwayException("the linker script " + file + " leads back to itself");
        }
        List<Path> named = new ArrayList<>();
        String script =
                COMMENT.matcher(new String(head, StandardCharsets.UTF_8)).replaceAll(" ");
        for (String word : script.split("[\\s(),\"]+", -1)) {
            if (word.startsWith("-l")) {
                named.addAll(find(word.substring(2), depth + 1));
            } else if (SHARED_OBJECT.matcher(word).matches()) {
                Path beside = file.resolveSibling(word);
                named.addAll(Files.isRegularFile(beside) ? expand(beside, depth + 1) : find(":" + word, depth + 1));
            }
        }
        if (named.isEmpty()) {
            throw new FairwayException(file + " is neither a shared library nor a linker script that names one");
        }
        return named;
    }
}
