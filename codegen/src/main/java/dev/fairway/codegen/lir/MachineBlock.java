package dev.fairway.codegen.lir;

import dev.fairway.codegen.buffer.Label;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps that run one after the other. The last is an instruction that passes control on, or leaves the function. */
public final class MachineBlock {
    private final int index;
    private final Block origin;
    private final double frequency;
    private final @Nullable Loop loop;
    private final Label label = new Label();
    private final List<Operand> phis = new ArrayList<>(0);
    private final List<MachineEdge> predecessors = new ArrayList<>(2);
    private final List<MachineEdge> successors = new ArrayList<>(2);
    private List<Step> steps = new ArrayList<>();
    private boolean usesFrame;

    MachineBlock(int index, Block origin, double frequency, @Nullable Loop loop) {
        this.index = index;
        this.origin = origin;
        this.frequency = frequency;
        this.loop = loop;
    }

    /** Returns the place in {@link MachineFunction#blocks}. */
    public int index() {
        return index;
    }

    /** Returns the graph's block from which this one came; for a block on an edge, the one that the edge enters. */
    public Block origin() {
        return origin;
    }

    /** Returns how often the block runs for each call of the function. */
    public double frequency() {
        return frequency;
    }

    public @Nullable Loop loop() {
        return loop;
    }

    public Label label() {
        return label;
    }

    public List<Operand> phis() {
        return phis;
    }

    public List<MachineEdge> predecessors() {
        return predecessors;
    }

    public List<MachineEdge> successors() {
        return successors;
    }

    public List<Step> steps() {
        return steps;
    }

    public void setSteps(List<Step> newSteps) {
        steps = newSteps;
    }

    /** Notes an instruction that needs the frame in a way that its operands do not show, as a call does. */
    public void markUsesFrame() {
        usesFrame = true;
    }

    public boolean usesFrame() {
        return usesFrame;
    }

    public boolean endsInJump() {
        return steps.get(steps.size() - 1) == Instruction.JUMP;
    }

    @Override
    public String toString() {
        return origin + "/" + index;
    }
}
