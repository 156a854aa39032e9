package dev.fairway.cli;

import dev.fairway.cli.launch.Launcher;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.platform.Platform;
import dev.fairway.skiff.Skiff;
import dev.fairway.wasm.WasmEngine;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairway run}. */
@Command(
        name = "run",
        description = "Compile a program and call its main, or run a Skiff script or a WASI program.",
        customSynopsis = "fairway run [OPTIONS] FILE... [-- ARGUMENTS]",
        footerHeading = Main.EXAMPLES,
        footer = {
            "  fairway run examples/primes.skiff -- 1000000",
            "  fairway run examples/primes.fir --profile-out primes.profile",
            "  fairway run examples/primes.fir --profile primes.profile"
        })
final class RunCommand extends Subcommand implements IExitCodeGenerator {
    @Option(names = "--interpret", description = "Use the reference interpreter, on the program as it was read.")
    boolean interpret;

    @Option(
            names = "--tiered",
            negatable = true,
            description =
                    "Start with quick code that counts, and optimise what gets hot. The default for Skiff and .wasm.")
    @Nullable
    Boolean tiered;

    @Mixin
    SkiffOptions skiffOptions = new SkiffOptions();

    @Mixin
    WasmOptions wasmOptions = new WasmOptions();

    @Mixin
    LibraryOptions libraryOptions = new LibraryOptions();

    @Option(
            names = "--profile-out",
            paramLabel = "P",
            description = "Count what the program does, and write a profile.")
    @Nullable
    Path profileOutput;

    private final List<String> programArguments;
    private int status;

    /** For a benchmark: runs when the JVM has started, when the code is ready, and when the program has ended. */
    private final @Nullable Runnable milestone;

    RunCommand(List<String> programArguments) {
        this(programArguments, null);
    }

    RunCommand(List<String> programArguments, @Nullable Runnable milestone) {
        this.programArguments = programArguments;
        this.milestone = milestone;
    }

    @Override
    public void run() {
        if (interpret && Boolean.TRUE.equals(tiered)) {
            throw wrongUsage("--tiered runs native code, so it cannot go with --interpret");
        }
        passMilestone();
        CompileOptions options = compileOptions();
        Path profile = profileOutput == null ? null : checkProfileOutput(profileOutput);
        boolean needsEngine = inputs.needsEngine();
        Path first = inputs.files.get(0);
        if (interpret && needsEngine) {
            throw wrongUsage(Language.describe(first) + " needs the JIT, so it cannot go with --interpret");
        }
        if (Language.WASM.isOf(first)) {
            runModule(options, profile, command.commandLine().getErr());
        } else if (wasmOptions.isAnyGiven()) {
            throw wrongUsage("--dir, --env, --memory and --bounds-checks are only for a .wasm file");
        } else if (needsEngine) {
            runScript(options, profile);
        } else {
            runProgram(options, profile, command.commandLine().getErr());
        }
    }

    @Override
    public int getExitCode() {
        return status;
    }

    /** Tells whether the words are {@code run} and either the files of a program or a module, with no option. */
    static boolean isPlain(List<String> words) {
        if (words.size() < 2 || !words.get(0).equals("run")) {
            return false;
        }
        if (words.size() == 2 && Language.WASM.isOf(words.get(1))) {
            return PlainCompile.isFile(words.get(1));
        }
        for (String word : words) {
            if (!PlainCompile.isLinkableFile(word)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Does what a {@linkplain #isPlain plain} command asks without picocli, which takes as long as all the rest.
     * Returns the exit status.
     */
    int runPlain(List<String> words, PrintWriter err) {
        inputs = new Inputs();
        for (String file : words.subList(1, words.size())) {
            inputs.files.add(Path.of(file));
        }
        if (Language.WASM.isOf(words.get(1))) {
            runModule(CompilerOptions.defaults(err), null, err);
        } else {
            runProgram(CompilerOptions.defaults(err), null, err);
        }
        return status;
    }

    private void passMilestone() {
        if (milestone != null) {
            milestone.run();
        }
    }

    private boolean isEngineTiered(@Nullable Path profile) {
        return profile != null || !Boolean.FALSE.equals(tiered);
    }

    /** As for any input, a profile has exact totals unless tiering is asked for by name. */
    private void chooseThreshold(Jit.Builder jit, @Nullable Path profile) {
        if (profile != null && !Boolean.TRUE.equals(tiered)) {
            jit.hotThreshold(Long.MAX_VALUE);
        }
    }

    private void runModule(CompileOptions options, @Nullable Path profile, PrintWriter err) {
        if (wasmOptions.problem() != null) {
            throw wrongUsage(wasmOptions.problem());
        }
        WasmEngine.Builder engine = WasmEngine.builder()
                .jit(jit -> chooseThreshold(jit, profile))
                .options(options)
                .tiered(isEngineTiered(profile));
        status = new WasmRun(inputs.files.get(0), programArguments, wasmOptions, err)
                .run(engine, profile, this::passMilestone);
    }

    private void runScript(CompileOptions options, @Nullable Path profile) {
        Jit.Builder jit = Jit.builder().options(options).tiered(isEngineTiered(profile));
        chooseThreshold(jit, profile);
        AtomicBoolean isScriptNext = new AtomicBoolean();
        if (milestone != null) {
            jit.listener(compilation -> {
                if (isScriptNext.getAndSet(false)) {
                    passMilestone();
                }
            });
        }
        Skiff.Builder builder = skiffOptions.builder(jit).arguments(programArguments);
        Targets.requireHost();
        Platform.requireSupported();
        LargeStack.run(() -> {
            try (ScriptOutput output = new ScriptOutput(command.commandLine().getOut());
                    Skiff skiff = builder.printer(output).build()) {
                isScriptNext.set(true);
                Runnable recording = profile == null
                        ? () -> {}
                        : EngineProfile.record(
                                skiff::profile, profile, command.commandLine().getErr());
                try {
                    skiff.run(inputs.files.get(0));
                    passMilestone();
                } finally {
                    recording.run();
                }
            }
        });
    }

    private void runProgram(CompileOptions options, @Nullable Path profile, PrintWriter err) {
        Targets.requireHost();
        inputs.entry = "main";
        Unit unit = interpret ? inputs.readUnfolded(Clang.forHost()) : inputs.read(Clang.forHost());
        Launcher launcher = new Launcher(
                libraryOptions.names,
                libraryOptions.folders,
                ProcessArguments.arguments(inputs.files.get(0), programArguments),
                failure -> Failures.report(failure, err));
        if (milestone != null) {
            launcher.beforeStart(milestone);
        }
        if (interpret) {
            launcher.interpret(unit);
        } else if (Boolean.TRUE.equals(tiered)) {
            launcher.runTiered(unit, options, profile == null ? null : counts -> counts.write(profile));
        } else if (profile != null) {
            launcher.profile(unit, options, counts -> counts.write(profile));
        } else if (milestone != null) {
            launcher.run(unit, options, milestone);
        } else {
            launcher.run(unit, options);
        }
    }

    /** Returns the path in a form that still holds after the program has changed its folder. */
    private Path checkProfileOutput(Path file) {
        if (interpret) {
            throw wrongUsage("--profile-out counts in native code, so it cannot go with --interpret");
        }
        refuseToOverwrite(inputs.files, file);
        Output.PROFILE.check(file, command);
        return file.toAbsolutePath();
    }
}
