package dev.fairway.opt.osr;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.Unreachable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the slow version of a function and its outlined loops hand values to each other. The same graph always gives the
 * same plan, and is only read.
 *
 * <p>A value that is made in a loop and used outside it has a <em>home</em> in the buffer. Whichever version runs the
 * loop stores it there, and the uses outside load it. So an outlined loop can come back at any exit, and no phi has to
 * be added for that. A schedule says in which loop a floating value is made.
 *
 * <p>An irreducible loop is no harder. A path that enters no other block of the loop reaches its header, so nothing
 * that the loop makes is live there but the phis, and all else that it uses dominates the header.
 *
 * <p>Roots must have been promoted. Then most hold nothing between blocks, and each version can have its own. A loop
 * takes the others that it accesses through the buffer, and hands them back.
 */
public final class LoopPlan {
    /** Each node is visited once for every loop around it. Beyond this average, outer loops are not outlined. */
    private static final int MAX_VISITS_PER_NODE = 16;

    private static final int NO_HOME = -1;

    private final Graph graph;
    private final Loops loops;
    private final Schedule schedule;
    private final @Nullable OsrBoundary[] boundaries;
    private final List<Node> homed = new ArrayList<>();

    /** By block index: the innermost loop, or for a dead end that of its predecessor. */
    private final @Nullable Loop[] owners;

    // By node id.
    private final int[] homes;
    private final @Nullable Loop[] lastSeenFrom;

    /** The outermost loop that makes a value, which is used outside it. */
    private final @Nullable Loop[] outermostLeft;

    private final BitSet rootsBetweenBlocks = new BitSet();
    private long visitsLeft;

    /** Takes a graph with loops, on which {@link #prepare} has worked. */
    public LoopPlan(Graph graph) {
        this.graph = graph;
        loops = ControlFlow.of(graph).loops();
        schedule = Schedule.of(graph);
        boundaries = new OsrBoundary[loops.all().size()];
        owners = new Loop[graph.blockLimit()];
        homes = new int[graph.nodeLimit()];
        lastSeenFrom = new Loop[graph.nodeLimit()];
        outermostLeft = new Loop[graph.nodeLimit()];
        visitsLeft = (long) MAX_VISITS_PER_NODE * graph.nodeCount();
        Arrays.fill(homes, NO_HOME);
        for (Block block : graph.blocks()) {
            owners[block.index()] =
                    loops.innermost(isDeadEnd(block) ? block.predecessor(0).from() : block);
        }
        findRootsBetweenBlocks();
        // A longjmp would come back to a frame that is gone, or to homes that have changed.
        if (!graph.containsCallThatReturnsTwice()) {
            List<Loop> innermostFirst = new ArrayList<>(loops.all());
            innermostFirst.sort(Comparator.comparingInt(loop -> -loop.depth()));
            for (int i = 0; i < innermostFirst.size() && visitsLeft > 0; i++) {
                boundaries[innermostFirst.get(i).index()] = findBoundary(innermostFirst.get(i));
            }
            findHomes();
        }
    }

    private void findRootsBetweenBlocks() {
        Map<RootSlot, Block> lastSetIn = new HashMap<>();
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof RootAccess access && access.is(Op.ROOT_SET)) {
                    lastSetIn.put(access.root(), block);
                } else if (node instanceof RootAccess access && lastSetIn.get(access.root()) != block) {
                    rootsBetweenBlocks.set(access.root().id());
                }
            }
        }
    }

    /** Gives a block of its own to each exit of a loop that feeds a phi. The graph has no unreachable block. */
    public static void prepare(Graph graph) {
        Loops loops = ControlFlow.of(graph).loops();
        List<Edge> exits = new ArrayList<>();
        for (Block block : graph.blocks()) {
            Loop loop = loops.innermost(block);
            for (int i = 0; loop != null && i < block.successorCount(); i++) {
                Edge edge = block.successor(i);
                if (edge.to().phiCount() > 0 && !loops.contains(loop, edge.to())) {
                    exits.add(edge);
                }
            }
        }
        exits.forEach(Edge::split);
        DeadCode.removeUnusedNodes(graph);
        graph.compact();
    }

    /** Returns how an outlined loop is called: with the buffer, for the number of an exit. */
    static Prototype prototypeOfLoopIn(Graph function) {
        return Prototype.ofC(List.of(Type.PTR), Type.I32)
                .withConvention(function.prototype().convention());
    }

    /** Tells whether the loop with this index can be outlined. */
    public boolean canOutline(int loop) {
        return boundaries[loop] != null;
    }

    /** A failed check goes along with its loop, so that what it reports need not come back through the buffer. */
    static boolean isDeadEnd(Block block) {
        Terminator end = block.terminator();
        return block.predecessorCount() == 1
                && (end instanceof Trap || end instanceof Unreachable || end instanceof Rethrow);
    }

    private static boolean needsOwnFrame(Node node) {
        return switch (node.op()) {
            case STACK_ALLOCATE, STACK_SAVE, STACK_RESTORE, FRAME_ADDRESS, VA_START, ACTIVE_ROOTS -> true;
            default -> false;
        };
    }

    private @Nullable OsrBoundary findBoundary(Loop loop) {
        List<Block> blocks = new ArrayList<>(loop.blocks());
        List<Block> targets = new ArrayList<>();
        for (Block block : loop.blocks()) {
            visitsLeft -= block.successorCount();
            for (int i = 0; i < block.successorCount(); i++) {
                Block next = block.successor(i).to();
                if (isDeadEnd(next)) {
                    blocks.add(next);
                } else if (!contains(loop, next) && isFirstSight(next, loop)) {
                    targets.add(next);
                }
            }
        }
        ArrayDeque<Node> used = new ArrayDeque<>();
        Set<RootSlot> roots = new LinkedHashSet<>();
        for (Block block : blocks) {
            for (Node node : schedule.nodes(block)) {
                if (needsOwnFrame(node)) {
                    return null;
                }
                if (node instanceof RootAccess access
                        && rootsBetweenBlocks.get(access.root().id())) {
                    roots.add(access.root());
                }
                addInputs(node, used);
            }
            for (int i = 0; i < block.successorCount(); i++) {
                if (contains(loop, block.successor(i).to())) {
                    Collections.addAll(used, block.successor(i).phiInputs());
                }
            }
        }
        if (targets.stream().anyMatch(target -> target.phiCount() > 0)) {
            return null;
        }
        OsrBoundary boundary = new OsrBoundary(loop, blocks, targets, new ArrayList<>(), List.copyOf(roots));
        findInputs(boundary, used);
        return boundary;
    }

    /** A floating value from outside is no input: the outlined loop computes it again, and so knows what it is. */
    private void findInputs(OsrBoundary boundary, ArrayDeque<Node> used) {
        for (Node value = used.poll(); value != null; value = used.poll()) {
            visitsLeft--;
            if (!isFirstSight(value, boundary.loop()) || contains(boundary.loop(), blockOf(value))) {
                continue;
            }
            if (value instanceof Parameter || value instanceof StackSlot || !(value instanceof FloatingNode)) {
                boundary.inputs().add(value);
            } else {
                addInputs(value, used);
            }
        }
    }

    private static void addInputs(Node node, ArrayDeque<Node> used) {
        for (int i = 0; i < node.inputCount(); i++) {
            used.add(node.input(i));
        }
    }

    private boolean isFirstSight(Node node, Loop loop) {
        boolean isFirst = lastSeenFrom[node.id()] != loop;
        lastSeenFrom[node.id()] = loop;
        return isFirst;
    }

    private void findHomes() {
        forEachUse((value, block) -> {
            if (homes[value.id()] == NO_HOME && leavesLoop(value, block)) {
                homes[value.id()] = homed.size();
                homed.add(value);
            }
            Loop left = outermostLeft[value.id()];
            for (Loop loop = left == null ? owners[blockOf(value).index()] : left.parent();
                    loop != null && !contains(loop, block);
                    loop = loop.parent()) {
                outermostLeft[value.id()] = loop;
            }
        });
    }

    /** Returns the values that a loop makes, and that are used outside it. */
    List<Node> resultsOf(OsrBoundary boundary) {
        List<Node> made = new ArrayList<>();
        for (Block block : boundary.blocks()) {
            IntStream.range(0, block.phiCount()).forEach(i -> made.add(block.phi(i)));
            made.addAll(nodes(block));
        }
        made.removeIf(value -> {
            Loop left = outermostLeft[value.id()];
            return left == null || !left.contains(boundary.loop());
        });
        return made;
    }

    /** Returns the blocks that go along with a loop that can be outlined. */
    public List<Block> blocksOf(int loop) {
        return boundary(loop).blocks();
    }

    /** Visits each value with each block that uses it. The inputs of a loop count as used by its header. */
    private void forEachUse(BiConsumer<Node, Block> action) {
        for (Block block : graph.blocks()) {
            for (Node node : schedule.nodes(block)) {
                for (int i = 0; i < node.inputCount(); i++) {
                    action.accept(node.input(i), block);
                }
            }
            for (int i = 0; i < block.successorCount(); i++) {
                for (Node value : block.successor(i).phiInputs()) {
                    action.accept(value, block);
                }
            }
        }
        for (OsrBoundary boundary : boundaries) {
            if (boundary != null) {
                boundary.inputs().forEach(input -> action.accept(input, boundary.header()));
            }
        }
    }

    private boolean leavesLoop(Node value, Block user) {
        Loop loop = owners[blockOf(value).index()];
        return loop != null && !contains(loop, user);
    }

    /** Tells whether a block must take a value from its home. */
    boolean isReadFromHome(Node value, Block user) {
        return hasHome(value) && leavesLoop(value, user);
    }

    boolean hasHome(Node value) {
        return homes[value.id()] != NO_HOME;
    }

    int homeOf(Node value) {
        return homes[value.id()];
    }

    /** Returns the values that have homes, in the order of those. */
    List<Node> homed() {
        return homed;
    }

    int bufferWords() {
        int most = 1;
        for (OsrBoundary boundary : boundaries) {
            most = Math.max(most, boundary == null ? 0 : boundary.words());
        }
        return homed.size() + most;
    }

    boolean contains(Loop loop, Block block) {
        return loop.contains(owners[block.index()]);
    }

    Block blockOf(Node value) {
        return schedule.blockOf(value);
    }

    List<Node> nodes(Block block) {
        return Arrays.asList(schedule.nodes(block));
    }

    OsrBoundary boundary(int loop) {
        return requireNonNull(boundaries[loop]);
    }

    Graph graph() {
        return graph;
    }

    /** Returns the size of the buffer's words, each of which can hold any value of the function. */
    int wordBytes() {
        return (graph().hasVectors() ? Lanes.WIDE : Long.SIZE) / Byte.SIZE;
    }
}
