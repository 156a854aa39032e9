package dev.fairway.codegen.select;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.MachineEdge;
import org.jspecify.annotations.Nullable;

/** The two edges of a branch, and which of them gets the conditional jump. Ask when emitting, not before. */
public record BranchTargets(MachineEdge ifTrue, MachineEdge ifFalse) {
    /** If neither edge falls through, the likelier one gets the conditional jump, and so takes only one. */
    public boolean jumpsIfFalse() {
        boolean falseIsLikelier = ifFalse.frequency() != ifTrue.frequency()
                ? ifFalse.frequency() > ifTrue.frequency()
                : ifFalse.to().index() < ifTrue.to().index();
        return ifTrue.fallsThrough() || (!ifFalse.fallsThrough() && falseIsLikelier);
    }

    /** Returns where the conditional jump goes. */
    public CodeLabel target() {
        return (jumpsIfFalse() ? ifFalse : ifTrue).label();
    }

    /** Returns where the unconditional jump after that goes; null if the other edge falls through. */
    public @Nullable CodeLabel otherTarget() {
        MachineEdge other = jumpsIfFalse() ? ifTrue : ifFalse;
        return other.fallsThrough() ? null : other.label();
    }
}
