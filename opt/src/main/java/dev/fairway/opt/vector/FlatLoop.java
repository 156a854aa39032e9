package dev.fairway.opt.vector;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.analysis.Recurrence;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.opt.loop.LoopForm;
import dev.fairway.opt.loop.TripCount;
import dev.fairway.opt.value.BaseAndOffset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * If-conversion: an iteration of a simple loop as straight-line code. Each merge becomes a select, each access gets a
 * condition, and each exit either limits the {@link TripCount} or is left as a test. The loop itself does not change:
 * all that is made here is unused until a vector loop takes it.
 */
final class FlatLoop {
    private static final int MAX_BLOCKS = 16;
    private static final int MAX_NODES = 400;
    private static final int MAX_ACCESSES = 32;

    final Loop loop;
    final Edge entry;
    final Edge back;
    final Folder fold;
    final LoopInvariants invariants;
    final TripCount count;
    final List<Access> accesses = new ArrayList<>();

    /** The bools on which an iteration leaves, as far as they depend on what it reads. */
    final List<Node> searchTests = new ArrayList<>();

    private final ControlFlow flow;
    private final EconomicMap<Node, Node> flattened = EconomicMap.create(Equivalence.IDENTITY);
    private final EconomicMap<Node, Boolean> variance = EconomicMap.create(Equivalence.IDENTITY);
    private final boolean wantsLastIteration;
    private boolean mayHaveLeft;

    /** @param wantsLastIteration whether the count may take in the iteration that leaves at the loop's end */
    FlatLoop(Loop loop, ControlFlow flow, boolean wantsLastIteration) {
        this.loop = loop;
        this.flow = flow;
        this.wantsLastIteration = wantsLastIteration;
        entry = LoopForm.entryOf(loop, flow);
        back = loop.header().predecessor(1 - entry.index());
        fold = Folder.folding(loop.header().graph());
        invariants = new LoopInvariants(loop, flow);
        count = new TripCount(entry.from(), invariants);
        for (Block block : loop.blocks()) {
            flatten(block);
        }
    }

    /** Refuses, before any work is spent, a simple loop that has what no vector loop can. */
    static void requirePlain(Loop loop) {
        if (loop.blocks().size() > MAX_BLOCKS) {
            throw new Refusal("it has too many branches");
        }
        int accesses = 0;
        for (Block block : loop.blocks()) {
            for (FixedNode node = block.next(); node != null && !(node instanceof Terminator); node = node.next()) {
                if (node instanceof MemoryAccess access) {
                    if (!access.isPlain() || access.accessType().isVector() || ++accesses > MAX_ACCESSES) {
                        throw new Refusal(
                                !access.isPlain()
                                        ? "it has a volatile or atomic access"
                                        : accesses > MAX_ACCESSES ? "its body is too large" : "it has vectors already");
                    }
                } else if (!node.is(Op.FREEZE)) {
                    throw new Refusal(
                            node instanceof Call
                                    ? "it makes a call"
                                    : node instanceof Division ? "it divides by a variable" : noVectorForm(node));
                }
            }
        }
    }

    static String noVectorForm(Node node) {
        return "there is no vector form of its " + node.op().mnemonic();
    }

    private void flatten(Block block) {
        for (int i = 0; block != loop.header() && i < block.phiCount(); i++) {
            flattened.put(block.phi(i), merge(block.phi(i)));
        }
        Node condition = reaches(block, loop.header(), back.from());
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            if (node instanceof MemoryAccess access) {
                addAccess(access, condition);
            } else if (node.is(Op.FREEZE)) {
                new Promises(fold.graph()).speculate(flat(node.input(0)));
                flattened.put(node, flat(node.input(0)));
            } else if (node instanceof If test && (leaves(test.trueEdge()) || leaves(test.falseEdge()))) {
                boolean isLast = wantsLastIteration
                        && test.otherEdge(leaves(test.trueEdge()) ? test.trueEdge() : test.falseEdge())
                                == lastEdge(back);
                addExit(flat(test.condition()), leaves(test.falseEdge()), condition, isLast);
                mayHaveLeft = true;
            }
        }
    }

    /** Returns the edge after which an iteration does nothing more. */
    static Edge lastEdge(Edge back) {
        Block latch = back.from();
        return latch.next() instanceof Jump && latch.predecessorCount() == 1 && latch.phiCount() == 0
                ? latch.predecessor(0)
                : back;
    }

    private boolean leaves(Edge edge) {
        return !flow.loops().contains(loop, edge.to());
    }

    private Node merge(Phi phi) {
        Block block = phi.block();
        Block fork = requireNonNull(flow.dominators().immediate(block));
        Node value = flat(phi.input(0));
        for (int i = 1; i < phi.inputCount(); i++) {
            value = fold.select(takes(block.predecessor(i), fork, block), flat(phi.input(i)), value);
        }
        return value;
    }

    /** Returns the bool that tells whether control passes a block, on its way from one block to another. */
    private Node reaches(Block block, Block from, Block to) {
        if (block == from || flow.dominators().dominates(block, to)) {
            return fold.graph().bool(true);
        }
        Block fork = requireNonNull(flow.dominators().immediate(block));
        Node within = fold.graph().bool(false);
        for (int i = 0; i < block.predecessorCount(); i++) {
            within = fold.binary(Op.OR, within, takes(block.predecessor(i), fork, to));
        }
        return fold.binary(Op.AND, reaches(fork, from, to), within);
    }

    private Node takes(Edge edge, Block from, Block to) {
        Node reached = reaches(edge.from(), from, to);
        if (!(edge.from().terminator() instanceof If test) || leaves(test.otherEdge(edge))) {
            return reached;
        }
        return fold.binary(
                Op.AND, reached, edge == test.trueEdge() ? flat(test.condition()) : fold.not(flat(test.condition())));
    }

    private void addAccess(MemoryAccess node, Node condition) {
        if (!searchTests.isEmpty()) {
            throw new Refusal("it touches memory after a test that may end it");
        }
        if (condition instanceof Constant never && never.isZero()) {
            throw new Refusal("part of it never runs");
        }
        Node address = flat(node.address());
        Recurrence moving = Recurrence.of(address, invariants);
        long stride = moving == null ? 0 : moving.constantStride(fold);
        Node first = moving != null && stride != 0 ? moving.first(fold) : varies(address) ? null : address;
        if (moving != null && stride != 0) {
            count.keepLinear(moving);
        }
        MemoryAccess made = node;
        boolean isHoisted = first == address && node instanceof Load && condition instanceof Constant && !mayHaveLeft;
        if (isHoisted) {
            made = entry.from().append(new Load(node.type(), address, node.region(), node.mode()));
            flattened.put(node, made);
        }
        Access access = new Access(
                made,
                accesses.size(),
                address,
                condition,
                node instanceof Store store ? flat(store.value()) : null,
                first == null ? null : BaseAndOffset.of(first),
                stride);
        access.position = isHoisted ? Access.HOISTED : access.position;
        accesses.add(access);
    }

    private void addExit(Node test, boolean stays, Node reached, boolean isLast) {
        if (test.is(stays ? Op.AND : Op.OR)) {
            addExit(test.input(0), stays, reached, false);
            addExit(test.input(1), stays, reached, false);
        } else if (!count.require(test, stays, isLast)) {
            searchTests.add(fold.binary(Op.AND, reached, stays ? fold.not(test) : test));
        }
    }

    /** Returns a value of the loop in terms of its header's phis, its loads and invariants. */
    Node flat(Node value) {
        Node known = flattened.get(value);
        if (known != null || !(value instanceof FloatingNode) || value.inputCount() == 0) {
            return known != null ? known : value;
        }
        flattened.put(value, value); // It counts from here on, which bounds the depth too.
        if (flattened.size() > MAX_NODES) {
            throw new Refusal("its body is too large");
        }
        Node[] inputs = value.inputs();
        boolean changes = false;
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = flat(inputs[i]);
            changes |= inputs[i] != value.input(i);
        }
        Node result = changes ? fold.make((FloatingNode) value.copyWith(inputs)) : value;
        flattened.put(value, result);
        return result;
    }

    /** Tells whether a flat value may differ between iterations. */
    boolean varies(Node value) {
        if (value instanceof PinnedNode pinned) {
            return flow.loops().contains(loop, pinned.block());
        }
        Boolean known = variance.get(value);
        if (known == null) {
            known = false;
            for (int i = 0; i < value.inputCount(); i++) {
                known |= varies(value.input(i));
            }
            variance.put(value, known);
        }
        return known;
    }

    /** Returns the recurrence of a flat value that is linear without any limit; else null. */
    @Nullable
    Recurrence linear(Node value) {
        Recurrence recurrence = Recurrence.of(value, invariants);
        return recurrence != null && recurrence.narrow() == null ? recurrence : null;
    }

    /** Returns a header phi's flat value in the next iteration. */
    Node next(Phi phi) {
        return flat(phi.valueOn(back));
    }

    /** Tells whether an iteration can make one access, and then another that comes later in the body. */
    boolean mayPrecede(Access first, Access second) {
        BitSet reached = new BitSet();
        for (Block block : loop.blocks()) {
            boolean isReached = block == first.node.block();
            for (int i = 0; block != loop.header() && i < block.predecessorCount(); i++) {
                isReached |= reached.get(block.predecessor(i).from().index());
            }
            reached.set(block.index(), isReached);
        }
        return second.position == Access.HOISTED
                || reached.get(second.node.block().index());
    }

    /** Tells whether each iteration makes at least one of some accesses. */
    boolean alwaysMakesOneOf(List<Access> some) {
        BitSet avoiding = new BitSet();
        for (Block block : loop.blocks()) {
            boolean avoids = block == loop.header();
            for (int i = 0; i < block.predecessorCount(); i++) {
                avoids |= avoiding.get(block.predecessor(i).from().index());
            }
            for (Access access : some) {
                avoids &= access.node.block() != block;
            }
            avoiding.set(block.index(), avoids);
        }
        return !avoiding.get(back.from().index());
    }
}
