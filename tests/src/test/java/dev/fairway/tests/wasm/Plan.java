package dev.fairway.tests.wasm;

import dev.fairway.wasm.module.Exports;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.ValueKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import run.endive.wasm.WasmModule;

/**
 * What to do with a module on each engine: the imports to give it, which only note their calls, and the calls to make.
 */
record Plan(String file, List<Plan.Function> imports, List<Plan.Function> calls) {
    private static final int[] NUMBERS = {0, 1, -1, 2, 7, 255, 65_535, 1 << 20, -4096};

    record Function(
            String module, String name, List<ValueKind> parameters, List<ValueKind> results, List<Integer> numbers) {}

    /** The first round's arguments are zeros. JavaScript cannot call a function with a vector in its type. */
    static Plan of(Path file, WasmModule module, int rounds, Random random) {
        ModuleInfo info = new ModuleInfo(module);
        List<Function> imports = new ArrayList<>();
        module.importSection().stream().forEach(each -> {
            FunctionShape type = info.functions().get(imports.size());
            imports.add(new Function(each.module(), each.name(), type.parameters(), type.results(), List.of()));
        });
        Map<String, Integer> exports = Exports.functions(module);
        List<Function> calls = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            int choices = round == 0 ? 1 : NUMBERS.length;
            exports.forEach((name, index) -> {
                FunctionShape type = info.functions().get(index);
                if (!hasVector(type.parameters(), type.results())) {
                    List<Integer> numbers = type.parameters().stream()
                            .map(kind -> NUMBERS[random.nextInt(choices)])
                            .toList();
                    calls.add(new Function("", name, type.parameters(), type.results(), numbers));
                }
            });
        }
        return new Plan(file.toString(), imports, calls);
    }

    static boolean hasVector(List<ValueKind> parameters, List<ValueKind> results) {
        return parameters.contains(ValueKind.V128) || results.contains(ValueKind.V128);
    }
}
