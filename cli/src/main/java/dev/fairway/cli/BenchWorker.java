package dev.fairway.cli;

import dev.fairway.bench.function.FunctionTimer;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.platform.ThisProcess;
import java.io.FileDescriptor;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The JVMs that {@code fairway bench} starts: {@code run} is {@code fairway run}, and {@code time} runs JMH on a
 * function. The process stops itself between its stages, so that the runner can time each from outside.
 */
public final class BenchWorker {

    private BenchWorker() {}

    public static void main(String[] arguments) {
        List<String> words = List.of(arguments);
        int dashes = words.indexOf("--");
        List<String> programs = words.subList(dashes + 1, words.size());
        CommandLine line = new CommandLine(
                        words.get(0).equals("run") ? new RunCommand(programs, ThisProcess::stop) : new Time(programs))
                .setOut(Main.writerTo(FileDescriptor.out))
                .setErr(Main.writerTo(FileDescriptor.err))
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.report(failure, command.getErr()));
        System.exit(line.execute(words.subList(1, dashes).toArray(String[]::new)));
    }

    @Command(name = "time")
    @SuppressWarnings("NullAway.Init") // picocli fills in the fields.
    private static final class Time extends Subcommand {
        @Option(names = "--function")
        String function;

        @Option(names = "--iterations")
        int iterations;

        @Option(names = "--result")
        Path result;

        @Mixin
        LibraryOptions libraries;

        private final List<String> arguments;

        Time(List<String> arguments) {
            this.arguments = arguments;
        }

        @Override
        public void run() {
            ThisProcess.stop();
            inputs.entry = function;
            Jit.Builder builder = Jit.builder().options(compiler.toOptions());
            libraries.names.forEach(builder::library);
            libraries.folders.forEach(builder::libraryFolder);
            try (Jit jit = builder.build()) {
                FunctionTimer timer = new FunctionTimer(jit, inputs.read(List.of()), function, arguments);
                ThisProcess.stop();
                timer.measure(iterations).write(result);
            }
        }
    }
}
