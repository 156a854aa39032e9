package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.deopt.Continuation;
import dev.fairway.opt.deopt.FrameStates;
import dev.fairway.opt.deopt.FunctionExits;
import dev.fairway.opt.deopt.OutlinedLoop;
import dev.fairway.opt.deopt.RestartPoints;
import dev.fairway.opt.memory.PromoteSlots;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.probability.ApplyHints;
import dev.fairway.opt.roots.PromoteRoots;
import dev.fairway.opt.value.Canonicalize;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One function, as every tier starts from it: with roots and slots promoted and values folded, but with the control
 * that it was written with. So its sites and hash are those of the input, and its counts suit any other compilation.
 *
 * <p>The graph is only read from now on, so any thread may make versions of it. Their counters are one piece of data:
 * the {@link Triggers}, a word for the failures at each restart point, and then the {@link SiteCounters}.
 */
public final class TieredSource {
    private final String name;
    private final long hash;

    /** By loop, the trigger around it. */
    private final int[] outerTriggers;

    /** Null once it has been released. */
    private volatile @Nullable FunctionDefinition source;

    private final BitSet outlinable = new BitSet();

    private Sites sites;
    private ContextCounters.@Nullable Shape shape;

    private final SiteCounters siteCounters;
    private final boolean takesOtherVersions;

    private final int pointCount;

    /** Null until the second tier needs it. */
    private @Nullable Analysis analysis;

    private record Analysis(@Nullable FrameStates states, Map<Node, Integer> siteNumbers) {}

    /** Takes a function of a unit on which no phase has worked. Both are left as they are. */
    public TieredSource(FunctionDefinition input, Unit unit, CompileOptions options) {
        Graph graph = input.graph().duplicate();
        DeadCode.removeUnreachableBlocks(graph);
        DeadCode.removeUnusedFloatingNodes(graph);
        FunctionDefinition function = input.withGraph(graph);
        source = function;
        name = input.name();
        hash = FunctionHash.of(function, unit);
        takesOtherVersions = ProfileMatcher.appliesTo(unit);
        sites = Sites.of(graph);
        shape = new ContextCounters.Shape(function, hash, sites);
        PhaseContext context = new PhaseContext(
                unit, function, options, CostModel.GENERIC, HotCounts.LEAST, callee -> null, callee -> true);
        for (Phase phase : List.of(new PromoteRoots(), new PromoteSlots(), new ApplyHints(), new Canonicalize())) {
            phase.run(graph, context);
        }
        RestartPoints.prepare(graph);
        pointCount = graph.blockLimit();
        outerTriggers = ControlFlow.of(graph).loops().all().stream()
                .mapToInt(loop ->
                        loop.parent() == null ? Triggers.CALLS : loop.parent().index() + 1)
                .toArray();

        sites = sites.stillOpen();
        siteCounters = new SiteCounters(sites, RingSampler.INSTANCE, failuresAt(pointCount));
    }

    /** Lays out the counters by calling context of a program, given the sources of all its functions. Call it once. */
    public static ContextCounters contextsOf(Unit unit, List<TieredSource> sources) {
        List<ContextCounters.Shape> shapes =
                sources.stream().map(source -> requireNonNull(source.shape)).toList();
        sources.forEach(source -> source.shape = null);
        return new ContextCounters(unit, shapes, 0);
    }

    /** Returns the function, whose graph must not be changed. It must not have been released. */
    public FunctionDefinition function() {
        return requireNonNull(source);
    }

    /** Lets go of the graph. Counts can still be read, but no further version can be made. */
    public void release() {
        source = null;
        analysis = null;
        sites = new Sites(List.of(), Map.of());
    }

    public boolean isReleased() {
        return source == null;
    }

    /** Returns the names that the function calls; none once it has been released. */
    public List<String> callees() {
        return symbolsUsed(true);
    }

    /** Returns the names that it uses in any other way. */
    public List<String> takenAddresses() {
        return symbolsUsed(false);
    }

    private List<String> symbolsUsed(boolean asTarget) {
        List<String> names = new ArrayList<>();
        for (SymbolAddress address :
                isReleased() ? List.<SymbolAddress>of() : function().graph().symbols()) {
            if (address.hasUse(asTarget)) {
                names.add(address.symbol());
            }
        }
        return names;
    }

    public int triggerCount() {
        return 1 + outerTriggers.length;
    }

    /** Returns the trigger of the loop around a loop or, if there is none, that of the calls. */
    public int triggerAround(int trigger) {
        return outerTriggers[trigger - 1];
    }

    /** Tells whether the {@linkplain #instrument instrumented} version can call an outlined one of a trigger's loop. */
    public boolean canOutline(int trigger) {
        return outlinable.get(trigger);
    }

    public int counterBytes() {
        return siteCounters.end();
    }

    public int pointCount() {
        return pointCount;
    }

    /** Returns the offset of the word that counts how often optimised code has failed at a restart point. */
    public int failuresAt(int point) {
        return triggerCount() * Triggers.BYTES + point * Long.BYTES;
    }

    /**
     * Returns the first tier. Call it once, before this object is shared.
     *
     * @param entersLoops whether a running call may go on in an outlined loop
     */
    public Graph instrument(ContextCounters contexts, FirstTierNames names, boolean entersLoops) {
        List<Loop> loops = ControlFlow.of(function().graph()).loops().all();
        Graph graph = new Graph(function().prototype());
        graph.setPosition(function().graph().position());
        GraphCopy copy = GraphCopy.into(graph.start(), function().graph());
        FrameStates states = loops.isEmpty() || !entersLoops
                ? null
                : FrameStates.of(function().graph());
        FunctionExits exits = null;
        if (states != null) {
            OutlinedLoop.candidates(states).stream().forEach(loop -> outlinable.set(loop + 1));
            exits = new FunctionExits(states, function(), copy, names.versions().get(Triggers.CALLS), null);
        }
        probe(graph, sites.mapped(copy::copyOf), contexts, names, true);
        Triggers.count(graph.start(), graph.symbol(names.counters()), names.routine(), false);
        for (Loop loop : loops) {
            Block ready = countRounds(loop, copy, names);
            if (ready != null) {
                requireNonNull(exits).enterLoop(loop, ready);
            }
        }
        joinBlocks(graph);
        return graph;
    }

    /**
     * Returns the continuation, which counts as the first tier does. The function must {@linkplain #canResume allow
     * one}.
     */
    public Graph continuation(ContextCounters contexts, FirstTierNames names) {
        Continuation continuation = new Continuation(requireNonNull(analysis().states()));
        Graph graph = continuation.graph();
        GraphCopy copy = continuation.copy();
        probe(
                graph,
                sites.mapped(site -> site instanceof Parameter ? null : copy.copyOf(site)),
                contexts,
                names,
                false);
        for (Loop loop : ControlFlow.of(function().graph()).loops().all()) {
            Block ready = countRounds(loop, copy, names);
            if (ready != null) {
                continuation.enterLoop(loop, ready, names.versions().get(loop.index() + 1));
            }
        }
        return continuation.finish((block, point, trigger) -> {
            Folder make = Folder.verbatim(graph);
            Node word = make.binary(Op.OFFSET, graph.symbol(names.counters()), make.binary(Op.MUL, point, Long.BYTES));
            Sampler.increment(block.terminator(), word, failuresAt(0));
            Triggers.count(block.jumpTo(block.splitBefore(block.terminator())).to(), trigger, names.routine(), false);
        });
    }

    private void probe(Graph graph, Sites copies, ContextCounters contexts, FirstTierNames names, boolean isCalled) {
        contexts.instrument(name, graph, copies, names.contexts(), RingSampler.INSTANCE, isCalled);
        siteCounters.instrument(graph, copies, graph.symbol(names.counters()), RingSampler.INSTANCE);
    }

    /** Returns the block that runs once the loop has been compiled; null if it cannot be outlined. */
    private @Nullable Block countRounds(Loop loop, GraphCopy copy, FirstTierNames names) {
        int trigger = loop.index() + 1;
        Block header = copy.copyOf(loop.header());
        Node address = Folder.verbatim(header.graph())
                .offset(header.graph().symbol(names.counters()), (long) trigger * Triggers.BYTES);
        return Triggers.count(header, address, names.routine(), canOutline(trigger));
    }

    /** Undoes the splitting for restart points, as each block costs the code generator time. */
    private static void joinBlocks(Graph graph) {
        for (Block block = graph.start(); block != null; block = block.later()) {
            while (block.terminator() instanceof Jump jump && jump.target().predecessorCount() == 1) {
                block.absorbSuccessor();
            }
        }
    }

    /** Tells whether other code can take a running call of this function over. */
    public boolean canResume() {
        return analysis().states() != null;
    }

    /** Returns the numbers of the sites in a trigger's loop or, for that of the calls, of all. */
    public int[] sitesOf(int trigger) {
        if (trigger == Triggers.CALLS) {
            return IntStream.range(0, siteCounters.siteCount()).toArray();
        }
        return blocksOf(trigger).stream()
                .flatMap(block -> Stream.iterate(block.next(), Objects::nonNull, FixedNode::next))
                .map(analysis().siteNumbers()::get)
                .filter(Objects::nonNull)
                .mapToInt(number -> number)
                .sorted()
                .toArray();
    }

    private List<Block> blocksOf(int trigger) {
        return OutlinedLoop.blocksOf(requireNonNull(analysis().states()), trigger - 1);
    }

    private synchronized Analysis analysis() {
        if (analysis == null) {
            Map<Node, Integer> numbers = new HashMap<>();
            IntStream.range(0, sites.count())
                    .filter(number -> sites.get(number) != null)
                    .forEach(number -> numbers.put(sites.get(number), number));
            analysis = new Analysis(FrameStates.of(function().graph()), numbers);
        }
        return analysis;
    }

    /**
     * Returns what the first tier has counted at {@linkplain FunctionCounts#select some sites}. {@code names} gives the
     * function that has an address, or null.
     */
    public FunctionCounts read(int[] numbers, ByteBuffer counters, LongFunction<@Nullable String> names) {
        Sampler.Decoder decoder = new RingSampler.Rings(counters, names);
        return FunctionCounts.of(
                name, hash, decoder.word(Triggers.COUNT), numbers, number -> siteCounters.read(number, decoder));
    }

    /** Returns what a profile knows of this function. If it knows another version, there is a warning and no count. */
    public FunctionCounts find(ProgramCounts profile, Consumer<String> warnings) {
        FunctionCounts found = profile.find(name, hash);
        if (found == null && takesOtherVersions && profile.knows(name)) {
            found = ProfileMatcher.find(profile, function(), sites);
        }
        if (found != null) {
            SortedMap<Integer, Site> kept = new TreeMap<>(found.sites());
            kept.keySet()
                    .removeIf(number -> sites.get(number) == null
                            && (number < sites.count() || kept.get(number) instanceof Site.Values));
            FunctionCounts counts = new FunctionCounts(found.name(), hash, found.calls(), kept, found.contexts());
            if (MeasuredFunction.fits(counts, sites)) {
                return counts;
            }
        }
        if (profile.knows(name)) {
            warnings.accept("'" + name + "' has changed since it was profiled; counting it afresh");
        }
        return new FunctionCounts(name, hash, 0, new TreeMap<>());
    }

    /** Returns the function with its counts, for a caller to inline by context. */
    public ContextInlining.Body body(FunctionCounts counts, Speculation speculation) {
        return new ContextInlining.Body(function(), sites, counts, copy -> {
            String continuation = speculation.continuation();
            FrameStates states = continuation == null ? null : analysis().states();
            return continuation == null || states == null
                    ? null
                    : new UncommonPaths(
                            new FunctionExits(states, function(), copy, continuation, speculation.trigger()),
                            speculation);
        });
    }

    /**
     * Returns a copy of the function that carries a profile.
     *
     * @param unit has the functions that an indirect call may be turned into a call of
     * @param hot the counts from which code is specialised
     */
    public FunctionDefinition measured(
            FunctionCounts counts, Speculation speculation, Unit unit, HotCounts hot, ContextInlining.Callees callees) {
        MeasuredFunction measured = body(counts, speculation).copy(counts);
        measured.specialize(callees, hot, unit, Decisions.IGNORED);
        return measured.withMeasuredTraits(hot.ofCall());
    }

    /**
     * Like {@link #measured}, for the outlined version of a trigger's loop and the counts of its sites. */
    public Graph measuredLoop(
            int trigger,
            long iterations,
            FunctionCounts counts,
            Speculation speculation,
            Unit unit,
            HotCounts hot,
            ContextInlining.Callees callees) {
        OutlinedLoop loop = new OutlinedLoop(requireNonNull(analysis().states()), trigger - 1, speculation.trigger());
        Set<Block> blocks = new HashSet<>(blocksOf(trigger));
        Sites originals = sites.select(sitesOf(trigger), call -> blocks.contains(call.block()));
        MeasuredFunction measured = new MeasuredFunction(
                function().withGraph(loop.graph()), counts, originals.mapped(loop.copy()::copyOf), remark -> {});
        measured.setProbabilities();
        if (speculation.continuation() != null) {
            measured.cut(new UncommonPaths(loop, speculation), originals, counts);
        }
        loop.cut();
        loop.countEntries(iterations);
        measured.specialize(callees, hot, unit, Decisions.IGNORED);
        return loop.graph();
    }
}
