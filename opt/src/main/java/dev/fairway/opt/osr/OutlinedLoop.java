package dev.fairway.opt.osr;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.support.IntList;
import dev.fairway.opt.memory.SlotUses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a function of one loop of a {@link LoopPlan}. It begins as a copy of the loop's blocks, onto which the
 * caller can put a profile. Then {@link #cut} leads the exits to returns. The size of the function does not matter.
 */
public final class OutlinedLoop {
    /** A slot up to this size is copied in and out if it can be, since the optimiser knows more of its own slots. */
    private static final int MAX_COPIED_SLOT_BYTES = 4096;

    private static final double STALE = 1e-9;

    private final LoopPlan plan;
    private final OsrBoundary boundary;
    private final Graph graph;
    private final OsrBuffer homes;
    private final OsrBuffer buffer;
    private final GraphCopy copy;
    private final Node[] inputs;
    private final List<Node> results;
    private final IntList copiedSlots = new IntList();

    public OutlinedLoop(LoopPlan plan, int loop) {
        this.plan = plan;
        boundary = plan.boundary(loop);
        Graph source = plan.graph();
        graph = new Graph(LoopPlan.prototypeOfLoopIn(source));
        graph.setPosition(source.position());
        homes = new OsrBuffer(Folder.verbatim(graph), graph.parameter(0), plan.wordBytes(), 0);
        buffer = homes.from(plan.homed().size());
        results = plan.resultsOf(boundary);

        Map<Node, Node> standIns = new HashMap<>();
        inputs = new Node[boundary.inputs().size()];
        for (int i = 0; i < inputs.length; i++) {
            Node input = boundary.inputs().get(i);
            inputs[i] = buffer.load(graph.start(), boundary.inputWord(i), input.type());
            if (input instanceof StackSlot slot && canBeCopied(slot)) {
                copiedSlots.add(i);
            } else {
                standIns.put(input, inputs[i]);
            }
        }
        for (Block target : boundary.targets()) {
            Block anyExit = graph.newBlock();
            anyExit.terminate(
                    target.next() instanceof Unreachable ? new Unreachable() : new Return(graph.constant(Type.I32, 0)));
            standIns.put(target, anyExit);
        }
        copy = GraphCopy.ofPart(graph, boundary.blocks(), results, standIns);
        enter();
    }

    public Graph graph() {
        return graph;
    }

    /** Maps the nodes of the plan's graph to those of this one. */
    public GraphCopy copy() {
        return copy;
    }

    /**
     * Finishes the graph.
     *
     * @param iterations how often the header has run, from which the graph gets its entry count
     * @param stale data whose first word, once it is not zero, sends the loop back to the slow function; null for none
     */
    public void cut(long iterations, @Nullable String stale) {

        List<Edge> backEdges = new ArrayList<>();
        Map<Block, Integer> numbers = new HashMap<>();
        for (int i = 0; i < boundary.targets().size(); i++) {
            numbers.put(boundary.targets().get(i), OsrBoundary.FIRST_EXIT + i);
        }
        for (Block block : boundary.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                Block target = block.successor(i).to();
                Edge edge = copy.copyOf(block).successor(i);
                if (target == boundary.header()) {
                    backEdges.add(edge);
                } else if (!plan.contains(boundary.loop(), target)) {
                    edge.redirect(exit(block, requireNonNull(numbers.get(target))));
                }
            }
        }
        if (stale != null && mayBeSurprised()) {
            poll(backEdges, stale);
        }
        DeadCode.removeUnreachableBlocks(graph);
        DeadCode.removeUnusedNodes(graph);
        double perEntry = ControlFlow.of(graph).frequencies().of(copy.copyOf(boundary.header()));
        graph.setEntryCount(Math.max(1, Math.round(iterations / perEntry)));
    }

    private void enter() {
        Block start = graph.start();
        for (int i = 0; i < copiedSlots.size(); i++) {
            StackSlot slot = (StackSlot) boundary.inputs().get(copiedSlots.get(i));
            start.append(new BulkMemory(Op.COPY, copy.copyOf(slot), inputs[copiedSlots.get(i)], sizeOf(slot)));
        }
        boundary.loadRoots(start, buffer, copy);
        Block header = copy.copyOf(boundary.header());
        Node[] values = new Node[header.phiCount()];
        Arrays.setAll(values, i -> buffer.load(start, i, header.phi(i).type()));
        start.jumpTo(header, values);
    }

    /** A slot can move if no pointer into it is kept anywhere, not even in a home. */
    private boolean canBeCopied(StackSlot slot) {
        return slot.size() <= MAX_COPIED_SLOT_BYTES && !SlotUses.escapes(slot, plan::hasHome);
    }

    private Node sizeOf(StackSlot slot) {
        return graph.constant(Type.I64, slot.size());
    }

    private Block exit(Block from, int number) {
        Block block = graph.newBlock();
        Dominators dominators = ControlFlow.of(plan.graph()).dominators();
        for (Node result : results) {
            if (dominators.dominates(plan.blockOf(result), from)) {
                homes.store(block, plan.homeOf(result), copy.copyOf(result));
            }
        }
        leave(block, number);
        return block;
    }

    /** Hands back the roots and the slots that were copied, and returns. */
    private void leave(Block block, int number) {
        boundary.storeRoots(block, buffer, copy);
        for (int i = 0; i < copiedSlots.size(); i++) {
            StackSlot slot = (StackSlot) boundary.inputs().get(copiedSlots.get(i));
            block.append(new BulkMemory(Op.COPY, inputs[copiedSlots.get(i)], copy.copyOf(slot), sizeOf(slot)));
        }
        block.terminate(new Return(graph.constant(Type.I32, number)));
    }

    /** Tells whether the loop, or something that it calls, may have a path that the profile has never seen. */
    private boolean mayBeSurprised() {
        for (Block block : boundary.loop().blocks()) {
            for (Node node : plan.nodes(block)) {
                if (node instanceof Call) {
                    return true;
                }
            }
            for (int i = 0; i < block.successorCount(); i++) {
                if (copy.copyOf(block).successor(i).probability() == 0
                        && ControlFlow.of(plan.graph())
                                .loops()
                                .contains(boundary.loop(), block.successor(i).to())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The test is on the back edges, so that the loop's own test stays the first, on which it can be rotated. */
    private void poll(List<Edge> backEdges, String stale) {
        Block header = copy.copyOf(boundary.header());
        Block resume = graph.newBlock();
        for (int i = 0; i < header.phiCount(); i++) {
            buffer.store(resume, i, resume.newPhi(header.phi(i).type()));
        }
        leave(resume, OsrBoundary.RESUME);
        for (Edge edge : backEdges) {
            Node[] values = edge.phiInputs();
            Block latch = edge.split();
            Edge onwards = latch.successor(0);
            onwards.setProbability(1 - STALE);
            Node word =
                    latch.append(new Load(Type.I64, graph.symbol(stale), AliasClass.ANY, MemoryAccess.Mode.VOLATILE));
            Node isStale = buffer.values().compare(Predicate.NE, word, 0);
            latch.terminate(new If(isStale, new Edge(resume, STALE), onwards, Branch.Source.HINTED));
            for (int i = 0; i < values.length; i++) {
                resume.phi(i).addInput(values[i]);
            }
        }
    }
}
