package dev.fairway.bench;

import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.suite.Settings;
import dev.fairway.bench.suite.Subject;
import dev.fairway.bench.suite.Suite;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One program of {@code bench/workloads} as LLVM IR on which no pass has run, and the options to compile it with. */
@State(Scope.Benchmark)
public class Workload {
    private static final List<String> TO_LLVM =
            List.of("-S", "-emit-llvm", "-O2", "-Xclang", "-disable-llvm-passes", "-ffp-contract=off", "-w", "-o", "-");

    @Param({
        "calls", "floats", "lexer", "lib_duktape", "lib_json", "lib_png",
        "lib_xxhash", "rules", "sort_search", "trees", "vm_switch", "vm_threaded"
    })
    public String workload = "";

    @Param("O2")
    public OptimizationLevel level = OptimizationLevel.O2;

    private String text = "";
    private long nodes;

    @Setup
    public void translate() throws IOException {
        Suite suite = Suite.read(Path.of(System.getProperty("fairway.root", ""), "bench/workloads"), Settings.NONE);
        Subject subject = suite.subjects().stream()
                .filter(each -> each.name().equals(workload))
                .findFirst()
                .orElseThrow(() -> new FairwayException("there is no workload '" + workload + "'"));
        List<String> command = new ArrayList<>(List.of(suite.requireClang()));
        command.addAll(TO_LLVM);
        command.addAll(subject.settings().flags());
        command.add(subject.files().get(0).toString());
        try (Workspace workspace = new Workspace()) {
            text = Files.readString(new Supervisor(workspace, Duration.ZERO, List.of())
                    .runTool(command)
                    .output());
        }
        nodes = countNodes(read());
    }

    static long countNodes(Program program) {
        return Unit.of(program).functions().stream()
                .mapToLong(function -> function.graph().nodeCount())
                .sum();
    }

    Program read() {
        return LlvmImporter.parse(workload + ".ll", text);
    }

    /** Returns how many nodes the importer makes. */
    long nodes() {
        return nodes;
    }

    CompileOptions options() {
        return CompileOptions.defaults().withLevel(level).withThreads(1);
    }
}
