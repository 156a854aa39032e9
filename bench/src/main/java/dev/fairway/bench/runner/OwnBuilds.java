package dev.fairway.bench.runner;

import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.process.SearchPath;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.result.Status;
import dev.fairway.bench.suite.Subject;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.OutputFile;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.runtime.inspect.Inspection;
import dev.fairway.runtime.platform.ThisProcess;
import dev.fairway.runtime.program.ObjectCompiler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds a program with Fairway. C and LLVM IR become executables, which start at once and are like the other
 * compilers'. Skiff, WebAssembly and {@code .fir} need the runtime, for host functions and traps, so each run of theirs
 * is a worker that compiles anew; so is that of LLVM IR where there is no linker.
 */
final class OwnBuilds {
    private static final String SYSTEM_COMPILER = "cc";

    private final Workspace workspace;
    private final Plan plan;
    private final Subject subject;
    private final SourceProgram source;
    private final CTools tools;
    private final Workers workers;
    private final @Nullable String linker;
    private @Nullable Double jvmStartSeconds;

    /** Reads the program, and throws if that is refused. */
    OwnBuilds(Supervisor supervisor, Workspace workspace, FrontEnd frontEnd, Plan plan, Subject given) {
        this.workspace = workspace;
        this.plan = plan;
        source = SourceProgram.read(given, "main", frontEnd, new CTools(supervisor, workspace, given), workspace);
        subject = source.subject();
        tools = new CTools(supervisor, workspace, subject);
        workers = new Workers(workspace, frontEnd.worker(), subject, source.files());
        if (!source.needsEngine()) {
            frontEnd.requireRunnable(source.unit());
        }
        linker = findLinker(frontEnd);
        if (linker == null && !source.linkedOnly().isEmpty()) {
            throw new FairwayException(source.linkedOnly().get(0)
                    + " can be linked only with C or LLVM IR whose main returns an int, and needs cc");
        }
    }

    /** Returns the program with only the files that it needs. */
    Subject subject() {
        return subject;
    }

    private @Nullable String findLinker(FrontEnd frontEnd) {
        // Without an int, an executable's exit status would be whatever lay in the register.
        if (source.needsEngine()
                || source.has(Language.FIR)
                || !source.unit().signature("main").orElseThrow().results().equals(List.of(Type.I32))) {
            return null;
        }
        if (subject.files().stream().anyMatch(Language.C::isOf)) {
            return frontEnd.clang();
        }
        return SearchPath.has(SYSTEM_COMPILER) ? SYSTEM_COMPILER : null;
    }

    /** Compiles once for nothing, so that the first build's compile time does not include loading the compiler. */
    void warmUp() {
        if (linker != null) {
            build(Build.FAIRWAY, Profile.empty());
        }
    }

    /** Returns the three builds, and tells the listener what it is about to do. */
    List<Contender> buildAll(Consumer<String> listener) {
        listener.accept("compiling");
        Contender plain = build(Build.FAIRWAY, Profile.empty());
        Profile profile;
        try {
            listener.accept("training");
            profile = plan.profile() != null ? plan.profile() : train();
        } catch (FairwayException e) {
            List<Contender> all =
                    List.of(plain, new Contender(Build.FAIRWAY_PGO), new Contender(Build.FAIRWAY_PGO_SOURCE));
            all.stream().skip(1).forEach(each -> each.fail(Status.NOT_BUILT, String.valueOf(e.getMessage())));
            return all;
        }
        listener.accept("compiling with the profile");
        return List.of(plain, build(Build.FAIRWAY_PGO, profile), build(Build.FAIRWAY_PGO_SOURCE, profile));
    }

    /** The JIT records a profile however a program ends. Only one that needs a linker is trained as an executable. */
    private Profile train() {
        CompileOptions options = plan.optionsFor(Build.FAIRWAY, Profile.empty());
        List<Path> files = new ArrayList<>();
        ProcessResult last;
        if (linker == null || source.linkedOnly().isEmpty()) {
            last = tools.train(arguments -> {
                files.add(workspace.newPath(".profile"));
                return workers.training(options, files.get(files.size() - 1), arguments);
            });
            jvmStartSeconds = last.startSeconds() > 0 ? last.startSeconds() : null;
        } else {
            files.add(workspace.newPath(".profile"));
            Path object = workspace.newPath(".o");
            OutputFile.write(
                    object,
                    ObjectCompiler.instrument(
                            source.unit(), null, options, files.get(0).toString()));
            CTools.Executable executable = tools.link(linker, List.of(), List.of(object));
            last = tools.train(arguments -> tools.job(executable, arguments));
        }
        if (!files.stream().allMatch(Files::exists)) {
            throw new FairwayException("in training: no profile was written; " + last.describe());
        }
        return files.stream().map(Profile::read).reduce(Profile::merge).orElseThrow();
    }

    /** Returns what the JVM of the training run took to start; null if there was none. */
    @Nullable
    Double jvmStartSeconds() {
        return jvmStartSeconds;
    }

    private Contender build(Build build, Profile profile) {
        return Contender.built(build, contender -> {
            CompileOptions options = plan.optionsFor(build, profile);
            if (linker == null) {
                describe(Inspection.ofJit(source.unit(), options), contender);
                contender.setJob(workers.run(options));
                return;
            }
            double before = ThisProcess.cpuSeconds();
            Inspection code = Inspection.of(
                    source.unit(), plan.processor(), Inspection.Destination.OBJECT_FILE, options, PhaseObserver.NONE);
            Path object = workspace.newPath(".o");
            OutputFile.write(object, code.toElf());
            contender.note(Figure.COMPILE_SECONDS, source.seconds() + ThisProcess.cpuSeconds() - before);
            describe(code, contender);
            contender.setJob(tools.job(tools.link(linker, List.of(), List.of(object)), subject.arguments()));
        });
    }

    /** Without the profile, a build's frequencies are guesses, and so would its taken branches be. */
    private static void describe(Inspection code, Contender contender) {
        contender.note(Figure.HOT_BYTES, (double) code.hotBytes());
        contender.note(Figure.COLD_BYTES, (double) code.coldBytes());
        if (contender.build() != Build.FAIRWAY) {
            contender.note(Figure.TAKEN_BRANCHES, code.takenBranches());
        }
    }
}
