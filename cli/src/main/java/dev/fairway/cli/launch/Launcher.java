package dev.fairway.cli.launch;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.InstrumentedProgram;
import dev.fairway.runtime.convention.JitThreadLocals;
import dev.fairway.runtime.convention.Safety;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.LibcEffect;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.Platform;
import dev.fairway.runtime.platform.ThisProcess;
import dev.fairway.runtime.program.StartFiles;
import dev.fairway.runtime.tier.Laziness;
import dev.fairway.runtime.tier.LoadMode;
import dev.fairway.runtime.tier.LoadedProgram;
import dev.fairway.runtime.tier.LoadedPrograms;
import dev.fairway.runtime.tier.TierPolicy;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program's {@code main} in this process, which the program {@linkplain Takeover takes over} and ends. So a
 * launch never returns; it can only throw, before the program starts.
 */
public final class Launcher {
    private final List<byte[]> arguments;
    private final Consumer<Throwable> report;
    private final Libraries libraries;
    private final LibraryEffects effects;
    private Runnable beforeStart = () -> {};

    /**
     * Prepares a launch. It gives the process its first environment back, and loads the program's libraries.
     *
     * @param names and {@code folders}: see {@link Libraries#open}
     * @param arguments {@code argv}, from the program's name on
     * @param report tells the user of a trap, after which the process ends with 1, or of another failure
     */
    public Launcher(List<String> names, List<Path> folders, List<byte[]> arguments, Consumer<Throwable> report) {
        this.arguments = arguments;
        this.report = report;
        Platform.requireSupported();
        Inheritance.restoreEnvironment();
        if (names.isEmpty()) {
            libraries = Libraries.open(names, folders);
            effects = LibraryEffects.NONE;
        } else {
            BackgroundWarmUp.await();
            Libraries[] opened = new Libraries[1];
            effects = LibraryEffects.of(() -> opened[0] = Libraries.open(names, folders));
            libraries = opened[0];
        }
    }

    /** Sets what the program's thread does last in Java before the program's first instruction. */
    public void beforeStart(Runnable action) {
        beforeStart = action;
    }

    /** Compiles a program and runs it, and does an action when it ends. */
    public void run(Unit unit, CompileOptions options, Runnable atEnd) {
        requireRunnable(unit);
        launch(unit, options, LoadMode.ALONE, null, program -> atEnd.run());
    }

    /** Compiles a program and runs it. */
    public void run(Unit unit, CompileOptions options) {
        requireRunnable(unit);
        launch(unit, options, LoadMode.ALONE, null, null);
    }

    /**
     * Runs a program tiered.
     *
     * @param receiver gets the first tier's counts when the program ends; null for none
     */
    public void runTiered(Unit unit, CompileOptions options, @Nullable Consumer<ProgramCounts> receiver) {
        requireRunnable(unit);
        launch(
                unit,
                options,
                LoadMode.ALONE,
                TierPolicy.DEFAULT.onOneThread(),
                receiver == null ? null : program -> receiver.accept(program.counts()));
    }

    /** Runs a program with instrumentation. The receiver gets the counts when the program ends. */
    public void profile(Unit unit, CompileOptions options, Consumer<ProgramCounts> receiver) {
        requireRunnable(unit);
        InstrumentedProgram instrumented = Pipeline.instrument(unit, options);
        launch(
                instrumented.unit(),
                options,
                LoadMode.OPTIMIZED,
                null,
                program -> receiver.accept(
                        instrumented.read(program::address, address -> NativeMemory.load(address, Long.BYTES))));
    }

    /** Runs a program, and does any work with it as its {@link ExitHandler}. */
    private void launch(
            Unit unit,
            CompileOptions options,
            LoadMode loadMode,
            @Nullable TierPolicy policy,
            @Nullable Consumer<LoadedProgram> work) {
        Set<String> imports = unit.imports();
        ExitHandler exitHandler = work == null ? null : new ExitHandler(libraries, imports);
        Takeover.Mode mode = mayTrapOnOtherThreads(unit, imports)
                ? Takeover.Mode.IN_PROGRAM
                : policy == null ? Takeover.Mode.NOWHERE : Takeover.Mode.BESIDE_PROGRAM;
        Takeover takeover = new Takeover(libraries, effects, imports, mode, exitHandler);
        Launch launch = new Launch();
        Loader loader = Loader.forProcess(libraries);
        LoadedProgram program =
                new LoadedPrograms(loader, policy).load(unit, options, loadMode, Laziness.NONE, launch, () -> {});
        export(unit, imports, name -> program.exportedAddress(name));
        takeover.start(
                beforeStart,
                takeover.calling(requireNonNull(program.function(launch.name)).address()),
                report);
        if (work != null && exitHandler != null) {
            exitHandler.serve(() -> work.accept(program), report);
        }
        idle();
    }

    /** Lets libraries import from the program, as a linker's {@code -rdynamic} does. */
    private void export(Unit unit, Set<String> imports, ToLongFunction<String> addresses) {
        if (libraries.hasRequested() || LibcEffect.LOADS_LIBRARIES.isAmong(imports)) {
            Map<String, Long> exports = new HashMap<>();
            for (Definition definition : unit.definitions()) {
                Linkage linkage = definition.linkage();
                if (linkage != Linkage.INTERNAL
                        && linkage.visibility() != Linkage.Visibility.HIDDEN
                        && !unit.isThreadLocal(definition.name())) {
                    exports.put(definition.name(), addresses.applyAsLong(definition.name()));
                }
            }
            Libraries.export(exports);
        }
    }

    /** Such a trap is reported in Java, on a thread that the program's own starts. Plain C has none. */
    private boolean mayTrapOnOtherThreads(Unit unit, Set<String> imports) {
        boolean mayStartThreads = libraries.hasRequested() || LibcEffect.STARTS_THREADS.isAmong(imports);
        return mayStartThreads && Safety.ofProcess(unit, false).mayFail();
    }

    /** Adds the C function that runs a program from start to end, and remembers its name. */
    private final class Launch implements UnaryOperator<Unit> {
        private String name = "";

        @Override
        public Unit apply(Unit unit) {
            StartFiles startFiles = new StartFiles(unit);
            String start = addStart(startFiles);
            name = startFiles.add("launch", Convention.C, code -> {
                code.call(Prototype.of(Signature.of()), code.symbol(start));
                code.returnValues();
            });
            return startFiles.unit();
        }
    }

    /** Runs a program, as it is, on the reference interpreter. */
    public void interpret(Unit unit) {
        requireRunnable(unit);
        Takeover takeover = new Takeover(libraries, effects, unit.imports(), Takeover.Mode.IN_PROGRAM, null);
        StartFiles startFiles = new StartFiles(new JitThreadLocals().lower(unit, libraries));
        String start = addStart(startFiles);
        Interpreter interpreter = new Interpreter(startFiles.unit(), new NativeHost(libraries));
        export(unit, unit.imports(), interpreter::address);
        takeover.start(beforeStart, takeover.calling(() -> interpreter.call(start)), report);
        idle();
    }

    /** Throws unless a program has a {@code main}, and is for this processor. */
    public static void requireRunnable(Unit unit) {
        Targets.requireMatch(unit, Targets.host());
        Definition main = unit.definition("main");
        if (main == null
                || main.linkage() == Linkage.INTERNAL
                || unit.signature("main").isEmpty()) {
            throw new FairwayException("there is nothing to run: the program exports no function 'main'");
        }
    }

    /** Adds a function that runs the whole program and ends the process, unless it traps. Returns its name. */
    private String addStart(StartFiles startFiles) {
        long vector = ThisProcess.installArguments(arguments);
        return startFiles.add("start", Convention.MANAGED, code -> {
            Node[] offered = {code.i32(arguments.size()), code.pointer(vector), StartFiles.environment(code)};
            code.store(code.callFor(Type.PTR, code.libc(LibcSymbol.ERRNO_LOCATION)), 0, code.i32(0));
            startFiles.initialize(code, offered);
            Node[] results = startFiles.callWithSomeOf(code, "main", offered);
            Node status = results.length == 0 ? code.i32(0) : results[0];
            if (results.length > 1 || !(status.type().isInteger() || status.type() == Type.BOOL)) {
                throw new FairwayException("'main' must return one integer, or nothing");
            }
            code.leaveThrough(code.libc(LibcSymbol.EXIT), code.values().resize(Op.ZEXT, Type.I32, status));
        });
    }

    private static void idle() {
        while (true) {
            LockSupport.park();
        }
    }
}
