package dev.fairway.codegen.lir;

import dev.fairway.codegen.buffer.Label;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Switch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps that run one after the other. The last is an instruction that passes control on, or leaves the function. */
public final class MachineBlock {
    private static final double MAX_SHARE_OF_COPY = 0.999_999;

    private final int index;
    private final Block origin;
    private double frequency;
    private final @Nullable Loop loop;
    private final Label label = new Label();
    private Operand[] phis = Operand.NONE;
    private final List<MachineEdge> predecessors = new ArrayList<>(2);
    private final List<MachineEdge> successors = new ArrayList<>(2);
    private List<Step> steps = new ArrayList<>();
    private MachineBlock original = this;
    private MachineBlock host = this;
    private boolean usesFrame;
    private boolean startsFramed;

    MachineBlock(int index, Block origin, double frequency, @Nullable Loop loop) {
        this.index = index;
        this.origin = origin;
        this.frequency = frequency;
        this.loop = loop;
    }

    /** Makes this new block a copy of another, which one predecessor uses instead. */
    void becomeCopy(MachineBlock source, MachineBlock predecessor) {
        steps = source.steps;
        original = source.original;
        host = predecessor.host;
        if (!source.endsInTable()) {
            // The source keeps a trace of its frequency, so that its edges still tell which is the likelier.
            double share = source.frequency > 0 ? Math.min(frequency / source.frequency, MAX_SHARE_OF_COPY) : 0;
            source.frequency *= 1 - share;
            source.successors.forEach(edge -> edge.copyTo(this, share));
        }
    }

    /** Returns the block that this one is a copy of, or itself. */
    public MachineBlock original() {
        return original;
    }

    /** Returns the block for whose sake this copy was made, or itself. */
    public MachineBlock host() {
        return host;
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

    public Operand[] phis() {
        return phis;
    }

    public void setPhis(Operand... newPhis) {
        phis = newPhis;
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

    public void setStartsFramed(boolean isFramed) {
        startsFramed = isFramed;
    }

    /** Tells, once the prologue has been placed, whether the frame stands when the block is entered. */
    public boolean startsFramed() {
        return original.startsFramed;
    }

    public boolean endsInJump() {
        return steps.get(steps.size() - 1) == Instruction.JUMP;
    }

    /** Tells whether the block jumps through a table. Its copies share the table, and list no successors. */
    public boolean endsInTable() {
        return !endsInJump() && origin.terminator() instanceof Switch;
    }

    @Override
    public String toString() {
        return origin + "/" + index;
    }
}
