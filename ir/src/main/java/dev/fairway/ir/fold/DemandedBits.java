package dev.fairway.ir.fold;

import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.XOR;

import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Stamp;

/** Sees through operations that only change bits at which a user does not look. */
final class DemandedBits {
    private static final int MOST_STEPS = 8;

    private DemandedBits() {}

    /** Returns a value, or else an earlier one that equals it in the demanded bits. Makes no node. */
    static Node simplest(Node value, long demandedBits) {
        long demanded = demandedBits & Constant.mask(value.type());
        Node node = value;
        for (int step = 0; step < MOST_STEPS && (node.is(AND) || node.is(OR) || node.is(XOR) || node.is(ADD)); step++) {
            if (isNeutral(node.op(), right(node), demanded)) {
                node = left(node);
            } else if (isNeutral(node.op(), left(node), demanded)) {
                node = right(node);
            } else {
                break;
            }
        }
        return node;
    }

    private static boolean isNeutral(Op op, Node operand, long demanded) {
        Stamp known = operand.stamp();
        long relevant = op == ADD ? -1L >>> Long.numberOfLeadingZeros(demanded) : demanded;
        return (relevant & ~(op == AND ? known.ones() : known.zeros())) == 0;
    }
}
