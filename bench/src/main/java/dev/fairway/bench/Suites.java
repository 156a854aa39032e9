package dev.fairway.bench;

import dev.fairway.bench.function.FunctionBenchmark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.Main;

/** Runs the JMH suites, with the profiler that splits their cost by phase and by node. */
public final class Suites {
    private Suites() {}

    /** Takes JMH's command line: patterns that choose benchmarks, {@code -p NAME=VALUES}, {@code -h} and so on. */
    public static void main(String[] arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of(arguments));
        words.addAll(List.of("-prof", Ledger.class.getName(), "-e", FunctionBenchmark.class.getName()));
        // Tests' class path comes with the self-checks on, and those would take most of the time.
        words.addAll(List.of("-jvmArgsAppend", "-Dfairway.verify=false", "-foe", "true"));
        Main.main(words.toArray(String[]::new));
    }
}
