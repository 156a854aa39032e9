package dev.fairway.codegen.lir;

import java.util.List;

/**
 * The registers that the allocator may hand out, each class in order of preference.
 *
 * @param calleeSaved those that a function must save before it uses them
 * @param swappable those of which any two can be exchanged by one instruction
 * @param cycleScratch one that is never handed out, and holds a value of either class to break a cycle of moves
 */
public record RegisterFile(
        List<Register> general, List<Register> floating, long calleeSaved, long swappable, Register cycleScratch) {

    public List<Register> of(RegisterClass registerClass) {
        return registerClass == RegisterClass.GENERAL ? general : floating;
    }
}
