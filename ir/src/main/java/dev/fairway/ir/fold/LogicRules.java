package dev.fairway.ir.fold;

import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Predicate.EQ;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Range;
import org.jspecify.annotations.Nullable;

/** Conjunctions and disjunctions of comparisons. */
final class LogicRules {
    private LogicRules() {}

    static @Nullable Node rewrite(Folder fold, Binary node) {
        if (node.is(XOR) || !(node.left() instanceof Compare a) || !(node.right() instanceof Compare b)) {
            return null;
        }
        boolean both = node.is(AND);
        Node result = ofRanges(fold, both, a, b);
        if (result == null && a.left() == b.left() && a.right() == b.right()) {
            result = ofSameOperands(fold, both, a, b.predicate());
        }
        if (result == null && a.left() == b.right() && a.right() == b.left()) {
            result = ofSameOperands(fold, both, a, b.predicate().swapped());
        }
        return result == null && diesWith(a, node) && diesWith(b, node) ? ofEqualities(fold, both, a, b) : result;
    }

    /** {@code x >= 3 & x < 9  →  x - 3 <u 6}, and the like. */
    private static @Nullable Node ofRanges(Folder fold, boolean both, Compare a, Compare b) {
        // A disjunction is the negated conjunction of the negations.
        RangeTest first = RangeTest.of(a, both);
        RangeTest second = RangeTest.of(b, both);
        if (first == null || second == null || first.value() != second.value()) {
            return null;
        }
        if (!first.range().overlaps(second.range())) {
            return fold.graph().bool(!both);
        }
        Range common = first.range().intersection(second.range());
        return common == null ? null : new RangeTest(first.value(), common).toCompare(fold, both);
    }

    /** {@code x < y | x == y  →  x <= y}, and the like. */
    private static @Nullable Node ofSameOperands(Folder fold, boolean both, Compare a, Predicate second) {
        Predicate first = a.predicate();
        if (first.domain() != second.domain() && !first.isEquality() && !second.isEquality()) {
            return null;
        }
        int outcomes = both ? first.outcomes() & second.outcomes() : first.outcomes() | second.outcomes();
        if (outcomes == 0 || outcomes == (first.outcomes() | first.negated().outcomes())) {
            return fold.graph().bool(outcomes != 0);
        }
        Predicate.Domain domain = first.isEquality() ? second.domain() : first.domain();
        return fold.compare(Predicate.of(domain, outcomes), a.left(), a.right());
    }

    private static @Nullable Node ofEqualities(Folder fold, boolean both, Compare a, Compare b) {
        Type type = a.left().type();
        if (!type.isInteger()
                || b.left().type() != type
                || a.predicate() != b.predicate()
                || !a.predicate().isEquality()
                || !(a.right() instanceof Constant c1)
                || !(b.right() instanceof Constant c2)) {
            return null;
        }
        boolean allEqual = both == (a.predicate() == EQ);
        // x == 0 & y == 0  →  (x | y) == 0
        if (allEqual && c1.isZero() && c2.isZero()) {
            return fold.compare(a.predicate(), fold.binary(OR, a.left(), b.left()), c1);
        }
        // x == c1 | x == c2  →  (x | bit) == (c1 | bit), if the constants differ in that bit alone
        long bit = c1.unsigned() ^ c2.unsigned();
        if (!allEqual && a.left() == b.left() && Long.bitCount(bit) == 1) {
            return fold.compare(a.predicate(), fold.binary(OR, a.left(), bit), c1.value() | bit);
        }
        return null;
    }
}
