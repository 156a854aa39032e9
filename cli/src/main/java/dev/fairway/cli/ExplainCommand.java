package dev.fairway.cli;

import dev.fairway.cli.report.Report;
import dev.fairway.ir.support.OutputFile;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairway explain}. */
@Command(
        name = "explain",
        description = "Write a page that shows what the compiler did, and why.",
        customSynopsis = "fairway explain [OPTIONS] FILE... -o REPORT.html",
        footerHeading = Main.EXAMPLES,
        footer = "  fairway explain examples/stack_machine.fir -o report.html")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ExplainCommand extends Subcommand {

    @Option(names = "-o", paramLabel = "REPORT.html", required = true, description = "The file to write.")
    Path output;

    @Option(names = "--function", paramLabel = "NAME", description = "Show just this function.")
    @Nullable
    String function;

    @Mixin
    TargetOption target;

    @Override
    public void run() {
        CompileOptions options = compileOptions();
        target.check();
        refuseToOverwrite(inputs.files, output);
        refuseToOverwrite(compiler.profiles, output);
        Output.PAGE.check(output, command);
        Unit unit = inputs.read(target.clangFlags(TargetOption.KEEP_NAMES, Clang.KEEP_LINES));
        Report report = new Report(unit, target.processor(), destination(), options, function);
        OutputFile.write(output, report.toHtml(inputs.files).getBytes(StandardCharsets.UTF_8));
    }
}
