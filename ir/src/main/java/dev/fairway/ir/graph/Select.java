package dev.fairway.ir.graph;

/** One of two values, chosen without a branch. */
public final class Select extends FloatingNode {
    public Select(Node condition, Node trueValue, Node falseValue) {
        super(Op.SELECT, trueValue.type(), false, condition, trueValue, falseValue);
    }

    public Node condition() {
        return input(0);
    }

    public Node trueValue() {
        return input(1);
    }

    public Node falseValue() {
        return input(2);
    }
}
