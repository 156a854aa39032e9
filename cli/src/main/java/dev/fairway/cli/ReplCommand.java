package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.Cancellation;
import dev.fairway.runtime.Jit;
import dev.fairway.skiff.Skiff;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairway repl}. */
@Command(
        name = "repl",
        description = "A prompt for Skiff. Ctrl-C stops what runs, and Ctrl-D leaves.",
        footerHeading = Main.EXAMPLES,
        footer = "  fairway repl --heap 256")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ReplCommand implements Runnable {
    @Mixin
    CompilerOptions compiler;

    @Mixin
    SkiffOptions skiffOptions;

    @Option(names = "--history", paramLabel = "FILE", description = "Default: .skiff_history in the home folder.")
    Path history = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")), ".skiff_history");

    private volatile Cancellation running = new Cancellation();

    @Override
    public void run() {
        Output.HISTORY.requireReplaceable(history, compiler.command);
        Skiff.Builder builder = skiffOptions.builder(
                Jit.builder().tiered(true).options(compiler.toOptions().withCancellable(true)));
        PrintWriter out = compiler.command.commandLine().getOut();
        LargeStack.run(() -> {
            try (Terminal terminal = TerminalBuilder.builder()
                            .dumb(true)
                            .encoding(StandardCharsets.UTF_8)
                            .build();
                    Skiff skiff = builder.printer(out::println).build()) {
                terminal.handle(Terminal.Signal.INT, signal -> running.cancel());
                converse(reader(terminal), skiff);
            } catch (IOException e) {
                throw new FairwayException("cannot use the terminal: " + e.getMessage(), e);
            }
        });
    }

    private LineReader reader(Terminal terminal) {
        return LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(ReplCommand::wholeStatements)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .variable(LineReader.HISTORY_FILE, history)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "  ")
                .build();
    }

    /** Makes Enter start another line while the input is incomplete. */
    private static ParsedLine wholeStatements(String input, int cursor, Parser.ParseContext context) {
        if (context != Parser.ParseContext.COMPLETE && Skiff.isIncomplete(input)) {
            throw new EOFError(-1, cursor, "the input is incomplete");
        }
        return new DefaultParser().parse(input, cursor, Parser.ParseContext.COMPLETE);
    }

    private void converse(LineReader reader, Skiff skiff) {
        for (int number = 1; ; number++) {
            try {
                evaluate(skiff, "<input " + number + ">", reader.readLine("> "));
            } catch (UserInterruptException e) {
                number--;
            } catch (EndOfFileException e) {
                return;
            }
        }
    }

    private void evaluate(Skiff skiff, String name, String input) {
        running = new Cancellation();
        try {
            Object result = running.call(() -> skiff.eval(name, input));
            if (result != null) {
                compiler.command.commandLine().getOut().println(Skiff.toText(result));
            }
        } catch (FairwayException e) {
            Failures.report(e, compiler.command.commandLine().getErr());
        }
    }
}
