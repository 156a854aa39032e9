package dev.fairway.opt.control;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.opt.facts.Range;
import org.jspecify.annotations.Nullable;

/** A condition that is true exactly when an integer lies in a range. */
record RangeTest(Node value, Range range) {
    /** Reads the condition under which a branch takes an edge as such a test; null if it is none. */
    static @Nullable RangeTest of(If branch, Edge edge) {
        if (!(branch.condition() instanceof Compare compare
                && compare.right() instanceof Constant bound
                && bound.type().isInteger())) {
            return null;
        }
        Predicate predicate = edge == branch.trueEdge()
                ? compare.predicate()
                : compare.predicate().negated();
        Range range = Range.satisfying(predicate, bound.type(), bound.value());
        if (range == null) {
            return null;
        }
        return compare.left() instanceof Binary sum && sum.is(Op.ADD) && sum.right() instanceof Constant addend
                ? new RangeTest(sum.left(), range.plus(-addend.value()))
                : new RangeTest(compare.left(), range);
    }

    /** Makes the test, with one comparison, and leaves its folding to the canonicaliser. */
    static Node make(Graph graph, Node value, Range range) {
        Folder folder = Folder.verbatim(graph);
        if (range.isSingle()) {
            return folder.compare(Predicate.EQ, value, range.low());
        }
        return folder.compare(Predicate.ULE, folder.binary(Op.ADD, value, -range.low()), range.span());
    }
}
