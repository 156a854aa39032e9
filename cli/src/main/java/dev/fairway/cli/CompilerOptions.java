package dev.fairway.cli;

import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.OptimizationLevel;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say how to compile. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class CompilerOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "-O",
            paramLabel = "0|1|2",
            description = "-O0 does the least, -O1 is quick, -O2 (default) does all.")
    int level = 2;

    @Option(names = "--layout", paramLabel = "profile|source", description = "What decides the order of blocks.")
    Layout layout = Layout.PROFILE;

    @Option(names = "--keep-predicates", description = "Do not negate a branch's comparison to make it canonical.")
    boolean keepPredicates;

    @Option(names = "--frame-pointers", description = "Keep a chain of frames, for debuggers and profilers.")
    boolean framePointers;

    @Option(names = "-g", description = "Give objects line tables, and show running code to gdb.")
    boolean debugInfo;

    @Option(names = "--threads", paramLabel = "N", description = "Compiler threads (default: one for each processor).")
    int threads = CompileOptions.defaults().threads();

    @Option(names = "--remarks", description = "Print what the optimiser noticed, on standard error.")
    boolean remarks;

    @Option(names = "--profile", paramLabel = "P", description = "A profile to optimise by. Several are added up.")
    List<Path> profiles = new ArrayList<>();

    /** Returns what {@link #toOptions} does when no option is given. */
    static CompileOptions defaults(PrintWriter err) {
        return CompileOptions.defaults().withWarnings(warning -> err.println("fairway: warning: " + warning));
    }

    CompileOptions toOptions() {
        if (level < 0 || level >= OptimizationLevel.values().length) {
            throw new ParameterException(command.commandLine(), "the levels are -O0, -O1 and -O2, not -O" + level);
        }
        if (threads < 1) {
            throw new ParameterException(command.commandLine(), "--threads must be at least 1, not " + threads);
        }
        PrintWriter err = command.commandLine().getErr();
        CompileOptions options = defaults(err)
                .withProfile(MergeCommand.sum(profiles))
                .withLevel(OptimizationLevel.values()[level])
                .withLayout(layout)
                .withCanonicalPredicates(!keepPredicates)
                .withFramePointers(framePointers)
                .withDebugInfo(debugInfo)
                .withThreads(threads);
        return remarks ? options.withRemarks(err::println) : options;
    }
}
