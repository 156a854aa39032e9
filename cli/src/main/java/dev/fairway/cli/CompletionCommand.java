package dev.fairway.cli;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** {@code fairway completion}. */
@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash.",
        footerHeading = Main.EXAMPLES,
        footer = "  source <(fairway completion)")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class CompletionCommand implements Runnable {
    /** A label in lower case, such as {@code fir|dot}, lists the values of its option. */
    private static final Pattern CHOICES = Pattern.compile("[a-z0-9|-]+");

    private final Supplier<CommandLine> allCommands;

    @Spec
    CommandSpec command;

    CompletionCommand(Supplier<CommandLine> allCommands) {
        this.allCommands = allCommands;
    }

    @Override
    public void run() {
        CommandLine all = allCommands.get();
        all.getSubcommands().values().forEach(subcommand -> offerChoices(subcommand.getCommandSpec()));
        command.commandLine().getOut().print(AutoComplete.bash(all.getCommandName(), all));
    }

    private static void offerChoices(CommandSpec subcommand) {
        for (OptionSpec option : List.copyOf(subcommand.options())) {
            if (CHOICES.matcher(option.paramLabel()).matches()) {
                List<String> choices = List.of(option.paramLabel().split("\\|", -1));
                subcommand.remove(option);
                subcommand.addOption(
                        option.toBuilder().completionCandidates(choices).build());
            }
        }
    }
}
