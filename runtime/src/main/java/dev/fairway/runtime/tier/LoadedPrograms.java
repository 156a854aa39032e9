package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.runtime.convention.HazardEras;
import dev.fairway.runtime.convention.JitThreadLocals;
import dev.fairway.runtime.convention.Safety;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.load.CompileReport;
import dev.fairway.runtime.load.Loader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The programs of one JIT, from loading to freeing. Any number of threads may use it. No program's code, and no
 * listener, runs under its lock.
 */
public final class LoadedPrograms implements AutoCloseable {
    /** What to do when a program goes. The serial number orders programs by age. */
    private record Farewell(long serial, Runnable destructors, Runnable afterFreeing) {}

    private final Loader loader;
    private final @Nullable TierCompiler compiler;
    private final SharedSymbolTable symbolTable = new SharedSymbolTable();
    private final ProgramDependencies dependencies = new ProgramDependencies();
    private final Map<LoadedProgram, Farewell> farewells = new HashMap<>();
    private final Set<LoadedProgram> published = new HashSet<>();
    private long serial;

    /** Takes over a loader. Without a policy, programs are not tiered. */
    public LoadedPrograms(Loader loader, @Nullable TierPolicy policy) {
        this.loader = loader;
        compiler = policy == null ? null : new TierCompiler(loader, policy);
    }

    public Loader loader() {
        return loader;
    }

    private boolean isSelfContained(Unit unit) {
        for (FunctionDefinition function : unit.functions()) {
            for (int id = 0; id < function.graph().nodeLimit(); id++) {
                if (function.graph().node(id) instanceof Invocation call
                        && (call.callee() == null
                                || (unit.definition(call.callee()) == null && !loader.isHostFunction(call.callee())))) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Compiles and loads a program, which stays until it has been {@linkplain #release released} and nothing needs it.
     *
     * @param completion adds the code that starts and ends the program
     * @param afterFreeing runs once the program is gone, also if this method throws
     */
    public LoadedProgram load(
            Unit input,
            CompileOptions options,
            LoadMode loadMode,
            Laziness laziness,
            UnaryOperator<Unit> completion,
            Runnable afterFreeing) {
        long start = System.nanoTime();
        JitThreadLocals threadLocals = new JitThreadLocals();
        Unit lowered;
        try {
            Targets.requireMatch(input, Targets.host());
            lowered = threadLocals.lower(input, loader.libraries());
        } catch (RuntimeException | Error e) {
            afterFreeing.run();
            throw e;
        }
        Runnable freeing = () -> {
            threadLocals.close();
            afterFreeing.run();
        };
        Safety safety = loader.ownsProcess()
                ? Safety.ofProcess(input, options.cancellable())
                : Safety.embedded(options.cancellable());
        Unit unit = safety.prepare(lowered);
        LoadedProgram program = new LoadedProgram(unit, options, safety, loadMode == LoadMode.SHARED, laziness, loader);
        program.isSelfContained = !program.isImported() && isSelfContained(unit);
        try {
            enrol(program, unit, freeing);
        } catch (RuntimeException | Error e) {
            freeing.run();
            throw e;
        }
        try {
            program.declareLazyFunctions();
            if (mayPin(options)) {
                program.pinnable = PinnableFunctions.of(unit, program, loader);
            }
            Installation installation = new Installation(program, loader);
            CompileReport.Kind kind = compiler == null ? CompileReport.Kind.PLAIN : CompileReport.Kind.INSTRUMENTED;
            List<String> functions = compiler == null
                    ? installation.plain(unit, loadMode == LoadMode.OPTIMIZED, completion)
                    : installation.tiered(unit, completion, compiler);
            loader.report(CompileReport.of(kind, functions, List.of(), start, List.of(program.image())));
            if (compiler != null) {
                if (!program.hasLazyTable()) {
                    preload(program);
                }
                compiler.admit(requireNonNull(program.tiers()));
            }
            return program;
        } catch (RuntimeException | Error e) {
            release(program);
            throw e;
        }
    }

    /** Tells whether a program's profile shows one of its functions to be worth having, for {@link #preload}. */
    public boolean isPreloaded(LoadedProgram program, String function) {
        return compiler != null
                && ProgramCounts.of(program.options.profile()).versionsOf(function).stream()
                        .anyMatch(counts -> counts.heat() >= compiler.policy().lukewarm());
    }

    /**
     * Optimises what the profile shows to be hot in a program, and in the bodies of its lazy functions. None may have
     * run.
     */
    public void preload(LoadedProgram program) {
        if (compiler != null) {
            compiler.preload(program.family()
                    .map(LoadedProgram::tiers)
                    .filter(Objects::nonNull)
                    .toList());
        }
    }

    /**
     * Code that waits for the compiler, or runs until it is cancelled, depends on another Java thread. That thread may
     * need a collection, which would wait for the pinned arrays in turn.
     */
    private boolean mayPin(CompileOptions options) {
        return !loader.ownsProcess()
                && !options.cancellable()
                && (compiler == null || !compiler.policy().waits());
    }

    private void enrol(LoadedProgram program, Unit unit, Runnable afterFreeing) {
        LoadedProgram parent = program.laziness.parent();
        Set<String> imports = program.isShared || parent != null ? unit.imports() : Set.of();
        synchronized (this) {
            dependencies.add(
                    program,
                    parent != null
                            ? adopt(parent, program, imports)
                            : program.isShared ? symbolTable.resolve(program, unit, imports) : Set.of());
            farewells.put(program, new Farewell(serial++, () -> {}, afterFreeing));
        }
    }

    /** Gives the body of a lazy function its symbols, and returns the programs that have those. */
    private Set<LoadedProgram> adopt(LoadedProgram parent, LoadedProgram child, Set<String> imports) {
        if (!dependencies.stays(parent)) {
            throw new FairwayException("a destructor cannot be the first to call a lazy function");
        }
        Set<LoadedProgram> owners = new LinkedHashSet<>(List.of(parent));
        for (String name : Stream.concat(imports.stream(), child.laziness.functions().keySet().stream())
                .toList()) {
            if (parent.exports.contains(name)) {
                child.symbols.put(name, requireNonNull(parent.symbols.get(name)));
                parent.usedByOthers.add(name);
            } else if (parent.isShared) {
                symbolTable.resolve(child, name).ifPresent(owners::add);
            }
        }
        return owners;
    }

    /** Says what to run before a program is freed. */
    public synchronized void setDestructors(LoadedProgram program, Runnable destructors) {
        Farewell old = requireNonNull(farewells.get(program));
        farewells.put(program, new Farewell(old.serial, destructors, old.afterFreeing));
    }

    /** Shows a shared program's names to later ones, and lets its redefinitions take effect. */
    public void publish(LoadedProgram program) {
        show(program);
        collect(program);
    }

    private synchronized void show(LoadedProgram program) {
        LoadedProgram parent = program.laziness.parent();
        if (parent != null) {
            parent.children.add(program);
            program.isAdopted = true;
        } else {
            symbolTable.publish(program);
            published.add(program);
        }
        for (FunctionVersion version : program.versions) {
            FunctionEntry entry = version.entry;
            if (entry.owner != program) {
                LoadedProgram before = entry.isLazy ? entry.owner : requireNonNull(entry.current()).program;
                program.birth = program.birth == 0 ? HazardEras.advance() : program.birth;
                program.usedByOthers.add(entry.name());
                entry.define(version);
                dependencies.replace(entry.owner, before, program);
            }
        }
    }

    /** Takes a program's names back, if it has shown them. */
    public synchronized void withdraw(LoadedProgram program) {
        if (published.remove(program)) {
            symbolTable.withdraw(program);
        }
    }

    /** Says that a withdrawn program will get no more calls from Java. If its destructors run now, they may trap. */
    public void release(LoadedProgram program) {
        synchronized (this) {
            dependencies.release(program);
        }
        try {
            collect(program);
        } finally {
            releaseGraphs(program);
        }
    }

    /** What stays of a closed program runs only as far as others call it.  */
    private synchronized void releaseGraphs(LoadedProgram program) {
        TieredProgram tiers = program.tiers();
        if (compiler != null && tiers != null && dependencies.stays(program) && !program.laziness.declaresAny()) {
            Set<String> called = Set.copyOf(program.usedByOthers);
            compiler.schedule(() -> tiers.releaseGraphsUnreachedFrom(called));
        }
    }

    /** Ends and frees all that nothing needs. The caller hears only of its own program's failure; others are logged. */
    private void collect(LoadedProgram own) {
        RuntimeException failure = null;
        for (List<LoadedProgram> garbage = nextGarbage(); !garbage.isEmpty(); garbage = nextGarbage()) {
            try {
                for (LoadedProgram program : garbage) {
                    try {
                        farewellOf(program).destructors.run();
                    } catch (RuntimeException e) {
                        if (program == own) {
                            failure = e;
                        } else {
                            LoggerFactory.getLogger(LoadedPrograms.class)
                                    .warn("a closed program's destructor failed", e);
                        }
                    }
                }
            } finally {
                free(garbage);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** The youngest comes first, as it may use the others. */
    private synchronized List<LoadedProgram> nextGarbage() {
        List<LoadedProgram> garbage = new ArrayList<>(dependencies.nextGarbage());
        garbage.sort(Comparator.comparingLong(program -> -farewellOf(program).serial));
        return garbage;
    }

    private synchronized Farewell farewellOf(LoadedProgram program) {
        return requireNonNull(farewells.get(program));
    }

    /** The compiler forgets the programs before those that they need can go. */
    private void free(List<LoadedProgram> garbage) {
        List<Farewell> leaving = garbage.stream().map(this::farewellOf).toList();
        if (compiler != null) {
            garbage.forEach(compiler::forget);
        }
        synchronized (this) {
            dependencies.remove(garbage);
            garbage.forEach(farewells::remove);
        }
        Runnable freeing = () -> {
            garbage.forEach(LoadedProgram::free);
            leaving.forEach(farewell -> farewell.afterFreeing.run());
        };
        if (compiler == null) {
            freeing.run();
        } else {
            compiler.whenIdle(freeing);
        }
    }

    /** Ends the work in the background. Running calls go on in the code that they have. */
    public void stopCompiling() {
        if (compiler != null) {
            compiler.stop();
        }
    }

    /** Frees what the programs have shared. None of them may be left. */
    @Override
    public void close() {
        if (compiler != null) {
            compiler.close();
        }
        loader.close();
    }
}
