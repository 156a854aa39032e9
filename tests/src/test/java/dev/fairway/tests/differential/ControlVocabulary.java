package dev.fairway.tests.differential;

import static dev.fairway.ir.Type.I32;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import dev.fairway.tests.differential.Body.Variable;
import dev.fairway.tests.differential.RandomProgram.Head;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * What CFG simplification looks for: flags, repeated tests, empty blocks, switches, hints and small callees. A few
 * variables, which live in slots, mostly hold the same few small numbers.
 */
final class ControlVocabulary implements Vocabulary {
    /** An argument is one of this many numbers from -1 on: its entry's parameter modulo this, less one. */
    static final int ARGUMENT_VALUES = 5;

    private static final int VARIABLES = 4;

    private Body body;
    private Folder make;
    private List<Head> callees;
    private Node trace;
    private boolean loops;

    @Override
    public Signature signature() {
        return Signature.of(I32, I32).returns(I32);
    }

    @Override
    public Node[] arguments(Body entry) {
        Node[] arguments = new Node[2];
        for (int i = 0; i < arguments.length; i++) {
            Node count = entry.graph.constant(Type.I64, ARGUMENT_VALUES);
            Node rest = entry.append(new Division(Op.UREM, entry.graph.parameter(i), count, null));
            arguments[i] = entry.opaque(entry.make.binary(Op.SUB, entry.make.resize(Op.ZEXT, I32, rest), 1));
        }
        return arguments;
    }

    @Override
    public void begin(Body newBody, Variable fuel, List<Head> earlier) {
        body = newBody;
        make = body.make;
        callees = earlier;
        trace = body.graph.symbol(RandomProgram.GLOBALS.get(0));
        loops = body.dice.oneIn(2);
        for (int i = 0; i < VARIABLES; i++) {
            body.variables.add(body.newVariable(I32, true));
            body.set(body.variables.get(i), body.graph.parameter(i % 2));
        }
    }

    @Override
    public void addStatement() {
        switch (body.dice.below(callees.isEmpty() ? 7 : 8)) {
            case 0, 1, 2 -> body.assign(small());
            case 3 -> {
                Op op = body.dice.oneOf(Op.ADD, Op.SUB, Op.AND, Op.OR, Op.XOR, Op.MUL);
                body.assign(make.binary(op, variable(), operand()));
            }
            case 4 -> body.assign(make.convert(Op.ZEXT, I32, condition()));
            case 5 -> body.assign(make.binary(Op.AND, traced(), 3));
            case 6 -> body.append(new Store(trace, make.binary(Op.ADD, make.binary(Op.MUL, traced(), 31), variable())));
            default -> body.assign(body.call(body.dice.pick(callees), variable(), operand()));
        }
    }

    @Override
    public void terminate(Exits exits) {
        switch (body.dice.below(loops ? 10 : 8)) {
            case 0, 1, 2 -> body.block.jumpTo(exits.ahead().get());
            case 3, 4, 5, 6 ->
                body.branch(condition(), exits.ahead().get(), exits.ahead().get());
            case 7 -> {
                long[] keys = LongStream.range(-1, ARGUMENT_VALUES - 1)
                        .filter(key -> body.dice.oneIn(2))
                        .toArray();
                Edge[] edges = new Edge[keys.length + 1];
                Arrays.setAll(edges, edge -> new Edge(exits.ahead().get(), 0));
                Node value = variable();
                body.dice.weigh(body.block.terminate(new Switch(value, keys, edges, Branch.Source.ESTIMATED)));
            }
            default -> body.block.jumpTo(exits.back().get());
        }
    }

    @Override
    public Node result() {
        Node first = body.dice.oneIn(2) ? traced() : variable();
        return make.binary(Op.ADD, make.binary(Op.MUL, first, 7), variable());
    }

    private Node condition() {
        Predicate predicate = body.dice.pick(Expressions.INTEGER_PREDICATES);
        Node test = make.compare(predicate, variable(), operand());
        return switch (body.dice.below(10)) {
            case 0 -> make.not(test);
            case 1 -> make.make(new Expect(test, body.dice.below(2), Expect.LIKELY));
            case 2 -> make.binary(body.dice.oneOf(Op.AND, Op.OR), test, condition());
            default -> test;
        };
    }

    private Node operand() {
        return body.dice.oneIn(4) ? variable() : small();
    }

    private Node small() {
        return make.constant(I32, body.dice.below(4) - 1);
    }

    private Node variable() {
        return body.get(body.variable(I32));
    }

    private Node traced() {
        return body.append(new Load(I32, trace));
    }
}
