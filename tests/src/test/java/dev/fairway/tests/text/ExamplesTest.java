package dev.fairway.tests.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The programs under {@code examples} print what they say, as native code and on the interpreter. */
class ExamplesTest {
    private static final Map<String, String> OUTPUTS = Map.of(
            "primes.fir", """
              2   3   5   7  11  13  17  19  23  29
             31  37  41  43  47  53  59  61  67  71
             73  79  83  89  97\s
            25 primes below 100
            """,
            "gcd.fir", "21\n",
            "sort.fir", "-1\n0.125\n2.5\n7\n1000\n",
            "stack_machine.fir", "42\n");

    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Tools.root().resolve("examples"))) {
            return files.filter(file -> file.toString().endsWith(".fir"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void printsWhatItShould(Path example) {
        Command.Result expected =
                new Command.Result(0, OUTPUTS.get(example.getFileName().toString()), "");
        assertThat(FairwayCommand.process("run", example).run()).isEqualTo(expected);
        assertThat(FairwayCommand.process("run", example, "--interpret").run()).isEqualTo(expected);
    }
}
