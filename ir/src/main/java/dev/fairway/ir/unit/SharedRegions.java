package dev.fairway.ir.unit;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.MemoryAccess;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Regions are compared by identity, and each unit has its own. So that accesses from two units are not taken for
 * disjoint once they meet in one function, this makes regions with the same path of names one.
 */
public final class SharedRegions {
    private record RegionPath(@Nullable AliasClass sharedParent, String name) {}

    private final Map<AliasClass, AliasClass> shared = new HashMap<>(Map.of(AliasClass.ANY, AliasClass.ANY));
    private final Map<RegionPath, AliasClass> byPath = new HashMap<>();

    public synchronized void applyTo(Graph graph) {
        replace(graph, this::sharedFor);
    }

    /** Moves each access of a graph to the region that a function gives for its own. */
    public static void replace(Graph graph, UnaryOperator<AliasClass> replacement) {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof MemoryAccess access) {
                access.setRegion(replacement.apply(access.region()));
            }
        }
    }

    /** Returns the first region that was met with this one's path. */
    private AliasClass sharedFor(AliasClass region) {
        ArrayDeque<AliasClass> unknown = new ArrayDeque<>(0);
        for (AliasClass each = region; each != null && !shared.containsKey(each); each = each.parent()) {
            unknown.push(each);
        }
        for (AliasClass each : unknown) {
            AliasClass parent = shared.get(each.parent());
            shared.put(
                    each,
                    byPath.computeIfAbsent(
                            new RegionPath(parent, each.name()),
                            path -> parent == null || parent == each.parent() ? each : parent.newChild(path.name())));
        }
        return requireNonNull(shared.get(region));
    }
}
