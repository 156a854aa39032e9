package dev.fairway.codegen.lir;

import dev.fairway.codegen.buffer.CodeLabel;

/** A control edge, with an argument for each phi of its target. */
public final class MachineEdge {
    private final MachineBlock from;
    private int index;
    private MachineBlock to;
    private Operand[] arguments;
    private double frequency;
    private boolean fallsThrough;

    /** The edge that the branch instruction knows: this one, unless it leaves a copy of a block. */
    private MachineEdge original = this;

    /** For an original, the edge that it stands for while an instruction is emitted. */
    private MachineEdge emitted = this;

    private MachineEdge(MachineBlock from, MachineBlock to, Operand[] arguments, double frequency) {
        this.from = from;

        this.to = to;
        this.arguments = arguments;
        this.frequency = frequency;
    }

    public static MachineEdge connect(MachineBlock from, MachineBlock to, Operand[] arguments, double frequency) {
        MachineEdge edge = new MachineEdge(from, to, arguments, frequency);
        edge.index = from.addSuccessor(edge);
        return edge;
    }

    /** Gives a copy of this edge's block the same edge, with a share of the frequency. */
    void copyTo(MachineBlock copy, double share) {
        connect(copy, to, Operand.NONE, frequency * share).original = original;
        frequency *= 1 - share;
    }

    public MachineBlock from() {
        return from;
    }

    /** Returns the place among the successors of its source. */
    public int index() {
        return index;
    }

    public MachineBlock to() {
        return to;
    }

    public Operand[] arguments() {
        return arguments;
    }

    public double frequency() {
        return frequency;
    }

    public void addFrequency(double more) {
        frequency += more;
    }

    /** Leads the edge elsewhere, with no arguments. Lists of predecessors are not kept up from here on. */
    public void redirect(MachineBlock target) {
        to = target;
        arguments = Operand.NONE;
    }

    /** Returns where a branch along this edge must go. Ask when emitting, not before. */
    public CodeLabel label() {
        return emitted.to.label();
    }

    /** Tells, when emitting, whether the target comes next in memory. */
    public boolean fallsThrough() {
        return fallsThrough;
    }

    /** Has the branch that is emitted next take this edge, be it in the original block or in a copy. */
    public void prepareToEmit(boolean isNext) {
        fallsThrough = isNext;
        original.fallsThrough = isNext;
        original.emitted = this;
        emitted = this;
    }
}
