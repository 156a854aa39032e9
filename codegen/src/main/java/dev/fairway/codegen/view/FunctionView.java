package dev.fairway.codegen.view;

import dev.fairway.codegen.object.CompiledFunction;
import java.util.List;

/**
 * The finished code of one function.
 *
 * @param entryCount its calls in the profile, less those that were inlined; -1 if there is no profile
 * @param blocks in their final order: the main part, and then the cold one
 */
public record FunctionView(CompiledFunction code, long entryCount, List<BlockView> blocks) {
    /** Returns the name of the code's symbol. */
    public String name() {
        return code.name();
    }

    /** Tells whether the main part too lies in the cold region. */
    public boolean isCold() {
        return code.usage().isCold();
    }

    /** Returns the bytes outside the cold region, with tables and constants. */
    public int hotBytes() {
        return isCold() ? 0 : code.bytes().length;
    }

    public int coldBytes() {
        return code.cold().bytes().length + (isCold() ? code.bytes().length : 0);
    }

    /** Returns how many jumps one call takes. Calls and returns do not count. */
    public double takenBranches() {
        return takenBranches(false);
    }

    /** Returns how many jumps one call would take with {@code --layout=source}. */
    public double takenBranchesInSourceOrder() {
        return takenBranches(true);
    }

    private double takenBranches(boolean inSourceOrder) {
        double taken = 0;
        for (BlockView block : blocks) {
            for (EdgeView edge : block.edges()) {
                boolean falls = inSourceOrder ? edge.fallsThroughInSourceOrder() : edge.fallsThrough();
                taken += falls ? 0 : edge.frequency();
            }
        }
        return taken;
    }
}
