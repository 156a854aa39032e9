package dev.fairway.tests.differential;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.tests.differential.Body.Variable;
import dev.fairway.tests.differential.RandomProgram.Head;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** A function whose blocks branch anywhere, so that its loops are often irreducible. An edge backwards costs fuel. */
final class RandomFunction {
    private static final int FUEL = 8;
    private static final int ARGUMENTS_IN_REGISTERS = 3;

    private final Body body;
    private final Graph graph;
    private final Folder make;
    private final Expressions values;
    private final List<Block> blocks = new ArrayList<>();
    private final Variable fuel;

    private RandomFunction(RandomProgram program, Head head, Recipe recipe) {
        graph = new Graph(head.prototype());
        body = new Body(program, head.name(), graph, new Dice(recipe.seed() + 1));
        make = body.make;
        values = new Expressions(body);
        fuel = body.newVariable(Type.I32, program.emphasis != Emphasis.NONE);
    }

    static Graph of(RandomProgram program, Head head, Recipe recipe) {
        RandomFunction function = new RandomFunction(program, head, recipe);
        Vocabulary vocabulary = program.emphasis.vocabulary();
        if (vocabulary == null) {
            function.build(recipe);
        } else {
            function.build(recipe, vocabulary, program.heads.subList(0, program.heads.indexOf(head)));
        }
        return function.graph;
    }

    private void build(Recipe recipe, Vocabulary vocabulary, List<Head> callees) {
        vocabulary.begin(body, fuel, callees);
        addBlocks(recipe, vocabulary::addStatement, index -> {
            Block next = blocks.get(index + 1);
            if (index == recipe.parts().size() - 1) {
                body.block.jumpTo(next); // So some statements lie in no loop, just before the return.
            } else {
                vocabulary.terminate(new Vocabulary.Exits(
                        next,
                        () -> blocks.get(Math.min(index + 1 + body.dice.below(3), blocks.size() - 2)),
                        () -> wayBack(index, body.dice.below(index + 1))));
            }
        });
        body.finish(vocabulary.result());
    }

    /** Adds the recipe's blocks and one more, the exit, and enters that. Each part is made with its own dice. */
    private void addBlocks(Recipe recipe, Runnable addStatement, IntConsumer terminate) {
        Dice own = body.dice;
        body.set(fuel, make.constant(Type.I32, FUEL));
        Stream.generate(graph::newBlock).limit(recipe.parts().size() + 1L).forEach(blocks::add);
        body.block.jumpTo(blocks.get(0));
        for (int i = 0; i < recipe.parts().size(); i++) {
            body.enter(blocks.get(i));
            for (Recipe statement : recipe.parts().get(i).parts()) {
                body.dice = statement.dice();
                addStatement.run();
            }
            body.dice = recipe.parts().get(i).dice();
            terminate.accept(i);
        }
        body.enter(blocks.get(blocks.size() - 1));
        body.dice = own;
    }

    private void build(Recipe recipe) {
        Dice own = body.dice;
        boolean mayCall = !own.oneIn(3);
        if (mayCall) {
            spendBudget();
        }
        Node cell = graph.symbol(RandomProgram.POINTER_CELL);
        Node callersPointer = body.append(new Load(PTR, cell));
        List<Node> slots = newObjects(own.oneOf(0, 0, 1, 2));
        body.declareVariables(own.oneOf(0, 0, 3, 8, 20, 45), parameters());
        addBlocks(recipe, () -> new Statements(body).add(2, mayCall), this::terminate);
        body.append(new Store(cell, callersPointer));
        Node[] results = results(slots);
        if (mayCall && graph.prototype().isPlain() && !own.oneIn(3)) {
            addTailCall(results[0]);
        }
        body.finish(results);
    }

    /** Leaves the digest in memory, and passes no pointer to a slot. The callee needs no more stack for arguments. */
    private void addTailCall(Node digest) {
        Prototype own = graph.prototype();
        List<Head> callees = body.program.heads.stream()
                .filter(head -> head.prototype().convention() == own.convention()
                        && head.prototype().results().equals(own.results())
                        && head.prototype().isPlain()
                        && (head.prototype().parameters().size() <= ARGUMENTS_IN_REGISTERS
                                || head.prototype().equals(own)))
                .toList();
        if (callees.isEmpty()) {
            return;
        }
        Head callee = body.dice.pick(callees);
        Node global = graph.symbol(RandomProgram.GLOBALS.get(0));
        body.append(new Store(global, digest));
        Node[] arguments = callee.prototype().parameters().stream()
                .map(parameter -> parameter.type() == PTR ? global : values.of(parameter.type(), body.dice.below(2)))
                .toArray(Node[]::new);
        Node target = new Statements(body).addressOf(callee);
        body.leaveIf(values.condition(), new TailCall(callee.prototype(), Set.of(), target, arguments));
    }

    private void spendBudget() {
        Node budget = graph.symbol(RandomProgram.CALL_BUDGET);
        Node left = make.binary(Op.SUB, body.append(new Load(I64, budget)), 1);
        body.append(new Store(budget, left));
        Block spent = graph.newBlock();
        Block goOn = graph.newBlock();
        body.branch(make.compare(Predicate.SLT, left, 0), spent, goOn);
        spent.terminate(new Return(
                graph.prototype().results().stream().map(body::constant).toArray(Node[]::new)));
        body.enter(goOn);
    }

    private List<Node> newObjects(int count) {
        List<Node> slots = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Node slot = graph.newSlot(RandomProgram.OBJECT_SIZE, body.dice.oneOf(8, 16, 64));
            Node size = make.constant(I64, RandomProgram.OBJECT_SIZE);
            body.append(
                    body.dice.oneIn(2)
                            ? new BulkMemory(Op.FILL, slot, body.constant(Type.I8), size)
                            : new BulkMemory(Op.COPY, slot, graph.symbol(RandomProgram.CONSTANTS), size));
            slots.add(slot);
        }
        body.objects.addAll(slots);
        return slots;
    }

    /** A copy passed by value is too small to be a pointer's object: it is looked at, and then changed. */
    private List<Node> parameters() {
        List<Node> parameters = new ArrayList<>();
        for (Passing passing : graph.prototype().parameters()) {
            Node parameter = graph.parameter(parameters.size());
            if (passing.kind() == Passing.Kind.BY_VALUE) {
                Node first = body.append(new Load(I64, parameter));
                Node last = body.append(new Load(Type.I8, make.offset(parameter, passing.size() - 1)));
                body.append(new Store(parameter, body.constant(I64)));
                Node address = make.convert(Op.BITCAST, I64, body.opaque(parameter));
                parameter =
                        body.digest(body.digest(first, last), make.binary(Op.AND, address, passing.alignment() - 1));
            }
            parameters.add(parameter);
        }
        return parameters;
    }

    private Node[] results(List<Node> slots) {
        Node digest = make.constant(I64, 0);
        boolean keepsAllAlive = !body.dice.oneIn(4);
        for (Variable variable : body.variables) {
            if (keepsAllAlive || body.dice.oneIn(3)) {
                Node value = body.get(variable);
                digest = body.digest(digest, value.type() == PTR ? body.append(new Load(Type.I32, value)) : value);
            }
        }
        for (Node slot : slots) {
            for (int offset = 0; offset < 3 * Long.BYTES; offset += Long.BYTES) {
                digest = body.digest(digest, body.append(new Load(I64, make.offset(slot, offset))));
            }
        }
        Node[] results = graph.prototype().results().stream()
                .map(type -> values.of(type, 0))
                .toArray(Node[]::new);
        results[0] = body.roots.digest(digest);
        return results;
    }

    private void terminate(int index) {
        Dice dice = body.dice;
        Block next = blocks.get(index + 1);
        switch (dice.below(40) / 4) {
            case 0 -> body.block.jumpTo(dice.oneIn(3) ? target(index) : next);
            case 1, 2 -> choose(index);
            case 3 -> {
                // Rarely taken, or the rest of the function would seldom run.
                Block trap = graph.newBlock();
                Node value = values.of(I64, 1);
                TrapSite site = body.site(TrapReason.EXPLICIT, (int) dice.value(Type.I32));
                trap.terminate(dice.oneIn(2) ? new Trap(site) : new Trap(site, value));
                long mask = body.program.catches ? 3 : 63;
                body.branch(make.compare(Predicate.EQ, make.binary(Op.AND, value, mask), 37 & mask), trap, next);
            }
            case 4 -> body.branch(values.condition(), target(index), target(index));
            case 5, 6 -> body.branch(values.condition(), next, target(index));
            default -> body.branch(values.condition(), target(index), next);
        }
    }

    /** Ends the block in a switch: dense, sparse or both, often with several cases for one target. */
    private void choose(int index) {
        Dice dice = body.dice;
        Type type = dice.pick(Dice.INTEGERS);
        long base = dice.oneIn(2) ? 0 : dice.value(type);
        int spread = dice.oneOf(4, 16, 64);
        Node value = dice.oneIn(3)
                ? values.of(type, dice.below(2))
                : make.binary(Op.ADD, make.binary(Op.AND, values.of(type, 1), spread - 1), base - 1);
        long[] keys = Stream.generate(() -> dice.oneIn(6) ? dice.value(type) : base + dice.below(spread))
                .limit(dice.oneOf(0, 1, 3, 8, 30))
                .mapToLong(key -> Constant.normalize(type, key))
                .sorted()
                .distinct()
                .toArray();
        List<Block> targets =
                Stream.generate(() -> target(index)).limit(1 + dice.below(5)).toList();
        Edge[] edges = new Edge[keys.length + 1];
        Arrays.setAll(edges, edge -> new Edge(edge == 0 ? blocks.get(index + 1) : dice.pick(targets), 0));
        dice.weigh(body.block.terminate(new Switch(value, keys, edges, Branch.Source.ESTIMATED)));
    }

    /** Picks a block to go to, mostly a near one. */
    private Block target(int from) {
        int distance = body.dice.oneIn(4) ? body.dice.below(16) - 8 : body.dice.below(7) - 3;
        int to = Math.max(0, Math.min(from + distance, blocks.size() - 1));
        return to > from ? blocks.get(to) : wayBack(from, to);
    }

    /** Returns a block that tests the fuel on the way to an earlier one. */
    private Block wayBack(int from, int to) {
        Block origin = body.block;
        Block toll = graph.newBlock();
        body.block = toll;
        Node left = make.binary(Op.SUB, body.get(fuel), 1);
        body.set(fuel, left);
        body.branch(make.compare(Predicate.SGT, left, 0), blocks.get(to), blocks.get(from + 1));
        body.block = origin;
        return toll;
    }
}
