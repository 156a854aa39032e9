package dev.fairway.opt.vector;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts vector loops in front of a scalar loop, which stays as it is and runs what is left. A first loop does several
 * vectors in each round, and a second one a single vector, which may be narrower.
 */
final class VectorLoops {
    private static final double HAS_ROOM = 0.95;
    private static final double IS_SAFE = 0.99;

    /** One loop, and about how many rounds it will run. */
    record Stage(int bits, int copies, double rounds) {}

    private final VectorBody body;
    private final FlatLoop loop;
    private final Graph graph;
    private final Folder fold;
    private final Vectors make;
    private final Block header;
    private final Branch.Source source;
    private final Node count;

    // The block that is being filled, the iterations that are done there, and the values of the header's phis.
    private Block block;
    private Node done;
    private final Node[] values;

    VectorLoops(VectorBody body, Node count, Branch.Source source) {
        this.body = body;
        this.count = count;
        this.source = source;
        loop = body.loop;
        fold = loop.fold;
        graph = fold.graph();
        make = new Vectors(fold);
        header = loop.loop.header();
        block = loop.entry.from();
        done = fold.constant(I64, 0);
        values = loop.entry.phiInputs();
    }

    /** @param exit the way out for a count that takes in the last iteration; else null */
    void insert(List<Stage> stages, Dependences dependences, @Nullable DirectExit exit) {
        InductionVariable[] variables = new InductionVariable[values.length];
        Arrays.setAll(variables, i -> InductionVariable.of(header.phi(i), loop.invariants));
        Node[] initial = values.clone();
        // The entry keeps its edge, by which the induction variables know their starts, until all is made.
        block = graph.newBlockAfter(block);
        Block first = block;
        Block scalar = graph.newBlockAfter(block);
        scalar.newPhisLike(header);
        skipUnless(fold.compare(Predicate.UGE, count, step(stages.get(stages.size() - 1))), HAS_ROOM, scalar, initial);
        skipUnless(dependences.areSafe(body.lanes(stages.get(0).bits), count), IS_SAFE, scalar, initial);
        for (Stage stage : stages) {
            if (stages.size() == 1) {
                addLoop(stage);
            } else {
                addLoopIfRoom(stage);
            }
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = variables[i] == null ? values[i] : variables[i].after(done, fold);
        }
        if (exit != null) {
            block = exit.leaveIfDone(block, done, values, loop, source);
        }
        block.jumpTo(scalar, values);
        loop.entry.redirect(first);
        scalar.jumpTo(
                header, IntStream.range(0, values.length).mapToObj(scalar::phi).toArray(Node[]::new));
    }

    private int step(Stage stage) {
        return body.lanes(stage.bits) * stage.copies;
    }

    private void skipUnless(Node condition, double probability, Block target, Node... passed) {
        Block rest = graph.newBlockAfter(block);
        block.terminate(new If(condition, rest, target, probability, source));
        target.addPhiInputs(passed);
        block = rest;
    }

    private void addLoopIfRoom(Stage stage) {
        Block join = graph.newBlockAfter(block);
        Node[] merged = join.newPhisLike(header);
        Phi mergedDone = join.newPhi(I64);
        skipUnless(
                fold.compare(Predicate.UGE, fold.binary(Op.SUB, count, done), step(stage)),
                stage.rounds < 2 ? 0.5 : HAS_ROOM,
                join,
                values);
        mergedDone.addInput(done);
        addLoop(stage);
        block.jumpTo(join, values);
        mergedDone.addInput(done);
        System.arraycopy(merged, 0, values, 0, values.length);
        done = mergedDone;
        block = join;
    }

    private void addLoop(Stage stage) {
        Block round = graph.newBlockAfter(block);
        round.describeAs(header);
        block.jumpTo(round);
        int lanes = body.lanes(stage.bits);
        List<Runnable> backInputs = new ArrayList<>();
        Phi iteration = newPhi(round, done);
        Map<List<Object>, Node> pointers = new HashMap<>();
        Function<Access, Node> pointer =
                access -> pointers.computeIfAbsent(List.of(access.base(), access.stride), key -> {
                    new Promises(graph).speculate(access.base());
                    Phi phi = newPhi(
                            round, fold.binary(Op.OFFSET, access.base(), fold.binary(Op.MUL, done, access.stride)));
                    backInputs.add(() -> phi.addInput(fold.offset(phi, step(stage) * access.stride)));
                    return phi;
                });
        Node[] carried = body.delayed.stream()
                .map(phi -> newPhi(
                        round,
                        make.splat(
                                Type.vector(Widening.laneOf(phi.type()), stage.bits),
                                Bytes.reinterpret(fold, values[indexOf(phi)], Widening.laneOf(phi.type())))))
                .toArray(Node[]::new);
        Node[] previous = carried.clone();
        List<Widening> strips = new ArrayList<>();
        for (int copy = 0; copy < stage.copies; copy++) {
            long ahead = (long) copy * lanes;
            strips.add(body.strip(
                    stage.bits,
                    fold.binary(Op.ADD, iteration, ahead),
                    access -> fold.offset(pointer.apply(access), access.displacement() + ahead * access.stride),
                    round::append,
                    previous,
                    MemoryAccess.Mode.PLAIN));
        }
        for (Reduction reduction : body.reductions) {
            Node terms = reduction.terms(strips, body.widths);
            Phi gathered = newPhi(round, reduction.start(terms.type(), make));
            Node next = make.of(reduction.kind(), gathered, terms);
            backInputs.add(() -> gathered.addInput(next));
            values[indexOf(reduction.phi())] = reduction.finish(values[indexOf(reduction.phi())], next, make);
        }
        Node next = fold.binary(Op.ADD, iteration, step(stage));
        // All steps are powers of two, and no later one is larger, so each loop ends at a multiple of its own.
        done = fold.binary(Op.AND, count, -step(stage));
        block = graph.newBlockAfter(round);
        round.terminate(new If(
                fold.compare(Predicate.NE, next, done), round, block, 1 - 1 / Math.max(1.25, stage.rounds), source));
        iteration.addInput(next);
        backInputs.forEach(Runnable::run);
        for (int i = 0; i < carried.length; i++) {
            ((Phi) carried[i]).addInput(previous[i]);
            Phi phi = body.delayed.get(i);
            values[indexOf(phi)] = Bytes.reinterpret(
                    fold, make.at(VectorOp.EXTRACT, previous[i].type().lanes() - 1, previous[i]), phi.type());
        }
    }

    private static Phi newPhi(Block round, Node initial) {
        Phi phi = round.newPhi(initial.type());
        phi.addInput(initial);
        return phi;
    }

    private int indexOf(Phi phi) {
        int index = 0;
        while (header.phi(index) != phi) {
            index++;
        }
        return index;
    }
}
