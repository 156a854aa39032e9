package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.ContextCounters;
import dev.fairway.opt.profile.TieredSource;
import dev.fairway.runtime.convention.HazardEras;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.LibcEffect;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the second tier knows of a program: its functions as every tier starts from them, and their counters. */
final class TieredProgram {

    final LoadedProgram loaded;
    final TierPolicy policy;

    /** The program after whole-program conclusions, without the bodies, which the {@link TieredSource}s have. */
    final Unit unit;

    /**
     * Whether all its frames lie on the stacks of threads, where {@link HazardEras} sees them, so that code can be
     * freed.
     */
    final boolean showsItsFrames;

    /**
     * A name that the program does not use, by which its optimised code refers to the trigger of a {@link
     * FailureDetector}.
     */
    final String detectorName;

    final ContextCounters contexts;
    final String contextsName;

    /** That of the function which a trigger calls. */
    final String routineName;

    private final String askedName;
    private @Nullable SharedWords contextCounts;
    private final List<TieredFunction> functions = new ArrayList<>();
    private final List<TieredFunction> written = new ArrayList<>();
    private final List<Trigger> triggers = new ArrayList<>();
    private final Map<Long, String> namesByAddress = new HashMap<>();

    /** One word, which the program sets when one of its triggers asks for the compiler. */
    private @Nullable SharedWords asked;

    /** Once this is set, the program's memory goes as soon as the compiler is idle. */
    volatile boolean isForgotten;

    TieredProgram(
            LoadedProgram loaded,
            Unit unit,
            ContextCounters contexts,
            TierPolicy policy,
            Loader loader,
            UnaryOperator<String> freshName) {
        this.loaded = loaded;
        this.unit = unit.replacing(unit.functions().stream()
                .map(function -> function.withGraph(new Graph(function.prototype(), 1)))
                .toList());
        // Managed code cannot leave its thread's stack. C can, and no entry notes a call of a variadic function.
        List<Prototype> plain = unit.functions().stream()
                .map(FunctionDefinition::prototype)
                .filter(each -> each.convention() == Convention.C)
                .toList();
        showsItsFrames = !loader.ownsProcess()
                && (plain.isEmpty()
                        || (!loader.hasOtherLibraries()
                                && !LibcEffect.SWITCHES_STACKS.isAmong(unit.imports())
                                && plain.stream().noneMatch(Prototype::variadic)));
        this.policy = policy;

        detectorName = freshName.apply("fairway.failures");
        routineName = freshName.apply("fairway.hot");
        askedName = freshName.apply("fairway.asked");
        this.contexts = contexts;
        contextsName = freshName.apply("fairway.contexts");
    }

    /** Adds a function; one that the runtime has written is left out of the profile. */
    TieredFunction add(FunctionEntry entry, TieredSource source, boolean isWritten, UnaryOperator<String> freshName) {
        TieredFunction function = new TieredFunction(entry, this, source, isWritten, freshName);
        functions.add(function);
        if (isWritten) {
            written.add(function);
        }
        return function;
    }

    /** Returns the definitions of the first tier, ready for lowering. */
    List<Definition> instrument(Links links, CompileSignal signal) {
        CompileOptions quick = quickOptions();
        List<FunctionDefinition> instrumented = Parallel.map(functions, quick.threads(), TieredFunction::instrument);
        List<Definition> definitions = new ArrayList<>(unit.data());
        definitions.addAll(unit.aliases());
        definitions.addAll(Pipeline.optimize(unit.withDefinitions(instrumented).expendable(), quick)
                .definitions());
        FunctionDefinition hot = signal.routine(routineName, askedName, policy.waits());
        if (showsItsFrames) { // A thread that has left optimised code soon comes here.
            HazardEras.poll(requireNonNull(hot.graph().start().next()));
        }
        links.leaveUnchecked(routineName);
        definitions.add(hot);
        definitions.add(SharedWords.define(askedName, Long.BYTES));
        definitions.add(SharedWords.define(contextsName, Math.max(Long.BYTES, contexts.end())));
        functions.forEach(function -> definitions.add(function.counters(links)));
        return definitions;
    }

    /** Returns the options for first-tier code. */
    CompileOptions quickOptions() {
        return loaded.options
                .withLevel(OptimizationLevel.O0)
                .withLayout(Layout.SOURCE)
                .withProfile(Profile.empty());
    }

    /** Sets the counters up, once the first tier has been loaded. */
    void start() {
        asked = new SharedWords(loaded.address(askedName), Long.BYTES);
        contextCounts = new SharedWords(loaded.address(contextsName), contexts.end());
        ProgramCounts profile = ProgramCounts.of(loaded.options.profile());
        for (TieredFunction function : functions) {
            function.start(profile);
            triggers.addAll(function.triggers());
            if (function.entry.address() != 0) {
                namesByAddress.put(function.entry.address(), function.entry.name());
            }
        }
    }

    /** Lets go of the graphs of the functions that none of some names leads to, nor any address that has been taken. */
    void releaseGraphsUnreachedFrom(Set<String> called) {
        Set<String> roots = new HashSet<>(called);
        unit.data().forEach(data -> data.references().forEach(reference -> roots.add(reference.symbol())));
        unit.aliases().forEach(alias -> roots.add(alias.target()));
        Map<String, List<String>> callees = new HashMap<>();
        for (TieredFunction function : functions) {
            callees.put(function.entry.name(), function.source.callees());
            roots.addAll(function.source.takenAddresses());
        }
        ArrayDeque<String> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            pending.addAll(Objects.requireNonNullElse(callees.remove(pending.remove()), List.of()));
        }
        functions.stream()
                .filter(function -> callees.containsKey(function.entry.name()))
                .forEach(function -> function.source.release());
    }

    ByteBuffer contextCounts() {
        return requireNonNull(contextCounts).bytes();
    }

    List<TieredFunction> functions() {
        return functions;
    }

    List<Trigger> triggers() {
        return triggers;
    }

    /** Tells whether a trigger has asked for the compiler since the last call. */
    boolean takeRequest() {
        boolean hasAsked = requireNonNull(asked).get(0) != 0;
        if (hasAsked) {
            asked.set(0, 0);
        }
        return hasAsked;
    }

    @Nullable
    String functionAt(long address) {
        String own = namesByAddress.get(address);
        return own == null && loaded.hasLazyTable()
                ? loaded.lazyTable().namesByAddress.get(address)
                : own;
    }

    /** Returns the program that owns this one's optimised code. The bodies of lazy functions are compiled together. */
    TieredProgram batchOwner() {
        TieredProgram parent = loaded.isAdopted ? loaded.root().tiers() : null;
        return parent != null && parent.showsItsFrames == showsItsFrames ? parent : this;
    }

    /** Returns the {@link #unit}, with the lazy functions to which some counts show indirect calls. */
    Unit unitFor(FunctionCounts counts) {
        Map<String, Definition> added = new TreeMap<>();
        for (Site site : counts.sites().values()) {
            for (String name :
                    site instanceof Site.Targets targets ? targets.byName().keySet() : Set.<String>of()) {
                if (unit.definition(name) == null
                        && loaded.symbol(name) instanceof FunctionEntry entry
                        && entry.isLazy) {
                    added.put(
                            name,
                            new FunctionDefinition(name, Linkage.EXPORTED, Set.of(), new Graph(entry.prototype, 1)));
                }
            }
        }
        return added.isEmpty()
                ? unit
                : unit.withDefinitions(Stream.concat(unit.definitions().stream(), added.values().stream())
                        .toList());
    }

    ProgramCounts counts() {
        return new ProgramCounts(written.stream().map(TieredFunction::counts).toList());
    }
}
