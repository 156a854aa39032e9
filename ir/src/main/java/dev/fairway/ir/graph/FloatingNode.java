package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/** A pure, total operation. It may be computed anywhere that its inputs are available, or not at all. */
public abstract sealed class FloatingNode extends Node
        permits Constant,
                SymbolAddress,
                StackSlot,
                RootSlot,
                Parameter,
                Binary,
                Unary,
                FusedMultiplyAdd,
                Convert,
                Compare,
                OverflowTest,
                Select,
                Expect,
                VectorNode,
                VectorConstant {
    private boolean noOverflow;

    /** Whether value numbering may find this node. */
    boolean isNumbered;

    /** Null until it is asked for. It depends on the graph alone, so threads that only read may all fill it in. */
    @Nullable
    Stamp stamp;

    FloatingNode(Op op, Type type, boolean noOverflow, Node... inputs) {
        super(op, type, inputs);
        this.noOverflow = noOverflow;
    }

    /**
     * Tells whether the front end promised that, wherever this value is used, the exact result fits its type: as a
     * signed number, except for {@link Op#FLOAT_TO_UINT}. The promise says nothing about places that do not use it. For
     * an operation that {@linkplain Op#canReassociate can be regrouped}, tells whether that is allowed.
     */
    public final boolean noOverflow() {
        return noOverflow;
    }

    public final void dropPromise() {
        noOverflow = false;
    }

    @Override
    public final Stamp stamp() {
        Stamp known = stamp;
        return known != null ? known : StampRules.infer(this);
    }

    @Override
    final void forgetPlace() {
        isNumbered = false;
        stamp = null;
    }

    /** Returns a hash of what, beyond operation, type and inputs, tells this value from others. */
    int attributeHash() {
        return 0;
    }

    /** Compares those attributes with another node of the same operation. */
    boolean hasAttributesOf(FloatingNode other) {
        return true;
    }
}
