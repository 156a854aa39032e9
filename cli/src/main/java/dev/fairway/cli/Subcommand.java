package dev.fairway.cli;

import dev.fairway.ir.support.OutputFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has: files to read, and options for the compiler. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
abstract class Subcommand implements Runnable {
    @Spec
    CommandSpec command;

    @Mixin
    Inputs inputs;

    @Mixin
    CompilerOptions compiler;

    final void refuseToOverwrite(List<Path> files, Path output) {
        for (Path input : files) {
            if (OutputFile.wouldReplace(output, input)) {
                throw wrongUsage("the output " + output + " would overwrite the input " + input);
            }
        }
    }

    final ParameterException wrongUsage(@Nullable String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
