package dev.fairway.opt.control;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Unreachable;
import org.jspecify.annotations.Nullable;

/**
 * An <i>arm</i> is an edge of a branch, together with the empty block that may follow it. Such a block is where the
 * values for the next merge are computed, so it is kept, and the rules look through it.
 */
final class Arms {
    private Arms() {}

    /** Returns the last edge of the arm that starts with the given one. */
    static Edge end(Edge start) {
        Block block = start.to();
        return block.predecessorCount() == 1 && block.phiCount() == 0 && block.next() instanceof Jump jump
                ? jump.edge()
                : start;
    }

    /** Tells whether it makes no difference which of two arms control takes. */
    static boolean areAlike(Edge first, Edge second) {
        Edge firstEnd = end(first);
        Edge secondEnd = end(second);
        Block merge = firstEnd.to();
        boolean alike = merge == secondEnd.to();
        for (int i = 0; alike && i < merge.phiCount(); i++) {
            alike = merge.phi(i).valueOn(firstEnd) == merge.phi(i).valueOn(secondEnd);
        }
        return alike;
    }

    /** Returns the block that only this edge enters and that has no phi; null if there is none. */
    static @Nullable Block ownBlock(Edge edge) {
        Block block = edge.to();
        return block.predecessorCount() == 1 && block.phiCount() == 0 ? block : null;
    }

    /** Returns a bool that tells whether a two-way branch takes this edge. */
    static Node isTaken(Edge edge) {
        If branch = (If) edge.from().terminator();
        Graph graph = edge.from().graph();
        return edge == branch.trueEdge()
                ? branch.condition()
                : graph.add(new Binary(Op.XOR, branch.condition(), graph.bool(true), false));
    }

    static boolean isNeverTaken(Edge edge) {
        return end(edge).to().next() instanceof Unreachable;
    }

    /** Replaces a two-way branch by a jump along one edge, and deletes the block of the other arm. */
    static void keepOnly(If branch, Edge kept) {
        Block other = branch.otherEdge(kept).to();
        branch.block().keepOnly(kept);
        deleteIfAbandoned(other);
    }

    /** Deletes an empty block that nothing leads to any more, so that its phi inputs stop counting as uses. */
    static void deleteIfAbandoned(Block block) {
        if (block.predecessorCount() == 0 && block.phiCount() == 0 && block.next() instanceof Jump jump) {
            block.graph().delete(jump);
            block.graph().delete(block);
        }
    }
}
