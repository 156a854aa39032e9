package dev.fairway.ir.fold;

import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.isByConstant;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.signedMinimum;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Predicate.EQ;
import static dev.fairway.ir.graph.Predicate.NE;
import static dev.fairway.ir.graph.Predicate.SGE;
import static dev.fairway.ir.graph.Predicate.SGT;
import static dev.fairway.ir.graph.Predicate.SLE;
import static dev.fairway.ir.graph.Predicate.SLT;
import static dev.fairway.ir.graph.Predicate.UGE;
import static dev.fairway.ir.graph.Predicate.UGT;
import static dev.fairway.ir.graph.Predicate.ULE;
import static dev.fairway.ir.graph.Predicate.ULT;

import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Range;
import org.jspecify.annotations.Nullable;

/** A condition that is true exactly when an integer lies in a range. */
public record RangeTest(Node value, Range range) {
    /** Reads "the condition gives this answer" as such a test; null if it is none, or can never hold. */
    public static @Nullable RangeTest of(Node condition, boolean answer) {
        if (!(condition instanceof Compare compare
                && compare.right() instanceof Constant bound
                && bound.type().isInteger())) {
            return null;
        }
        Node x = compare.left();
        Range range = Range.satisfying(
                answer ? compare.predicate() : compare.predicate().negated(), x.type(), bound.value());
        if (range == null) {
            return null;
        }
        return isByConstant(x, ADD) ? new RangeTest(left(x), range.plus(-constantOf(x))) : new RangeTest(x, range);
    }

    /** Returns one comparison that gives the answer inside the range, and the opposite outside. */
    public Node toCompare(Folder fold, boolean answer) {
        long first = range.value();
        long last = Constant.normalize(value.type(), first + range.span());
        long minimum = signedMinimum(value.type());
        if (range.isSingle()) {
            return fold.compare(answer ? EQ : NE, value, first);
        }
        if (first == minimum) {
            return fold.compare(answer ? SLE : SGT, value, last);
        }
        if (last == ~minimum) {
            return fold.compare(answer ? SGE : SLT, value, first);
        }
        if (last == -1) {
            return fold.compare(answer ? UGE : ULT, value, first);
        }
        return fold.compare(answer ? ULE : UGT, fold.binary(ADD, value, -first), range.span());
    }
}
