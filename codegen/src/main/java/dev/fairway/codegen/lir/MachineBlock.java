package dev.fairway.codegen.lir;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Switch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Steps that run one after the other. The last is an instruction that passes control on, or leaves the function. The
 * arrays that a block hands out are only to be read.
 */
public final class MachineBlock {
    private static final double MAX_SHARE_OF_COPY = 0.999_999;
    private static final Step[] NO_STEPS = {};

    /** An array that has room to spare only while edges are being added. */
    private static final class Edges {
        private static final MachineEdge[] NONE = {};

        private MachineEdge[] array = NONE;
        private int count;

        int add(MachineEdge edge) {
            if (count == array.length) {
                resize(count < 2 ? count + 1 : 2 * count);
            }
            array[count] = edge;
            return count++;
        }

        MachineEdge[] all() {
            if (count < array.length) {
                resize(count);
            }
            return array;
        }

        private void resize(int length) {
            MachineEdge[] resized = new MachineEdge[length];
            System.arraycopy(array, 0, resized, 0, count);
            array = resized;
        }
    }

    private final int index;
    private final Block origin;
    private double frequency;
    private final @Nullable Loop loop;
    private final CodeLabel label = new CodeLabel();
    private Operand[] phis = Operand.NONE;
    private final Edges predecessors = new Edges();
    private final Edges successors = new Edges();
    private Step[] steps = NO_STEPS;

    private MachineBlock original = this;
    private MachineBlock host = this;
    private boolean isShared;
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
            for (MachineEdge edge : source.successors()) {
                edge.copyTo(this, share);
            }
        }
    }

    /** Returns the block that this one is a copy of, or itself. */
    public MachineBlock original() {
        return original;
    }

    /** Notes that this block holds the common end of several, of which its origin is just one. */
    public void markShared() {
        isShared = true;
    }

    public boolean isShared() {
        return isShared;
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

    public CodeLabel label() {
        return label;
    }

    public Operand[] phis() {
        return phis;
    }

    public void setPhis(Operand... newPhis) {
        phis = newPhis;
    }

    public MachineEdge[] predecessors() {
        return predecessors.all();
    }

    public MachineEdge[] successors() {
        return successors.all();
    }

    /** Enters an edge that leaves this block at both its ends, and returns its place among the successors. */
    int addSuccessor(MachineEdge edge) {
        edge.to().predecessors.add(edge);
        return successors.add(edge);
    }

    public Step[] steps() {
        return steps;
    }

    public void setSteps(Step... newSteps) {
        steps = newSteps;
    }

    public void setSteps(List<Step> newSteps) {
        steps = newSteps.toArray(new Step[newSteps.size()]);
    }

    /** Adds steps in front of the one at an index, or at the end. */
    public void insert(int at, List<? extends Step> more) {
        Step[] longer = new Step[steps.length + more.size()];
        System.arraycopy(steps, 0, longer, 0, at);
        for (int i = 0; i < more.size(); i++) {
            longer[at + i] = more.get(i);
        }
        System.arraycopy(steps, at, longer, at + more.size(), steps.length - at);
        steps = longer;
    }

    public void insertBeforeLast(List<? extends Step> more) {
        insert(steps.length - 1, more);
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
        return steps[steps.length - 1] == Instruction.JUMP;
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
