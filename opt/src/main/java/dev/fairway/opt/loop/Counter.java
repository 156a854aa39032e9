package dev.fairway.opt.loop;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Dominators;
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
import org.jspecify.annotations.Nullable;

/**
 * What ends a counted loop: a phi that moves by a constant step, and a test that every iteration makes, which is the
 * only way out.
 *
 * @param staying holds between the counter and the bound while the loop goes on
 * @param testsNext whether the test sees the counter after the step
 */
record Counter(Phi phi, long step, Predicate staying, Node bound, boolean testsNext, Edge exit) {
    /** Keeps a few steps far from wrapping around in any type that is accepted. */
    private static final long MAX_STEP = 1 << 20;

    /** Returns null if the loop is not counted. */
    static @Nullable Counter of(LoopBody body, Dominators dominators) {
        if (body.exits().size() != 1) {
            return null;
        }
        Edge exit = body.exits().get(0);
        if (!(exit.from().terminator() instanceof If test
                && test.condition() instanceof Compare compare
                && dominators.dominates(exit.from(), body.back().from()))) {
            return null;
        }
        Predicate staying = exit == test.falseEdge()
                ? compare.predicate()
                : compare.predicate().negated();
        if (body.isInvariant(compare.right())) {
            return of(body, compare.left(), staying, compare.right(), exit);
        }
        return body.isInvariant(compare.left())
                ? of(body, compare.right(), staying.swapped(), compare.left(), exit)
                : null;
    }

    private static @Nullable Counter of(LoopBody body, Node tested, Predicate staying, Node bound, Edge exit) {
        Node base = tested instanceof Binary sum ? sum.left() : tested;
        if (base instanceof Phi phi
                && phi.block() == body.header()
                && phi.type().bits() >= Integer.SIZE
                && phi.valueOn(body.back()) instanceof Binary next
                && (next.is(Op.ADD) || next.is(Op.OFFSET))
                && next.left() == phi
                && next.right() instanceof Constant step
                && (tested == phi || tested == next)
                && !step.isZero()
                && step.value() >= -MAX_STEP
                && step.value() <= MAX_STEP) {
            return new Counter(phi, step.value(), staying, bound, tested == next, exit);
        }
        return null;
    }

    /** Returns how often the header runs, if that is a constant no greater than given; else zero. */
    int constantTrips(Node start, int most, Folder fold) {
        if (!(start instanceof Constant || start.type() == Type.PTR)) {
            return 0;
        }
        for (int trips = 1; trips <= most; trips++) {
            Node tested = advance(start, testsNext ? trips : trips - 1, fold);
            if (!(fold.compare(staying, tested, bound) instanceof Constant stays)) {
                return 0;
            }
            if (stays.isZero()) {
                return trips;
            }
        }
        return 0;
    }

    /** Returns where the counter stands once it has no more room for some steps; null if that is not a constant. */
    @Nullable
    Node afterRounds(Node start, int steps, Folder fold) {
        if (!(start instanceof Constant first
                && bound instanceof Constant last
                && start.type().isInteger()
                && hasRoom(start, steps, fold) instanceof Constant room
                && !room.isZero())) {
            return null;
        }
        long distance = (last.value() - first.value()) * Long.signum(step) & Constant.mask(start.type());
        long rounds = Long.divideUnsigned(distance - 1, steps * Math.abs(step));
        return fold.constant(start.type(), first.value() + rounds * steps * step);
    }

    /** Tells whether the loop goes on at least until the counter has reached the bound. */
    boolean approachesBound() {
        return (staying.outcomes() & direction()) != 0;
    }

    /** Returns a condition under which the counter, now at a value, is still short of the bound after some steps. */
    Node hasRoom(Node value, int steps, Folder make) {
        Node isFar = isFar(value, steps, make);
        return staying.isEquality() ? isFar : make.binary(Op.AND, make.compare(shortOf(), value, bound), isFar);
    }

    /** Like {@link #hasRoom}, but cheaper, for a value that was reached from one that had room for as many steps. */
    Node stillHasRoom(Node value, int steps, Folder make) {
        return staying.isEquality()
                ? isFar(value, steps, make)
                : make.compare(shortOf(), value, advance(bound, -steps, make));
    }

    private Node isFar(Node value, int steps, Folder make) {
        Node from = asInteger(value, make);
        Node to = asInteger(bound, make);
        Node distance = step > 0 ? make.binary(Op.SUB, to, from) : make.binary(Op.SUB, from, to);
        return make.compare(Predicate.UGT, distance, steps * Math.abs(step));
    }

    private int direction() {
        return step > 0 ? Predicate.LESS : Predicate.GREATER;
    }

    private Predicate shortOf() {
        return Predicate.of(staying.domain(), direction());
    }

    private Node advance(Node value, int steps, Folder make) {
        return value.type() == Type.PTR ? make.offset(value, steps * step) : make.binary(Op.ADD, value, steps * step);
    }

    private static Node asInteger(Node value, Folder make) {
        return value.type() == Type.PTR ? make.convert(Op.BITCAST, Type.I64, value) : value;
    }
}
