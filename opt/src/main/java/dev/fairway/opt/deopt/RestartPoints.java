package dev.fairway.opt.deopt;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Terminator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The places at which slower code can take a call over. Each is the start of a block, and serves all that follows it up
 * to the next effect, since that code can simply be run again. So many guards share one frame state, as they do in
 * Graal.
 */
public final class RestartPoints {
    /** By block index. */
    private final Block[] points;

    private final BitSet needsOwnFrame = new BitSet();

    /** Takes a graph on which {@link #prepare} has worked. */
    RestartPoints(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        points = new Block[graph.blockLimit()];
        BitSet hasEffect = new BitSet();
        ArrayDeque<Block> bound = new ArrayDeque<>();
        for (Block block : flow.order()) {
            points[block.index()] = inherited(block, flow, hasEffect);
            for (FixedNode node = block.next(); !(node instanceof Terminator); node = node.next()) {
                if (isEffect(requireNonNull(node))) {
                    hasEffect.set(block.index());
                }
                if (node.is(Op.VA_START) || node.is(Op.FRAME_ADDRESS) || node.is(Op.ACTIVE_ROOTS)) {
                    bound.add(block);
                }
            }
        }
        for (Block block = bound.poll(); block != null; block = bound.poll()) {
            for (int i = 0; !needsOwnFrame.get(block.index()) && i < block.predecessorCount(); i++) {
                bound.add(block.predecessor(i).from());
            }
            needsOwnFrame.set(block.index());
        }
    }

    /**
     * Returns the point of all predecessors, if they agree; or else the block itself. No point reaches past a header.
     */
    private Block inherited(Block block, ControlFlow flow, BitSet hasEffect) {
        Block point = null;
        for (int i = 0; i < block.predecessorCount(); i++) {
            Block from = block.predecessor(i).from();
            if (flow.isHeader(block)
                    || flow.isHeader(from)
                    || hasEffect.get(from.index())
                    || flow.loops().innermost(from) != flow.loops().innermost(block)
                    || (point != null && point != points[from.index()])) {
                return block;
            }
            point = points[from.index()];
        }
        return point == null ? block : point;
    }

    /**
     * Splits blocks so that each branch, indirect call and value profile comes before the effects of its block, each
     * call is the last of them, and a loop's header has only phis. The graph has no unreachable block, and its roots
     * have been promoted.
     */
    public static void prepare(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        List<FixedNode> starts = new ArrayList<>();
        for (Block block = graph.start(); block != null; block = block.later()) {
            findStarts(block, flow.isHeader(block), starts);
        }
        for (int i = starts.size() - 1; i >= 0; i--) {
            Block front = starts.get(i).block();
            front.jumpTo(front.splitBefore(starts.get(i)));
        }
        DeadCode.removeUnusedNodes(graph);
        graph.compact();
    }

    private static void findStarts(Block block, boolean isHeader, List<FixedNode> starts) {
        if (isHeader) {
            starts.add(requireNonNull(block.next()));
        }
        FixedNode afterEffect = null;
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            boolean speculates = node instanceof Branch
                    || node.is(Op.PROFILE)
                    || (node instanceof Call call && call.callee() == null);
            if (speculates && afterEffect != null) {
                starts.add(afterEffect);
                afterEffect = null;
            }
            if (node instanceof Call) {
                while (node.next() instanceof CallResult
                        || requireNonNull(node.next()).is(Op.ROOT_GET)) {
                    node = requireNonNull(node.next());
                }
                starts.add(requireNonNull(node.next()));
                afterEffect = null;
            } else if (isEffect(node)) {
                afterEffect = node.next();
            }
        }
    }

    /**
     * Roots are set only for the call that follows, unless they are resident; and such a function does not speculate.
     */
    private static boolean isEffect(FixedNode node) {
        return node instanceof Call || node.mayWriteMemory() || (node.hasVisibleEffect() && !node.is(Op.ROOT_SET));
    }

    /** Returns the point from which the start of a block is reached with no effect. */
    Block of(Block block) {
        return points[block.index()];
    }

    /**
     * Tells whether other code can go on from a block, as nothing that follows it must run in the function's own frame.
     */
    boolean canResumeAt(Block block) {
        return !needsOwnFrame.get(block.index());
    }
}
