package dev.fairway.opt.escape;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Allocation;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that are sure to point into what some allocations have made, each at a constant offset. They follow casts,
 * offsets, the spills of roots, and the phis that take nothing else.
 */
final class Aliases {
    private final List<Allocation> allocations;
    private final Map<Node, Node> spills;
    private final Map<Node, Long> offsets = new LinkedHashMap<>();

    /** Takes, for each access that spills a root, the one that reads it back. */
    Aliases(List<Allocation> allocations, Map<Node, Node> spills) {
        this.allocations = allocations;
        this.spills = spills;
        ArrayDeque<Node> pending = new ArrayDeque<>();
        for (Allocation allocation : allocations) {
            Node result = allocation.call().result(0);
            if (result != null) {
                offsets.put(result, 0L);
                pending.add(result);
            }
        }
        while (!pending.isEmpty()) {
            Node alias = pending.remove();
            for (Use use = alias.firstUse(); use != null; use = use.next()) {
                Node derived = derived(use);
                if (derived != null && offsets.putIfAbsent(derived, offsetOf(alias) + displacement(derived)) == null) {
                    pending.add(derived);
                }
            }
        }
        offsets.keySet().stream().filter(this::isMixed).forEach(pending::add);
        while (!pending.isEmpty()) {
            Node other = pending.remove();
            for (Use use = offsets.remove(other) == null ? null : other.firstUse(); use != null; use = use.next()) {
                Node derived = derived(use);
                if (derived != null) {
                    pending.add(derived);
                }
            }
        }
    }

    /** Returns the value that a use makes of a pointer, if that can be an alias too. */
    @Nullable
    Node derived(Use use) {
        Node user = use.user();
        return switch (user.op()) {
            case PHI -> user;
            case BITCAST -> user.type().isFloat() ? null : user;
            case OFFSET, ADD -> use.index() == 0 && user.input(1) instanceof Constant ? user : null;
            case ROOT_SET -> use.index() == 1 ? spills.get(user) : null;
            default -> null;
        };
    }

    private static long displacement(Node derived) {
        return derived instanceof Binary sum ? ((Constant) sum.right()).value() : 0;
    }

    private boolean isMixed(Node alias) {
        return alias instanceof Phi
                && Stream.of(alias.inputs()).anyMatch(input -> !Objects.equals(offsets.get(input), offsets.get(alias)));
    }

    boolean contains(@Nullable Node value) {
        return offsets.containsKey(value);
    }

    long offsetOf(Node alias) {
        return requireNonNull(offsets.get(alias));
    }

    /** Returns a snapshot of all uses of the aliases. */
    List<Use> uses() {
        List<Use> uses = new ArrayList<>();
        for (Node alias : offsets.keySet()) {
            for (Use use = alias.firstUse(); use != null; use = use.next()) {
                uses.add(use);
            }
        }
        return uses;
    }

    /** Sorts the allocations into groups whose objects meet in phis. */
    Collection<List<Allocation>> groups() {
        Map<Node, Node> parents = new HashMap<>();
        for (Use use : uses()) {
            Node derived = derived(use);
            if (derived != null && contains(derived)) {
                parents.put(leader(derived, parents), leader(use.value(), parents));
            }
        }
        Map<Node, List<Allocation>> groups = new LinkedHashMap<>();
        for (Allocation allocation : allocations) {
            Node result = Objects.requireNonNullElse(allocation.call().result(0), allocation.call());
            groups.computeIfAbsent(leader(result, parents), key -> new ArrayList<>())
                    .add(allocation);
        }
        return groups.values();
    }

    /** Union-find, with path halving. */
    private static Node leader(Node member, Map<Node, Node> parents) {
        Node node = member;
        for (Node parent = parents.getOrDefault(node, node);
                parent != node;
                parent = parents.getOrDefault(node, node)) {
            Node grandparent = parents.getOrDefault(parent, parent);
            parents.put(node, grandparent);
            node = grandparent;
        }
        return node;
    }
}
