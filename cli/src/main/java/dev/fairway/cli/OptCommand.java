package dev.fairway.cli;

import dev.fairway.cli.listing.Dot;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairway opt}. */
@Command(
        name = "opt",
        description = "Optimise a program and print it as .fir, or as a graph.",
        customSynopsis = "fairway opt [OPTIONS] FILE...",
        footerHeading = Main.EXAMPLES,
        footer = {
            "  fairway opt examples/stack_machine.fir",
            "  fairway opt examples/primes.fir --phases canonicalize --emit=dot"
        })
final class OptCommand extends Subcommand {
    @Option(
            names = "--phases",
            paramLabel = "a,b,c",
            description = "Run just these phases, in this order; '' for none.")
    @Nullable
    String phases;

    @Option(names = "--emit", paramLabel = "fir|dot", description = "Print .fir (default), or the graph for Graphviz.")
    Format format = Format.FIR;

    enum Format {
        FIR,
        DOT
    }

    @Override
    public void run() {
        CompileOptions options = compileOptions();
        List<String> names = phases == null ? null : phaseNames(phases);
        Unit unit = inputs.read(format == Format.DOT ? List.of(TargetOption.KEEP_NAMES) : List.of());
        Unit result = names == null ? Pipeline.optimize(unit, options) : Pipeline.runPhases(unit, names, options);
        command.commandLine().getOut().print(format == Format.DOT ? Dot.of(result) : Fir.print(result));
    }

    private List<String> phaseNames(String list) {
        List<String> names = Stream.of(list.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        try {
            Pipeline.runPhases(new Unit(List.of(), Unit.Environment.NONE), names, CompileOptions.defaults());
        } catch (FairwayException unknownOrOutOfOrder) {
            throw wrongUsage(unknownOrOutOfOrder.getMessage());
        }
        return names;
    }
}
