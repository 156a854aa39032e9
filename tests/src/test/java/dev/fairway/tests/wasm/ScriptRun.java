package dev.fairway.tests.wasm;

import com.google.gson.JsonObject;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.WasmEngine;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.Refusal;
import dev.fairway.wasm.translate.ModuleTranslator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import run.endive.runtime.ByteBufferMemory;
import run.endive.runtime.CallResult;
import run.endive.runtime.GlobalInstance;
import run.endive.runtime.HostFunction;
import run.endive.runtime.ImportGlobal;
import run.endive.runtime.ImportMemory;
import run.endive.runtime.ImportTable;
import run.endive.runtime.Instance;
import run.endive.runtime.Store;
import run.endive.runtime.TableInstance;
import run.endive.wasm.UnlinkableException;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.FunctionType;
import run.endive.wasm.types.MemoryLimits;
import run.endive.wasm.types.Table;
import run.endive.wasm.types.TableLimits;
import run.endive.wasm.types.ValType;

/** Carries out the commands of one {@link WastScript} in one {@link Setup}. */
final class ScriptRun {
    enum Outcome {
        PASSED,
        /** It needs a feature that is not covered, or exceeds a limit. */
        REFUSED,
        /** Endive has taken a bad module, whose code has then passed Fairway's own checks of types and indices. */
        HARMLESS,
        /** It is about the text format, which only wabt reads. */
        TEXT,
        FAILED
    }

    final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
    final List<String> failures = new CopyOnWriteArrayList<>();
    final List<String> notes = new ArrayList<>();

    private final WastScript script;
    private final Setup setup;
    private final Store store = new Store();
    private final List<Instance> instances = new ArrayList<>();

    /** By name, and the latest by "". Null stands for one that has been refused. */
    private final Map<String, Instance> modules = new HashMap<>();

    private final Set<String> refusedNames = new HashSet<>();
    private WasmEngine engine;

    ScriptRun(WastScript script, Setup setup) {
        this.script = script;
        this.setup = setup;
    }

    ScriptRun run() {
        try (WasmEngine own = setup.builder(failure -> failures.add(script.name() + " " + setup + ": " + failure))
                .build()) {
            engine = own;
            addSpectest();
            for (JsonObject command : script.commands()) {
                String place = script.name() + ":" + command.get("line") + " " + setup + ": ";
                Outcome outcome;
                try {
                    outcome = carryOut(command);
                } catch (Refusal refusal) {
                    outcome = Outcome.REFUSED;
                    notes.add(place + refusal.getMessage());
                } catch (RuntimeException | AssertionError | IOException e) {
                    outcome = Outcome.FAILED;
                    failures.add(place + e);
                }
                if (outcome == Outcome.HARMLESS) {
                    notes.add(place + "Endive does not find " + command.get("text"));
                }
                counts.merge(outcome, 1, Integer::sum);
            }
            instances.forEach(Instance::close);
        }
        return this;
    }

    /** These are Endive's own, as a host would have made them. */
    private void addSpectest() {
        Map.of(
                        "print", List.<ValType>of(),
                        "print_i32", List.of(ValType.I32),
                        "print_i64", List.of(ValType.I64),
                        "print_f32", List.of(ValType.F32),
                        "print_f64", List.of(ValType.F64),
                        "print_i32_f32", List.of(ValType.I32, ValType.F32),
                        "print_f64_f64", List.of(ValType.F64, ValType.F64))
                .forEach((name, types) -> store.addFunction(new HostFunction(
                        "spectest", name, FunctionType.of(types, List.of()), (instance, words) -> null)));
        addGlobal("global_i32", ValType.I32, 666);
        addGlobal("global_i64", ValType.I64, 666);
        addGlobal("global_f32", ValType.F32, Float.floatToRawIntBits(666.6f));
        addGlobal("global_f64", ValType.F64, Double.doubleToRawLongBits(666.6));
        store.addTable(new ImportTable(
                "spectest", "table", new TableInstance(new Table(ValType.FuncRef, new TableLimits(10, 20)), -1)));
        store.addMemory(new ImportMemory("spectest", "memory", new ByteBufferMemory(new MemoryLimits(1, 2))));
    }

    private void addGlobal(String name, ValType type, long value) {
        store.addGlobal(new ImportGlobal(
                "spectest",
                name,
                GlobalInstance.builder().valType(type).valueLow(value).build()));
    }

    private Outcome carryOut(JsonObject command) throws IOException {
        String type = command.get("type").getAsString();
        if (command.has("module_type")
                && command.get("module_type").getAsString().equals("text")) {
            return Outcome.TEXT;
        }
        if (command.has("action")) {
            return act(command, type);
        }
        if (type.equals("register")) {
            Instance instance = modules.get(text(command, "name"));
            if (instance == null) {
                refusedNames.add(text(command, "as"));
                return Outcome.REFUSED;
            }
            refusedNames.remove(text(command, "as"));
            store.register(text(command, "as"), instance);
            return Outcome.PASSED;
        }
        byte[] bytes = Files.readAllBytes(script.folder().resolve(text(command, "filename")));
        return switch (type) {
            case "module" -> define(text(command, "name"), bytes);
            case "assert_invalid", "assert_malformed" -> reject(bytes);
            default -> failToInstantiate(bytes, type.equals("assert_unlinkable"), text(command, "text"));
        };
    }

    private static String text(JsonObject object, String member) {
        return object.has(member) ? object.get(member).getAsString() : "";
    }

    private Outcome define(String name, byte[] bytes) {
        modules.put("", null);
        modules.put(name, null);
        WasmModule module = CompiledWasm.parse(bytes);
        if (importsRefused(module)) {
            return Outcome.REFUSED;
        }
        Instance instance = instantiate(module);
        modules.put("", instance);
        modules.put(name, instance);
        return Outcome.PASSED;
    }

    private boolean importsRefused(WasmModule module) {
        return module.importSection().stream().anyMatch(each -> refusedNames.contains(each.module()));
    }

    private Instance instantiate(WasmModule module) {
        instances.add(engine.compile(module)
                .instanceBuilder()
                .withImportValues(store.toImportValues())
                .withStart(false)
                .build());
        return instances.get(instances.size() - 1);
    }

    private Outcome reject(byte[] bytes) {
        try {
            WasmModule module = CompiledWasm.parse(bytes);
            new ModuleTranslator(new ModuleInfo(module), true).whole();
            if (module.importSection().importCount() == 0) {
                instantiate(module);
            }
            return Outcome.HARMLESS;
        } catch (WasmEngineException | Refusal rejected) {
            return Outcome.PASSED;
        }
    }

    private Outcome failToInstantiate(byte[] bytes, boolean isUnlinkable, String message) {
        WasmModule module = CompiledWasm.parse(bytes);
        if (importsRefused(module)) {
            return Outcome.REFUSED;
        }
        try {
            instantiate(module);
        } catch (WasmEngineException e) {
            if (isUnlinkable ? e instanceof UnlinkableException : e.getMessage().contains(message)) {
                return Outcome.PASSED;
            }
            throw e;
        }
        throw new AssertionError("no error, but expected " + message);
    }

    private Outcome act(JsonObject command, String type) {
        JsonObject action = command.getAsJsonObject("action");
        Instance instance = modules.get(text(action, "module"));
        if (instance == null) {
            return Outcome.REFUSED;
        }
        boolean traps = command.has("text");
        CallResult result;
        try {
            result = resultOf(action, instance);
        } catch (WasmEngineException e) {
            if (traps && e.getMessage().contains(text(command, "text").replaceFirst(" \\d+$", ""))) {
                return Outcome.PASSED;
            }
            throw e;
        }
        if (traps || (type.equals("assert_return") && !SpecValues.match(command.getAsJsonArray("expected"), result))) {
            throw new AssertionError(action + " gave " + Arrays.toString(result.longs()) + ", not "
                    + command.get(traps ? "text" : "expected"));
        }
        return Outcome.PASSED;
    }

    private static CallResult resultOf(JsonObject action, Instance instance) {
        if (text(action, "type").equals("invoke")) {
            CallResult arguments = SpecValues.arguments(action.getAsJsonArray("args"));
            return instance.export(text(action, "field")).applyWithRefs(arguments.longs(), arguments.refs());
        }
        GlobalInstance global = instance.exports().global(text(action, "field"));
        long[] words = {global.getValueLow(), global.getValueHigh()};
        return CallResult.of(
                Arrays.copyOf(words, global.getType().equals(ValType.V128) ? 2 : 1),
                new Object[] {global.getRefValue()});
    }
}
