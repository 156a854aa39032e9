package dev.fairway.wasm.module;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import run.endive.wasm.InvalidException;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.BlockType;
import run.endive.wasm.types.FunctionBody;
import run.endive.wasm.types.FunctionImport;
import run.endive.wasm.types.FunctionType;
import run.endive.wasm.types.Global;
import run.endive.wasm.types.GlobalImport;
import run.endive.wasm.types.Import;
import run.endive.wasm.types.Instruction;
import run.endive.wasm.types.MemoryImport;
import run.endive.wasm.types.MemoryLimits;
import run.endive.wasm.types.MutabilityType;
import run.endive.wasm.types.OpCode;
import run.endive.wasm.types.SubType;
import run.endive.wasm.types.Table;
import run.endive.wasm.types.TableImport;
import run.endive.wasm.types.TableLimits;
import run.endive.wasm.types.TypeSection;
import run.endive.wasm.types.ValType;

/** The index spaces of a module that Fairway can run. In each, the imports come first. Immutable. */
public final class ModuleInfo {
    /**
     * A global's {@code constant} is the instruction that gives its value for good; null if only an instance knows
     * that.
     */
    public record GlobalInfo(
            ValueKind kind, boolean isMutable, @Nullable Instruction constant) {}

    private static final FunctionShape EMPTY_BLOCK = new FunctionShape(-1, FunctionType.empty());

    private final WasmModule module;
    private final List<FunctionShape> types = new ArrayList<>();
    private final List<FunctionShape> distinctTypes = new ArrayList<>();
    private final List<FunctionShape> functions = new ArrayList<>();
    private final List<GlobalInfo> globals = new ArrayList<>();
    private final List<ValueKind> tables = new ArrayList<>();
    private final List<String> names;
    private final int importedFunctions;
    private final int importedGlobals;
    private final boolean importsMemory;
    private final List<MemoryLimits> memories = new ArrayList<>();

    /** Throws a {@link Refusal} unless Fairway can run the module. */
    public ModuleInfo(WasmModule module) {
        this.module = module;
        readTypes();
        readImports();
        importedFunctions = functions.size();
        importedGlobals = globals.size();
        importsMemory = !memories.isEmpty();
        readDefinitions();
        names = FunctionNames.of(module, functions.size());
        Coverage.require(this);
    }

    private void readTypes() {
        TypeSection section = module.typeSection();
        Limit.TYPES.require(section.typeCount());
        Map<FunctionType, FunctionShape> known = new HashMap<>();
        for (int i = 0; i < section.typeCount(); i++) {
            SubType[] group = section.getRecType(i).subTypes();
            if (group.length != 1
                    || !group[0].isFinal()
                    || group[0].typeIdx().length > 0
                    || group[0].compType().funcType() == null) {
                throw Feature.GC.refusal();
            }
            FunctionType type = group[0].compType().funcType();
            Limit.PARAMETERS.require(
                    Math.max(type.params().size(), type.returns().size()));
            if (!known.containsKey(type)) {
                distinctTypes.add(new FunctionShape(known.size() + 1, type));
                known.put(type, distinctTypes.get(known.size()));
            }
            types.add(requireNonNull(known.get(type)));
        }
        Limit.SIGNATURES.require(known.size());
    }

    private void readImports() {
        Limit.IMPORTS.require(module.importSection().importCount());
        for (int i = 0; i < module.importSection().importCount(); i++) {
            Import each = module.importSection().getImport(i);
            if (each instanceof FunctionImport function) {
                functions.add(type(function.typeIndex()));
            } else if (each instanceof GlobalImport global) {
                globals.add(new GlobalInfo(
                        ValueKind.of(global.type()), global.mutabilityType() == MutabilityType.Var, null));
            } else if (each instanceof TableImport table) {
                addTable(table.entryType(), table.limits());
            } else if (each instanceof MemoryImport memory) {
                addMemory(memory.limits());
            } else {
                throw Feature.EXCEPTIONS.refusal();
            }
        }
    }

    private void readDefinitions() {
        if (module.tagSection().isPresent() && module.tagSection().get().tagCount() > 0) {
            throw Feature.EXCEPTIONS.refusal();
        }
        for (int i = 0; i < module.functionSection().functionCount(); i++) {
            functions.add(type(module.functionSection().getFunctionType(i)));
        }
        for (Global global : module.globalSection().globals()) {
            ValueKind kind = ValueKind.of(global.valueType());
            boolean isMutable = global.mutabilityType() == MutabilityType.Var;
            List<Instruction> initial = global.initInstructions();
            boolean isConstant =
                    !isMutable && initial.size() == 1 && initial.get(0).opcode() != OpCode.GLOBAL_GET;
            globals.add(new GlobalInfo(kind, isMutable, isConstant ? initial.get(0) : null));
        }
        long elements = 0;
        for (int i = 0; i < module.tableSection().tableCount(); i++) {
            Table table = module.tableSection().getTable(i);
            addTable(table.elementType(), table.limits());
            elements += table.limits().min();
            if (table.initialize().stream().anyMatch(each -> each.opcode() == OpCode.GLOBAL_GET)) {
                throw Feature.TYPED_REFERENCES.refusal();
            }
        }
        for (int i = 0;
                module.memorySection().isPresent()
                        && i < module.memorySection().get().memoryCount();
                i++) {
            addMemory(module.memorySection().get().getMemory(i).limits());
        }
        Limit.FUNCTIONS.require(functions.size());
        Limit.GLOBALS.require(globals.size());
        Limit.ELEMENTS.require(elements);
    }

    private void addTable(ValType element, TableLimits limits) {
        if (limits.shared()) {
            throw Feature.THREADS.refusal();
        }
        tables.add(ValueKind.of(element));
        if (!element.isReference()) {
            throw new InvalidException("a table cannot hold " + element);
        }
        Limit.TABLES.require(tables.size());
    }

    private void addMemory(MemoryLimits limits) {
        if (limits.shared()) {
            throw Feature.THREADS.refusal();
        }
        memories.add(limits);
        Limit.MEMORIES.require(memories.size());
    }

    public WasmModule module() {
        return module;
    }

    public FunctionShape type(long index) {
        if (index < 0 || index >= types.size()) {
            throw new InvalidException("unknown type " + index);
        }
        return types.get((int) index);
    }

    /** Returns the types in the order of their ids. */
    public List<FunctionShape> distinctTypes() {
        return distinctTypes;
    }

    /** Takes the immediate of a block, a loop or an if. */
    public FunctionShape blockType(long immediate) {
        if (BlockType.isTypeIndex(immediate)) {
            return type(immediate);
        }
        return BlockType.isEmpty(immediate)
                ? EMPTY_BLOCK
                : new FunctionShape(
                        -1, FunctionType.of(List.of(), List.of(valueType(BlockType.valueTypeId(immediate)))));
    }

    static ValType valueType(long id) {
        return ValType.builder().fromId(id).build();
    }

    public List<FunctionShape> functions() {
        return functions;
    }

    public int importedFunctions() {
        return importedFunctions;
    }

    public FunctionBody body(int function) {
        return module.codeSection().getFunctionBody(function - importedFunctions);
    }

    /** Returns the name that a function has in compiled code and in stack traces. */
    public String name(int function) {
        return names.get(function);
    }

    public List<GlobalInfo> globals() {
        return globals;
    }

    public int importedGlobals() {
        return importedGlobals;
    }

    public List<ValueKind> tables() {
        return tables;
    }

    public int memoryCount() {
        return memories.size();
    }

    /** Returns the fewest bytes that the module says a memory has. */
    public long leastBytes(int memory) {
        return (long) memories.get(memory).initialPages() * InstanceLayout.PAGE_BYTES;
    }

    /** Tells whether the module has a first memory that is its own. */
    public boolean definesFirstMemory() {
        return !memories.isEmpty() && !importsMemory;
    }
}
