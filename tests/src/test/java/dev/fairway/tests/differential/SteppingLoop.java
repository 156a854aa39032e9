package dev.fairway.tests.differential;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;

/** A loop whose counter steps towards a bound: tested first or last, maybe left early, maybe about to wrap around. */
final class SteppingLoop {
    private final Body body;
    private final Folder make;
    private final Expressions values;
    private final Type type;
    private final int step;

    SteppingLoop(Body body) {
        this.body = body;
        this.make = body.make;
        this.values = new Expressions(body);
        this.type = body.dice.oneOf(Type.I32, Type.I64, Type.PTR);
        this.step = body.dice.oneOf(1, 1, -1, 3, -2);
    }

    void add(Runnable nested) {
        Dice dice = body.dice;
        boolean testsFirst = dice.oneIn(2);
        boolean mayWrap = type != Type.PTR && dice.oneIn(2);
        boolean promises = type != Type.PTR && !mayWrap && !dice.oneIn(4);
        Node start = start(mayWrap);
        Node bound = advance(start, make.binary(Op.MUL, trips(testsFirst ? 0 : 1), step));
        Predicate staying = staying(mayWrap);
        Body.Variable counter = body.newVariable(type, false);
        body.set(counter, start);
        Block header = body.graph.newBlock();
        Block exit = body.graph.newBlock();
        body.block.jumpTo(header);
        body.enter(header);
        Node count = body.get(counter);
        if (testsFirst) {
            stayIf(make.compare(staying, count, bound), exit);
        }
        Body.Variable sum = body.variable(Type.I64);
        body.set(sum, body.digest(body.get(sum), type == Type.PTR ? body.append(new Load(Type.I8, count)) : count));
        if (type != Type.PTR && !dice.oneIn(3)) {
            accessAt(index(count, start, promises));
        }
        if (dice.oneIn(4)) {
            stayIf(values.condition(), exit);
        }
        if (!dice.oneIn(4)) {
            nested.run();
        }
        Node next = promises
                ? make.binary(Op.ADD, count, make.constant(type, step), true)
                : advance(count, make.constant(distanceType(), step));
        body.set(counter, next);
        if (!testsFirst) {
            stayIf(make.compare(staying, next, bound), exit);
        }
        body.block.jumpTo(header);
        body.enter(exit);
        if (type != Type.PTR) {
            body.assign(dice.oneIn(2) ? count : body.get(counter));
        }
    }

    /** Returns an i64 between -63 and 63 that is a linear function of the counter, unless a narrow sum wraps. */
    private Node index(Node count, Node start, boolean promises) {
        Dice dice = body.dice;
        boolean forward = dice.oneIn(2);
        Node index = make.binary(Op.SUB, forward ? count : start, forward ? start : count, promises);
        if (Math.abs(step) == 1) {
            Node factor = dice.oneIn(2) ? make.constant(type, dice.oneOf(1, 2, 3, -3)) : make.binary(Op.AND, start, 3);
            index = dice.oneIn(4)
                    ? make.binary(Op.SHL, index, make.constant(type, 1), promises)
                    : make.binary(Op.MUL, index, factor, promises && !dice.oneIn(4));
        }
        Body.Variable sum = body.variable(Type.I64);
        Node mayWrap = make.binary(Op.ADD, count, body.constant(type));
        body.set(sum, body.digest(body.get(sum), make.resize(Op.SEXT, Type.I64, mayWrap)));
        return make.resize(Op.SEXT, Type.I64, index);
    }

    private void accessAt(Node index) {
        Node address = make.offset(make.binary(Op.OFFSET, body.dice.pick(body.objects), index), 64);
        Body.Variable variable = body.variable(Type.I8);
        if (body.dice.oneIn(2)) {
            body.set(variable, body.append(new Load(Type.I8, address)));
        } else {
            body.append(new Store(address, body.get(variable)));
        }
    }

    private Node start(boolean mayWrap) {
        if (type == Type.PTR) {
            return make.offset(body.dice.pick(body.objects), 64);
        }
        Node any = body.dice.oneIn(2) ? body.constant(type) : values.of(type, 0);
        return mayWrap ? any : make.binary(Op.ADD, make.binary(Op.AND, any, 255), 64);
    }

    private Node trips(int least) {
        Node any = body.dice.oneIn(3) ? body.constant(distanceType()) : values.of(distanceType(), 0);
        return make.binary(Op.ADD, make.binary(Op.AND, any, body.dice.oneOf(3, 19, 19)), least);
    }

    /** A counter that may wrap has to stop on the bound itself, or it might never stop. */
    private Predicate staying(boolean mayWrap) {
        if (body.dice.oneIn(3)) {
            return Predicate.NE;
        }
        boolean signed = type != Type.PTR && body.dice.oneIn(2);
        int outcomes =
                (step > 0 ? Predicate.LESS : Predicate.GREATER) | (mayWrap || body.dice.oneIn(2) ? 0 : Predicate.EQUAL);
        return Predicate.of(signed ? Predicate.Domain.SIGNED : Predicate.Domain.UNSIGNED, outcomes);
    }

    private Type distanceType() {
        return type == Type.PTR ? Type.I64 : type;
    }

    private Node advance(Node value, Node distance) {
        return make.binary(type == Type.PTR ? Op.OFFSET : Op.ADD, value, distance);
    }

    private void stayIf(Node condition, Block exit) {
        Block rest = body.graph.newBlock();
        double staying = body.dice.oneOf(0.5, 0.9, 0.999, 0.999);
        If test = new If(condition, rest, exit, staying, body.dice.oneOf(Branch.Source.values()));
        if (staying < 0.99 && body.dice.oneIn(2)) {
            int trips = 2 + body.dice.below(4);
            test.setWeights(Branch.Source.MEASURED, new double[] {trips - 1, 1});
            test.setPeriod(new If.Period(trips, 0.9));
        }
        body.block.terminate(test);
        body.enter(rest);
    }
}
