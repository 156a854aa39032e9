package dev.fairway.tests.architecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The main code of every module, found from its sources so that a new module cannot be overlooked. */
final class Product {
    private static final Pattern EXPORT_TO_ALL = Pattern.compile("exports ([\\w.]+);");

    /** Each source file but the module descriptors, by the full name of its class. */
    static final Map<String, Path> SOURCES = sources();

    private Product() {}

    /** Returns the packages that are exported to everyone. */
    static List<String> publicPackages() {
        return sourceFolders().stream()
                .flatMap(folder -> EXPORT_TO_ALL
                        .matcher(read(folder.resolve("module-info.java")))
                        .results())
                .map(export -> export.group(1))
                .toList();
    }

    static JavaClasses importClasses() {
        return new ClassFileImporter()
                .importPackages("dev.fairway")
                .that(DescribedPredicate.describe("have a main source", Product::hasSource));
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean hasSource(JavaClass type) {
        return SOURCES.containsKey(type.getName().replaceFirst("\\$.*", ""));
    }

    private static List<Path> sourceFolders() {
        return walk(Tools.root(), 1).stream()
                .map(module -> module.resolve("src/main/java"))
                .filter(Files::isDirectory)
                .toList();
    }

    private static Map<String, Path> sources() {
        Map<String, Path> sources = new TreeMap<>();
        for (Path folder : sourceFolders()) {
            for (Path file : walk(folder, Integer.MAX_VALUE)) {
                String name = folder.relativize(file).toString();
                if (name.endsWith(".java") && !name.equals("module-info.java")) {
                    sources.put(name.replaceFirst("\\.java$", "").replace('/', '.'), file);
                }
            }
        }
        return sources;
    }

    private static List<Path> walk(Path folder, int depth) {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files.toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
