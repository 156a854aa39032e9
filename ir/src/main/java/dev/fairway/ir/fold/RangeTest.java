package dev.fairway.ir.fold;

import static dev.fairway.ir.fold.Patterns.constantOf;
import static dev.fairway.ir.fold.Patterns.isByConstant;
import static dev.fairway.ir.fold.Patterns.left;
import static dev.fairway.ir.fold.Patterns.signedMinimum;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Predicate.EQ;
import static dev.fairway.ir.graph.Predicate.NE;
import static dev.fairway.ir.graph.Predicate.SGE;
import static dev.fairway.ir.graph.Predicate.SLT;
import static dev.fairway.ir.graph.Predicate.UGE;
import static dev.fairway.ir.graph.Predicate.UGT;
import static dev.fairway.ir.graph.Predicate.ULE;
import static dev.fairway.ir.graph.Predicate.ULT;

import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import org.jspecify.annotations.Nullable;

/**
 * A comparison with a constant, seen as the question whether a value lies on an arc of the circle of its type's
 * numbers. The arc holds {@code first} and the {@code extent} numbers after it, and is never the whole circle.
 */
record RangeTest(Node value, long first, long extent) {
    /** Returns the arc on which a comparison in canonical form has the given answer; null if it is of another kind. */
    static @Nullable RangeTest of(Compare compare, boolean answer) {
        Node x = compare.left();
        if (!x.type().isInteger() || !(compare.right() instanceof Constant constant)) {
            return null;
        }
        long c = constant.value();
        long lowest = compare.predicate().isSigned() ? signedMinimum(x.type()) : 0;
        return switch (answer ? compare.predicate() : compare.predicate().negated()) {
            case EQ -> between(x, c, c + 1);
            case NE -> between(x, c + 1, c);
            case SLT, ULT -> between(x, lowest, c);
            case SLE, ULE -> between(x, lowest, c + 1);
            case SGT, UGT -> between(x, c + 1, lowest);
            default -> between(x, c, lowest);
        };
    }

    private static @Nullable RangeTest between(Node x, long first, long end) {
        long mask = Constant.mask(x.type());
        long size = (end - first) & mask;
        if (size == 0) {
            return null;
        }
        return isByConstant(x, ADD)
                ? new RangeTest(left(x), (first - constantOf(x)) & mask, size - 1)
                : new RangeTest(x, first & mask, size - 1);
    }

    boolean excludes(RangeTest other) {
        return !contains(other.first) && !other.contains(first);
    }

    /** Returns what two arcs that meet have in common; null if that is two arcs. */
    @Nullable
    RangeTest intersection(RangeTest other) {
        if (first != other.first && contains(other.first) && other.contains(first)) {
            return null;
        }
        return contains(other.first) ? other.cutAtEndOf(this) : cutAtEndOf(other);
    }

    private RangeTest cutAtEndOf(RangeTest other) {
        long room = other.extent - other.distanceTo(first);
        return Long.compareUnsigned(extent, room) <= 0 ? this : new RangeTest(value, first, room);
    }

    private boolean contains(long number) {
        return Long.compareUnsigned(distanceTo(number), extent) <= 0;
    }

    private long distanceTo(long number) {
        return (number - first) & Constant.mask(value.type());
    }

    /** Returns the comparison that gives the answer on this arc, and the opposite elsewhere. */
    Node toCompare(Folder fold, boolean answer) {
        long start = Constant.normalize(value.type(), first);
        long end = Constant.normalize(value.type(), first + extent + 1);
        long minimum = signedMinimum(value.type());
        if (extent == 0) {
            return fold.compare(answer ? EQ : NE, value, start);
        }
        if (start == minimum) {
            return fold.compare(answer ? SLT : SGE, value, end);
        }
        if (end == minimum) {
            return fold.compare(answer ? SGE : SLT, value, start);
        }
        if (end == 0) {
            return fold.compare(answer ? UGE : ULT, value, start);
        }
        return fold.compare(answer ? ULE : UGT, fold.binary(ADD, value, -start), extent);
    }
}
