package dev.fairway.bench.runner;

import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.suite.Subject;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.SourceText;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds a C program with clang or gcc, at {@code -O2} and with the arithmetic that Fairway has. */
final class OtherBuilds {
    static final String GCC = "gcc";

    private static final List<String> FLAGS = List.of("-c", "-O2", "-w", "-ffp-contract=off");

    private final Supervisor supervisor;
    private final Workspace workspace;
    private final FrontEnd frontEnd;
    private final Subject subject;
    private final CTools tools;

    OtherBuilds(Supervisor supervisor, Workspace workspace, FrontEnd frontEnd, Subject subject) {
        this.supervisor = supervisor;
        this.workspace = workspace;
        this.frontEnd = frontEnd;
        this.subject = subject;
        tools = new CTools(supervisor, workspace, subject);
    }

    Contender build(Build build) {
        return Contender.built(build, contender -> {
            String compiler = build == Build.GCC ? GCC : frontEnd.clang();
            List<String> flags = build == Build.CLANG_PGO ? List.of("-fprofile-use=" + train(compiler)) : List.of();
            List<Path> objects = new ArrayList<>();
            contender.note(Figure.COMPILE_SECONDS, compile(compiler, flags, objects));
            ElfObjects.describe(objects, contender);
            contender.setJob(tools.job(tools.link(compiler, List.of(), objects), subject.arguments()));
        });
    }

    /** Adds an object for each file to the list, and returns the CPU time. */
    private double compile(String compiler, List<String> moreFlags, List<Path> objects) {
        List<String> flags = Stream.concat(FLAGS.stream(), moreFlags.stream()).toList();
        double seconds = 0;
        for (Path source : subject.files()) {
            Path object = workspace.newPath(".o");
            seconds += tools.compile(compiler, flags, source, object);
            objects.add(object);
        }
        return seconds;
    }

    private Path train(String clang) {
        Path counts = workspace.newFolder();
        List<String> flags = List.of("-fprofile-generate=" + counts);
        List<Path> objects = new ArrayList<>();
        compile(clang, flags, objects);
        ProcessResult run =
                supervisor.runAlone(tools.job(tools.link(clang, flags, objects), subject.trainingArguments()));
        if (!Rounds.hasResult(run, subject.settings().anyStatus())) {
            throw new FairwayException("in training: " + run.describe());
        }
        // Only the llvm-profdata of clang's own release reads its counts.
        ProcessResult answer = supervisor.runTool(List.of(clang, "-print-prog-name=llvm-profdata"));
        String merger = new String(SourceText.read(answer.output()).bytes(), StandardCharsets.UTF_8).strip();
        Path profile = workspace.newPath(".profdata");
        supervisor.runTool(List.of(merger, "merge", "-o", profile.toString(), counts.toString()));
        return profile;
    }
}
