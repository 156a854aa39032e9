package dev.fairway.ir.graph;

import org.jspecify.annotations.Nullable;

/**
 * Integer division or remainder. A checked one traps on zero and gives {@code MIN / -1 = MIN}. An unchecked one is a
 * promise that neither case occurs, which holds only at its place in control.
 */
public final class Division extends FixedNode {
    private final @Nullable TrapSite site;

    /** Describes a division that traps at a site, or an unchecked one if that is null. */
    public Division(Op op, Node dividend, Node divisor, @Nullable TrapSite site) {
        super(op, dividend.type(), dividend, divisor);
        this.site = site;
        setOrigin(site == null ? null : site.origin());
    }

    /** Returns null for an unchecked division. */
    public @Nullable TrapSite site() {
        return site;
    }

    public Node dividend() {
        return input(0);
    }

    public Node divisor() {
        return input(1);
    }

    public boolean isChecked() {
        return site != null;
    }

    public boolean isSigned() {
        return is(Op.SDIV) || is(Op.SREM);
    }

    public boolean isRemainder() {
        return is(Op.SREM) || is(Op.UREM);
    }

    @Override
    public boolean hasEffect() {
        return isChecked();
    }
}
