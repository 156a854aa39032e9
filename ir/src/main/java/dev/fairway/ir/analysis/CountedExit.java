package dev.fairway.ir.analysis;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Evaluation;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Promises;
import org.jspecify.annotations.Nullable;

/**
 * A way out of a loop that compares an {@link InductionVariable}, which has a small constant step, with an invariant.
 *
 * @param staying holds between the counter and the bound while the loop goes on
 * @param testsNext whether the test sees the counter after the step
 */
public record CountedExit(InductionVariable counter, Predicate staying, Node bound, boolean testsNext, Edge edge) {
    /** Keeps a few steps far from wrapping around in 32 bits. */
    private static final long MAX_STEP = 1 << 20;

    /** Takes an edge that leaves a loop, and returns null if it is not counted. */
    public static @Nullable CountedExit of(Edge exit, LoopInvariants invariants) {
        if (!(exit.from().terminator() instanceof If test && test.condition() instanceof Compare compare)) {
            return null;
        }
        boolean isLeft = invariants.contains(compare.right());
        if (!isLeft && !invariants.contains(compare.left())) {
            return null;
        }
        Node tested = isLeft ? compare.left() : compare.right();
        Node base = tested instanceof Binary sum ? sum.left() : tested;
        InductionVariable counter = base instanceof Phi phi ? InductionVariable.of(phi, invariants) : null;
        if (counter == null
                || (tested != base && tested != counter.next())
                || counter.constantStep() == 0
                || counter.constantStep() < -MAX_STEP
                || counter.constantStep() > MAX_STEP) {
            return null;
        }
        Predicate staying = exit == test.falseEdge()
                ? compare.predicate()
                : compare.predicate().negated();
        return new CountedExit(
                counter, isLeft ? staying : staying.swapped(), compare.input(isLeft ? 1 : 0), tested != base, exit);
    }

    public If test() {
        return (If) edge.from().terminator();
    }

    public long step() {
        return counter.constantStep();
    }

    /** Returns how often the test runs from a start, if that is a constant no greater than given; else zero. */
    public int constantTrips(Node start, int most, Folder fold) {
        for (int trips = 1; trips <= most; trips++) {
            int steps = testsNext ? trips : trips - 1;
            boolean stays;
            if (start instanceof Constant first && bound instanceof Constant last) {
                long tested = Constant.normalize(start.type(), first.value() + steps * step());
                stays = Evaluation.compare(staying, start.type(), tested, last.value());
            } else if (start.type() == Type.PTR
                    && fold.compare(staying, advance(start, steps, fold), bound) instanceof Constant answer) {
                stays = !answer.isZero();
            } else {
                return 0;
            }
            if (!stays) {
                return trips;
            }
        }
        return 0;
    }

    /**
     * Returns a condition, for use in front of a loop that {@linkplain #approachesBound approaches its bound}, under
     * which the test runs so many times. That count is at least two, and its steps are too few to wrap around twice.
     */
    public Node runsExactly(int trips, Folder fold) {
        new Promises(fold.graph()).speculate(bound);
        Node first = advance(counter.start(), testsNext ? 1 : 0, fold);
        Node lastStaying = advance(first, trips - 2, fold);
        Node leaving = advance(first, trips - 1, fold);
        Node limit = bound;
        Node reaches = fold.compare(staying, lastStaying, bound);
        if (staying.isEquality() || Math.abs(step()) == 1) {
            // Just one bound will do, and with that in its place, the other tests may fold.
            limit = (staying.outcomes() & Predicate.EQUAL) != 0 ? lastStaying : leaving;
            reaches = fold.compare(Predicate.EQ, bound, limit);
        }
        Node spans = fold.binary(
                Op.AND, fold.compare(staying, first, limit), fold.not(fold.compare(staying, leaving, limit)));
        return fold.binary(Op.AND, reaches, spans);
    }

    /** Returns where the counter stands once it has no more room for some steps; null if that is not a constant. */
    public @Nullable Node afterRounds(Node start, int steps, Folder fold) {
        if (!(start instanceof Constant first
                && bound instanceof Constant last
                && start.type().isInteger()
                && hasRoom(start, steps, fold) instanceof Constant room
                && !room.isZero())) {
            return null;
        }
        long distance = (last.value() - first.value()) * Long.signum(step()) & Constant.mask(start.type());
        long rounds = Long.divideUnsigned(distance - 1, steps * Math.abs(step()));
        return fold.constant(start.type(), first.value() + rounds * steps * step());
    }

    /** Tells whether the loop goes on at least until the counter has reached the bound. */
    public boolean approachesBound() {
        return (staying.outcomes() & direction()) != 0;
    }

    /**
     * Returns a condition, for use in front of the loop, under which the counter is still short of the bound after some
     * steps from a value.
     */
    public Node hasRoom(Node value, int steps, Folder make) {
        new Promises(make.graph()).speculate(bound);
        Node isFar = isFar(value, steps, make);
        return staying.isEquality() ? isFar : make.binary(Op.AND, make.compare(shortOf(), value, bound), isFar);
    }

    /** Like {@link #hasRoom}, but cheaper, for a value that was reached from one that had room for as many steps. */
    public Node stillHasRoom(Node value, int steps, Folder make) {
        return staying.isEquality()
                ? isFar(value, steps, make)
                : make.compare(shortOf(), value, advance(bound, -steps, make));
    }

    private Node isFar(Node value, int steps, Folder make) {
        Node from = asInteger(value, make);
        Node to = asInteger(bound, make);
        Node distance = step() > 0 ? make.binary(Op.SUB, to, from) : make.binary(Op.SUB, from, to);
        return make.compare(Predicate.UGT, distance, steps * Math.abs(step()));
    }

    private int direction() {
        return step() > 0 ? Predicate.LESS : Predicate.GREATER;
    }

    private Predicate shortOf() {
        return Predicate.of(staying.domain(), direction());
    }

    private Node advance(Node value, int steps, Folder make) {
        return value.type() == Type.PTR
                ? make.offset(value, steps * step())
                : make.binary(Op.ADD, value, steps * step());
    }

    private static Node asInteger(Node value, Folder make) {
        return value.type() == Type.PTR ? make.convert(Op.BITCAST, Type.I64, value) : value;
    }
}
