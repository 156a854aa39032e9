package dev.fairway.wasm.module;

import java.util.LinkedHashMap;
import java.util.Map;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.Export;
import run.endive.wasm.types.ExternalType;

/** Reads a module's export section. */
public final class Exports {
    private Exports() {}

    /** Returns the index of each exported function by its name, in the section's order. */
    public static Map<String, Integer> functions(WasmModule module) {
        Map<String, Integer> functions = new LinkedHashMap<>();
        for (int i = 0; i < module.exportSection().exportCount(); i++) {
            Export export = module.exportSection().getExport(i);
            if (export.exportType() == ExternalType.FUNCTION) {
                functions.put(export.name(), export.index());
            }
        }
        return functions;
    }
}
