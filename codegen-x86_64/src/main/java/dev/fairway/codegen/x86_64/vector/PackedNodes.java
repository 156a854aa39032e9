package dev.fairway.codegen.x86_64.vector;

import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.VectorNode;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the groups of patterns share: ways to choose and to make instructions. */
abstract class PackedNodes {
    final Vectors make;
    final Set<Feature> features;

    PackedNodes(Vectors make, Set<Feature> features) {
        this.make = make;
        this.features = features;
    }

    static boolean isWide(Node node) {
        return node.type().bits() == Lanes.WIDE;
    }

    final boolean has(Packed instruction) {
        return instruction.isAvailableWith(features);
    }

    /** Picks among the instructions for lanes of 8, 16, 32 and 64 bits. Returns null if the processor has none. */
    final @Nullable Packed forLanes(Node vector, @Nullable Packed... byWidth) {
        int index = Integer.numberOfTrailingZeros(vector.type().lane().bytes());
        Packed instruction = index < byWidth.length ? byWidth[index] : null;
        return instruction != null && has(instruction) ? instruction : null;
    }

    static Packed forFloats(Node vector, Packed single, Packed twice) {
        return vector.type().lane().bits() == Integer.SIZE ? single : twice;
    }

    /** Makes an instruction that gives the type of its first operand. */
    final Node op(Packed instruction, Node... inputs) {
        return op(instruction, inputs[0].type(), inputs);
    }

    final Node op(Packed instruction, Type type, Node... inputs) {
        return make.machine(instruction, type, VectorNode.NO_INDICES, inputs);
    }

    final Node op(Packed instruction, int immediate, Node... inputs) {
        return op(instruction, inputs[0].type(), immediate, inputs);
    }

    final Node op(Packed instruction, Type type, int immediate, Node... inputs) {
        return make.machine(instruction, type, new int[] {immediate}, inputs);
    }

    /** Returns the immediate that picks four things, each from among four. */
    static int selectors(IntUnaryOperator choice) {
        int fields = 0;
        for (int i = 0; i < 4; i++) {
            fields |= (choice.applyAsInt(i) & 3) << (2 * i);
        }
        return fields;
    }
}
