package dev.fairway.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A block, and a place in that block, for every node that reachable code uses. {@link GlobalCodeMotion} picks the
 * blocks.
 *
 * <p>Within a block, the fixed nodes keep their order, and a floating node goes just before its first user. It goes
 * earlier, just after its last input, if that frees a register: if it is the only user of a value made in this block.
 */
public final class Schedule {
    private static final int END = -1;
    private static final int[] NO_IDS = {};

    private final Graph graph;
    private final ControlFlow flow;
    private final GlobalCodeMotion placement;
    private final Node[][] nodesByBlock;

    // By node id.
    private final boolean[] listed;
    private final boolean[] eager;

    /** The place in its block's chain of a fixed node, or of the last one there that a floating node depends on. */
    private final int[] readyAfter;

    /** Links the floating nodes of a block, inputs first. */
    private final int[] nextInBlock;

    private final IntList pending = new IntList();

    /** The nodes of the present block, and how many of them have been listed. */
    private Node[] ordered = {};

    private int orderedCount;

    private Schedule(Graph graph) {
        this.graph = graph;
        flow = ControlFlow.of(graph);
        ArrayList<FloatingNode> inputsFirst = new DataOrder(graph, flow).nodes;
        placement = new GlobalCodeMotion(graph, flow, inputsFirst);
        listed = new boolean[graph.nodeLimit()];
        eager = new boolean[graph.nodeLimit()];
        readyAfter = new int[graph.nodeLimit()];
        nextInBlock = new int[graph.nodeLimit()];
        nodesByBlock = new Node[graph.blockLimit()][];
        int[] firstInBlock = new int[graph.blockLimit()];
        Arrays.fill(firstInBlock, END);
        for (int i = inputsFirst.size() - 1; i >= 0; i--) {
            FloatingNode node = inputsFirst.get(i);
            int block = placement.place(node).index();
            nextInBlock[node.id()] = firstInBlock[block];
            firstInBlock[block] = node.id();
        }
        for (Block block : flow.order()) {
            nodesByBlock[block.index()] = order(block, firstInBlock[block.index()]);
        }
    }

    public static Schedule of(Graph graph) {
        return new Schedule(graph);
    }

    /**
     * Puts a call in the place of each floating node of an operation, where that would have run.
     *
     * @param call makes a call with one result, of a node
     */
    public static void replaceByCalls(Graph graph, Op op, Function<Node, Call> call) {
        Schedule schedule = of(graph);
        for (Block block : schedule.blocks()) {
            Node[] nodes = schedule.nodes(block);
            FixedNode next = block.terminator();
            for (int i = nodes.length - 1; i >= 0; i--) {
                if (nodes[i].is(op)) {
                    Call made = next.insertBefore(call.apply(nodes[i]));
                    graph.replace(nodes[i], next.insertBefore(new CallResult(made, 0)));
                    next = made;
                } else if (nodes[i] instanceof FixedNode fixed) {
                    next = fixed;
                }
            }
        }
    }

    /** Returns the reachable blocks, each after its dominators and with every loop in one stretch. */
    public BlockList blocks() {
        return flow.loops().nestedOrder();
    }

    /**
     * Returns a reachable block's nodes in running order, up to its terminator, without phis and leaves. The array is
     * only to be read.
     */
    public Node[] nodes(Block block) {
        return nodesByBlock[block.index()];
    }

    /** Returns the block of a node that is in use. Leaves and parameters belong to the start. */
    public Block blockOf(Node node) {
        return requireNonNull(placement.blockOf(node));
    }

    private Node[] order(Block block, int firstFloating) {
        int count = 0;
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            readyAfter[node.id()] = ++count;
        }
        int eagerCount = 0;
        for (int id = firstFloating; id != END; id = nextInBlock[id]) {
            count++;
            eagerCount += decideIfEager(node(id), block) ? 1 : 0;
        }
        ordered = new Node[count];
        orderedCount = 0;
        int[] early = eagerCount == 0 ? NO_IDS : eagerNodes(firstFloating, eagerCount);
        int nextEarly = 0;
        for (FixedNode node = block; !(node instanceof Terminator); node = requireNonNull(node.next())) {
            if (node != block) {
                list(node, block);
            }
            while (nextEarly < early.length
                    && readyAfter[early[nextEarly]] <= readyAfter[node.id()]
                    && !(node.next() instanceof CallResult)) {
                list(node(early[nextEarly++]), block);
            }
        }
        // The next value of a phi comes last, after the other uses of the present one, so that both share a register.
        for (int id = firstFloating; id != END; id = nextInBlock[id]) {
            if (!listed[id] && !stepsPhi(node(id))) {
                list(node(id), block);
            }
        }
        for (int id = firstFloating; id != END; id = nextInBlock[id]) {
            if (!listed[id]) {
                list(node(id), block);
            }
        }
        ordered[orderedCount] = block.terminator();
        return ordered;
    }

    private Node node(int id) {
        return requireNonNull(graph.node(id));
    }

    private boolean decideIfEager(Node node, Block block) {
        int id = node.id();
        eager[id] = placement.isTethered(node);
        for (int i = 0; i < node.inputCount(); i++) {
            Node input = node.input(i);
            if (placement.blockOf(input) == block) {
                readyAfter[id] = Math.max(readyAfter[id], readyAfter[input.id()]);
                eager[id] |= input.hasOneUse() && (input instanceof FixedNode || eager[input.id()]);
            }
        }
        return eager[id];
    }

    /** Returns the ids of a block's eager nodes in the order in which they get ready, and otherwise inputs first. */
    private int[] eagerNodes(int firstFloating, int count) {
        int[] ids = new int[count];
        long[] keys = new long[count];
        for (int id = firstFloating, found = 0; found < count; id = nextInBlock[id]) {
            if (eager[id]) {
                keys[found] = (long) readyAfter[id] << Integer.SIZE | found;
                ids[found++] = id;
            }
        }
        if (count < 2) {
            return ids;
        }
        Arrays.sort(keys);
        int[] sorted = new int[count];
        for (int i = 0; i < count; i++) {
            sorted[i] = ids[(int) keys[i]];
        }
        return sorted;
    }

    private static boolean stepsPhi(Node node) {
        if (node.input(0) instanceof Phi phi) {
            for (Use use = node.firstUse(); use != null; use = use.next()) {
                if (use.user() == phi) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Appends a node, after those of its inputs that belong to the same block and have no place yet. */
    private void list(Node root, Block block) {
        for (Node node = root; node != null; node = pending.isEmpty() ? null : node(pending.removeLast())) {
            int height = pending.size();
            for (int i = node.inputCount() - 1; i >= 0; i--) {
                Node input = node.input(i);
                if (!listed[input.id()] && placement.floatsIn(input, block)) {
                    if (pending.size() == height) {
                        pending.add(node.id());
                    }
                    pending.add(input.id());
                }
            }
            if (pending.size() == height && !listed[node.id()]) {
                listed[node.id()] = true;
                ordered[orderedCount++] = node;
            }
        }
    }
}
