package dev.fairway.runtime.program;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Pointer;
import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.InstrumentedProgram;
import dev.fairway.runtime.call.Binder;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.Libc;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.tier.Intake;
import dev.fairway.runtime.tier.Resident;
import dev.fairway.runtime.tier.Residents;
import dev.fairway.runtime.tier.TierPolicy;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Hands this process over to a program's {@code main}. The program runs on a thread of its own while the JVM idles, and
 * ends the process through C's {@code exit}. So a launch never returns; it can only throw, before the program starts.
 */
public final class Launcher {
    /** Well above the usual 8 MiB, as frames may be larger than a C compiler's. Untouched pages cost nothing. */
    private static final long STACK_BYTES = 64 << 20;

    private static final int LC_ALL = 6;

    private final Libraries libraries;
    private final List<byte[]> arguments;
    private final ToIntFunction<Throwable> report;
    private Runnable beforeStart = () -> {};

    /**
     * Prepares a launch.
     *
     * @param arguments {@code argv}, from the program's name on
     * @param report tells the user of a trap, and gives the status with which the process then ends
     */
    public Launcher(Libraries libraries, List<byte[]> arguments, ToIntFunction<Throwable> report) {
        this.libraries = libraries;
        this.arguments = arguments;
        this.report = report;
    }

    /** Sets what the program's thread does last before the program's first instruction. */
    public void beforeStart(Runnable action) {
        beforeStart = action;
    }

    /** Compiles a program and runs it, and does an action after its last exit handler. */
    public void run(Unit unit, CompileOptions options, Runnable afterExit) {
        requireRunnable(unit);
        runAndThen(unit, options, Intake.ALONE, null, program -> afterExit.run());
    }

    /** Compiles a program and runs it. */
    public void run(Unit unit, CompileOptions options) {
        requireRunnable(unit);
        runToExit(unit, options, null);
    }

    /**
     * Runs a program tiered. The JVM goes on working beside it, and so keeps the signals of faults.
     *
     * @param receiver gets the first tier's counts after the program's last exit handler; null for none
     */
    public void runTiered(
            Unit unit, CompileOptions options, TierPolicy policy, @Nullable Consumer<ProgramCounts> receiver) {
        requireRunnable(unit);
        if (receiver == null) {
            runToExit(unit, options, policy);
        } else {
            runAndThen(unit, options, Intake.ALONE, policy, program -> receiver.accept(program.counts()));
        }
    }

    /** Runs a program with instrumentation. The receiver gets the counts after the program's last exit handler. */
    public void profile(Unit unit, CompileOptions options, Consumer<ProgramCounts> receiver) {
        requireRunnable(unit);
        InstrumentedProgram instrumented = Pipeline.instrument(unit, options);
        runAndThen(
                instrumented.unit(),
                options,
                Intake.OPTIMIZED,
                null,
                program -> receiver.accept(
                        instrumented.read(program::address, address -> new Pointer(address).getLong(0))));
    }

    /** Runs a program, and does some work with it after its last exit handler. */
    private void runAndThen(
            Unit unit, CompileOptions options, Intake intake, @Nullable TierPolicy policy, Consumer<Resident> work) {
        LastWords lastWords = new LastWords();
        Launch launch = new Launch(policy == null, lastWords);
        Resident program = load(unit, options, intake, policy, launch);
        start(launch.bind(program));
        try {
            lastWords.speak(() -> work.accept(program));
        } catch (RuntimeException | Error e) {
            Libc.callInt("fflush", 0L);
            Libc.callInt("_exit", report.applyAsInt(e));
        }
        idle();
    }

    private void runToExit(Unit unit, CompileOptions options, @Nullable TierPolicy policy) {
        Launch launch = new Launch(policy == null, null);
        handOver(launch.bind(load(unit, options, Intake.ALONE, policy, launch)));
    }

    private Resident load(
            Unit unit, CompileOptions options, Intake intake, @Nullable TierPolicy policy, Launch launch) {
        return new Residents(Loader.forProcess(libraries), policy).load(unit, options, intake, launch, () -> {});
    }

    /** Adds the function that runs a program from start to end, and remembers its name. */
    private final class Launch implements UnaryOperator<Unit> {
        private final boolean takesFaults;
        private final @Nullable LastWords lastWords;
        private String name = "";

        Launch(boolean takesFaults, @Nullable LastWords lastWords) {
            this.takesFaults = takesFaults;
            this.lastWords = lastWords;
        }

        @Override
        public Unit apply(Unit unit) {
            StartFiles startFiles = new StartFiles(unit);
            String handler =
                    lastWords == null ? null : startFiles.add("last_words", Convention.C, lastWords::emitHandler);
            String start = addStart(startFiles);
            name = startFiles.add("launch", Convention.C, code -> {
                if (handler != null) {
                    code.run(code.libc("__cxa_atexit"), code.symbol(handler), code.pointer(0), code.pointer(0));
                }
                Runnable call = () -> code.call(Prototype.of(Signature.of()), code.symbol(start));
                if (takesFaults) {
                    Signals.withDefaultFaultActions(code, call);
                } else {
                    call.run();
                }
                code.returnValues();
            });
            return startFiles.unit();
        }

        Runnable bind(Resident program) {
            return Binder.bind(requireNonNull(program.function(name)), Runnable.class);
        }
    }

    /** Runs a program, as it is, on the reference interpreter. */
    public void interpret(Unit unit) {
        requireRunnable(unit);
        StartFiles startFiles = new StartFiles(unit);
        String start = addStart(startFiles);
        Interpreter interpreter = new Interpreter(startFiles.unit(), new NativeHost(libraries));
        handOver(() -> interpreter.call(start));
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

    private String addStart(StartFiles startFiles) {
        return startFiles.addProcessStart(arguments.size(), installArguments());
    }

    /** Returns a new {@code argv}, which is never freed, and makes its first element the name of the process. */
    private long installArguments() {
        long vector = Libc.call("calloc", arguments.size() + 1L, (long) Long.BYTES);
        for (int i = 0; i < arguments.size(); i++) {
            long copy = Libc.call("strdup", (Object) Arrays.copyOf(arguments.get(i), arguments.get(i).length + 1));
            new Pointer(vector).setLong((long) i * Long.BYTES, copy);
        }
        long name = new Pointer(vector).getLong(0);
        new Pointer(Libc.address("program_invocation_name")).setLong(0, name);
        new Pointer(Libc.address("program_invocation_short_name")).setLong(0, Libc.call("basename", name));
        return vector;
    }

    private void handOver(Runnable program) {
        start(program);
        idle();
    }

    private void start(Runnable program) {
        HeadStart.await();
        new Thread(null, () -> runToTheEnd(program), "program", STACK_BYTES).start();
    }

    private static void idle() {
        while (true) {
            LockSupport.park();
        }
    }

    /** After a trap, what the program has printed still appears, but its exit handlers do not run. */
    private void runToTheEnd(Runnable program) {
        int status = 1;
        try {
            Libc.call("setlocale", LC_ALL, Libc.cString("C"));
            Signals.takeOver();
            beforeStart.run();
            program.run();
        } catch (RuntimeException | Error e) {
            Libc.callInt("fflush", 0L);
            status = report.applyAsInt(e);
        } finally {
            Libc.callInt("_exit", status);
        }
    }
}
