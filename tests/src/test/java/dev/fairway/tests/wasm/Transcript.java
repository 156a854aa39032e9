package dev.fairway.tests.wasm;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Tools;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.WasmEngine;
import dev.fairway.wasm.module.ValueKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import run.endive.runtime.CallResult;
import run.endive.runtime.HostFunction;
import run.endive.runtime.ImportValues;
import run.endive.runtime.Instance;
import run.endive.runtime.Memory;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.Export;
import run.endive.wasm.types.ExternalType;
import run.endive.wasm.types.FunctionImport;
import run.endive.wasm.types.FunctionType;

/**
 * All that can be seen of carrying out a {@link Plan}: calls of imports, results, the kinds of traps, and the final
 * memory.
 */
final class Transcript {
    private static final String VECTOR = "vector";

    /** V8 tells fewer causes apart than the specification does. */
    private static final Map<String, String> TRAPS = Map.of(
            "unreachable",
            "unreachable",
            "memory access",
            "memory",
            "by zero",
            "zero",
            "integer overflow",
            "overflow",
            "invalid conversion",
            "overflow",
            "table access",
            "table",
            "element",
            "table",
            "type mismatch",
            "table",
            VECTOR,
            VECTOR);

    private Transcript() {}

    /** Returns those of V8; nothing if it takes too long. */
    static Optional<List<List<String>>> ofReference(List<Plan> plans, Path scratch, Duration patience)
            throws IOException {
        Path file = Files.writeString(scratch.resolve("plans.json"), new Gson().toJson(plans));
        return node().with(Tools.root().resolve("tests/src/test/resources/wasm/reference.js"), file)
                .limit(patience)
                .runIfQuick()
                .map(result -> {
                    assertThat(result.status()).as(result.err()).isZero();
                    return new Gson().fromJson(result.out(), new TypeToken<List<List<String>>>() {});
                });
    }

    static boolean isValidInReference(Path module) {
        String script = "WebAssembly.validate(fs.readFileSync(process.argv[1]))";
        return !node().with("-p", script, module).output().startsWith("false");
    }

    private static Command node() {
        return Tools.command("node", "--experimental-wasm-return-call");
    }

    static List<String> of(Plan plan, WasmModule module, WasmEngine engine) {
        List<String> lines = new ArrayList<>();
        ImportValues.Builder imports = ImportValues.builder();
        for (int i = 0; i < plan.imports().size(); i++) {
            int type = ((FunctionImport) module.importSection().getImport(i)).typeIndex();
            imports.addFunction(
                    noting(plan.imports().get(i), module.typeSection().getType(type), lines));
        }
        try (CompiledWasm compiled = engine.compile(module);
                Instance instance = compiled.instanceBuilder()
                        .withImportValues(imports.build())
                        .build()) {
            for (Plan.Function call : plan.calls()) {
                String outcome;
                try {
                    CallResult result =
                            instance.export(call.name()).applyWithRefs(words(call.parameters(), call.numbers()), null);
                    outcome = show(call.results(), result.longs());
                } catch (WasmEngineException trap) {
                    outcome = describe(trap);
                }
                lines.add(call.name() + " " + outcome);
            }
            for (int i = 0; i < module.exportSection().exportCount(); i++) {
                Export export = module.exportSection().getExport(i);
                if (export.exportType() == ExternalType.MEMORY) {
                    lines.add("memory " + digest(instance.memory(export.index())));
                }
            }
        } catch (WasmEngineException trap) {
            lines.add(describe(trap));
        }
        return lines;
    }

    /** One with a vector fails, as it does in JavaScript. */
    private static HostFunction noting(Plan.Function function, FunctionType type, List<String> lines) {
        return new HostFunction(function.module(), function.name(), type, (instance, words) -> {
            if (Plan.hasVector(function.parameters(), function.results())) {
                throw new WasmEngineException(VECTOR);
            }
            lines.add("import " + function.name() + " " + show(function.parameters(), words));
            return words(
                    function.results(), Collections.nCopies(function.results().size(), 0));
        });
    }

    private static long[] words(List<ValueKind> kinds, List<Integer> numbers) {
        return IntStream.range(0, kinds.size())
                .mapToLong(i -> switch (kinds.get(i)) {
                    case F32 -> Float.floatToRawIntBits(numbers.get(i));
                    case F64 -> Double.doubleToRawLongBits(numbers.get(i));
                    case FUNCREF, EXTERNREF -> -1;
                    default -> numbers.get(i);
                })
                .toArray();
    }

    private static String show(List<ValueKind> kinds, long[] words) {
        return IntStream.range(0, kinds.size())
                .mapToObj(i -> switch (kinds.get(i)) {
                    case F32 -> show(Float.intBitsToFloat((int) words[i]));
                    case F64 -> show(Double.longBitsToDouble(words[i]));
                    case FUNCREF, EXTERNREF -> words[i] == -1 ? "null" : "reference";
                    default -> String.valueOf(words[i]);
                })
                .collect(Collectors.joining(" "));
    }

    private static String show(double value) {
        return Double.isNaN(value) ? "nan" : String.valueOf(Double.doubleToRawLongBits(value));
    }

    private static String describe(WasmEngineException trap) {
        return "trap "
                + TRAPS.entrySet().stream()
                        .filter(entry -> trap.getMessage().contains(entry.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(trap.toString());
    }

    private static String digest(Memory memory) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-1")
                            .digest(memory.readBytes(0, Memory.bytes(memory.pages()))));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }
}
