package dev.fairway.opt.escape;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Allocation;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.SsaVariable;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one allocation makes, or several whose objects meet in phis but never live at once. It is <em>real</em> in the
 * blocks that follow an escape, as far as it is used, and <em>virtual</em> in the others. It is materialised on the
 * edges between the two.
 *
 * <p>Those places are no safepoints, so the allocator may not collect there. If any of them is not in an exit, a
 * request for no bytes stays where the allocation was, lest a loop never give the collector its turn.
 */
final class VirtualObject {
    /** To be worth its copies of code, the object must be made at most this share of the times. */
    private static final double MAX_SHARE_MADE = 0.5;

    private final List<Allocation> allocations;
    private final Graph graph;
    private final Aliases aliases;
    private final VirtualFields fields;
    private final Set<Block> starts = new HashSet<>();
    private final Set<Block> live = new HashSet<>();
    private final Set<Block> real = new LinkedHashSet<>();

    /** The edges that bring the object to a phi with other values. */
    private final Set<Edge> escapingEdges = new LinkedHashSet<>();

    // Where it is materialised: on edges, and at the start of the blocks that it only ever enters as a virtual object.
    private final Set<Edge> madeOn = new LinkedHashSet<>();
    private final Set<Block> madeIn = new LinkedHashSet<>();

    private boolean needsPoll;

    private VirtualObject(List<Allocation> allocations, Map<Node, Node> spills) {
        this.allocations = allocations;
        Allocation first = allocations.get(0);
        graph = first.call().block().graph();
        aliases = new Aliases(allocations, spills);
        fields = new VirtualFields(graph, ((Constant) first.size()).value());
        allocations.forEach(each -> starts.add(each.call().block()));
    }

    /**
     * Takes allocations that each start a block, and the blocks that are no part of an exit. Returns null if they are
     * better left as they are. Nothing is changed yet.
     */
    static @Nullable VirtualObject of(
            List<Allocation> allocations, Map<Node, Node> spills, BitSet main, Budget budget) {
        Node[] inputs = allocations.get(0).call().inputs();
        if (budget.isSpent()
                || !allocations.stream()
                        .allMatch(each -> Arrays.equals(each.call().inputs(), inputs))) {
            return null;
        }
        VirtualObject object = new VirtualObject(allocations, spills);
        List<Use> uses = object.aliases.uses();
        budget.spend(uses.size());
        if (!object.findEscapes(uses)) {
            return null;
        }
        object.findRealBlocks(uses);
        budget.spend(object.live.size());
        return object.findFields(uses) && object.pays(main) ? object : null;
    }

    private boolean findEscapes(List<Use> uses) {
        for (Use use : uses) {
            Node user = use.user();
            if (aliases.contains(aliases.derived(use))) {
                if (user.is(Op.ROOT_SET) && isSpillAtOwnAllocation((FixedNode) user)) {
                    return false;
                }
            } else if (user instanceof FloatingNode || user instanceof RootAccess) {
                if (!isTestForNull(use)) {
                    return false;
                }
            } else if (user instanceof Phi phi) {
                escapingEdges.add(phi.block().predecessor(use.index()));
            } else if (!VirtualFields.isAccess(use)) {
                real.add(use.block());
            }
        }
        return Collections.disjoint(real, starts);
    }

    /** Then an earlier object lives on beside the new one. */
    private boolean isSpillAtOwnAllocation(FixedNode spill) {
        FixedNode node = spill;
        while (!(node instanceof Call call)) {
            node = requireNonNull(node.next());
        }
        return call.has(Trait.ALLOCATES) && allocations.contains(new Allocation(call));
    }

    private boolean isTestForNull(Use use) {
        return use.user() instanceof Compare compare
                && compare.predicate().isEquality()
                && compare.right() instanceof Constant constant
                && constant.isZero()
                && aliases.offsetOf(use.value()) == 0;
    }

    private void findRealBlocks(List<Use> uses) {
        ArrayDeque<Block> pending = new ArrayDeque<>();
        uses.stream().filter(use -> use.user() instanceof PinnedNode).forEach(use -> pending.add(use.block()));
        for (Block block = pending.poll(); block != null; block = pending.poll()) {
            for (int i = live.add(block) && !starts.contains(block) ? block.predecessorCount() : 0; i > 0; i--) {
                pending.add(block.predecessor(i - 1).from());
            }
        }
        pending.addAll(real);
        real.clear();
        escapingEdges.forEach(edge -> pending.add(edge.to()));
        for (Block block = pending.poll(); block != null; block = pending.poll()) {
            boolean isNew = live.contains(block) && !starts.contains(block) && real.add(block);
            for (int i = 0; isNew && i < block.successorCount(); i++) {
                pending.add(block.successor(i).to());
            }
        }
        for (Block block : real) {
            List<Edge> entering = IntStream.range(0, block.predecessorCount())
                    .mapToObj(block::predecessor)
                    .filter(edge -> !real.contains(edge.from()))
                    .toList();
            if (entering.size() == block.predecessorCount() && Collections.disjoint(entering, escapingEdges)) {
                madeIn.add(block);
            } else {
                madeOn.addAll(entering);
            }
        }
        escapingEdges.stream().filter(edge -> !real.contains(edge.from())).forEach(madeOn::add);
    }

    private boolean findFields(List<Use> uses) {
        for (Use use : uses) {
            if (VirtualFields.isAccess(use)
                    && !real.contains(use.block())
                    && !fields.add((FixedNode) use.user(), aliases.offsetOf(use.value()))) {
                return false;
            }
        }
        return fields.areApart();
    }

    private boolean pays(BitSet main) {
        Frequencies frequencies = ControlFlow.of(graph).frequencies();
        needsPoll = madeIn.stream().anyMatch(block -> main.get(block.index()))
                || madeOn.stream().anyMatch(edge -> main.get(edge.to().index()));
        double made = madeIn.stream().mapToDouble(frequencies::of).sum()
                + madeOn.stream().mapToDouble(frequencies::of).sum();
        return made
                <= MAX_SHARE_MADE
                        * allocations.stream()
                                .mapToDouble(each -> frequencies.of(each.call().block()))
                                .sum();
    }

    /** Gives a block to each edge on which the object is made. Other objects share those. */
    void splitEdges(Map<Edge, Block> known) {
        for (Edge edge : madeOn) {
            Block block = known.computeIfAbsent(edge, Edge::split);
            real.add(block);
            madeIn.add(block);
        }
    }

    /** Does the scalar replacement, once every object has split its edges. The new roots are left to be promoted. */
    void replace(Decisions decisions) {
        Allocation first = allocations.get(0);
        decisions.note(
                Topic.ALLOCATIONS,
                first.call(),
                true,
                "keep an object in variables",
                madeIn.isEmpty() ? "it never escapes" : "it escapes only on rare paths, and is made there");
        List<Use> uses = aliases.uses();
        allocations.forEach(each -> fields.clearBefore(each.call().continuation()));
        SsaVariable object = new SsaVariable(graph, Type.PTR);
        for (Block block : madeIn) {
            Call call = block.insertAfter(first.withoutCollecting());
            CallResult address = call.insertAfter(new CallResult(call, 0));
            fields.storeAll(address);
            object.set(block, address);
        }
        for (Use use : uses) {
            if (isTestForNull(use)) {
                graph.replaceUses(use.user(), graph.bool(((Compare) use.user()).predicate() == Predicate.NE));
            } else if (use.user() instanceof PinnedNode && isReal(use.block())) {
                redirect(use, object);
            } else if (use.user() instanceof FixedNode user && user.is(Op.ROOT_SET)) {
                graph.delete(user);
            } else if (use.user() instanceof FixedNode access) {
                fields.replace(access, aliases.offsetOf(use.value()));
            }
        }
        SsaVariable.resolve(List.of(object));
        allocations.forEach(this::remove);
    }

    /** A block that another object has put on an edge is as the block before it. */
    private boolean isReal(Block block) {
        return real.contains(block)
                || (!live.contains(block) && real.contains(block.predecessor(0).from()));
    }

    /**
     * A pointer from where the object was virtual has come past no safepoint, so the new object's address can stand for
     * it.
     */
    private void redirect(Use use, SsaVariable object) {
        Node source = use.value();
        while (source instanceof FloatingNode) {
            source = source.input(0);
        }
        Block home = ((PinnedNode) source).block();
        if (!real.contains(home) || (source instanceof Phi && madeIn.contains(home))) {
            Folder make = Folder.verbatim(graph);
            Node pointer = make.offset(object.get(use.block()), aliases.offsetOf(use.value()));
            graph.setInput(
                    use.user(),
                    use.index(),
                    use.value().type() == Type.PTR ? pointer : make.convert(Op.BITCAST, Type.I64, pointer));
        }
    }

    private void remove(Allocation allocation) {
        Call call = allocation.call();
        Node result = call.result(0);
        if (result != null) {
            graph.replace(result, graph.zero(Type.PTR));
        }
        if (needsPoll) {
            graph.setInput(call, 1, graph.constant(Type.I64, 0));
        } else {
            graph.delete(call);
        }
    }
}
