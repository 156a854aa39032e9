package dev.fairway.cli;

import dev.fairway.opt.Profile;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fairway merge}. */
@Command(
        name = "merge",
        description = "Add up profiles.",
        customSynopsis = "fairway merge PROFILE... -o OUT",
        footerHeading = Main.EXAMPLES,
        footer = {
            "  fairway run examples/primes.skiff --profile-out small.profile -- 100",
            "  fairway run examples/primes.skiff --profile-out large.profile -- 100000",
            "  fairway merge small.profile large.profile -o both.profile"
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class MergeCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "PROFILE", arity = "1..*", description = "A file from 'run --profile-out'.")
    List<Path> profiles;

    @Option(names = "-o", paramLabel = "OUT", required = true, description = "The file to write; may be an input.")
    Path output;

    @Override
    public void run() {
        Output.PROFILE.check(output, command);
        sum(profiles).write(output);
    }

    static Profile sum(List<Path> files) {
        return files.stream().map(Profile::read).reduce(Profile::merge).orElseGet(Profile::empty);
    }
}
