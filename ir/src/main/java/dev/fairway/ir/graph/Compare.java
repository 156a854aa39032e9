package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** Compares two values of one type. Bools can only be compared for equality. */
public final class Compare extends FloatingNode {
    private final Predicate predicate;

    public Compare(Predicate predicate, Node left, Node right) {
        super(Op.COMPARE, Type.BOOL, false, NO_NODES);
        describeInputs(left, right);
        this.predicate = predicate;
    }

    private Compare(Compare model) {
        super(Op.COMPARE, Type.BOOL, false, NO_NODES);
        this.predicate = model.predicate;
    }

    @Override
    Node twin() {
        return new Compare(this);
    }

    public Predicate predicate() {
        return predicate;
    }

    public Node left() {
        return input(0);
    }

    public Node right() {
        return input(1);
    }

    @Override
    int attributeHash() {
        return predicate.ordinal();
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return predicate == ((Compare) other).predicate;
    }
}
