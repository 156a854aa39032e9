package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.SharedRegions;
import dev.fairway.ir.unit.TlsModel;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.profile.ContextInlining;
import dev.fairway.opt.profile.Speculation;
import dev.fairway.opt.profile.Triggers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes the unit for one {@link Batch}: the hot functions and loops with their profiles, copies of the callees that are
 * worth inlining, and all the data that those name. Everything gets a name that is unique here, whichever program it
 * comes from.
 *
 * <p>The data is here only for the optimiser to see. A constant keeps its content. A variable is not internal, so that
 * nothing is concluded from the few of its uses that are in view.
 */
final class BatchBuilder {
    // Sizes of callees, in nodes.
    private static final int TINY = 40;
    private static final int MAX_INLINABLE = 2000;

    /** Beyond this many nodes, only tiny callees are added. The others get hot by themselves, if they are. */
    private static final int MAX_CALLEE_NODES = 20_000;

    private static final int MAX_STABLE_BYTES = 64 << 10;

    /** What a callee's author promises, and a call of an import would lose. */
    private static final Set<Trait> PROMISES =
            EnumSet.of(Trait.PURE, Trait.READ_ONLY, Trait.NO_RETURN, Trait.NO_COLLECT, Trait.COLD);

    final Namespace namespace = new Namespace(List.of());
    final String detectorName = namespace.fresh("fairway.failures");

    /** By the name of each continuation that the code may call, its function. */
    final Map<String, TieredFunction> continuations = new LinkedHashMap<>();

    /** The name of each symbol that is used. */
    final Map<LoadedSymbol, String> names = new LinkedHashMap<>();

    /** By the name of a function here, what to put its code to use for, if it is still called after inlining. */
    final Map<String, Trigger> wanted = new LinkedHashMap<>();

    /** The functions whose profiles are used. */
    final Set<TieredFunction> measured = new LinkedHashSet<>();

    private final TieredProgram program;
    private final List<Definition> definitions = new ArrayList<>();
    private final Set<String> shared = new HashSet<>();
    private final Map<String, Definition> contents = new HashMap<>();
    private final Set<String> weakImports = new LinkedHashSet<>();
    private final ArrayDeque<Runnable> pending = new ArrayDeque<>();
    private final Map<TieredFunction, String> continuationNames = new HashMap<>();

    /** By the name of a function's continuation in its own program. */
    private final Map<TieredProgram, Map<String, TieredFunction>> speculating = new HashMap<>();

    private int calleeNodes;
    private boolean hasStableLoads;

    BatchBuilder(TieredProgram program, List<Trigger> hot) {
        this.program = program;
        definitions.add(SharedWords.define(detectorName, Triggers.BYTES));
        for (Trigger trigger : hot) {
            FunctionEntry entry = trigger.function.entry;
            // Not even a redefinable function's own calls may go straight to this body.
            boolean isAnonymous = trigger.isLoop() || !entry.isSettled();
            String name = namespace.fresh(entry.name() + (isAnonymous ? ".hot" : ""));
            if (!isAnonymous) {
                names.put(entry, name);
            }
            wanted.put(name, trigger);
            pending.add(() -> add(trigger, name, Linkage.HIDDEN));
        }
        for (Runnable step = pending.poll(); step != null; step = pending.poll()) {
            step.run();
        }
        if (hasStableLoads) {
            names.forEach(this::showContent);
        }
    }

    Unit unit() {
        Map<String, TlsModel> threadLocals = new HashMap<>();
        names.forEach((symbol, name) -> {
            if (symbol instanceof LoadedSymbol.Datum datum && datum.owner.threadLocals.contains(datum.name())) {
                threadLocals.put(name, TlsModel.DYNAMIC);
            }
        });
        definitions.replaceAll(definition -> contents.getOrDefault(definition.name(), definition));
        return new Unit(
                definitions, Unit.Environment.NONE.withWeakImports(weakImports).withThreadLocals(threadLocals));
    }

    /** Tells whether data or an alias stands for what is in memory already. */
    boolean isShared(Definition definition) {
        return shared.contains(definition.name());
    }

    private void add(Trigger trigger, String name, Linkage linkage) {
        TieredFunction function = trigger.function;
        TieredProgram home = function.tiers;
        HotCounts hot = program.loaded.options.level() == OptimizationLevel.O2
                ? new HotCounts(program.policy.lukewarm(), program.policy.warm())
                : new HotCounts(Long.MAX_VALUE, Long.MAX_VALUE);
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        Graph graph;
        if (trigger.isLoop()) {

            traits.addAll(function.source.function().traits());
            traits.retainAll(Trait.INHERITED);
            FunctionCounts counts = function.counts(trigger.index);
            graph = function.source.measuredLoop(
                    trigger.index,
                    trigger.count(),
                    counts,
                    speculationOf(function),
                    home.unitFor(counts),
                    hot,
                    new ContextCallees(home));
        } else {
            FunctionCounts counts = function.counts();
            FunctionDefinition copy = function.source.measured(
                    counts, speculationOf(function), home.unitFor(counts), hot, new ContextCallees(home));
            traits.addAll(copy.traits());
            graph = copy.graph();
        }
        graph = GraphCopy.of(graph, symbol -> nameOf(home, symbol));
        for (int id = 0; !hasStableLoads && id < graph.nodeLimit(); id++) {
            hasStableLoads = graph.node(id) instanceof Load load && load.isStable();
        }
        if (home.loaded.root() != program.loaded.root()) {
            // Each program has alias classes of its own, which would wrongly count as disjoint from another's.
            SharedRegions.replace(graph, region -> AliasClass.ANY);
        } else if (home.loaded.hasLazyTable()) {
            home.loaded.lazyTable().regions.applyTo(graph);
        }
        measured.add(function);
        definitions.add(new FunctionDefinition(name, linkage, traits, graph));
    }

    /** Only fully optimised code gains from speculating. */
    private Speculation speculationOf(TieredFunction function) {
        TieredProgram home = function.tiers;
        String continuation = program.loaded.options.level() == OptimizationLevel.O2 && program.policy.cutsPaths()
                ? function.continuationName()
                : null;
        if (continuation != null) {
            speculating.computeIfAbsent(home, key -> new HashMap<>()).put(continuation, function);
        }
        return new Speculation(
                continuation,
                home.detectorName,
                function.strikes(),
                callee -> home.loaded.symbol(callee) instanceof FunctionEntry entry && entry.isSettled());
    }

    /** The callees that a program's functions can inline by context. Only its own are counted that way. */
    private final class ContextCallees implements ContextInlining.Callees {
        private final TieredProgram home;
        private final Map<String, ContextInlining.Body> bodies = new HashMap<>();

        ContextCallees(TieredProgram home) {
            this.home = home;
        }

        private @Nullable TieredFunction named(String name) {
            return home.loaded.symbols.get(name) instanceof FunctionEntry entry
                            && entry.isSettled()
                            && entry.current() instanceof TieredFunction callee
                            && callee.tiers == home
                            && !callee.source.isReleased()
                    ? callee
                    : null;
        }

        @Override
        public ContextInlining.@Nullable Body find(String name) {
            TieredFunction callee = named(name);
            return callee == null
                    ? null
                    : bodies.computeIfAbsent(name, key -> callee.source.body(callee.counts(), speculationOf(callee)));
        }

        @Override
        public void inlined(FunctionCounts context) {
            measured.add(requireNonNull(named(context.name())));
        }
    }

    private String nameOf(TieredProgram user, String name) {
        TieredFunction resumed = speculating.getOrDefault(user, Map.of()).get(name);
        if (resumed == null) {
            return name.equals(user.detectorName) ? detectorName : nameOf(user.loaded, name);
        }
        String given = continuationNames.computeIfAbsent(resumed, key -> namespace.fresh(name));
        continuations.put(given, resumed);
        return given;
    }

    private String nameOf(LoadedProgram user, String name) {
        LoadedSymbol symbol = requireNonNull(user.symbol(name), name);
        String known = names.get(symbol);
        if (known != null) {
            return known;
        }
        String given;
        if (symbol instanceof FunctionEntry entry) {
            given = nameFunction(entry);
        } else if (symbol instanceof LoadedSymbol.Datum datum) {
            given = freshName(datum.name(), datum.owner == program.loaded);
            pending.add(() -> addData(datum, given));
        } else {
            given = freshName(symbol.name(), ((LoadedSymbol.External) symbol).isFromLibrary());
            if (symbol.address() == 0) {
                weakImports.add(given);
            }
        }
        names.put(symbol, given);
        return given;
    }

    /** The optimiser knows some imports by name, and adds calls of others. A suffix keeps a name apart from those. */
    private String freshName(String name, boolean keepsMeaning) {
        return namespace.fresh(keepsMeaning ? name : name + ".elsewhere");
    }

    private String nameFunction(FunctionEntry entry) {
        if (entry.isSettled() && entry.current() instanceof TieredFunction callee && isWorthCopying(callee)) {
            String name = freshName(entry.name(), callee.tiers.batchOwner() == program);
            calleeNodes += sizeOf(callee);
            if (needsCode(callee)) {
                wanted.put(name, callee.calls());
            }
            pending.add(() -> add(callee.calls(), name, Linkage.INTERNAL));
            return name;
        }
        String name = freshName(entry.name(), false);
        Set<Trait> promises = EnumSet.copyOf(PROMISES);
        promises.retainAll(entry.traits);
        if (!promises.isEmpty() && entry.isSettled() && !entry.prototype.variadic()) {
            promises.add(Trait.NO_INLINE);
            Graph unknown = Links.forwardingTo(namespace.fresh(name + ".body"), entry.prototype);
            definitions.add(new FunctionDefinition(name, Linkage.INTERNAL, promises, unknown));
        }
        return name;
    }

    private boolean isWorthCopying(TieredFunction callee) {
        if (callee.source.isReleased()
                || callee.program.options.cancellable() != program.loaded.options.cancellable()) {
            return false;
        }
        FunctionDefinition function = callee.source.function();
        boolean isInlinable = sizeOf(callee) <= MAX_INLINABLE && !function.has(Trait.NO_INLINE);
        if (isInlinable && (sizeOf(callee) <= TINY || function.has(Trait.ALWAYS_INLINE))) {
            return true;
        }
        return calleeNodes < MAX_CALLEE_NODES
                && (needsCode(callee) || (isInlinable && callee.callCount() >= program.policy.lukewarm()));
    }

    private boolean needsCode(TieredFunction callee) {
        return callee.tiers.batchOwner() == program
                && !callee.calls().isCompiled()
                && callee.callCount() >= program.policy.warm();
    }

    private static int sizeOf(TieredFunction function) {
        return function.source.function().graph().nodeCount();
    }

    private void addData(LoadedSymbol.Datum datum, String name) {
        Definition seen;
        if (datum.definition instanceof DataDefinition data && data.constant()) {
            List<DataDefinition.Reference> references = new ArrayList<>();
            for (DataDefinition.Reference old : data.references()) {
                String target = nameOf(datum.owner, old.symbol());
                references.add(new DataDefinition.Reference(old.offset(), target, old.addend(), old.relative()));
            }
            seen = new DataDefinition(
                    name,
                    Linkage.INTERNAL,
                    data.size(),
                    data.alignment(),
                    data.content(),
                    references,
                    true,
                    data.section());
        } else if (datum.definition instanceof DataDefinition data) {
            seen = variable(name, data, new byte[0]);
        } else if (datum.definition instanceof Alias alias
                && datum.owner.symbols.get(alias.target()) instanceof LoadedSymbol.Datum) {
            seen = new Alias(name, Linkage.INTERNAL, nameOf(datum.owner, alias.target()), alias.offset());
        } else {
            return; // A place inside a function is just an import.
        }
        definitions.add(seen);
        shared.add(name);
    }

    private static DataDefinition variable(String name, DataDefinition data, byte[] content) {
        return new DataDefinition(
                name, Linkage.HIDDEN, data.size(), data.alignment(), content, List.of(), false, data.section());
    }

    /** Gives a small variable its present content, from which stable loads can be folded. No word of it is torn. */
    private void showContent(LoadedSymbol symbol, String name) {
        if (symbol instanceof LoadedSymbol.Datum datum
                && datum.definition instanceof DataDefinition data
                && !data.constant()
                && data.size() <= MAX_STABLE_BYTES
                && !datum.owner.threadLocals.contains(datum.name())) {
            int before = (int) (datum.address() % Long.BYTES);
            ByteBuffer words = ByteBuffer.allocate((before + (int) data.size() + Long.BYTES - 1) & -Long.BYTES)
                    .order(ByteOrder.nativeOrder());
            ByteBuffer memory = new SharedWords(datum.address() - before, words.capacity()).bytes();
            while (words.hasRemaining()) {
                words.putLong(memory.getLong());
            }
            contents.put(
                    name, variable(name, data, Arrays.copyOfRange(words.array(), before, before + (int) data.size())));
        }
    }
}
