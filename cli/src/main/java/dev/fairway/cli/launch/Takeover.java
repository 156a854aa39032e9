package dev.fairway.cli.launch;

import dev.fairway.ir.TrapException;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.LibcEffect;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.PosixThreads;
import dev.fairway.runtime.platform.Signals;
import dev.fairway.runtime.platform.ThisProcess;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands the process to a program, in the state in which it began. The order of events is:
 *
 * <ol>
 *   <li>Stand-ins take the place of some functions of the C library, and the program is linked with those.
 *   <li>The {@link ProgramThread} starts, and isolates the {@link JvmThreads}.
 *   <li>In native code, it closes the JVM's {@link Descriptors}, resets the signals, and calls the program.
 * </ol>
 *
 * <p>An idle JVM needs no signals. One that works needs faults, and an {@link ExitHandler} needs every fatal signal.
 * Then those are chained: one handler of ours takes them, and passes them to the JVM or to the program's action.
 */
final class Takeover {
    /** Where Java runs once the program does, besides an exit handler. */
    enum Mode {
        NOWHERE,
        BESIDE_PROGRAM,
        IN_PROGRAM
    }

    private static final int STATUS_AFTER_TRAP = 1;

    private final NativePart start = new NativePart("start.fir");
    private final int launchingThread = PosixThreads.id();
    private final JvmThreads jvmThreads = new JvmThreads(start);
    private final LibraryEffects effects;
    private final Descriptors descriptors;
    private final @Nullable ExitHandler exitHandler;

    // Each part is compiled only for a run that needs it, as that takes some milliseconds.
    private final @Nullable NativePart signals;
    private final @Nullable NativePart mainExit;
    private final @Nullable NativePart systemCalls;

    Takeover(
            Libraries libraries,
            LibraryEffects effects,
            Set<String> imports,
            Mode mode,
            @Nullable ExitHandler exitHandler) {
        this.effects = effects;
        this.exitHandler = exitHandler;
        descriptors = new Descriptors(effects.descriptors(), mode == Mode.IN_PROGRAM, libraries, imports);
        signals = mode != Mode.NOWHERE || exitHandler != null ? chainSignals(libraries, mode) : null;
        boolean mayEndThread = libraries.hasRequested() || LibcEffect.ENDS_THREAD.isAmong(imports);
        mainExit = mayEndThread ? new NativePart("main-exit.fir") : null;
        systemCalls = mainExit != null && LibcEffect.MAKES_SYSTEM_CALLS.isAmong(imports)
                ? watchSystemCalls(libraries, mainExit)
                : null;
    }

    private NativePart chainSignals(Libraries libraries, Mode mode) {
        Jni.keepCleanerThread();
        NativePart part = new NativePart("signals.fir");
        part.set("watched", exitHandler == null ? Signals.FAULTS : Signals.FATAL_BY_DEFAULT);
        part.set("exit_handler", exitHandler == null ? 0 : exitHandler.address("run_java"));
        part.setInt("jvm_key", jvmThreads.key());
        part.setInt("all_threads_run_java", mode == Mode.IN_PROGRAM ? 1 : 0);
        part.interpose(libraries);
        return part;
    }

    private NativePart watchSystemCalls(Libraries libraries, NativePart exit) {
        NativePart part = new NativePart("syscall.fir");
        part.set("outlive_threads", exit.address("outlive_threads"));
        if (exitHandler != null) {
            part.set("before_exit", exitHandler.address("before_exit"));
            part.set("before_exec", exitHandler.address("before_exec"));
        }
        part.interpose(libraries);
        return part;
    }

    /** Returns a call of a compiled program, which throws if that traps. */
    Runnable calling(long program) {
        start.set("program", program);
        return start.bind("run");
    }

    /** Returns a call of a program that runs in Java. */
    Runnable calling(Runnable program) {
        Runnable enter = start.bind("enter");
        return () -> {
            enter.run();
            try {
                program.run();
            } finally {
                ThisProcess.flushStreams();
            }
        };
    }

    /**
     * Starts the program's thread. After a trap, what the program has printed still appears, but its exit handlers do
     * not run.
     *
     * @param program from {@link #calling}
     * @param report tells the user of a failure
     */
    void start(Runnable beforeStart, Runnable program, Consumer<Throwable> report) {
        start.set("signal_hook", signals == null ? 0 : signals.address("watch"));
        start.set("trap_hook", exitHandler == null ? 0 : exitHandler.address("after_trap"));
        if (mainExit != null) {
            start.set("attach_hook", mainExit.address("attached"));
            start.set("start_hook", mainExit.address("starting"));
        }
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (failure instanceof TrapException) {
                endAfterTrapElsewhere(failure, report);
            } else {
                report.accept(failure);
            }
        });
        BackgroundWarmUp.await();
        ProgramThread.start(start, () -> {
            try {
                prepare();
                beforeStart.run();
                program.run();
            } catch (RuntimeException | Error e) {
                report.accept(e);
            } finally {
                ThisProcess.exitAtOnce(STATUS_AFTER_TRAP);
            }
        });
    }

    /** Takes the trap of another thread than main's. */
    private void endAfterTrapElsewhere(Throwable trap, Consumer<Throwable> report) {
        ThisProcess.flushStreams();
        if (exitHandler != null) {
            exitHandler.afterTrap();
        }
        report.accept(trap);
        ThisProcess.exitAtOnce(STATUS_AFTER_TRAP);
    }

    private void prepare() {
        int self = PosixThreads.id();
        if (systemCalls != null) {
            systemCalls.setInt("main_thread", self);
        }
        long blocked = Inheritance.blockedSignals();
        start.set("mask", blocked);
        start.set("ignored", Inheritance.ignoredSignals());
        start.set("untouched", Signals.RESERVED | effects.signals());
        Set<Integer> own = new HashSet<>(effects.threads());
        own.add(self);
        Set<Integer> isolated = jvmThreads.isolate(own, descriptors.notNeededByJvm(signals != null), blocked);
        if (mainExit != null) {
            mainExit.set("jvm_threads", isolated);
        }
        descriptors.handOver(start, launchingThread);
        Inheritance.restoreLimitOfFiles();
        ThisProcess.resetLocale();
        if (exitHandler != null) {
            exitHandler.register();
        }
    }
}
