package dev.fairway.wasm.instance;

/**
 * Keeps an instance's native copy equal to a memory, a table or a global that lives elsewhere. Only one side runs at a
 * time, so it is enough to copy whenever control crosses.
 */
interface Mirror {
    /** Comes before the instance's code runs, or goes on. */
    void pull();

    /** Comes before any other code does. */
    void push();
}
