package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.LibcTypes;
import dev.fairway.runtime.platform.ThisProcess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the C functions that deal with an error which no Java caller can receive: one on a thread that C
 * started, or in a function that was called by its address. It goes to a handler of uncaught exceptions, and the thread
 * goes on as if there had been none. They are compiled once, and never freed.
 *
 * <p>A host function's exception goes to the handler of its own thread, which has just run Java. A trap is reported on
 * a new thread, since this one may have no stack left, or be in a call during which it must not enter the JVM.
 *
 * @param enter takes a stack pointer, and does {@link Context#enter} for the frame that has it
 * @param leave does {@link Context#leave}, and first reports any pending error that no outer frame will receive
 * @param fail takes a site and a value, and makes that trap pending, or else reports it
 */
record ErrorReports(long enter, long leave, long fail) {
    /** How long a thread waits for its report. The JVM may need that thread to go on before any Java can run. */
    private static final int MAX_SECONDS_TO_WAIT = 2;

    private static @Nullable ErrorReports instance;

    static synchronized ErrorReports get() {
        if (instance == null) {
            Image image = Image.loadStubs(
                    GraphEmitter.function(
                            "enter",
                            Prototype.ofC(List.of(I64), I64),
                            code -> code.returnValues(Context.enter(code, Context.current(code), code.parameter(0)))),
                    GraphEmitter.function("leave", Prototype.ofC(List.of(I64)), ErrorReports::leave),
                    GraphEmitter.function("fail", Prototype.ofC(List.of(PTR, I64)), code -> {
                        Node context = Context.address(code);
                        PendingError.set(code, context, code.parameter(0), code.parameter(1));
                        code.rarely(
                                code.isNotZero(ThreadRecord.of(code, context)),
                                () -> StackSnapshot.restart(code, context));
                        code.run(code.symbol("leave"), code.load(I64, context, Context.ENTRY));
                        code.returnValues();
                    }),
                    GraphEmitter.function(
                            "report_trap", Prototype.ofC(List.of(PTR), PTR), ErrorReports::reportOnNewThread));
            instance = new ErrorReports(image.address("enter"), image.address("leave"), image.address("fail"));
        }
        return instance;
    }

    private static void leave(GraphEmitter code) {
        Node context = Context.address(code);
        Node outer = code.parameter(0);
        // The C frames that are about to return zeros belong to the stack trace.
        code.rarely(
                PendingError.exists(code, context),
                () -> StackSnapshot.capture(
                        code, context, code.pointer(TrapRoutines.get().capture())));
        code.rarely(
                code.values().binary(Op.AND, PendingError.exists(code, context), Context.lacksReceiver(code, outer)),
                () -> {
                    Node site = code.load(PTR, context, Context.ERROR_SITE);
                    Node exception = code.load(PTR, context, Context.ERROR_EXCEPTION);
                    Node value = code.load(I64, context, Context.ERROR_VALUE);
                    PendingError.clear(code, context);
                    Context.enterJava(code, context);
                    FloatMode.inDefaultMode(code, FloatMode.isChanged(code, context), () -> {
                        code.rarely(code.isZero(exception), () -> startReport(code, site, value));
                        code.rarely(code.isNotZero(exception), () -> {
                            JniCalls jni = JniCalls.onThisThread(code);
                            jni.callStatic(
                                    ErrorReports.class, "reportException", "(Ljava/lang/Throwable;)V", exception);
                            jni.run(Jni.EXCEPTION_CLEAR);
                            jni.run(Jni.DELETE_GLOBAL_REFERENCE, exception);
                        });
                        return new Node[0];
                    });
                });
        Context.leave(code, context, outer);
        code.returnValues();
    }

    /** The report may outlive the code, so it gets the value and then a copy of the site. A forked child has no JVM. */
    private static void startReport(GraphEmitter code, Node site, Node value) {
        Node hasJvm = code.values()
                .compare(Predicate.EQ, code.callFor(I32, code.symbol(LibcSymbol.GETPID)), ThisProcess.id());
        code.rarely(hasJvm, () -> {
            Node report = SiteTable.copy(code, site, Long.BYTES);
            code.store(report, 0, value);
            Node slot = code.slot(Long.BYTES);
            Node error = code.callFor(
                    I32,
                    code.libc(LibcSymbol.PTHREAD_CREATE),
                    slot,
                    code.pointer(0),
                    code.symbol("report_trap"),
                    report);
            code.rarely(code.isZero(error), () -> {
                Node thread = code.load(I64, slot, 0);
                Node deadline = code.slot(LibcTypes.TIMESPEC_BYTES);
                code.run(code.libc(LibcSymbol.CLOCK_GETTIME), code.i32(LibcTypes.CLOCK_REALTIME), deadline);
                Node now = code.load(I64, deadline, LibcTypes.TIMESPEC_SECONDS);
                code.store(
                        deadline, LibcTypes.TIMESPEC_SECONDS, code.values().binary(Op.ADD, now, MAX_SECONDS_TO_WAIT));
                Node late = code.callFor(
                        I32, code.libc(LibcSymbol.PTHREAD_TIMEDJOIN_NP), thread, code.pointer(0), deadline);
                code.rarely(code.isNotZero(late), () -> code.run(code.libc(LibcSymbol.PTHREAD_DETACH), thread));
            });
        });
    }

    private static void reportOnNewThread(GraphEmitter code) {
        Node report = code.parameter(0);
        Node environment = code.slot(Long.BYTES);
        code.rarely(code.isZero(JniCalls.callMachine(code, Jni.ATTACH_AS_DAEMON, environment, code.pointer(0))), () -> {
            new JniCalls(code, code.load(PTR, environment, 0))
                    .callStatic(
                            ErrorReports.class,
                            "reportTrap",
                            "(JJ)V",
                            code.values().offset(report, Long.BYTES),
                            code.load(I64, report, 0));
            // The thread detaches when it ends, like any other that C started.
            code.store(Context.current(code), Context.ATTACHED, code.i32(1));
        });
        code.run(code.symbol(LibcSymbol.FREE), report);
        code.returnZeros();
    }

    /** Called by native code. */
    static void reportTrap(long site, long value) {
        Thread.currentThread().setName("fairway-report");
        reportException(SiteTable.read(site).toException(value, List.of()));
    }

    /** Called by native code. */
    static void reportException(Throwable error) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    }
}
