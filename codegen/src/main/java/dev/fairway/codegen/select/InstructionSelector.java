package dev.fairway.codegen.select;

import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Node;

/** A target's patterns, which {@link Selection} drives. */
public interface InstructionSelector {
    /** Tells whether a conversion needs no code, because the register of its input already holds the result. */
    boolean isFree(Convert conversion);

    /** Selects the instructions that define the parameters. */
    void selectEntry();

    /** Selects a scheduled node, other than a jump or a call's result. It may fold inputs in. */
    void select(Node node);
}
