package dev.fairway.opt.vector;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.Phi;
import dev.fairway.opt.control.Mispredictions;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** What a loop does, in a form from which a vector loop of any width can be made, and what that would cost. */
final class VectorBody {
    /**
     * A branch that becomes a select also saves its mispredictions. Of those that are only guessed, this share counts.
     */
    private static final double GUESSED_MISPREDICTIONS = 0.5;

    /** The instructions for a lane of a masked load and of a masked store, if the processor lacks those. */
    private static final int LOADED_LANE_COST = 5;

    private static final int STORED_LANE_COST = 9;

    final FlatLoop loop;
    final LaneWidths widths;
    final List<Reduction> reductions = new ArrayList<>();

    /** The phis that hand on what the iteration before has computed: first-order recurrences. */
    final List<Phi> delayed = new ArrayList<>();

    private final CostModel costs;
    private int narrowest = Long.SIZE;

    /** The instructions of a scalar iteration. */
    private int scalarCost;

    VectorBody(FlatLoop loop, CostModel costs) {
        this.loop = loop;
        this.costs = costs;
        NodeSet needed = new NodeSet();
        Block header = loop.loop.header();
        for (int i = 0; i < header.phiCount(); i++) {
            Phi phi = header.phi(i);
            if (InductionVariable.of(phi, loop.invariants) == null) {
                addCarried(phi);
                needed.add(loop.next(phi));
            }
        }
        loop.searchTests.forEach(needed::add);
        for (Access access : loop.accesses) {
            if (access.position != Access.HOISTED) {
                needed.add(access.condition);
                needed.add(access.value != null ? access.value : access.node);
                needed.add(access.first == null ? access.address : access.condition);
                scalarCost++;
            }
        }
        measure(needed);
        widths = new LaneWidths(loop, narrowest);
    }

    private void addCarried(Phi phi) {
        Reduction reduction = Reduction.of(phi, loop);
        Node next = loop.next(phi);
        if (reduction != null) {
            reductions.add(reduction);
        } else if (phi.type() == Type.BOOL || phi.type().isVector()) {
            throw new Refusal("a value depends on the iteration before");
        } else if (next.op().canReassociate()
                && (next.input(0) == phi || next.input(1) == phi)
                && !((Binary) next).noOverflow()) {
            throw new Refusal("floats would be combined in another order, which rounds differently");
        } else {
            delayed.add(phi);
            narrowest = Math.min(narrowest, phi.type().bits());
        }
    }

    private void measure(NodeSet needed) {
        for (int i = 0; i < needed.size(); i++) {
            Node node = needed.get(i);
            if (node.type().isVector()) {
                throw new Refusal("it has vectors already");
            }
            if (node.type() != Type.BOOL) {
                narrowest = Math.min(narrowest, node.type().bits());
            }
            if (node instanceof FloatingNode && loop.varies(node)) {
                scalarCost += InstructionCount.of(node, costs);
                for (int input = 0; loop.linear(node) == null && input < node.inputCount(); input++) {
                    if (loop.varies(node.input(input))
                            || node.input(input).type().isVector()) {
                        needed.add(node.input(input));
                    }
                }
            }
        }
        for (Block block : loop.loop.blocks()) {
            if (block.terminator() instanceof If test) {
                boolean isInner = loop.loop.blocks().contains(test.trueEdge().to())
                        && loop.loop.blocks().contains(test.falseEdge().to());
                double weight = test.source() == Branch.Source.ESTIMATED ? GUESSED_MISPREDICTIONS : 1;
                scalarCost += 1 + (isInner ? (int) (weight * Mispredictions.of(test) * costs.misprediction()) : 0);
            }
        }
    }

    int scalarCost() {
        return scalarCost;
    }

    int lanes(int bits) {
        return bits / widths.narrowest;
    }

    /**
     * Emits the accesses of one vector of iterations, and returns its values.
     *
     * @param previous for each delayed phi, a vector whose last lane it starts with; replaced by those for the next
     *     strip
     */
    Widening strip(
            int bits,
            Node iteration,
            Function<Access, Node> addresses,
            WideAccesses.Sink sink,
            Node[] previous,
            MemoryAccess.Mode mode) {
        Widening values = new Widening(loop, widths, costs, bits, iteration);
        for (int i = 0; i < previous.length; i++) {
            Phi phi = delayed.get(i);
            Node before = previous[i];
            values.define(phi, () -> {
                Node[] next = values.of(loop.next(phi));
                int count = before.type().lanes();
                return values.parts(
                        before.type().lane(),
                        part -> values.make.shuffle(
                                part == 0 ? before : next[part - 1], next[part], lane -> count - 1 + lane));
            });
        }
        new WideAccesses(loop, values, addresses, sink, mode).emit();
        for (int i = 0; i < previous.length; i++) {
            Node[] next = values.of(loop.next(delayed.get(i)));
            previous[i] = next[next.length - 1];
        }
        return values;
    }

    /** Returns the instructions for one vector of iterations, by making them as unused nodes in the preheader. */
    int vectorCost(int bits) {
        Block place = loop.entry.from();
        Node anywhere = loop.fold.constant(Type.PTR, 0);
        NodeSet varying = new NodeSet();
        List<Node> results = new ArrayList<>();
        int[] accesses = {0};
        WideAccesses.Sink sink = node -> {
            Collections.addAll(results, node.inputs());
            boolean isByLanes = node instanceof Intrinsic
                    && !costs.hasMaskedAccess(node.input(1).type());
            accesses[0] += isByLanes
                    ? (node.hasValue() ? LOADED_LANE_COST : STORED_LANE_COST)
                            * node.input(1).type().lanes()
                    : 1;
            if (node.hasValue()) {
                varying.add(place.append(node));
            }
            return node;
        };
        Node iteration = sink.append(new Load(Type.I64, anywhere));
        Node[] previous = delayed.stream()
                .map(phi -> sink.append(new Load(Type.vector(Widening.laneOf(phi.type()), bits), anywhere)))
                .toArray(Node[]::new);
        Widening values = strip(
                bits, iteration, access -> access.firstAddress(loop.fold), sink, previous, MemoryAccess.Mode.PLAIN);
        Collections.addAll(results, previous);
        reductions.forEach(reduction -> results.add(reduction.terms(List.of(values), widths)));
        loop.searchTests.forEach(test -> Collections.addAll(results, values.of(test, widths.ofMask(test))));
        return InstructionCount.of(results, varying::contains, costs) + accesses[0] - 1 + reductions.size();
    }
}
