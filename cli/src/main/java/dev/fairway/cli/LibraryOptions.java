package dev.fairway.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The shared libraries that a program imports from. */
final class LibraryOptions {
    @Option(
            names = "-l",
            paramLabel = "LIBRARY",
            description = "A shared library to import from, besides libc and libm.")
    List<String> names = new ArrayList<>();

    @Option(names = "-L", paramLabel = "FOLDER", description = "A folder to search for libraries.")
    List<Path> folders = new ArrayList<>();
}
