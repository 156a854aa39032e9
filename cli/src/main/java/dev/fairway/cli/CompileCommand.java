package dev.fairway.cli;

import static java.util.Objects.requireNonNull;

import dev.fairway.cli.listing.Listing;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.OutputFile;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.runtime.inspect.Inspection;
import dev.fairway.runtime.program.ObjectCompiler;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairway compile}. */
@Command(
        name = "compile",
        description = "Write a position-independent ELF object.",
        customSynopsis = {
            "fairway compile [OPTIONS] FILE... -o OUT.o",
            "       fairway compile -S [OPTIONS] FILE... [-o OUT]"
        },
        footerHeading = Main.EXAMPLES,
        footer = {
            "  fairway compile examples/primes.fir -o primes.o && cc primes.o -o primes",
            "  fairway compile -S examples/primes.fir"
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class CompileCommand extends Subcommand {
    private static final double NANOSECONDS_PER_MILLISECOND = 1e6;
    private static final String DEFAULT_PROFILE = "fairway.profile";

    @Option(names = "-o", paramLabel = "OUT.o", description = "The file to write.")
    @Nullable
    Path output;

    @Option(names = "-S", description = "Write a listing of the code instead: without -o, on standard output.")
    boolean listing;

    @Option(names = "--instrument", description = "Have the object add to a profile each time that its program runs.")
    boolean instrument;

    @Option(
            names = "--profile-out",
            paramLabel = "P",
            description = "That profile (default: " + DEFAULT_PROFILE + ", where the program starts).")
    @Nullable
    Path profileOutput;

    @Option(names = "-c", description = "Has no effect, so that the command can stand in for cc.")
    boolean compilesOnly;

    @Mixin
    TargetOption target;

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "Do it all N times, and print each round's milliseconds.")
    @Nullable
    Integer rounds;

    @Override
    public void run() {
        CompileOptions options = compileOptions();
        checkUsage();
        if (rounds == null) {
            compile(options);
            return;
        }
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            compile(options);
            double milliseconds = (System.nanoTime() - start) / NANOSECONDS_PER_MILLISECOND;
            command.commandLine().getOut().println(String.format(Locale.ROOT, "%.1f", milliseconds));
        }
    }

    private void checkUsage() {
        if (rounds != null && rounds < 1) {
            throw wrongUsage("--repeat must be at least 1, not " + rounds);
        }
        if (instrument ? listing : profileOutput != null) {
            throw wrongUsage(
                    instrument
                            ? "--instrument writes an object, so it cannot go with -S"
                            : "--profile-out needs --instrument");
        }
        if (output == null && !listing) {
            throw wrongUsage("Missing required option: '-o=OUT.o'");
        }
        if (inputs.needsEngine() && !listing) {
            throw new FairwayException(Language.describe(inputs.files.get(0))
                    + " needs the JIT, so it cannot become an object; use 'fairway run'");
        }
        if (output != null) {
            refuseToOverwrite(inputs.files, output);
            refuseToOverwrite(compiler.profiles, output);
            (listing ? Output.LISTING : Output.OBJECT).check(output, command);
        }
        target.check();
    }

    private void compile(CompileOptions options) {
        if (listing) {
            list(options);
            return;
        }
        Unit unit = inputs.read(target.clangFlags()).expendable();
        String processor = target.processor();

        String profile = profileOutput == null
                ? DEFAULT_PROFILE
                : profileOutput.toAbsolutePath().toString();
        OutputFile.write(
                requireNonNull(output),
                instrument
                        ? ObjectCompiler.instrument(unit, processor, options, profile)
                        : ObjectCompiler.compile(unit, processor, options));
    }

    private void list(CompileOptions options) {
        Unit unit = inputs.read(target.clangFlags(TargetOption.KEEP_NAMES));
        String text = Listing.of(Inspection.of(unit, target.processor(), destination(), options, PhaseObserver.NONE));
        if (output == null) {
            command.commandLine().getOut().print(text);
        } else {
            OutputFile.write(output, text.getBytes(StandardCharsets.UTF_8));
        }
    }
}
