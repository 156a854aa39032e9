package dev.fairway.opt.vector;

import static dev.fairway.ir.Type.I64;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.VectorOp;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Stream;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * Puts a vector loop in front of a loop that only reads until it finds something. The scalar loop takes over at the
 * iteration that does, and leaves as it would have. A vector may read past that place, but never into another page:
 * near the end of one, the search goes element by element.
 */
final class VectorSearch {
    private static final double HAS_ROOM = 0.95;
    private static final double IS_NEAR_PAGE_END = 0.02;

    private final VectorBody body;
    private final FlatLoop loop;
    private final Folder fold;
    private final Graph graph;
    private final Branch.Source source;
    private final Block scalar;
    private Block block;

    VectorSearch(VectorBody body, Branch.Source source) {
        this.body = body;
        this.source = source;
        loop = body.loop;
        fold = loop.fold;
        graph = fold.graph();
        block = graph.newBlockAfter(loop.entry.from());
        scalar = graph.newBlockAfter(block);
    }

    static void requireSearch(VectorBody body) {
        if (!body.reductions.isEmpty()
                || !body.delayed.isEmpty()
                || body.loop.accesses.stream().anyMatch(Access::isStore)) {
            throw new Refusal("it may leave early, and does more than search");
        }
        if (!body.loop.accesses.stream()
                .allMatch(load ->
                        load.position == Access.HOISTED || (load.stride == load.size() && !load.isConditional()))) {
            throw new Refusal("it may leave early, and does not simply read forwards");
        }
    }

    void insert(int bits, Node count, double rounds) {
        int lanes = body.lanes(bits);
        Block header = loop.loop.header();
        Block round = block;
        round.describeAs(header);
        Phi iteration = round.newPhi(I64);
        Phi resumed = scalar.newPhi(I64);
        iteration.addInput(fold.constant(I64, 0));
        Node[] values = new Node[header.phiCount()];
        Arrays.setAll(
                values,
                i -> requireNonNull(InductionVariable.of(header.phi(i), loop.invariants))
                        .after(resumed, fold));
        Function<Access, Node> address = load -> {
            new Promises(graph).speculate(load.base());
            return fold.offset(
                    fold.binary(Op.OFFSET, load.base(), fold.binary(Op.MUL, iteration, load.stride)),
                    load.displacement());
        };

        Node next = fold.binary(Op.ADD, iteration, lanes);
        if (loop.count.isLimited()) {
            leaveIf(fold.compare(Predicate.UGT, next, count), 1 - HAS_ROOM, iteration);
        }
        Block single = graph.newBlockAfter(block);
        for (Access load : loop.accesses) {
            if (load.position != Access.HOISTED) {
                Node inPage = fold.binary(
                        Op.AND,
                        fold.convert(Op.TRUNC, Type.I32, fold.convert(Op.BITCAST, I64, address.apply(load))),
                        MemoryAccess.PAGE_BYTES - 1);
                branchOff(
                        fold.compare(Predicate.UGT, inPage, MemoryAccess.PAGE_BYTES - (long) lanes * load.size()),
                        IS_NEAR_PAGE_END,
                        single);
            }
        }
        Widening strip =
                body.strip(bits, iteration, address, block::append, new Node[0], MemoryAccess.Mode.SPECULATIVE);
        Node leaves = loop.searchTests.stream()
                .reduce((one, other) -> fold.binary(Op.OR, one, other))
                .orElseThrow();
        Node mask = strip.of(leaves, body.widths.narrowest)[0];
        Block found = graph.newBlockAfter(block);
        branchOff(strip.make.of(VectorOp.ANY, mask), 1 / Math.max(1.25, rounds), found);
        found.jumpTo(
                scalar,
                fold.binary(
                        Op.ADD,
                        iteration,
                        fold.convert(Op.ZEXT, I64, fold.unary(Op.CTZ, strip.make.of(VectorOp.BITMASK, mask)))));
        Block last = block;

        block = single;
        EconomicMap<Node, Node> copies = EconomicMap.create(Equivalence.IDENTITY);
        for (Access load : loop.accesses) {
            if (load.position != Access.HOISTED) {
                copies.put(load.node, block.append(new Load(load.node.type(), address.apply(load))));
            }
        }
        Node leavesHere = copy(leaves, iteration, copies);
        new Promises(graph).speculate(leavesHere);
        leaveIf(leavesHere, 1 / (lanes * Math.max(1.25, rounds)), iteration);

        loop.entry.redirect(round);
        last.jumpTo(round, next);
        block.jumpTo(round, fold.binary(Op.ADD, iteration, 1));
        scalar.jumpTo(header, values);
    }

    private void leaveIf(Node condition, double probability, Node iteration) {
        branchOff(condition, probability, scalar);
        scalar.phi(0).addInput(iteration);
    }

    private void branchOff(Node condition, double probability, Block target) {
        Block rest = graph.newBlockAfter(block);
        block.terminate(new If(condition, target, rest, probability, source));
        block = rest;
    }

    private Node copy(Node value, Node iteration, EconomicMap<Node, Node> copies) {
        Node copy = loop.varies(value) ? copies.get(value) : value;
        if (copy == null) {
            copy = value instanceof Phi phi
                    ? requireNonNull(InductionVariable.of(phi, loop.invariants)).after(iteration, fold)
                    : fold.make((FloatingNode) value.copyWith(Stream.of(value.inputs())
                            .map(input -> copy(input, iteration, copies))
                            .toArray(Node[]::new)));
            copies.put(value, copy);
        }
        return copy;
    }
}
