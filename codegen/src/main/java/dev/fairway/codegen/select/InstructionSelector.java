package dev.fairway.codegen.select;

import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;

/** A target's patterns, which {@link Selection} drives. They keep to the terms of {@link Idioms}. */
public interface InstructionSelector {
    /** Returns the patterns for the entry, and for calls and returns. */
    CallSelector calls();

    /** Tells whether the instruction for an addition, a subtraction or a product also tells of its overflow. */
    boolean flagsOverflowOf(Op arithmetic);

    /** Selects any other scheduled node, but for a jump or a call's result. It may fold inputs in. */
    void select(Node node);

    /** Selects the instructions for which a call of a {@linkplain Call#targetIntrinsic target intrinsic} stands. */
    void selectIntrinsic(String name, Call call);
}
