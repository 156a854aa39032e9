package dev.fairway.cli;

import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.platform.Platform;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that name the processor. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class TargetOption {
    /** Has clang label blocks as {@code for.body} or {@code if.then}, and values by their variables. */
    static final String KEEP_NAMES = "-fno-discard-value-names";

    static final String POSITION_INDEPENDENT = "-fPIC";

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--target",
            paramLabel = "PROCESSOR",
            completionCandidates = Names.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: the input's triple, else this machine.")
    @Nullable
    String name;

    @Option(
            names = "--cpu",
            paramLabel = "native",
            description = "Use all that this very processor has. Default: only what every one of its kind has.")
    @Nullable
    String cpu;

    /** The values of {@code --target}, for help and completion. */
    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Targets.names().iterator();
        }
    }

    /** Returns the name by which the library knows the processor; null for the default. */
    @Nullable
    String processor() {
        return cpu != null ? cpu : name;
    }

    /** Returns clang's flags for an object file for this processor, with some more. */
    List<String> clangFlags(String... more) {
        List<String> flags = new ArrayList<>(List.of(POSITION_INDEPENDENT));
        flags.addAll(List.of(more));
        if (name != null) {
            flags.add("--target=" + name + "-linux-gnu");
        }
        return flags;
    }

    void check() {
        if (name != null && !Targets.names().contains(name)) {
            throw wrongUsage(
                    "there is no target '" + name + "'; the targets are " + String.join(", ", Targets.names()));
        }
        if (cpu != null && !cpu.equals(Targets.NATIVE)) {
            throw wrongUsage("the only value of --cpu is '" + Targets.NATIVE + "', not '" + cpu + "'");
        }
        if (cpu != null && name != null && !name.equals(Platform.architecture())) {
            throw wrongUsage("--cpu native means this machine, so it cannot go with --target " + name);
        }
    }

    private ParameterException wrongUsage(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
