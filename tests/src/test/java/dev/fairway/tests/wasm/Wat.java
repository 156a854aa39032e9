package dev.fairway.tests.wasm;

import dev.fairway.tests.support.Tools;
import dev.fairway.wasm.CompiledWasm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import run.endive.wasm.WasmModule;

/** Makes modules of text, with wabt. */
public final class Wat {
    private Wat() {}

    /** Writes a module, with its names, and returns the file. */
    public static Path write(Path file, String text) {
        Tools.command("wat2wasm", "--enable-tail-call", "--enable-threads", "--enable-exceptions", "--enable-memory64")
                .with("--enable-relaxed-simd", "--debug-names", "-", "-o", file)
                .input(text)
                .output();
        return file;
    }

    static byte[] bytes(String text) {
        try {
            Path file = Files.createTempFile("fairway-test", ".wasm");
            try {
                return Files.readAllBytes(write(file, text));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static WasmModule module(String text) {
        return CompiledWasm.parse(bytes(text));
    }
}
