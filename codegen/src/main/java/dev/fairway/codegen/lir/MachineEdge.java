package dev.fairway.codegen.lir;

import dev.fairway.codegen.buffer.Label;
import java.util.List;

/** A control edge, with an argument for each phi of its target. */
public final class MachineEdge {
    private final MachineBlock from;
    private MachineBlock to;
    private List<Operand> arguments;
    private double frequency;
    private boolean fallsThrough;

    private MachineEdge(MachineBlock from, MachineBlock to, List<Operand> arguments, double frequency) {
        this.from = from;
        this.to = to;
        this.arguments = arguments;
        this.frequency = frequency;
    }

    public static MachineEdge connect(MachineBlock from, MachineBlock to, List<Operand> arguments, double frequency) {
        MachineEdge edge = new MachineEdge(from, to, arguments, frequency);
        from.successors().add(edge);
        to.predecessors().add(edge);
        return edge;
    }

    public MachineBlock from() {
        return from;
    }

    public MachineBlock to() {
        return to;
    }

    public List<Operand> arguments() {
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
        arguments = List.of();
    }

    /** Returns where a branch along this edge must go. Ask when emitting, not before. */
    public Label label() {
        return to.label();
    }

    /** Tells, when emitting, whether the target comes next in memory. */
    public boolean fallsThrough() {
        return fallsThrough;
    }

    public void setFallsThrough(boolean isNext) {
        fallsThrough = isNext;
    }
}
