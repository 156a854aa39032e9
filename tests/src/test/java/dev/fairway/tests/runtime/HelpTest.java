package dev.fairway.tests.runtime;

import static dev.fairway.tests.support.FairwayCommand.execute;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command.Result;
import dev.fairway.tests.support.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Help and shell completion. {@code tests/scripts/try-installing} runs the examples. */
class HelpTest extends Scratch {
    /** Does what bash does at a tab after the words, and prints what is offered. */
    private static final String COMPLETE = """
            source "$1"
            COMP_WORDS=(fairway "${@:2}")
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            COMP_LINE=${COMP_WORDS[*]}
            "$(complete -p fairway | sed 's/.*-F //; s/ .*//')"
            echo "${COMPREPLY[*]}"
            """;

    static List<String> commands() {
        String list = execute("--help").out().replaceAll("(?s).*Commands:|Examples:.*", "");
        return Pattern.compile("(?m)^  (\\w+)")
                .matcher(list)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandShowsAnExampleOfItself(String command) {
        Result help = execute(command, "--help");
        assertThat(help.status()).isZero();
        assertThat(help.out()).containsPattern("(?s)\nExamples:\n.*fairway " + command);
    }

    @Test
    void completionOffersEveryCommand() {
        assertThat(complete("").split(" ", -1)).contains("run", "completion").containsAll(commands());
    }

    @ParameterizedTest
    @CsvSource({
        "ex, explain",
        "run --inter, --interpret",
        "compile --target a, aarch64",
        "opt --emit d, dot",
        "explain --layout s, source",
        "bench --method s, side-by-side sequential",
        "run --profile a.p, a.profile",
        "run a.f, a.fir"
    })
    void completesOptionsValuesAndFiles(String typed, String offered) {
        write("a.profile", "");
        write("a.fir", "");
        assertThat(complete(typed)).isEqualTo(offered);
    }

    private String complete(String typed) {
        Path script = write("completion.bash", execute("completion").out());
        return Tools.command("bash", "-c", COMPLETE, "bash", script, List.of(typed.split(" ", -1)))
                .in(folder)
                .output()
                .strip();
    }
}
