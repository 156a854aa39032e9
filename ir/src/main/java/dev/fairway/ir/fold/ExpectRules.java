package dev.fairway.ir.fold;

import static dev.fairway.ir.fold.Matchers.isExtension;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.XOR;

import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import org.jspecify.annotations.Nullable;

/** Hints. One moves outwards, towards its branch, so that it never stands between operations that could fold. */
final class ExpectRules {
    private ExpectRules() {}

    static @Nullable Node rewrite(Expect expect) {
        // expect(c)  →  c
        return expect.value() instanceof Constant ? expect.value() : null;
    }

    /** {@code expect(x, c1) op c2  →  expect(x op c2, c1 op c2)}, for comparisons, negations and changes of width. */
    static @Nullable Node pullOut(Folder fold, FloatingNode node, Expect expect, long other) {
        if (!(node instanceof Compare) && !node.is(XOR) && !isExtension(node) && !node.is(TRUNC)) {
            return null;
        }
        Node plain =
                node.inputCount() == 1 ? node.copyWith(expect.value()) : node.copyWith(expect.value(), right(node));
        long expected = Evaluation.of(node, expect.expected(), other);
        Expect moved = new Expect(fold.make((FloatingNode) plain), expected, expect.probability());
        if (expect.hasReachedBranch()) {
            moved.markReachedBranch();
        }
        return fold.make(moved);
    }
}
