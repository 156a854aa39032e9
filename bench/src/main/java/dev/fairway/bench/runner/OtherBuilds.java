package dev.fairway.bench.runner;

import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.suite.Subject;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.SourceText;
import dev.fairway.runtime.platform.Platform;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds a C program with clang or gcc, at {@code -O2} and with the arithmetic that Fairway has. */
final class OtherBuilds {
    static final String GCC = "gcc";

    private static final List<String> FLAGS = List.of("-O2", "-w", "-ffp-contract=off");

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
            List<String> flags = new ArrayList<>();
            if (build == Build.CLANG_NATIVE || build == Build.CLANG_BEST) {
                flags.addAll(
                        List.of("-O3", Platform.architecture().equals("x86_64") ? "-march=native" : "-mcpu=native"));
            }
            if (build == Build.CLANG_LTO || build == Build.CLANG_BEST) {
                flags.addAll(List.of("-flto", "-fuse-ld=lld"));
            }
            if (build == Build.CLANG_PGO || build == Build.CLANG_BEST) {
                flags.add("-fprofile-use=" + train(compiler, flags));
            }
            List<Path> objects = new ArrayList<>();
            double seconds = compile(compiler, flags, objects);
            ElfObjects.describe(objects, contender);
            boolean compilesAsItLinks = flags.contains("-flto");
            CTools.Executable linked = tools.link(compiler, compilesAsItLinks ? withLevel(flags) : List.of(), objects);
            contender.note(Figure.COMPILE_SECONDS, seconds + (compilesAsItLinks ? linked.seconds() : 0));
            contender.setJob(tools.job(linked, subject.arguments()));
        });
    }

    private static List<String> withLevel(List<String> flags) {
        return Stream.concat(FLAGS.stream(), flags.stream()).toList();
    }

    /** Adds an object for each file to the list, and returns the CPU time. */
    private double compile(String compiler, List<String> moreFlags, List<Path> objects) {
        List<String> flags =
                Stream.concat(Stream.of("-c"), withLevel(moreFlags).stream()).toList();
        double seconds = 0;
        for (Path source : subject.files().stream().filter(Language.C::isOf).toList()) {
            Path object = workspace.newPath(".o");
            seconds += tools.compile(compiler, flags, source, object);
            objects.add(object);
        }
        return seconds;
    }

    private Path train(String clang, List<String> otherFlags) {
        Path counts = workspace.newFolder();
        List<String> flags = Stream.concat(otherFlags.stream(), Stream.of("-fprofile-generate=" + counts))
                .toList();
        List<Path> objects = new ArrayList<>();
        compile(clang, flags, objects);
        CTools.Executable executable = tools.link(clang, flags, objects);
        tools.train(arguments -> tools.job(executable, arguments));
        // Only the llvm-profdata of clang's own release reads its counts.
        ProcessResult answer = supervisor.runTool(List.of(clang, "-print-prog-name=llvm-profdata"));
        String merger = new String(SourceText.read(answer.output()).bytes(), StandardCharsets.UTF_8).strip();
        Path profile = workspace.newPath(".profdata");
        supervisor.runTool(List.of(merger, "merge", "-o", profile.toString(), counts.toString()));
        return profile;
    }
}
