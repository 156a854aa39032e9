package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The C front end. It gives LLVM IR on which none of LLVM's passes has run. */
final class Clang {
    /** Only with {@code -O2} does clang write alias tags and hints. Warnings are left to the user's C compiler. */
    static final List<String> FLAGS =
            List.of("-S", "-emit-llvm", "-O2", "-Xclang", "-disable-llvm-passes", "-ffp-contract=off", "-w");

    static final String KEEP_LINES = "-gline-tables-only";

    @Option(names = "--cc", paramLabel = "CLANG", description = "The clang for .c files (default: the one on PATH).")
    @Nullable
    String program;

    final CFlags cFlags = new CFlags();

    /** clang's own default differs from the JVM's processor where one of the two is emulated. */
    static List<String> forHost() {
        return List.of("--target=" + Platform.architecture() + "-linux-gnu");
    }

    String program() {
        return program != null ? program : findOnPath();
    }

    List<String> userFlags() {
        return cFlags.words();
    }

    byte[] toLlvm(Path file, List<String> moreFlags) {
        if (!Files.isRegularFile(file)) {
            throw new FairwayException("cannot read " + file + ": no such file");
        }
        List<String> command = new ArrayList<>(List.of(program(), "-x", "c")); // A name in .C would stand for C++.
        command.addAll(FLAGS);
        command.addAll(moreFlags);
        command.addAll(userFlags());
        // Behind "./", a file's name cannot pass for a flag or for a file of flags.
        String name = file.toString();
        command.addAll(List.of("-o", "-", name.startsWith("-") || name.startsWith("@") ? "./" + name : name));
        return run(command, file);
    }

    private static byte[] run(List<String> command, Path file) {
        try {
            Process clang = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            clang.getOutputStream().close();
            byte[] output = clang.getInputStream().readAllBytes();
            if (clang.waitFor() != 0) {
                throw new FairwayException(command.get(0) + " could not compile " + file);
            }
            return output;
        } catch (IOException e) {
            throw new FairwayException(String.valueOf(e.getMessage()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FairwayException("interrupted while compiling " + file, e);
        }
    }

    /** Returns {@code clang} if there is one, and otherwise the newest {@code clang-N}. */
    private static String findOnPath() {
        Pattern versionedName = Pattern.compile("clang-([0-9]{1,6})");
        String newest = null;
        int newestVersion = -1;
        for (String folder : Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            for (File file : Objects.requireNonNullElse(new File(folder).listFiles(), new File[0])) {
                if (file.getName().equals("clang") && isProgram(file)) {
                    return file.getPath();
                }
                Matcher versioned = versionedName.matcher(file.getName());
                if (versioned.matches() && Integer.parseInt(versioned.group(1)) > newestVersion && isProgram(file)) {
                    newest = file.getPath();
                    newestVersion = Integer.parseInt(versioned.group(1));
                }
            }
        }
        if (newest == null) {
            throw new FairwayException("a .c file needs clang, and there is none on PATH; install it or give --cc");
        }
        return newest;
    }

    private static boolean isProgram(File file) {
        return file.isFile() && file.canExecute();
    }
}
