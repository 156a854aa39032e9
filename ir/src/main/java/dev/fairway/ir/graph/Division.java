package dev.fairway.ir.graph;

/**
 * Integer division or remainder. A checked one traps on zero and gives {@code MIN / -1 = MIN}. An unchecked one is a
 * promise that neither case occurs, which holds only at its place in control.
 */
public final class Division extends FixedNode {
    private final boolean checked;

    public Division(Op op, Node dividend, Node divisor, boolean checked) {
        super(op, dividend.type(), dividend, divisor);
        this.checked = checked;
    }

    public Node dividend() {
        return input(0);
    }

    public Node divisor() {
        return input(1);
    }

    public boolean isChecked() {
        return checked;
    }

    public boolean isSigned() {
        return is(Op.SDIV) || is(Op.SREM);
    }

    public boolean isRemainder() {
        return is(Op.SREM) || is(Op.UREM);
    }

    @Override
    public boolean hasEffect() {
        return checked;
    }
}
