package dev.fairway.opt.memory;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.BaseAndOffset;
import dev.fairway.opt.value.ByteSource;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Store merging: joins two stores in a row, to neighbouring places, if the wider value costs nothing to make: both are
 * constants, the upper one is zero, or they are neighbouring parts of one value. Besides saving a store, that lets a
 * processor forward it to a load that reads both places.
 *
 * <pre>{@code
 * p[0] = 1; p[1] = 2;   →  store i16 p, 0x0201;
 * }</pre>
 */
public final class MergeStores implements Phase {
    @Override
    public String name() {
        return "merge-stores";
    }

    /** A merged store is in no alias class, which would hide facts from the elimination of loads. */
    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOADS_ELIMINATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        Folder fold = Folder.folding(graph);
        for (Block block : graph.blocks()) {
            FixedNode node = block.next();
            while (node != null) {
                Store merged = node instanceof Store second && second.previous() instanceof Store first
                        ? merge(fold, first, second)
                        : null;
                node = merged != null ? merged : node.next();
            }
        }
    }

    private static @Nullable Store merge(Folder fold, Store first, Store second) {
        int size = first.accessType().bytes();
        if (!first.isPlain() || !second.isPlain() || second.accessType().bytes() != size || size >= Long.BYTES) {
            return null;
        }
        BaseAndOffset one = BaseAndOffset.of(first.address());
        BaseAndOffset other = BaseAndOffset.of(second.address());
        long distance = other.displacement() - one.displacement();
        Store lower = distance > 0 ? first : second;
        Store upper = distance > 0 ? second : first;
        Node value = one.base() == other.base() && Math.abs(distance) == size
                ? join(fold, lower.value(), upper.value())
                : null;
        if (value == null) {
            return null;
        }
        Store merged = second.insertAfter(new Store(lower.address(), value));
        fold.graph().delete(first);
        fold.graph().delete(second);
        return merged;
    }

    private static @Nullable Node join(Folder fold, Node low, Node high) {
        int size = low.type().bytes();
        if (high instanceof Constant known
                && (low instanceof Constant || (known.isZero() && low.type().isInteger()))) {
            return Bytes.insert(fold, Bytes.extract(fold, low, 0, Bytes.integerType(2 * size)), size, high);
        }
        if (!low.type().isInteger() || !high.type().isInteger()) {
            return null;
        }
        List<ByteSource> bytes = new ArrayList<>(ByteSource.allOf(low));
        bytes.addAll(ByteSource.allOf(high));
        return bytes.size() == 2 * size ? ByteSource.gather(fold, bytes) : null;
    }
}
