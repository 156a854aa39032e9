package dev.fairway.ir.unit;

/** How an object reaches a thread-local variable. The JIT treats both alike. */
public enum TlsModel {
    /** Asks the dynamic loader, and so works in any library. A linker makes it cheaper in an executable. */
    DYNAMIC,
    /** Adds a fixed distance to the thread pointer. For executables, and the libraries that they start with. */
    INITIAL_EXEC
}
