package dev.fairway.wasm.module;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.FunctionImport;
import run.endive.wasm.types.NameCustomSection;

/**
 * Names functions as the text format does: {@code $main}, or {@code $12} for one with no name. The sign also keeps them
 * apart from every name that means something to the optimiser or the linker, such as {@code memcpy}.
 */
public final class FunctionNames {
    private static final String SIGN = "$";

    private FunctionNames() {}

    /** Tells a module's own function from one that only joins it to Java. */
    public static boolean isModules(String name) {
        return name.startsWith(SIGN);
    }

    /** The name section counts first, and then the name of an export or an import. */
    static List<String> of(WasmModule module, int count) {
        Map<Integer, String> outer = new HashMap<>();
        for (int i = 0; i < module.importSection().importCount(); i++) {
            if (module.importSection().getImport(i) instanceof FunctionImport function) {
                outer.put(outer.size(), function.name());
            }
        }
        Exports.functions(module).forEach((name, index) -> outer.putIfAbsent(index, name));
        NameCustomSection section = module.nameSection();
        Set<String> names = new LinkedHashSet<>();
        for (int i = 0; i < count; i++) {
            String given = section == null ? null : section.nameOfFunction(i);
            given = given == null ? outer.get(i) : given;
            String name = SIGN + (given == null ? String.valueOf(i) : given.replace('\0', '\uFFFD'));
            while (!names.add(name)) {
                name += "#" + i;
            }
        }
        return List.copyOf(names);
    }
}
