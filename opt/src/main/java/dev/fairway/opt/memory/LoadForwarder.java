package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.FILL;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The walk of {@link EliminateLoads}. */
final class LoadForwarder {
    /** Each access searches the list, so this keeps the walk linear. Beyond it, the oldest is forgotten. */
    private static final int MOST_FACTS = 48;

    /** A longer copy would have too many of its values kept in registers. */
    private static final int MOST_COPIED_BYTES = 32;

    private final Graph graph;
    private final Folder fold;
    private final AliasAnalysis aliases;
    private final ControlFlow flow;
    private final Clobbers[] loopClobbers;
    /** By block index. */
    private final AvailableValue[][] factsAtEnd;

    private final List<AvailableValue> facts = new ArrayList<>();
    private final ArrayDeque<FloatingNode> staleUsers = new ArrayDeque<>();

    LoadForwarder(Graph graph, AliasAnalysis aliases) {
        this.graph = graph;
        this.fold = Folder.folding(graph);
        this.aliases = aliases;
        this.flow = ControlFlow.of(graph);
        this.loopClobbers = Clobbers.ofLoops(flow);
        this.factsAtEnd = new AvailableValue[graph.blockLimit()][];
    }

    void run() {
        for (Block block : flow.order()) {
            enter(block);
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                visit(node);
            }
            factsAtEnd[block.index()] = facts.toArray(new AvailableValue[facts.size()]);
        }
        if (flow.hasLoops()) {
            new CarriedLoads(fold, aliases, flow, loopClobbers, factsAtEnd).run();
        }
    }

    private void enter(Block block) {
        facts.clear();
        if (block.predecessorCount() == 1) {
            Collections.addAll(facts, factsAtEnd[block.predecessor(0).from().index()]);
            return;
        }
        List<AvailableValue[]> entries = new ArrayList<>(block.predecessorCount());
        for (int i = 0; i < block.predecessorCount(); i++) {
            if (!flow.isBackEdge(block.predecessor(i))) {
                entries.add(factsAtEnd[block.predecessor(i).from().index()]);
            }
        }
        Loop loop = flow.loops().isHeader(block) ? flow.loops().innermost(block) : null;
        if (entries.isEmpty() || (loop != null && !loop.isReducible())) {
            return;
        }
        for (AvailableValue fact : entries.get(0)) {
            AvailableValue common = entries.size() == 1 ? fact : join(block, fact, entries);
            if (common != null) {
                facts.add(common);
            }
        }
        if (loop != null) {
            forget(loopClobbers[loop.index()]);
        }
    }

    private static @Nullable AvailableValue join(Block merge, AvailableValue first, List<AvailableValue[]> entries) {
        AvailableValue[] incoming = new AvailableValue[entries.size()];
        boolean same = true;
        for (int i = 0; i < incoming.length; i++) {
            AvailableValue match = i == 0 ? first : matchFor(first, entries.get(i));
            if (match == null) {
                return null;
            }
            incoming[i] = match;
            same &= match == first;
        }
        if (same) {
            return first;
        }
        return incoming.length == merge.predecessorCount() ? AvailableValue.joining(merge, incoming) : null;
    }

    private static @Nullable AvailableValue matchFor(AvailableValue wanted, AvailableValue[] candidates) {
        for (AvailableValue candidate : candidates) {
            if (candidate.canJoin(wanted)) {
                return candidate;
            }
        }
        return null;
    }

    /** A trapping access cannot trap on bytes that an earlier one has touched. */
    private void visit(FixedNode node) {
        if (node instanceof Load load && (load.isPlain() || load.isTrapping())) {
            visitLoad(load);
        } else if (node instanceof Store store && (store.isPlain() || store.isTrapping())) {
            visitStore(store);
        } else if (Clobbers.writes(node)) {
            forget(Clobbers.of(node));
            if (node instanceof BulkMemory fill && fill.is(FILL)) {
                learn(MemoryLocation.destinationOf(fill), fill.source());
            } else if (node instanceof BulkMemory copy
                    && copy.length() instanceof Constant length
                    && length.value() > 0
                    && length.value() <= MOST_COPIED_BYTES) {
                learn(AvailableValue.copiedBy(copy));
            }
        }
    }

    private void visitLoad(Load load) {
        MemoryLocation location = MemoryLocation.of(load);
        AvailableValue known = AvailableValue.answering(location, facts);
        if (known == null) {
            Node joined = joinHalves(location, load.type());
            if (joined != null) {
                replace(load, joined);
            }
            learn(location, joined != null ? joined : load);
        } else {
            Node value = known.read(fold, location, load.type());
            replace(load, value);
            if (known.isCopied()) {
                learn(location, value);
            }
        }
    }

    /**
     * Returns a value from two stores that have each written half of it; null if there are none. A processor cannot
     * forward those to one load, which would wait until both have reached the cache.
     */
    private @Nullable Node joinHalves(MemoryLocation whole, Type type) {
        if (!type.isInteger() || type.bytes() < Short.BYTES) {
            return null;
        }
        int size = type.bytes() / 2;
        Node[] halves = new Node[2];
        for (int i = 0; i < halves.length; i++) {
            MemoryLocation half = whole.part(i * size, size);
            AvailableValue fact = AvailableValue.answering(half, facts);
            halves[i] = fact != null && fact.location().size() == size ? fact.storedInteger() : null;
            if (halves[i] == null) {
                return null;
            }
        }
        return fold.binary(Op.OR, Bytes.extract(fold, halves[0], 0, type), Bytes.extract(fold, halves[1], -size, type));
    }

    private void visitStore(Store store) {
        MemoryLocation location = MemoryLocation.of(store);
        for (int i = 0; i < facts.size(); i++) {
            if (facts.get(i).isKeptBy(location, store.value())) {
                graph.delete(store);
                return;
            }
        }
        forget(Clobbers.of(store));
        learn(AvailableValue.of(location, store.value()).markStored());
    }

    private void learn(MemoryLocation location, Node value) {
        learn(AvailableValue.of(location, value));
    }

    private void learn(AvailableValue fact) {
        if (facts.size() == MOST_FACTS) {
            facts.remove(0);
        }
        facts.add(fact);
    }

    private void forget(Clobbers clobbers) {
        for (int i = facts.size() - 1; i >= 0; i--) {
            if (clobbers.invalidates(facts.get(i), aliases)) {
                facts.remove(i);
            }
        }
    }

    /**
     * Replaces a load, and numbers the values computed from it at once, so that an address which comes from it is seen
     * to be one that is known. The walk has not met those values yet, so no fact holds one.
     */
    private void replace(Load load, Node value) {
        replaceAndNoteUsers(load, value);
        while (!staleUsers.isEmpty()) {
            FloatingNode user = staleUsers.remove();
            Node simpler = user.isDeleted() ? user : fold.simplify(user);
            if (simpler != user) {
                replaceAndNoteUsers(user, simpler);
            }
        }
    }

    private void replaceAndNoteUsers(Node old, Node value) {
        for (Use use = old.firstUse(); use != null; use = use.next()) {
            if (use.user() instanceof FloatingNode user) {
                staleUsers.add(user);
            }
        }
        graph.replace(old, value);
    }
}
