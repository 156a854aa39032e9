package dev.fairway.codegen.aarch64.vector;

import dev.fairway.codegen.aarch64.asm.Neon;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Node;

/** What the groups of patterns share: ways to make instructions. */
abstract class NeonNodes {
    final Vectors make;

    NeonNodes(Vectors make) {
        this.make = make;
    }

    static int laneBits(Node vector) {
        return vector.type().lane().bits();
    }

    /** Makes an instruction that works on lanes like those of its first operand, and gives that type. */
    final Node op(Neon instruction, Node... inputs) {
        return op(instruction, inputs[0].type(), laneBits(inputs[0]), 0, inputs);
    }

    final Node op(Neon instruction, Type type, int laneBits, int number, Node... inputs) {
        return make.machine(instruction, type, new int[] {laneBits, number}, inputs);
    }
}
