package dev.fairway.runtime.call;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Prototype;

/**
 * A function in memory. For a managed one, the address is that of its body, which takes the context first.
 *
 * @param isSelfContained whether it is sure to run no library's code, and so to leave the mode of floats alone
 * @param isPinnable whether it is sure neither to enter the JVM nor to wait for it, so that arrays may be pinned for it
 */
public record NativeFunction(
        String name, Prototype prototype, long address, boolean isSelfContained, boolean isPinnable) {
    public NativeFunction(String name, Prototype prototype, long address) {
        this(name, prototype, address, false, false);
    }

    boolean isManaged() {
        return prototype.convention() == Convention.MANAGED;
    }
}
