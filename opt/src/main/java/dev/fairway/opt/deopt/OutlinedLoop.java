package dev.fairway.opt.deopt;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.opt.memory.SlotUses;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a function of one loop, for on-stack replacement (OSR). It takes the {@link StateBuffer} of a {@link
 * Continuation}, and whichever way it leaves the loop, it returns with the point at which that is to go on. It begins
 * as a copy of the loop's blocks, onto which the caller can put a profile, and the size of the rest of the function
 * does not matter.
 *
 * <p>An irreducible loop is no harder. A path that enters no other block of the loop reaches its header, so nothing
 * that the loop makes is live there but the phis.
 */
public final class OutlinedLoop extends Exits {
    /** A slot up to this size is copied in and out if it can be, since the optimiser knows more of its own slots. */
    private static final int MAX_COPIED_SLOT_BYTES = 4096;

    private final Loop loop;
    private final List<Block> blocks;
    private final Set<Node> roots;
    private final String trigger;
    private final StateBuffer buffer;
    private final GraphCopy copy;

    /** The original's slots that are copied, each with its address in the calling frame. */
    private final Map<StackSlot, Node> copiedSlots = new LinkedHashMap<>();

    /** Where the copy's edges out of the loop lead at first. */
    private final Set<Node> outside = new HashSet<>();

    /** Takes the name of the trigger that counts failures. */
    public OutlinedLoop(FrameStates states, int index, String trigger) {
        super(states, new Graph(prototypeOf(states.graph)));
        this.trigger = trigger;
        loop = states.loops.all().get(index);
        blocks = blocksOf(states, index);
        roots = rootsOf(loop, states);
        buffer = StateBuffer.inParameter(states, graph);
        graph.setPosition(states.graph.position());
        Map<Node, Node> standIns = new HashMap<>();
        List<Node> made = new ArrayList<>();
        for (Node input : states.liveAt(loop.header())) {
            Node value = buffer.load(graph.start(), input);
            if (input instanceof StackSlot slot && canBeCopied(slot)) {
                copiedSlots.put(slot, value);
                made.add(slot);
            } else {
                standIns.put(input, value);
            }
        }
        for (Block block : blocks) {
            Stream.of(states.nodes(block)).filter(states::outlivesBlock).forEach(made::add);
        }
        for (Edge edge : edgesOut()) {
            standIns.computeIfAbsent(edge.to(), target -> standIn(edge.to()));
        }
        copy = GraphCopy.ofPart(graph, blocks, made, standIns);
        enter();
    }

    static Prototype prototypeOf(Graph function) {
        return Prototype.ofC(List.of(Type.PTR))
                .withConvention(function.prototype().convention());
    }

    /** Returns, by index, the loops that can be outlined: those that leave the stack pointer alone. */
    public static BitSet candidates(FrameStates states) {
        BitSet candidates = new BitSet();
        states.loops.all().forEach(loop -> candidates.set(loop.index(), states.points.canResumeAt(loop.header())));
        for (int id = 0; id < states.graph.nodeLimit(); id++) {
            if (states.graph.node(id) instanceof Intrinsic node
                    && (node.is(Op.STACK_ALLOCATE) || node.is(Op.STACK_SAVE) || node.is(Op.STACK_RESTORE))) {
                Block block =
                        isDeadEnd(node.block()) ? node.block().predecessor(0).from() : node.block();
                for (Loop loop = states.loops.innermost(block); loop != null; loop = loop.parent()) {
                    candidates.clear(loop.index());
                }
            }
        }
        return candidates;
    }

    /** Returns a loop's blocks, and then its failed checks, which need not come back to report. */
    public static List<Block> blocksOf(FrameStates states, int index) {
        Loop loop = states.loops.all().get(index);
        List<Block> blocks = new ArrayList<>(loop.blocks());
        states.loops.exits(loop).stream()
                .map(Edge::to)
                .filter(OutlinedLoop::isDeadEnd)
                .forEach(blocks::add);
        return blocks;
    }

    /** Tells whether a block has one way in, and no way on. */
    public static boolean isDeadEnd(Block block) {
        Terminator end = block.terminator();
        return block.predecessorCount() == 1
                && (end instanceof Trap || end instanceof Unreachable || end instanceof Rethrow);
    }

    /** Returns the roots that a loop accesses, if any root is resident. */
    static Set<Node> rootsOf(Loop loop, FrameStates states) {
        Set<Node> roots = new HashSet<>();
        for (Block block : states.residentRoots().isEmpty() ? List.<Block>of() : blocksOf(states, loop.index())) {
            for (Node node : states.nodes(block)) {
                if (node instanceof RootAccess access) {
                    roots.add(access.root());
                }
            }
        }
        return roots;
    }

    private List<Edge> edgesOut() {
        List<Edge> edges = states.loops.exits(loop);
        edges.removeIf(edge -> isDeadEnd(edge.to()));
        return edges;
    }

    private Block standIn(Block target) {
        Block block = graph.newBlock();
        block.newPhisLike(target);
        block.terminate(target.next() instanceof Unreachable ? new Unreachable() : new Return());
        outside.add(block);
        return block;
    }

    private void enter() {
        Block start = graph.start();
        copiedSlots.forEach((slot, address) -> copy(start, copy.copyOf(slot), address, slot));
        buffer.loadRoots(start, roots::contains, copy);
        start.jumpTo(copy.copyOf(loop.header()), buffer.loadPhis(start, loop.header()));
    }

    /** A slot can move if no pointer into it is kept anywhere, not even in a home. */
    private boolean canBeCopied(StackSlot slot) {
        return slot.size() <= MAX_COPIED_SLOT_BYTES && !SlotUses.escapes(slot, states::hasHome);
    }

    private void copy(Block block, Node to, Node from, StackSlot slot) {
        block.append(new BulkMemory(Op.COPY, to, from, graph.constant(Type.I64, slot.size())));
    }

    /** Tells whether an edge of the copy leaves the loop, and has no exit yet. */
    public boolean leadsOut(Edge edge) {
        return outside.contains(edge.to());
    }

    /** Leads the edges that still leave the loop to exits. */
    public void cut() {
        for (Edge original : edgesOut()) {
            Block target = original.to();
            Terminator end = (Terminator) copy.copyOf(original.from().terminator());
            Edge edge = end.edge(IntStream.range(0, end.edgeCount())
                    .filter(i -> original.from().successor(i) == original)
                    .findFirst()
                    .orElseThrow());
            if (leadsOut(edge) && !(target.next() instanceof Unreachable)) {
                Block exit = graph.newBlock();
                edge.redirect(exit);
                save(
                        exit,
                        target.index(),
                        false,
                        target,
                        value -> copy.copyOf(
                                value instanceof Phi phi && phi.block() == target ? phi.valueOn(original) : value));
            }
        }
    }

    /** Gives the graph its entry count, from how often the header has run. */
    public void countEntries(long iterations) {
        double perEntry = ControlFlow.of(graph).frequencies().of(copy.copyOf(loop.header()));
        graph.setEntryCount(Math.max(1, Math.round(iterations / perEntry)));
    }

    @Override
    public GraphCopy copy() {
        return copy;
    }

    @Override
    StateBuffer buffer() {
        return buffer;
    }

    @Override
    boolean owns(Node value) {
        return !(value instanceof Parameter || value instanceof StackSlot)
                && states.loops.contains(loop, states.blockOf(value));
    }

    @Override
    boolean isCheap(Block point) {
        return states.loops.contains(loop, point);
    }

    @Override
    void leave(Block block) {
        buffer.storeRoots(block, roots::contains, copy);
        copiedSlots.forEach((slot, address) -> copy(block, address, copy.copyOf(slot), slot));
        storeTrigger(block, trigger);
        block.terminate(new Return());
    }
}
