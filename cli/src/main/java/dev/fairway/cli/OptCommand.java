package dev.fairway.cli;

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
        description = "Optimise a program and print it as .fir.",
        customSynopsis = "fairway opt [OPTIONS] FILE...")
final class OptCommand extends Subcommand {
    @Option(
            names = "--phases",
            paramLabel = "a,b,c",
            description = "Run just these phases, in this order; '' for none.")
    @Nullable
    String phases;

    @Override
    public void run() {
        CompileOptions options = compiler.toOptions();
        List<String> names = phases == null ? null : phaseNames(phases);
        Unit unit = inputs.read(List.of());
        Unit result = names == null ? Pipeline.optimize(unit, options) : Pipeline.runPhases(unit, names, options);
        command.commandLine().getOut().print(Fir.print(result));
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
