package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.wasm.WasmEngine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import run.endive.wasi.WasiOptions;

/** What a WebAssembly program is granted. */
final class WasmOptions {
    private static final int MAX_MEBIBYTES = 4096;
    private static final String RENAMING = "::";

    @Option(
            names = "--dir",
            paramLabel = "FOLDER[::NAME]",
            description = "Let a .wasm program use a folder, under its own name or another.")
    List<String> folders = new ArrayList<>();

    @Option(names = "--env", paramLabel = "NAME=VALUE", description = "Give a .wasm program an environment variable.")
    Map<String, String> variables = new LinkedHashMap<>();

    @Option(
            names = "--memory",
            paramLabel = "MIB",
            description = "The most memory for a .wasm program (default: 4096).")
    int mebibytes = MAX_MEBIBYTES;

    @Option(names = "--bounds-checks", description = "Check each access of a .wasm program, in place of guard pages.")
    boolean checksBounds;

    boolean isAnyGiven() {
        return !folders.isEmpty() || !variables.isEmpty() || mebibytes != MAX_MEBIBYTES || checksBounds;
    }

    /** Returns what is wrong with them; null if nothing is. */
    @Nullable
    String problem() {
        return mebibytes < 1 || mebibytes > MAX_MEBIBYTES
                ? "--memory must be 1 to " + MAX_MEBIBYTES + ", not " + mebibytes
                : null;
    }

    /** A signal ends the process, so nothing needs to be cancelled. */
    WasmEngine.Builder applyTo(WasmEngine.Builder engine) {
        return engine.cancellable(false).guardPages(!checksBounds).memoryLimit((long) mebibytes << 20);
    }

    WasiOptions.Builder grant(WasiOptions.Builder wasi) {
        variables.forEach(wasi::withEnvironment);
        for (String given : folders) {
            String[] parts = given.split(RENAMING, 2);
            if (!Files.isDirectory(Path.of(parts[0]))) {
                throw new FairwayException("cannot grant " + parts[0] + ": no such folder");
            }
            wasi.withDirectory(
                    parts[parts.length - 1], Path.of(parts[0]).toAbsolutePath().normalize());
        }
        return wasi;
    }
}
