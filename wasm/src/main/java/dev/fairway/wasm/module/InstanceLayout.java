package dev.fairway.wasm.module;

import dev.fairway.ir.Signature;

/**
 * Where compiled code finds an instance's state. Each function gets one pointer, and all the state lies below it. If
 * the module defines its first memory, that starts at the pointer, so one register serves for both.
 *
 * <pre>
 *   extra results | addresses of imported globals | globals | tables | memories | size | first memory ...
 *                                                                                      ^ the pointer
 * </pre>
 */
public final class InstanceLayout {
    public static final int PAGE_BYTES = 1 << 16;

    /** Below a memory's first byte lies its size in bytes, and below a table's first entry its count of entries. */
    public static final int SIZE = -8;

    /** Below that, a table has a word that compiled code sets when it changes an entry. */
    public static final int CHANGED = -16;

    public static final int TABLE_HEADER_BYTES = 16;

    /**
     * An entry is a reference, and then its <em>target</em>: zero, or a function's address above the id of its type.
     */
    public static final int ENTRY_BYTES = 16;

    public static final int TARGET = 8;
    public static final int TYPE_ID_BITS = 16;

    /** With guard pages, an access needs no check if its constant offset is below this. */
    public static final long GUARDED_OFFSETS = 1 << 28;

    /** What each global and each extra result takes. */
    private static final int VALUE_BYTES = 16;

    private final int tables;
    private final int globals;
    private final int globalAddresses;
    private final int results;
    private final int bytes;

    public InstanceLayout(ModuleInfo info) {
        tables = SIZE - info.memoryCount() * Long.BYTES;
        globals = (tables - info.tables().size() * Long.BYTES) & -VALUE_BYTES;
        globalAddresses = globals - info.globals().size() * VALUE_BYTES;
        results = globalAddresses - info.importedGlobals() * Long.BYTES;
        int mostResults = Signature.MAX_RESULTS;
        for (FunctionShape type : info.distinctTypes()) {
            mostResults = Math.max(mostResults, type.results().size());
        }
        bytes = (mostResults - Signature.MAX_RESULTS) * VALUE_BYTES - results;
    }

    /** Returns how much lies below the pointer. */
    public int bytes() {
        return bytes;
    }

    /** Returns the offset of the address of a memory's first byte. */
    public int memory(int index) {
        return SIZE - (index + 1) * Long.BYTES;
    }

    /** Returns the offset of the address of a table's first entry, which changes when the table grows. */
    public int table(int index) {
        return tables - (index + 1) * Long.BYTES;
    }

    public int global(int index) {
        return globals - (index + 1) * VALUE_BYTES;
    }

    /** Returns the offset of the address of an imported global. Two imports may be the same one. */
    public int globalAddress(int index) {
        return globalAddresses - (index + 1) * Long.BYTES;
    }

    /** Returns the offset at which a function leaves a result that gets no register. */
    public int result(int index) {
        return results - (index - Signature.MAX_RESULTS + 1) * VALUE_BYTES;
    }
}
