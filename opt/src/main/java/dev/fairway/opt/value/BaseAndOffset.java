package dev.fairway.opt.value;

import static dev.fairway.ir.graph.Op.OFFSET;

import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;

/** A pointer seen as a base and a constant count of bytes from it. */
public record BaseAndOffset(Node base, long displacement) {
    /** Canonical addresses need one step. */
    private static final int MOST_STEPS = 8;

    public static BaseAndOffset of(Node pointer) {
        Node base = pointer;
        long displacement = 0;
        for (int i = 0; i < MOST_STEPS && base.is(OFFSET) && base.input(1) instanceof Constant bytes; i++) {
            displacement += bytes.value();
            base = base.input(0);
        }
        return new BaseAndOffset(base, displacement);
    }
}
