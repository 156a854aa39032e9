package dev.fairway.tests.wasm;

import dev.fairway.tests.support.Tools;
import dev.fairway.wasm.CompiledWasm;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import run.endive.compiler.MachineFactoryCompiler;
import run.endive.runtime.ByteArrayMemory;
import run.endive.runtime.ExportFunction;
import run.endive.runtime.HostFunction;
import run.endive.runtime.ImportValues;
import run.endive.runtime.Instance;
import run.endive.runtime.Machine;
import run.endive.wasi.WasiOptions;
import run.endive.wasi.WasiPreview1;
import run.endive.wasm.Parser;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.FunctionType;
import run.endive.wasm.types.ValType;

/**
 * Times Fairway beside Endive's bytecode compiler, each in JVMs of its own that have no options. {@code
 * bench/wasm/compare} runs it.
 */
public final class WasmBenchmark {
    private static final String CHILD = "--child";
    private static final List<String> ENGINES = List.of("endive", "fairway");
    private static final int ROUNDS = 5;
    private static final int CALLS = 2_000_000;
    private static final int INSTANCES = 2000;

    /** A program that takes longer runs only once. */
    private static final double SHORT_MILLISECONDS = 2000;

    private WasmBenchmark() {}

    /** Takes {@code crossings.wasm}, and then WASI programs, each in one word with its arguments. */
    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals(CHILD)) {
            measure(arguments[1], List.of(arguments[2].split(" ", -1)));
            return;
        }
        System.out.printf("%-58s%12s%12s%8s%n", "", "endive", "fairway", "ratio");
        for (String run : arguments) {
            Map<String, Map<String, List<Double>>> figures = new LinkedHashMap<>();
            for (int round = 0; round < ROUNDS; round++) {
                long start = System.nanoTime();
                for (String engine : ENGINES) {
                    child(engine, run)
                            .forEach((what, value) -> figures.computeIfAbsent(what, key -> new HashMap<>())
                                    .computeIfAbsent(engine, key -> new ArrayList<>())
                                    .add(value));
                }
                round += (System.nanoTime() - start) / 1e6 > ENGINES.size() * SHORT_MILLISECONDS ? ROUNDS : 0;
            }
            figures.forEach((what, byEngine) -> {
                double endive = median(byEngine.get("endive"));
                double fairway = median(byEngine.get("fairway"));
                System.out.printf("%-58s%12.1f%12.1f%8.2f%n", run + ": " + what, endive, fairway, fairway / endive);
            });
        }
    }

    private static Map<String, Double> child(String engine, String run) {
        Map<String, Double> figures = new LinkedHashMap<>();
        Tools.command(Path.of(System.getProperty("java.home"), "bin", "java"), "--enable-native-access=ALL-UNNAMED")
                .with("-cp", System.getProperty("java.class.path"), WasmBenchmark.class.getName(), CHILD, engine, run)
                .output()
                .lines()
                .forEach(line -> figures.put(line.split("=", 2)[0], Double.valueOf(line.split("=", 2)[1])));
        return figures;
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    private static void measure(String engine, List<String> words) throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of(words.get(0)));
        long start = System.nanoTime();
        WasmModule module = Parser.parse(bytes);
        long parsed = System.nanoTime();
        Supplier<Instance.Builder> builders = engine.equals("fairway") ? fairway(module) : endive(module);
        if (module.importSection().getImport(0).module().equals("host")) {
            measureCrossings(builders);
            return;
        }
        WasiOptions options = WasiOptions.builder()
                .withArguments(words)
                .withStdout(OutputStream.nullOutputStream())
                .withThrowOnExit0(false)
                .build();
        try (WasiPreview1 wasi = WasiPreview1.builder().withOptions(options).build()) {
            builders.get()
                    .withImportValues(ImportValues.builder()
                            .addFunction(wasi.toHostFunctions())
                            .build())
                    .build();
        }
        long end = System.nanoTime();
        System.out.println("ms from the bytes=" + (end - start) / 1e6);
        System.out.println("ms once parsed=" + (end - parsed) / 1e6);
    }

    private static Supplier<Instance.Builder> fairway(WasmModule module) {
        return CompiledWasm.of(module)::instanceBuilder;
    }

    /** Its documentation recommends this memory. */
    private static Supplier<Instance.Builder> endive(WasmModule module) {
        Function<Instance, Machine> machines = MachineFactoryCompiler.compile(module);
        return () -> Instance.builder(module).withMachineFactory(machines).withMemoryFactory(ByteArrayMemory::new);
    }

    private static void measureCrossings(Supplier<Instance.Builder> builders) {
        FunctionType type = FunctionType.of(List.of(ValType.I32, ValType.I32), List.of(ValType.I32));
        ImportValues imports = ImportValues.builder()
                .addFunction(new HostFunction(
                        "host", "add", type, (instance, words) -> new long[] {(int) (words[0] + words[1])}))
                .build();
        Instance instance = builders.get().withImportValues(imports).build();
        ExportFunction add = instance.export("add");
        report("ns for a call into it", CALLS, () -> {
            long sum = 0;
            for (int i = 0; i < CALLS; i++) {
                sum = add.apply(sum, i)[0];
            }
            return sum;
        });
        report(
                "ns for a call out of it",
                CALLS,
                () -> instance.export("call_host").apply(CALLS)[0]);
        report("ns for an instance, called once", INSTANCES, () -> {
            long sum = 0;
            for (int i = 0; i < INSTANCES; i++) {
                try (Instance fresh = builders.get().withImportValues(imports).build()) {
                    sum = fresh.export("add").apply(sum, i)[0];
                }
            }
            return sum;
        });
    }

    /** Prints the best of some rounds. */
    private static void report(String what, int count, LongSupplier round) {
        long best = Long.MAX_VALUE;
        for (int i = 0; i < 2 * ROUNDS; i++) {
            long start = System.nanoTime();
            if (round.getAsLong() == 0) {
                throw new AssertionError("the sum is missing");
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.println(what + "=" + (double) best / count);
    }
}
