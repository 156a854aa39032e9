package dev.fairway.cli.listing;

import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.FunctionView;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names the blocks of finished code. */
public final class BlockLabels {
    private BlockLabels() {}

    /**
     * Returns a distinct label for each block, in the final order. A block has the name of its origin, and one on an
     * edge has {@code to.} before that. Where several come from one origin, all but the plain one have a number.
     */
    public static List<String> of(FunctionView function) {
        List<BlockView> blocks = function.blocks();
        String[] labels = new String[blocks.size()];
        Set<String> taken = new HashSet<>();
        Map<String, Integer> numbers = new HashMap<>();
        for (BlockView.Kind kind : BlockView.Kind.values()) {
            for (int place = 0; place < labels.length; place++) {
                if (blocks.get(place).kind() == kind) {
                    String stem = (kind == BlockView.Kind.ON_EDGE ? "to." : kind == BlockView.Kind.SHARED ? "end." : "")
                            + blocks.get(place).origin();
                    String label = stem;
                    while ((kind == BlockView.Kind.COPY && label.equals(stem)) || !taken.add(label)) {
                        label = stem + "'" + numbers.merge(stem, 1, Integer::sum);
                    }
                    labels[place] = label;
                }
            }
        }
        return List.of(labels);
    }
}
