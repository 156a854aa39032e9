package dev.fairway.wasm.instance;

import static java.util.Objects.requireNonNull;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.ModuleInfo;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.GlobalInstance;
import run.endive.runtime.Instance;
import run.endive.runtime.Memory;
import run.endive.runtime.TableInstance;
import run.endive.wasm.UnlinkableException;
import run.endive.wasm.types.MemoryLimits;

/**
 * An instance's native state, as the {@link InstanceLayout} has it. Endive makes tables and globals after the machine,
 * so those are linked at the first call. Whatever is not the instance's own, or a memory that its code can use as it
 * is, gets a {@link Mirror}.
 */
final class InstanceState {
    /** What compiled code gets as its first argument. */
    final long pointer;

    private final Instance instance;
    private final ModuleCode code;
    private final References references;
    private final NativeBuffer buffer;

    /** The offset of the pointer in the buffer. */
    private final long origin;

    private final List<LinearMemory> memories = new ArrayList<>();
    private final List<TableStorage> tables = new ArrayList<>();
    private final List<GlobalSlot> globals = new ArrayList<>();
    private final List<NativeGlobal> movedGlobals = new ArrayList<>();
    private final List<Mirror> mirrors = new ArrayList<>();
    private final Set<Object> mirrored = Collections.newSetFromMap(new IdentityHashMap<>(0));
    private boolean isLinked;

    InstanceState(Instance instance, ModuleCode code, References references) {
        this.instance = instance;
        this.code = code;
        this.references = references;
        IdentityHashMap<Memory, LinearMemory> known = new IdentityHashMap<>(1);
        for (int i = 0; i < code.info.memoryCount(); i++) {
            Memory memory = instance.memory(i);
            if (!known.containsKey(memory)) {
                known.put(memory, nativeMemory(memory, i == 0 && code.info.definesFirstMemory()));
            }
            memories.add(requireNonNull(known.get(memory)));
            if (!code.settings.isGuarded() && memories.get(i).size() < code.info.leastBytes(i)) {
                throw new UnlinkableException(
                        "memory " + i + " is smaller than the module says, which its checks rely on");
            }
        }
        memories.forEach(LinearMemory::addUser);
        if (code.info.definesFirstMemory()) {
            buffer = memories.get(0).buffer;
            origin = memories.get(0).start;
        } else {
            origin = code.layout.bytes();
            buffer = NativeBuffer.wrap(ByteBuffer.allocateDirect(code.layout.bytes()));
        }
        pointer = buffer.address() + origin;
        for (int i = 0; i < memories.size(); i++) {
            put(code.layout.memory(i), memories.get(i).address());
        }
    }

    private LinearMemory nativeMemory(Memory memory, boolean holdsState) {
        if (memory instanceof LinearMemory own
                && (own.isGuarded || !code.settings.isGuarded())
                && (!holdsState || own.takeRoom(code.layout.bytes()))) {
            return own;
        }
        LinearMemory copy = code.newMemory(new MemoryLimits(memory.pages()));
        addMirror(memory, new MemoryMirror(memory, copy));
        code.warnOfCopying();
        return copy;
    }

    private void addMirror(Object source, Mirror mirror) {
        mirrored.add(source);
        mirrors.add(mirror);
    }

    private void put(int field, long word) {
        buffer.putLong(origin + field, word);
    }

    void requireLinked() {
        if (!isLinked) {
            link();
        }
    }

    private synchronized void link() {
        int last = code.info.globals().size() - 1;
        if (last >= 0 && instance.global(last) == null) {
            throw new IllegalStateException("this instance has not been initialized");
        }
        IdentityHashMap<Object, Integer> firstIndices = new IdentityHashMap<>(0);
        for (int i = 0; i < code.info.tables().size(); i++) {
            int first = firstIndices.merge(instance.table(i), i, Math::min);
            if (i == tables.size()) {
                tables.add(first < i ? tables.get(first) : linkTable(i));
                put(code.layout.table(i), tables.get(i).address());
            }
        }
        for (int i = globals.size(); i <= last; i++) {
            boolean isImport = i < code.info.importedGlobals();
            int first = isImport && code.info.globals().get(i).isMutable()
                    ? firstIndices.merge(instance.global(i), i, Math::min)
                    : i;
            globals.add(first < i ? globals.get(first) : linkGlobal(i));
            if (isImport) {
                put(code.layout.globalAddress(i), globals.get(i).address());
            }
        }
        isLinked = true;
    }

    private TableStorage linkTable(int index) {
        TableInstance table = instance.table(index);
        long most = Math.min(table.limits().max(), code.mostTableElements());
        TableStorage storage = new TableStorage(code.info.tables().get(index), most, references, address -> {
            for (int i = 0; i < code.info.tables().size(); i++) {
                if (instance.table(i) == table) {
                    put(code.layout.table(i), address);
                }
            }
        });
        if (table instanceof NativeTable own && index >= instance.imports().tableCount()) {
            own.moveTo(storage);
        } else {
            addMirror(table, new TableMirror(table, storage));
        }
        return storage;
    }

    private GlobalSlot linkGlobal(int index) {
        GlobalInstance global = instance.global(index);
        ModuleInfo.GlobalInfo info = code.info.globals().get(index);
        GlobalSlot slot = new GlobalSlot(buffer, origin + code.layout.global(index), info.kind(), references);
        if (!info.isMutable()) {
            slot.copyFrom(global);
        } else if (global instanceof NativeGlobal own && index >= code.info.importedGlobals()) {
            own.moveTo(slot);
            movedGlobals.add(own);
        } else {
            addMirror(global, slot.mirrorOf(global));
        }
        return slot;
    }

    void pull() {
        for (int i = 0; i < mirrors.size(); i++) {
            mirrors.get(i).pull();
        }
    }

    void push() {
        for (int i = 0; i < mirrors.size(); i++) {
            mirrors.get(i).push();
        }
    }

    LinearMemory memory(int index) {
        return memories.get(index);
    }

    TableStorage table(int index) {
        return tables.get(index);
    }

    /** Returns the former count of pages; -1 if there is no room. What a copy stands for has the first word. */
    int growMemory(int index, long pages) {
        LinearMemory memory = memories.get(index);
        Memory source = instance.memory(index);
        return !memory.hasRoomFor(pages) || (source != memory && source.grow((int) pages) < 0)
                ? -1
                : memory.grow((int) pages);
    }

    /** Likewise. */
    int growTable(int index, long count, @Nullable Object reference) {
        TableStorage table = tables.get(index);
        TableInstance source = instance.table(index);
        boolean fails = !table.hasRoomFor(count)
                || (mirrored.contains(source) && source.grow((int) count, FunctionReference.NULL, instance) < 0);
        return fails ? -1 : table.grow(count, reference);
    }

    /** Returns false, and shows nothing, while it is being linked. */
    boolean showReferences(LongConsumer mark) {
        if (isLinked) {
            tables.forEach(table -> table.showReferences(mark));
            globals.forEach(global -> global.showReference(mark));
        }
        return isLinked;
    }

    /** No call may be running. */
    void release() {
        movedGlobals.forEach(NativeGlobal::moveBack);
        globals.clear();
        memories.forEach(LinearMemory::removeUser);
    }
}
