package dev.fairway.tests.wasm;

import dev.fairway.tests.csmith.Generator;
import dev.fairway.tests.support.Tools;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.WasmEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import run.endive.wasm.InvalidException;
import run.endive.wasm.WasmModule;

/** Compares random modules with V8; see {@code docs/testing.md}. */
public final class WasmCampaign implements AutoCloseable {
    /** Where modules come from. */
    enum Source {
        /** Binaryen's {@code wasm-opt -ttf}, which makes a module of any bytes. All of them end. */
        WASM(25, 4, Duration.ofMinutes(2)) {
            @Override
            boolean write(long seed, Path module) throws IOException {
                Random random = new Random(seed);
                byte[] bytes = new byte[1000 << random.nextInt(6)];
                random.nextBytes(bytes);
                Path noise = Files.write(module.resolveSibling("noise"), bytes);
                List<String> features = Stream.of(
                                "simd",
                                "bulk-memory",
                                "sign-ext",
                                "mutable-globals",
                                "nontrapping-float-to-int",
                                "multivalue",
                                "reference-types",
                                "tail-call")
                        .map(feature -> "--enable-" + feature)
                        .toList();
                // Engines may differ in the bits of a NaN, so the module replaces each by zero.
                Tools.command("wasm-opt", noise, "-ttf", features, "--denan", "-o", module)
                        .output();
                // Now and then it uses a feature that it was not given.
                return Tools.command("wasm-validate", "--enable-tail-call", module)
                                .run()
                                .status()
                        == 0;
            }
        },
        /** Csmith's programs. What one would print goes to an import, and its checksum stays in memory. */
        WASM_CSMITH(1, 1, Duration.ofSeconds(1)) {
            @Override
            boolean write(long seed, Path module) throws IOException {
                Path source = Generator.CSMITH.write(seed, module.getParent());
                Tools.command("clang-19", "--target=wasm32-wasi", "--sysroot=/usr", "-w", "-I/usr/include/csmith")
                        .with(
                                List.of("-O0", "-O1", "-O2", "-O3").get((int) (seed % 4)),
                                "-msimd128",
                                "-mbulk-memory",
                                "-mtail-call")
                        .with("-Dmain=entry", "-Dprintf=report", "-nostartfiles", source, "-o", module)
                        .with("-Wl,--no-entry,--export=entry,--allow-undefined,--strip-debug")
                        .output();
                Files.delete(source);
                return true;
            }
        };

        final int batch;
        final int rounds;
        final Duration patience;

        Source(int batch, int rounds, Duration patience) {
            this.batch = batch;
            this.rounds = rounds;
            this.patience = patience;
        }

        /** Tells whether the module is valid. */
        abstract boolean write(long seed, Path module) throws IOException;
    }

    final List<String> failures = new CopyOnWriteArrayList<>();
    int compared;
    int traps;

    private final Map<Setup, WasmEngine> engines = new EnumMap<>(Setup.class);
    private final Path folder;

    /** Takes a folder, in which it leaves the modules that fail. */
    WasmCampaign(Path folder) {
        this.folder = folder;
        for (Setup setup : Setup.values()) {
            engines.put(
                    setup,
                    setup.builder(failure -> failures.add(setup + ": " + failure))
                            .build());
        }
    }

    /** Takes the first seed, the count of modules, a folder for the failing ones, and a source. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of(arguments[2])), "wasm");
        try (WasmCampaign campaign = new WasmCampaign(folder.toAbsolutePath())) {
            campaign.run(
                    Source.valueOf(arguments[3].toUpperCase(Locale.ROOT).replace('-', '_')),
                    Long.parseLong(arguments[0]),
                    Integer.parseInt(arguments[1]));
            campaign.failures.forEach(System.out::println);
            System.out.println(campaign.compared + " compared, with " + campaign.traps + " traps; "
                    + campaign.failures.size() + " failed");
            System.exit(campaign.failures.isEmpty() ? 0 : 1);
        }
    }

    /** A module that does not end on V8 is not counted. */
    void run(Source source, long firstSeed, int count) throws IOException {
        for (long seed = firstSeed; compared < count; ) {
            List<Plan> plans = new ArrayList<>();
            List<WasmModule> modules = new ArrayList<>();
            for (; plans.size() < Math.min(source.batch, count - compared); seed++) {
                Path file = folder.resolve(seed + ".wasm");
                WasmModule module = source.write(seed, file) ? parse(file) : null;
                if (module == null) {
                    Files.delete(file);
                } else {
                    modules.add(module);
                    plans.add(Plan.of(file, module, source.rounds, new Random(seed)));
                }
            }
            Optional<List<List<String>>> expected = Transcript.ofReference(plans, folder, source.patience);
            for (int i = 0; i < plans.size(); i++) {
                if (expected.isEmpty()
                        || agrees(plans.get(i), modules.get(i), expected.get().get(i))) {
                    Files.delete(Path.of(plans.get(i).file()));
                }
            }
        }
    }

    /** Returns null for an invalid module, as an old wabt lets some through. V8 must then refuse it too. */
    private static WasmModule parse(Path file) throws IOException {
        try {
            return CompiledWasm.parse(Files.readAllBytes(file));
        } catch (InvalidException e) {
            if (Transcript.isValidInReference(file)) {
                throw new AssertionError("V8 accepts " + file, e);
            }
            return null;
        }
    }

    /** Each module runs optimised, tiered, and in one of the other ways. */
    private boolean agrees(Plan plan, WasmModule module, List<String> expected) {
        int earlier = failures.size();
        List<Setup> others = List.of(Setup.O0, Setup.O2_CHECKED, Setup.O1, Setup.TIERED_CHECKED, Setup.O2_CHECKED);
        for (Setup setup : List.of(Setup.O2, Setup.TIERED, others.get(compared % others.size()))) {
            try {
                List<String> actual = Transcript.of(plan, module, engines.get(setup));
                int line = Arrays.mismatch(actual.toArray(), expected.toArray());
                if (line >= 0) {
                    failures.add(plan.file() + " " + setup + ": " + lineOf(actual, line) + ", but V8 has "
                            + lineOf(expected, line));
                }
            } catch (RuntimeException | AssertionError e) {
                failures.add(plan.file() + " " + setup + ": " + e);
            }
        }
        compared++;
        traps += (int) expected.stream().filter(line -> line.contains("trap ")).count();
        return failures.size() == earlier;
    }

    private static String lineOf(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : "no more";
    }

    @Override
    public void close() {
        engines.values().forEach(WasmEngine::close);
    }
}
