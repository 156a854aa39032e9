package dev.fairway.tests.differential;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Code as scanners have it: state machines, tests for classes of bytes, and loops that copy. */
final class Scanners {
    private final Body body;
    private final Folder make;
    private final Expressions values;
    private final Runnable statement;

    /** Takes what adds any other statement. */
    Scanners(Body body, Expressions values, Runnable statement) {
        this.body = body;
        this.make = body.make;
        this.values = values;
        this.statement = statement;
    }

    void add() {
        switch (body.dice.below(3)) {
            case 0 -> stateMachine();
            case 1 -> byteClass(values.of(Type.I8, 1), statement, () -> note(7));
            default -> copyLoop();
        }
    }

    private void stateMachine() {
        Body.Variable state = body.newVariable(body.dice.oneOf(Type.I8, Type.I32), false);
        int states = 3 + body.dice.below(3);
        body.set(state, anyState(state, states));
        new SteppingLoop(body).add(() -> dispatch(state, states));
        body.assign(body.get(state));
    }

    private void dispatch(Body.Variable state, int states) {
        Edge[] edges = new Edge[states + 1];
        Arrays.setAll(edges, edge -> new Edge(body.graph.newBlock(), 0));
        long[] keys = LongStream.range(0, states).toArray();
        body.dice.weigh(body.block.terminate(new Switch(body.get(state), keys, edges, Branch.Source.ESTIMATED)));
        Block join = body.graph.newBlock();
        Runnable change = () -> body.set(state, anyState(state, states));
        for (Edge edge : edges) {
            body.enter(edge.to());
            note(body.dice.below(100));
            switch (body.dice.below(8)) {
                case 0 -> statement.run();
                case 1 -> body.ifElse(values.condition(), change, () -> {});
                case 2 ->
                    body.set(state, make.select(values.condition(), anyState(state, states), anyState(state, states)));
                case 3 -> body.set(state, make.binary(Op.AND, values.of(state.type(), 1), 3));
                default -> change.run();
            }
            body.block.jumpTo(join);
        }
        body.enter(join);
    }

    private Node anyState(Body.Variable state, int states) {
        return make.constant(state.type(), body.dice.below(states + 1));
    }

    private void byteClass(Node value, Runnable ifMember, Runnable otherwise) {
        Block member = body.graph.newBlock();
        Block stranger = body.graph.newBlock();
        Block join = body.graph.newBlock();
        for (int left = 3 + body.dice.below(4); left > 0; left--) {
            Block next = left == 1 ? stranger : body.graph.newBlock();
            Node shifted = make.binary(Op.ADD, value, make.constant(Type.I8, body.dice.below(256)));
            Node test = body.dice.oneIn(3)
                    ? make.compare(body.dice.oneOf(Predicate.EQ, Predicate.SLT), value, body.constant(Type.I8))
                    : make.compare(Predicate.ULT, shifted, 1 + body.dice.below(60));
            body.branch(test, left > 1 && body.dice.oneIn(4) ? stranger : member, next);
            body.enter(next);
        }
        otherwise.run();
        body.block.jumpTo(join);
        body.enter(member);
        ifMember.run();
        body.block.jumpTo(join);
        body.enter(join);
    }

    /** The two arrays may be the same, and overlap either way. */
    private void copyLoop() {
        Type type = body.dice.pick(Dice.INTEGERS);
        Node from = make.offset(body.dice.pick(body.objects), 8L * body.dice.below(3));
        Node to = make.offset(body.dice.pick(body.objects), 8L * body.dice.below(3));
        Node count = make.binary(Op.AND, values.of(Type.I64, 1), 128 / type.bytes() - 1);
        Body.Variable counter = body.newVariable(Type.I64, false);
        body.set(counter, make.constant(Type.I64, 0));
        Block loop = body.graph.newBlock();
        Block exit = body.graph.newBlock();
        body.block.jumpTo(loop);
        body.enter(loop);
        Node at = make.binary(Op.MUL, body.get(counter), type.bytes());
        body.append(new Store(
                make.binary(Op.OFFSET, to, at), body.append(new Load(type, make.binary(Op.OFFSET, from, at)))));
        Node next = make.binary(Op.ADD, body.get(counter), make.constant(Type.I64, 1), true);
        body.set(counter, next);
        body.block.terminate(
                new If(make.compare(Predicate.SLT, next, count), loop, exit, 0.99, Branch.Source.MEASURED));
        body.enter(exit);
    }

    private void note(int mark) {
        Body.Variable sum = body.variable(Type.I64);
        body.set(sum, body.digest(body.get(sum), make.constant(Type.I64, mark)));
    }
}
