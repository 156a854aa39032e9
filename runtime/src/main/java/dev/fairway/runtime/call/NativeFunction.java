package dev.fairway.runtime.call;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Prototype;

/** A function in memory. For a managed one, the address is that of its body, which takes the context first. */
public record NativeFunction(String name, Prototype prototype, long address) {
    boolean isManaged() {
        return prototype.convention() == Convention.MANAGED;
    }
}
