package dev.fairway.cli;

import dev.fairway.ir.support.OutputFile;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.inspect.Inspection;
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

    /** Returns the compiler's options, and has the inputs read to suit them. */
    final CompileOptions compileOptions() {
        inputs.keepsLines = compiler.debugInfo;
        inputs.threads = compiler.threads;
        return compiler.toOptions();
    }

    final void refuseToOverwrite(List<Path> files, Path output) {
        for (Path input : files) {
            if (OutputFile.wouldReplace(output, input)) {
                throw wrongUsage("the output " + output + " would overwrite the input " + input);
            }
        }
    }

    /** Returns what the code that is to be looked at is made for. Scripts and modules run only in the JIT. */
    final Inspection.Destination destination() {
        return inputs.needsEngine() ? Inspection.Destination.JIT : Inspection.Destination.OBJECT_FILE;
    }

    final ParameterException wrongUsage(@Nullable String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
