package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.isExtension;
import static dev.fairway.ir.fold.Matchers.isFromConstant;
import static dev.fairway.ir.fold.Matchers.isShift;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.minuendOf;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.otherOperand;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.TRUNC;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Node;
import org.jspecify.annotations.Nullable;

/** Finds rotations in the pairs of shifts by which C writes them. */
final class RotateRules {
    private static final int MOST_WRAPPERS = 3;

    private RotateRules() {}

    /** Takes an or, an exclusive or, or a sum. */
    static @Nullable Node rewrite(Folder fold, Binary node) {
        Node up = node.left().is(SHL) ? node.left() : node.right();
        Node down = otherOperand(node, up);
        if (!up.is(SHL) || !down.is(LSHR) || left(up) != left(down)) {
            return null;
        }
        int width = node.type().bits();
        // (x << c) op (x >>u (width - c))  →  rotl(x, c)
        if (isShift(up, SHL) && isShift(down, LSHR) && constantOf(up) + constantOf(down) == width) {
            return fold.binary(ROTL, left(up), right(up));
        }
        // (x << n) | (x >>u -n)  →  rotl(x, n); the halves overlap for n = 0, which only an or forgives
        if (node.is(OR) && (isOpposite(right(up), right(down), width) || isOpposite(right(down), right(up), width))) {
            return fold.binary(ROTL, left(up), right(up));
        }
        return null;
    }

    /** Tells whether {@code b = -a} modulo the width. */
    private static boolean isOpposite(Node a, Node b, int width) {
        Node difference = bareCount(b, width);
        return isFromConstant(difference)
                && minuendOf(difference) % width == 0
                && bareCount(right(difference), width) == bareCount(a, width);
    }

    /** Strips conversions and masks that leave a count as it is, modulo the width. */
    private static Node bareCount(Node count, int width) {
        Node node = count;
        for (int i = 0; i < MOST_WRAPPERS; i++) {
            boolean resizes =
                    (isExtension(node) || node.is(TRUNC)) && operand(node).type() != BOOL;
            node = resizes ? operand(node) : DemandedBits.simplest(node, width - 1);
        }
        return node;
    }
}
