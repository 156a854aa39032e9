package dev.fairway.bench.runner;

import static java.util.Objects.requireNonNull;

import dev.fairway.bench.process.Job;
import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.suite.Subject;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Runs C compilers on one program, with its flags and libraries. */
final class CTools {
    private static final Pattern LINKER_FLAG = Pattern.compile("-pthread|-rdynamic|-fopenmp.*|-Wl,.*");

    private final Supervisor supervisor;
    private final Workspace workspace;
    private final Subject subject;

    /** A file that has been linked, and the CPU time that it took. */
    record Executable(Path file, double seconds) {}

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
        List<String> words = new ArrayList<>(List.of(compiler));
        if (Language.C.isOf(source)) {
            words.addAll(List.of("-x", "c")); // A name in .C would stand for C++.
        }
        words.addAll(flags);
        words.addAll(subject.sources().flagsOf(source));
        words.addAll(subject.settings().flags());
        words.addAll(List.of("-o", output.toString(), operand(source)));
        return supervisor.runTool(words).cpuSeconds();
    }

    /** Adds the program's assembly and objects. The executable finds its libraries where {@code fairway run} would. */
    Executable link(String compiler, List<String> flags, List<Path> objects) {
        Path executable = workspace.newPath(".exe");
        List<String> words = new ArrayList<>(List.of(compiler, "-o", executable.toString()));
        words.addAll(flags);
        objects.forEach(object -> words.add(object.toString()));
        // An archive serves only the objects in front of it.
        for (Path file : subject.files().stream()
                .filter(Sources::isLinkedOnly)
                .sorted(Comparator.comparing(file -> file.toString().endsWith(".a")))
                .toList()) {
            Path object = Sources.isAssembly(file) ? workspace.newPath(".o") : file;
            if (Sources.isAssembly(file)) {
                compile(compiler, List.of("-c", "-w"), file, object);
            }
            words.add(operand(object));
        }
        subject.settings().flags().stream()
                .filter(LINKER_FLAG.asMatchPredicate())
                .forEach(words::add);
        for (Path folder : subject.settings().libraryFolders()) {
            String name = folder.toAbsolutePath().toString();
            words.addAll(List.of("-L" + name, "-Xlinker", "-rpath", "-Xlinker", name));
        }
        subject.settings().libraries().forEach(library -> words.add("-l" + library));
        words.add("-lm");
        return new Executable(executable, supervisor.runTool(words).cpuSeconds());
    }

    /** As under {@code fairway run}, the program has the name of its first file, whichever build it is. */
    Job job(Executable executable, List<String> arguments) {
        return Job.executable(
                executable.file,
                subject.files().get(0).toString(),
                arguments,
                subject.settings().input());
    }

    /**
     * Runs a job for each set of training arguments, and returns how the last ended. Builds train in turn, as a program
     * may write files.
     *
     * @throws FairwayException if one fails
     */
    ProcessResult train(Function<List<String>, Job> job) {
        synchronized (supervisor) {
            ProcessResult run = null;
            for (List<String> arguments : subject.trainingRuns()) {
                run = supervisor.runAlone(job.apply(arguments));
                new Outputs(subject.settings(), workspace).takeFile();
                if (!Rounds.hasResult(run, subject.settings().anyStatus())) {
                    throw new FairwayException("in training: " + run.describe());
                }
            }
            return requireNonNull(run);
        }
    }
}
