package dev.fairway.codegen.object;

import java.util.List;

/**
 * The state of the stack when a function is entered, with registers by their DWARF numbers.
 *
 * @param pushedByCall the bytes of the return address if a call puts that on the stack, and else zero
 */
public record UnwindRules(int stackPointer, int framePointer, int returnAddress, int pushedByCall) {
    public UnwindState atEntry() {
        return new UnwindState(stackPointer, pushedByCall, List.of());
    }
}
