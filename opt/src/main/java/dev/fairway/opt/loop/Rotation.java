package dev.fairway.opt.loop;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.control.Preheaders;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.copy.FragmentCopy;
import dev.fairway.opt.copy.SsaRepair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Rotates one loop. The header's code moves to two copies: the guard, at the end of the old preheader, and the latch.
 * The header keeps its phis and gets one more for each value that it computed, so the body needs no repair.
 *
 * <p>No profile tells how the exits divide between guard and latch. Whatever the guard is not taken to have, the latch
 * gets, which keeps the frequency of every other block.
 */
final class Rotation {
    /** The most fixed and floating nodes that are copied. A longer header is the loop's work, and not just its test. */
    private static final int MAX_SIZE = 24;

    /** A counted loop seldom has no round at all, so its guard gets this part of an even share of the exits. */
    private static final double SHARE_IF_COUNTED = 1.0 / 32;

    private final boolean isCounted;
    private final Graph graph;
    private final Block header;
    private final Edge entry;
    private final Edge exit;
    private final If test;
    private final Fragment fragment;

    /** The header's values that reach the body through new phis. */
    private final List<Node> carried = new ArrayList<>();

    private Rotation(Edge entry, Edge exit, Fragment fragment, boolean isCounted) {
        this.isCounted = isCounted;
        this.header = entry.to();
        this.graph = header.graph();
        this.entry = entry;
        this.exit = exit;
        this.test = (If) header.terminator();
        this.fragment = fragment;
    }

    /**
     * Rotates a loop, unless that would cost too much.
     *
     * @param exit the edge by which the header leaves the loop
     * @param trips how often the header runs per entry
     */
    static void attempt(
            Edge entry, Edge exit, double trips, boolean isCounted, Predicate<Block> isInside, Budget budget) {
        Block header = entry.to();
        int fixed = 0;
        for (FixedNode node = header.next(); node != null; node = node.next()) {
            if (++fixed > MAX_SIZE) {
                return;
            }
        }
        Fragment fragment = Fragment.of(List.of(header), Fragment.USUAL_MAX_USES, budget);
        if (fragment != null) {
            // Guard and latch meet in a block of their own, lest another loop gain a back edge.
            exit.split();
            new Rotation(entry, exit, fragment, isCounted).attempt(fixed, trips, isInside, budget);
        }
    }

    private void attempt(int fixed, double trips, Predicate<Block> isInside, Budget budget) {
        List<Use> inHeader = fragment.usesIn(block -> block == header);
        inHeader.removeIf(use -> use.user() instanceof Phi);
        NodeSet computed = fragment.neededBy(inHeader);
        chooseCarried(computed);
        SsaRepair later = new SsaRepair(fragment, fragment.usesIn(isInside.negate()), carried::contains);
        if (later.cost() <= LoopBody.MAX_REPAIR_COST && fixed + computed.size() <= MAX_SIZE) {
            int nodesBefore = graph.nodeLimit();
            rotate(later, trips, budget);
            budget.spend(graph.nodeLimit() - nodesBefore);
        }
    }

    /**
     * Fixed values must be carried. So are the floating ones that the body would otherwise pay to compute again, unless
     * a select might have ignored them: a phi would use them where their promises need not hold.
     */
    private void chooseCarried(NodeSet computed) {
        for (FixedNode node = header.next(); node != null; node = node.next()) {
            if (node.hasValue()) {
                carried.add(node);
            }
        }
        List<Node> costly = new ArrayList<>();
        for (int i = 0; i < computed.size(); i++) {
            Node node = computed.get(i);
            if (node instanceof Select) {
                return;
            }
            if (node instanceof FloatingNode && (node.type().isFloat() || node.is(Op.MUL))) {
                costly.add(node);
            }
        }
        carried.addAll(costly);
    }

    private void rotate(SsaRepair later, double trips, Budget budget) {
        Block guard = entry.from();
        FragmentCopy first = new FragmentCopy(fragment, Folder.folding(graph));
        first.putPhis(header, entry.phiInputs());
        first.copyChain(header, guard);
        Node firstCondition = first.of(test.condition());

        Edge back = onlyBackEdge();
        Block latch = back.from();
        FragmentCopy next = new FragmentCopy(fragment, Folder.verbatim(graph));
        next.putPhis(header, back.phiInputs());
        next.copyChain(header, latch);
        Node nextCondition = next.of(test.condition());

        FragmentCopy inBody = new FragmentCopy(fragment, Folder.verbatim(graph));
        for (int i = 0; i < header.phiCount(); i++) {
            inBody.put(header.phi(i), header.phi(i));
        }
        for (Node value : carried) {
            Phi phi = header.newPhi(value.type());
            phi.addInput((entry.index() == 0 ? first : next).of(value));
            phi.addInput((entry.index() == 0 ? next : first).of(value));
            inBody.put(value, phi);
        }
        later.define(guard, first::of);
        later.define(latch, value -> carried.contains(next.of(value)) ? inBody.of(next.of(value)) : next.of(value));
        later.define(header, inBody::of);

        Edge entering = endInTest(guard, firstCondition);
        Edge repeating = endInTest(latch, nextCondition);
        ((If) guard.terminator()).setPeriod(null);
        ((If) latch.terminator()).shortenPeriod();
        double exits = exit.probability();
        entering.split();
        header.keepOnly(test.otherEdge(exit));
        later.redirect();
        emptyHeader(inBody);
        later.resolve(budget);
        if (firstCondition instanceof Constant known && ((If) guard.terminator()).edgeFor(known.value()) == entering) {
            guard.keepOnly(entering);
            leaveByLatch(repeating, exits * trips, trips);
        } else if (trips > 1
                && (isCounted || (test.period() != null && test.period().length() > 1))) {
            double skipping = Math.max(exits * SHARE_IF_COUNTED, exits * trips - (trips - 1));
            If guarding = (If) guard.terminator();
            guarding.otherEdge(entering).setProbability(skipping);
            entering.setProbability(1 - skipping);
            guarding.setMispredictionRate(Math.min(guarding.mispredictionRate(), skipping));
            leaveByLatch(repeating, exits * trips - skipping, trips);
        }
    }

    /** Takes how often the latch is to leave the loop for each entry. */
    private static void leaveByLatch(Edge repeating, double exits, double trips) {
        double leaving = trips > 1 ? Math.min(1, exits / (trips - 1)) : 1;
        repeating.setProbability(1 - leaving);
        ((If) repeating.from().terminator()).otherEdge(repeating).setProbability(leaving);
    }

    /** Makes the loop have one back edge, which is a jump, and returns it. */
    private Edge onlyBackEdge() {
        List<Edge> backEdges = new ArrayList<>();

        for (int i = 0; i < header.predecessorCount(); i++) {
            Edge edge = header.predecessor(i);
            if (edge != entry) {
                backEdges.add(edge);
            }
        }
        if (backEdges.size() == 1 && backEdges.get(0).from().terminator() instanceof Jump) {
            return backEdges.get(0);
        }
        backEdges.sort(Comparator.comparingInt(edge -> edge.from().index()));
        return Preheaders.gather(backEdges);
    }

    /** Replaces a block's jump to the header by a copy of the test, and returns the new edge to the header. */
    private Edge endInTest(Block block, Node condition) {
        Node[] values = block.successor(0).phiInputs();
        int staying = exit == test.trueEdge() ? 1 : 0;
        Block[] targets = {exit.to(), exit.to()};
        targets[staying] = header;
        block.terminate(test.copyWith(targets, condition));
        header.addPhiInputs(values);
        return block.successor(staying);
    }

    private void emptyHeader(FragmentCopy inBody) {
        for (Node value : carried) {
            graph.replaceUses(value, inBody.of(value));
        }
        while (!header.isEmpty()) {
            graph.delete(requireNonNull(header.terminator().previous()));
        }
    }
}
