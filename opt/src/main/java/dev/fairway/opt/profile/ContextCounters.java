package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.References;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.CallName;
import dev.fairway.opt.counts.ContextKey;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProfileParser;
import dev.fairway.opt.counts.Site;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Counts the edges of small functions by calling context, besides their own counts.
 *
 * <p>Each function has a <em>block</em> of words: its calls, the edges of its branches, and then a block for each of
 * its calls of a small function, so that blocks nest as contexts do. A caller writes into a small callee's
 * <em>cell</em> how far the block for that call lies from the callee's own. The callee takes that distance out at its
 * entry, and leaves zero for a caller that knows nothing of this. A race can put a call down to the wrong caller, but
 * any value in a cell leads to a block.
 */
public final class ContextCounters {
    /** A larger function is seldom inlined, and only inlining can use a context's counts. */
    static final int MAX_NODES = 200;

    /** The most words in a block that is repeated for every call. */
    private static final int MAX_WORDS = 64;

    private static final AliasClass CELLS = AliasClass.ANY.newChild("profile.cell");
    private static final long[] TWO_WAY = {};

    /** What the layout needs to know of a function. It does not hold on to the graph. */
    static final class Shape {
        private final String name;
        private final long hash;
        private final List<CallName> calls;

        /** By a branch's number: the keys of a switch, or {@link #TWO_WAY}. Null unless the function is small. */
        private final @Nullable SortedMap<Integer, long[]> branches;

        Shape(FunctionDefinition function, long hash, Sites sites) {
            this.hash = hash;
            name = function.name();
            calls = List.copyOf(sites.calls().keySet());
            boolean isSmall = function.graph().nodeCount() <= MAX_NODES
                    && !function.isReplaceable()
                    && !function.has(Trait.NO_INLINE)
                    && !function.prototype().variadic();
            branches = isSmall ? new TreeMap<>() : null;
            for (int number = 0; branches != null && number < sites.count(); number++) {
                if (sites.get(number) instanceof Branch branch) {
                    branches.put(number, branch instanceof Switch choice ? SiteCounters.keysOf(choice) : TWO_WAY);
                }
            }
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Edges(int number, long[] keys, int offset) {}

    private record Nested(ContextKey key, Layout layout, int offset) {}

    /** The parts of a block, each with its offset. A function that has no cell has only nested blocks. */
    private static final class Layout {
        final List<Edges> branches = new ArrayList<>(0);
        final List<Nested> nested = new ArrayList<>(0);
        int bytes = Long.BYTES;
        int depth = 1;
        long hash;
        boolean hasCell;

        /** Where the function's own block lies in the data. Its cell is the word before. */
        int home;
    }

    private final Map<String, Layout> layouts = new HashMap<>();
    private int end;

    /** Lays out the counters of a program's functions from an offset on. */
    ContextCounters(Unit unit, List<Shape> functions, int start) {
        Map<String, Shape> byName = new HashMap<>();
        Map<String, Integer> contexts = new HashMap<>();
        for (Shape function : functions) {
            byName.put(function.name, function);
            function.calls.forEach(call -> contexts.merge(call.callee(), 1, Integer::sum));
        }
        List<Shape> bottomUp = Arrays.stream(new References(unit).bottomUp().toArray())
                .mapToObj(index -> byName.get(unit.definitions().get(index).name()))
                .filter(Objects::nonNull)
                .toList();
        // The only call of a function still has several contexts if its caller has.
        for (int i = bottomUp.size() - 1; i >= 0; i--) {
            Shape caller = bottomUp.get(i);
            if (caller.branches != null && contexts.getOrDefault(caller.name, 0) > 1) {
                caller.calls.forEach(call -> contexts.put(call.callee(), 2));
            }
        }
        end = start;
        bottomUp.forEach(function -> add(function, contexts.getOrDefault(function.name, 0) > 1));
    }

    private void add(Shape function, boolean hasSeveralContexts) {
        Layout layout = new Layout();
        layout.hash = function.hash;
        for (CallName call : function.calls) {
            Layout callee = layouts.get(call.callee());
            if (callee != null && callee.hasCell) {
                layout.nested.add(new Nested(new ContextKey(call, callee.hash), callee, layout.bytes));
                layout.bytes += callee.bytes;
                layout.depth = Math.max(layout.depth, callee.depth + 1);
            }
        }
        SortedMap<Integer, long[]> branches = function.branches;
        if (hasSeveralContexts && branches != null && layout.depth <= ProfileParser.MAX_DEPTH) {
            int words = layout.bytes / Long.BYTES
                    + branches.values().stream()
                            .mapToInt(ContextCounters::edgeCount)
                            .sum();
            layout.hasCell = words > 1 && words <= MAX_WORDS;
        }
        if (layout.hasCell) {
            requireNonNull(branches).forEach((number, keys) -> {
                layout.branches.add(new Edges(number, keys, layout.bytes));
                layout.bytes += edgeCount(keys) * Long.BYTES;
            });
        }
        if (layout.bytes > Long.BYTES) {
            layout.home = end + Long.BYTES;
            end = Math.addExact(layout.home, layout.bytes);
            layouts.put(function.name, layout);
        }
    }

    private static int edgeCount(long[] keys) {
        return keys == TWO_WAY ? 2 : keys.length + 1;
    }

    /** Returns the first offset after these counters. */
    public int end() {
        return end;
    }

    /** Gives a function, or a copy of it, its probes. This has to come before its sites get their own. */
    void instrument(String function, Graph graph, Sites sites, String dataName, Probe.Emitter emitter) {
        instrument(function, graph, sites, dataName, emitter, true);
    }

    /** Likewise. A graph that is not entered by a call knows no caller, and only tells its callees theirs. */
    void instrument(
            String function, Graph graph, Sites sites, String dataName, Probe.Emitter emitter, boolean isCalled) {
        Layout layout = layouts.get(function);
        if (layout == null) {
            return;
        }
        Folder values = Folder.verbatim(graph);
        Node data = graph.symbol(dataName);
        Node zero = graph.constant(Type.I64, 0);
        Node distance = zero;
        if (layout.hasCell && isCalled) {
            FixedNode first = requireNonNull(graph.start().next());
            Node cell = values.offset(data, layout.home - Long.BYTES);
            distance = first.insertBefore(new Load(Type.I64, cell, CELLS, MemoryAccess.Mode.VOLATILE));
            first.insertBefore(new Store(cell, zero, CELLS, MemoryAccess.Mode.VOLATILE));
            Node block = values.binary(Op.OFFSET, data, distance);
            emitter.emit(Probe.COUNT, first, block, layout.home, zero);
            for (Edges edges : layout.branches) {
                Node site = sites.get(edges.number);
                if (site instanceof If branch) {
                    Node word = values.binary(Op.SHL, values.convert(Op.ZEXT, Type.I64, branch.condition()), 3);
                    emitter.emit(
                            Probe.COUNT,
                            branch,
                            values.binary(Op.OFFSET, block, word),
                            layout.home + edges.offset,
                            zero);
                } else if (site instanceof Switch choice) {
                    SiteCounters.countEdges(choice, block, layout.home + edges.offset, emitter);
                }
            }
        }
        for (Nested nested : layout.nested) {
            Call call = sites.calls().get(nested.key.call());
            if (call != null) {
                Node cell = values.offset(data, nested.layout.home - Long.BYTES);
                Node sum = values.binary(Op.ADD, distance, layout.home + nested.offset - nested.layout.home);
                call.insertBefore(new Store(cell, sum, CELLS, MemoryAccess.Mode.VOLATILE));
            }
        }
    }

    /** Returns the contexts of a function's calls, given the word at each offset. */
    public SortedMap<ContextKey, FunctionCounts> read(String function, IntToLongFunction words) {
        Layout layout = layouts.get(function);
        return layout == null ? Collections.emptySortedMap() : read(layout, layout.home, words);
    }

    private static SortedMap<ContextKey, FunctionCounts> read(Layout outer, int start, IntToLongFunction words) {
        SortedMap<ContextKey, FunctionCounts> contexts = new TreeMap<>();
        for (Nested nested : outer.nested) {
            int block = start + nested.offset;
            long calls = words.applyAsLong(block);
            if (calls > 0) {
                SortedMap<Integer, Site> sites = new TreeMap<>();
                for (Edges edges : nested.layout.branches) {
                    int first = block + edges.offset;
                    sites.put(
                            edges.number,
                            edges.keys == TWO_WAY
                                    ? new Site.TwoWay(
                                            words.applyAsLong(first + Long.BYTES), words.applyAsLong(first), 0)
                                    : SiteCounters.readCases(edges.keys, words, first));
                }
                sites.values().removeIf(site -> site.total() == 0);
                contexts.put(
                        nested.key,
                        new FunctionCounts(
                                nested.key.call().callee(),
                                nested.key.hash(),
                                calls,
                                sites,
                                read(nested.layout, block, words)));
            }
        }
        return contexts;
    }

    /** Sets the counts of a function's contexts back to zero. */
    public void clear(String function, ByteBuffer data) {
        Layout layout = layouts.get(function);
        for (int offset = 0; layout != null && offset < layout.bytes; offset += Long.BYTES) {
            data.putLong(layout.home + offset, 0);
        }
    }

    /** Adds the contexts of a function's calls to a plan. */
    void describe(String function, PrintPlan plan) {
        Layout layout = layouts.get(function);
        if (layout != null) {
            describe(layout, layout.home, 1, plan);
        }
    }

    private static void describe(Layout outer, int start, int depth, PrintPlan plan) {
        for (Nested nested : outer.nested) {
            int block = start + nested.offset;
            plan.addContext(nested.key, depth, block);
            for (Edges edges : nested.layout.branches) {
                if (edges.keys == TWO_WAY) {
                    plan.addEdges(edges.number, block + edges.offset);
                } else {
                    plan.addSwitch(edges.number, edges.keys, block + edges.offset);
                }
            }
            describe(nested.layout, block, depth + 1, plan);
        }
    }
}
