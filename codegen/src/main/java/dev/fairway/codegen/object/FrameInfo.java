package dev.fairway.codegen.object;

import dev.fairway.ir.graph.NodeSourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a stack walk or a debugger knows about some code. Both lists are in the order of their offsets. */
public record FrameInfo(List<UnwindState.Change> frameChanges, List<OriginChange> origins) {
    public static final FrameInfo NONE = new FrameInfo(List.of(), List.of());

    /** Returns the state in which the byte at an offset runs; null if that is still the state at the entry. */
    public @Nullable UnwindState stateAt(int offset) {
        int count = countUpTo(frameChanges, offset);
        return count == 0 ? null : frameChanges.get(count - 1).state();
    }

    public @Nullable NodeSourcePosition originAt(int offset) {
        int count = countUpTo(origins, offset);
        return count == 0 ? null : origins.get(count - 1).origin();
    }

    /** Something that holds from an offset on. */
    interface Entry {
        int offset();
    }

    private static int countUpTo(List<? extends Entry> entries, int offset) {
        int low = 0;
        for (int high = entries.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (entries.get(middle).offset() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
