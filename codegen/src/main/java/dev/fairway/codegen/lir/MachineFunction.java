package dev.fairway.codegen.lir;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One function in the machine IR. */
public final class MachineFunction {
    private final String name;
    private final Frame frame;
    private final List<MachineBlock> blocks = new ArrayList<>();
    private int valueCount;
    private final Set<Instruction> callsThatReturnTwice = new HashSet<>();

    public MachineFunction(String name) {
        this.name = name;
        this.frame = new Frame(name);
    }

    public String name() {
        return name;
    }

    public Frame frame() {
        return frame;
    }

    /** Returns the blocks: each after its dominators and every loop in one stretch, then those made on edges. */
    public List<MachineBlock> blocks() {
        return blocks;
    }

    public MachineBlock newBlock(Block origin, double frequency, @Nullable Loop loop) {
        MachineBlock block = new MachineBlock(blocks.size(), origin, frequency, loop);
        blocks.add(block);
        return block;
    }

    /**
     * Returns a block that ends in a jump, and runs just when an edge is taken: the edge's source, or else a new block
     * on the edge, as frequent as it. The arguments are passed when that block ends.
     */
    public MachineBlock blockOn(MachineEdge edge) {
        if (edge.from().endsInJump()) {
            return edge.from();
        }
        MachineBlock middle = newBlock(edge.to().origin(), edge.frequency(), null);
        middle.setSteps(Instruction.JUMP);
        MachineEdge.connect(middle, edge.to(), edge.arguments(), edge.frequency());
        edge.redirect(middle);
        return middle;
    }

    /** Leads an edge to a new copy of its target, which shares that block's steps. Registers must be allocated. */
    public MachineBlock copyTarget(MachineEdge edge) {
        MachineBlock copy =
                newBlock(edge.to().origin(), edge.frequency(), edge.to().loop());
        copy.becomeCopy(edge.to(), edge.from());
        edge.redirect(copy);
        return copy;
    }

    public int valueCount() {
        return valueCount;
    }

    public VirtualRegister newValue(Type type) {
        return new VirtualRegister(valueCount++, type, null);
    }

    public VirtualRegister newLeaf(Node leaf) {
        return new VirtualRegister(valueCount++, leaf.type(), new Leaf(leaf));
    }

    /**
     * Returns the calls such as {@code setjmp}, which control can come back to along edges that are not in the graph.
     */
    public Set<Instruction> callsThatReturnTwice() {
        return callsThatReturnTwice;
    }
}
