package dev.fairway.codegen.x86_64.abi;

import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.lir.Step;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.support.IntList;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;

/**
 * Clears the upper halves of the vector registers before each call and return that they may be dirty at. SSE code, as
 * in libc and the JVM, is slow while they are not clear. A call that passes 256 bits leaves that to its callee.
 */
public final class UpperHalves {
    private static final int WIDE_BYTES = Lanes.WIDE / Byte.SIZE;

    private UpperHalves() {}

    /** Takes a function whose registers have been allocated, and the operation that clears. */
    public static void clear(MachineFunction function, MachineOp clearing) {
        BitSet startsDirty = new BitSet();
        ArrayDeque<MachineBlock> pending = new ArrayDeque<>(function.blocks());
        while (!pending.isEmpty()) {
            MachineBlock block = pending.remove();
            if (walk(block, startsDirty.get(block.index()), new IntList())) {
                for (MachineEdge edge : block.successors()) {
                    if (!startsDirty.get(edge.to().index())) {
                        startsDirty.set(edge.to().index());
                        pending.add(edge.to());
                    }
                }
            }
        }
        for (MachineBlock block : function.blocks()) {
            IntList places = new IntList();
            walk(block, startsDirty.get(block.index()), places);
            while (!places.isEmpty()) {
                block.insert(places.removeLast(), List.of(new Instruction(clearing, Operand.NONE, 0)));
            }
        }
    }

    /** Lists the steps to clear before, and tells whether the halves may be dirty at the end. */
    private static boolean walk(MachineBlock block, boolean startsDirty, IntList places) {
        Step[] steps = block.steps();
        boolean isDirty = startsDirty;
        for (int i = 0; i < steps.length; i++) {
            if (steps[i] instanceof Instruction instruction) {
                boolean leaves = i == steps.length - 1 && block.successors().length == 0;
                // A tail call names its arguments in the instruction before its jump.
                boolean passes = has(instruction, Role.FIXED_USE)
                        || (leaves
                                && i > 0
                                && steps[i - 1] instanceof Instruction before
                                && !before.isCall()
                                && has(before, Role.FIXED_USE));
                if ((instruction.isCall() || leaves) && !passes) {
                    if (isDirty) {
                        places.add(i);
                    }
                    isDirty = false;
                }
                isDirty |= has(instruction, Role.DEFINITION) || has(instruction, Role.FIXED_DEFINITION);
            } else {
                isDirty |= steps[i] instanceof Step.Move move && move.bytes() == WIDE_BYTES;
            }
        }
        return isDirty;
    }

    private static boolean has(Instruction instruction, Role role) {
        boolean found = false;
        for (Operand operand : instruction.operands()) {
            found |= operand.role() == role && operand.value().bytes() == WIDE_BYTES;
        }
        return found;
    }
}
