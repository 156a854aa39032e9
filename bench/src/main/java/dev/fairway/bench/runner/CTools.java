package dev.fairway.bench.runner;

import dev.fairway.bench.process.Job;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.suite.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs C compilers on one program, with its flags and libraries. */
final class CTools {
    private final Supervisor supervisor;
    private final Workspace workspace;
    private final Subject subject;

    CTools(Supervisor supervisor, Workspace workspace, Subject subject) {
        this.supervisor = supervisor;
        this.workspace = workspace;
        this.subject = subject;
    }

    /** Behind "./", a file's name cannot pass for a flag or for a file of flags. */
    static String operand(Path file) {
        String name = file.toString();
        return name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
    }

    /** Returns the CPU time that it took. */
    double compile(String compiler, List<String> flags, Path source, Path output) {
        List<String> words = new ArrayList<>(List.of(compiler, "-x", "c")); // A name in .C would stand for C++.
        words.addAll(flags);
        words.addAll(subject.settings().flags());
        words.addAll(List.of("-o", output.toString(), operand(source)));
        return supervisor.runTool(words).cpuSeconds();
    }

    /** The executable finds its libraries where {@code fairway run} would. */
    Path link(String compiler, List<String> flags, List<Path> objects) {
        Path executable = workspace.newPath(".exe");
        List<String> words = new ArrayList<>(List.of(compiler, "-o", executable.toString()));
        words.addAll(flags);
        objects.forEach(object -> words.add(object.toString()));
        for (Path folder : subject.settings().libraryFolders()) {
            String name = folder.toAbsolutePath().toString();
            words.addAll(List.of("-L" + name, "-Xlinker", "-rpath", "-Xlinker", name));
        }
        subject.settings().libraries().forEach(library -> words.add("-l" + library));
        words.add("-lm");
        supervisor.runTool(words);
        return executable;
    }

    /** As under {@code fairway run}, the program has the name of its first file, whichever build it is. */
    Job job(Path executable, List<String> arguments) {
        return Job.executable(
                executable,
                subject.files().get(0).toString(),
                arguments,
                subject.settings().input());
    }
}
