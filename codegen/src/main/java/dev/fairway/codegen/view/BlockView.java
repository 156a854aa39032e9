package dev.fairway.codegen.view;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Switch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block of finished code.
 *
 * @param origin the graph's block from which it came; for a block on an edge, the one that the edge enters
 * @param sourcePlace its place with {@code --layout=source}
 * @param frequency how often it runs for each call of the function
 * @param isCold whether it lies in the function's cold part
 * @param offset from the start of its part
 * @param size the bytes up to the next block, or to the end of the part's instructions
 * @param branch what chooses among the edges; null if there is no choice
 * @param edges none for a copy that ends in a jump table: those of the original count for all
 */
public record BlockView(
        Block origin,
        Kind kind,
        int sourcePlace,
        double frequency,
        boolean isCold,
        int offset,
        int size,
        @Nullable Branch branch,
        List<EdgeView> edges) {

    /** How a block came to be. */
    public enum Kind {
        /** It holds the code of its origin. */
        PLAIN,
        /** It holds moves, or a change of the frame, that only one edge needs. */
        ON_EDGE,
        /** It holds the common end of several blocks, among them its origin. */
        SHARED,
        /** It takes the place of a jump to the block that it repeats. */
        COPY
    }

    public boolean endsInTable() {
        return branch instanceof Switch;
    }
}
