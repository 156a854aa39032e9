package dev.fairway.ir.fold;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import org.jspecify.annotations.Nullable;

/** Rewrites tests for overflow. They take the form that their arithmetic is given, so that the two can fuse. */
final class OverflowRules {
    private OverflowRules() {}

    static @Nullable Node rewrite(Folder fold, OverflowTest test) {
        Node left = test.left();
        Node right = test.right();
        if (left instanceof Constant a && right instanceof Constant b) {
            return fold.constant(Type.BOOL, Evaluation.of(test, a.value(), b.value()));
        }
        // c op x  →  x op c
        if (left instanceof Constant && test.op().isCommutative()) {
            return fold.make(new OverflowTest(test.op(), /* left= */ right, /* right= */ left));
        }
        if ((test.is(Op.SUB_OVERFLOWS) && left == right)
                || !Evaluation.mayOverflow(test, left.stamp(), right.stamp())) {
            return fold.graph().bool(false);
        }
        // x - c  →  x + -c
        if (test.is(Op.SUB_OVERFLOWS) && right instanceof Constant c && c.value() != Matchers.signedMinimum(c.type())) {
            return fold.make(new OverflowTest(Op.ADD_OVERFLOWS, left, fold.constant(c.type(), -c.value())));
        }
        return null;
    }
}
