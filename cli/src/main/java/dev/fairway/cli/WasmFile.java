package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.support.SourceText;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.Refusal;
import dev.fairway.wasm.translate.ModuleTranslator;
import java.nio.file.Path;
import java.util.function.Supplier;
import run.endive.wasm.InvalidException;
import run.endive.wasm.MalformedException;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.WasmModule;

/** Reads a WebAssembly module, with errors that name its file. */
final class WasmFile {
    private WasmFile() {}

    static WasmModule read(Path file) {
        byte[] bytes = SourceText.read(file).bytes();
        return naming(file, () -> CompiledWasm.parse(bytes));
    }

    /** Returns all its functions as one program, which cannot be linked without an engine. */
    static Program translate(Path file) {
        WasmModule module = read(file);
        return naming(file, () -> new ModuleTranslator(new ModuleInfo(module), true).whole());
    }

    /** Does something with a module. Its messages may quote the module's own names. */
    static <T> T naming(Path file, Supplier<T> action) {
        try {
            return action.get();
        } catch (MalformedException e) {
            throw error(file, "the module is malformed: ", e);
        } catch (InvalidException e) {
            throw error(file, "the module is invalid: ", e);
        } catch (WasmEngineException | Refusal e) {
            throw error(file, "", e);
        }
    }

    private static FairwayException error(Path file, String kind, RuntimeException cause) {
        return new FairwayException(
                file + ": " + kind + SourceText.printable(String.valueOf(cause.getMessage())), cause);
    }
}
