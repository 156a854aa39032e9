package dev.fairway.cli;

import dev.fairway.cli.launch.BackgroundWarmUp;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.Language;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Starts a subcommand, and turns whatever goes wrong into a message and an exit status. */
@Command(
        name = "fairway",
        description = "Compiles .fir, LLVM IR (.ll), C (.c), Skiff (.skiff) and WebAssembly (.wasm) to machine code.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Main.Version.class,
        footerHeading = Main.EXAMPLES,
        footer = {"  fairway run examples/primes.skiff -- 1000000", "  fairway compile --help"})
public final class Main {
    /** The heading of a command's examples. They run as they are, in the folder that holds {@code bin}. */
    static final String EXAMPLES = "%nExamples:%n";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    /** The version is in the jar's manifest, so loose classes have none. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String number = Main.class.getPackage().getImplementationVersion();
            return new String[] {"fairway " + Objects.requireNonNullElse(number, "(not packaged)")};
        }
    }

    private Main() {}

    public static void main(String[] arguments) {
        // No option has such a type, and looking for these classes takes time.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        if (arguments.length > 1 && arguments[0].equals("run")) {
            if (Language.SKIFF.isOf(arguments[1])) {
                SkiffOptions.warmUp();
            } else if (!Language.WASM.isOf(arguments[1])) {
                BackgroundWarmUp.begin();
            }
        }
        System.exit(execute(writerTo(FileDescriptor.out), writerTo(FileDescriptor.err), arguments));
    }

    static PrintWriter writerTo(FileDescriptor descriptor) {
        return new PrintWriter(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
    }

    /** Returns the exit status, unless a program starts to run: that takes over the process. */
    public static int execute(PrintWriter out, PrintWriter err, String... arguments) {
        List<String> all = List.of(arguments);
        int dashes = all.indexOf("run") == 0 || all.indexOf("bench") == 0 ? all.indexOf("--") : -1;
        List<String> own = dashes < 0 ? all : all.subList(0, dashes);
        List<String> programs = dashes < 0 ? List.of() : all.subList(dashes + 1, all.size());
        try {
            if (RunCommand.isPlain(own)) {
                return new RunCommand(programs).runPlain(own, err);
            }
            if (PlainCompile.tryToRun(own, err)) {
                return ExitCode.OK;
            }
            int status = commandLine(own, programs)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((problem, words) -> reportUsage(problem, err))
                    .setExecutionExceptionHandler((failure, command, parsed) -> Failures.report(failure, err))
                    .execute(own.toArray(String[]::new));
            if (out.checkError()) {
                throw new FairwayException("cannot write to standard output");
            }
            return status;
        } catch (RuntimeException | Error e) {
            return Failures.report(e, err);
        }
    }

    /** picocli takes long to read a command's annotations, so it gets the others only if none is named. */
    private static CommandLine commandLine(List<String> words, List<String> programArguments) {
        Map<String, Supplier<Runnable>> commands = new LinkedHashMap<>();
        commands.put("run", () -> new RunCommand(programArguments));
        commands.put("repl", ReplCommand::new);
        commands.put("compile", CompileCommand::new);
        commands.put("opt", OptCommand::new);
        commands.put("explain", ExplainCommand::new);
        commands.put("bench", () -> new BenchCommand(programArguments));
        commands.put("merge", MergeCommand::new);
        commands.put("completion", () -> new CompletionCommand(() -> commandLine(List.of(), List.of())));
        if (!words.isEmpty() && commands.containsKey(words.get(0))) {
            commands.keySet().retainAll(List.of(words.get(0)));
        }
        CommandLine line = new CommandLine(new Main());
        for (Supplier<Runnable> supplier : commands.values()) {
            CommandLine command = new CommandLine(supplier.get());
            if (command.getCommand() instanceof Subcommand compiling) {
                compiling.inputs.clang.cFlags.addTo(command.getCommandSpec());
            }
            line.addSubcommand(command);
        }
        return line;
    }

    private static int reportUsage(ParameterException problem, PrintWriter err) {
        err.println("fairway: error: " + problem.getMessage());
        UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("See '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }
}
