package dev.fairway.bench.runner;

import dev.fairway.bench.process.Job;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.suite.Subject;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes JVMs that compile a program and run it, as {@code fairway run} does. A worker stops itself once the JVM has
 * started, again when the code is ready, and a third time when the program has ended.
 */
final class Workers {
    static final int STOPS = 2;

    private final Workspace workspace;
    private final Class<?> main;
    private final Subject subject;
    private final List<Path> files;

    /** Takes the subject's files with LLVM IR in place of C. */
    Workers(Workspace workspace, Class<?> main, Subject subject, List<Path> files) {
        this.workspace = workspace;
        this.main = main;
        this.subject = subject;
        this.files = files;
    }

    Job training(CompileOptions options, Path profile, List<String> arguments) {
        return job(List.of("run", "--profile-out=" + profile), options, arguments);
    }

    Job run(CompileOptions options) {
        return job(List.of("run", "--no-tiered"), options, subject.arguments());
    }

    Job timing(CompileOptions options, String function, int iterations, Path result) {
        return job(
                List.of("time", "--function=" + function, "--iterations=" + iterations, "--result=" + result),
                options,
                subject.arguments());
    }

    private Job job(List<String> command, CompileOptions options, List<String> arguments) {
        List<String> words = java();
        words.addAll(command);
        words.add("-O" + options.level().ordinal());
        words.add("--layout=" + options.layout());
        words.add("--threads=" + options.threads());
        words.add("--keep-predicates=" + !options.canonicalPredicates());
        words.add("--frame-pointers=" + options.framePointers());
        if (options.profile() != Profile.empty()) {
            Path profile = workspace.newPath(".profile");
            options.profile().write(profile);
            words.add("--profile=" + profile);
        }
        subject.settings().libraries().forEach(library -> words.add("-l=" + library));
        subject.settings().libraryFolders().forEach(folder -> words.add("-L=" + folder.toAbsolutePath()));
        files.forEach(file -> words.add(CTools.operand(file)));
        words.add("--");
        words.addAll(arguments);
        return new Job(words, subject.settings().input(), STOPS);
    }

    /** Returns a JVM like this one, but which leaves no files outside the workspace when it is killed or crashes. */
    private List<String> java() {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        words.addAll(List.of("-XX:-UsePerfData", "-XX:+SuppressFatalErrorMessage"));
        words.add("-Djava.io.tmpdir=" + workspace.newFolder());
        if (main.getModule().isNamed()) {
            words.add("--module=" + main.getModule().getName() + "/" + main.getName());
        } else {
            words.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
            words.add(main.getName());
        }
        return words;
    }
}
