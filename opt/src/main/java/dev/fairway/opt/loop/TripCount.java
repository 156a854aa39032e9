package dev.fairway.opt.loop;

import static dev.fairway.ir.Type.I64;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.analysis.Recurrence;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Promises;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Computes, in front of a loop, how many of its first iterations are sure to pass some tests. That may fall short of
 * the truth, as the loop itself runs whatever is left.
 */
public final class TripCount {
    /** No product of this with a stride wraps around, and an instruction can hold it. */
    private static final long MOST = Integer.MAX_VALUE;

    private final Block preheader;
    private final LoopInvariants invariants;
    private final Folder fold;
    private final List<Supplier<Node>> limits = new ArrayList<>();

    private boolean staysSmall;

    public TripCount(Block preheader, LoopInvariants invariants) {
        this.preheader = preheader;
        this.invariants = invariants;
        fold = Folder.folding(preheader.graph());
    }

    public boolean isLimited() {
        return !limits.isEmpty();
    }

    /**
     * Keeps to the iterations in which a condition gives an answer, and tells whether that can be foreseen.
     *
     * @param endsIteration whether nothing follows the test, so that the iteration that fails it counts too
     */
    public boolean require(Node condition, boolean answer, boolean endsIteration) {
        if (invariants.contains(condition)) {
            limits.add(() -> fold.select(
                    answer ? condition : fold.not(condition), fold.constant(I64, -1), fold.constant(I64, 0)));
            return true;
        }
        if (!(condition instanceof Compare compare)) {
            return false;
        }
        boolean isLeft = invariants.contains(compare.right());
        Node bound = compare.input(isLeft ? 1 : 0);
        Recurrence tested =
                isLeft || invariants.contains(bound) ? Recurrence.of(compare.input(isLeft ? 0 : 1), invariants) : null;
        Predicate asked = answer ? compare.predicate() : compare.predicate().negated();
        Predicate staying = isLeft ? asked : asked.swapped();
        long stride = tested == null ? 0 : tested.constantStride(fold);
        if (tested == null || stride == 0 || staying == Predicate.EQ) {
            return false;
        }
        keepLinear(tested);
        limits.add(() -> fold.binary(Op.ADD, trips(tested.first(fold), stride, staying, bound), endsIteration ? 1 : 0));
        return true;
    }

    /** Keeps to the iterations in which an i64 that moves by a stride is, as unsigned, below a bound. */
    public void requireBelow(Node first, long stride, long bound) {
        limits.add(() -> trips(first, stride, Predicate.ULT, fold.constant(I64, bound)));
    }

    /** Keeps to the iterations in which nothing that a recurrence with a constant stride extends has wrapped around. */
    public void keepLinear(Recurrence recurrence) {
        Recurrence narrow = recurrence.narrow();
        if (narrow != null) {
            boolean isSigned =
                    requireNonNull(recurrence.value().extended()).value().is(Op.SEXT);
            keepLinear(narrow);
            limits.add(() ->
                    fold.binary(Op.ADD, stepsToEnd(narrow.first(fold), narrow.constantStride(fold), isSigned), 1));
        }
    }

    /** Keeps the count so small that it can be multiplied by any constant stride. */
    public void keepSmall() {
        staysSmall = true;
    }

    /** Returns the count as an unsigned i64. The preheader may get divisions. */
    public Node compute() {
        Node least = fold.constant(I64, -1);
        for (Supplier<Node> limit : limits) {
            Node count = limit.get();
            least = least instanceof Constant none && none.isAllOnes() ? count : lesser(count, least);
        }
        least = staysSmall ? lesser(least, fold.constant(I64, MOST)) : least;
        new Promises(fold.graph()).speculate(least);
        return least;
    }

    private Node lesser(Node one, Node other) {
        return fold.select(fold.compare(Predicate.ULT, one, other), one, other);
    }

    private Node trips(Node start, long stride, Predicate staying, Node limit) {
        Node first = asInteger(start);
        Node bound = asInteger(limit);
        boolean approaches = (staying.outcomes() & (stride > 0 ? Predicate.LESS : Predicate.GREATER)) != 0;
        Node steps = approaches ? steps(first, bound, stride) : stepsToEnd(first, stride, staying.isSigned());
        return staying.isEquality()
                ? steps
                : fold.select(fold.compare(staying, first, bound), steps, fold.constant(I64, 0));
    }

    private Node stepsToEnd(Node first, long stride, boolean isSigned) {
        long least = isSigned ? 1L << (first.type().bits() - 1) : 0;
        return steps(first, fold.constant(first.type(), stride > 0 ? least - 1 : least), stride);
    }

    /** Returns how many whole strides fit between two values. */
    private Node steps(Node from, Node to, long stride) {
        Node distance =
                fold.resize(Op.ZEXT, I64, stride > 0 ? fold.binary(Op.SUB, to, from) : fold.binary(Op.SUB, from, to));
        long length = Math.abs(stride);
        if (Long.bitCount(length) == 1) {
            return fold.binary(Op.LSHR, distance, Long.numberOfTrailingZeros(length));
        }
        new Promises(fold.graph()).speculate(distance);
        return distance instanceof Constant known
                ? fold.constant(I64, Long.divideUnsigned(known.value(), length))
                : preheader.append(new Division(Op.UDIV, distance, fold.constant(I64, length), null));
    }

    private Node asInteger(Node value) {
        return value.type() == Type.PTR ? fold.convert(Op.BITCAST, I64, value) : value;
    }
}
