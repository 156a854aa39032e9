package dev.fairway.cli.launch;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.LibcEffect;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.NativeRoutine;
import dev.fairway.runtime.platform.Platform;
import dev.fairway.runtime.platform.PosixSemaphore;
import dev.fairway.runtime.platform.ThisProcess;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Lets Java work once more however a program ends. The thread that ends it may have little stack, be in a signal
 * handler, or be no Java thread at all. So it wakes the thread that launched the program, and waits for that. Before
 * something that only may be the end, such as {@code exec}, the work is done too, and so may be done several times.
 */
final class ExitHandler {

    private final NativePart part = new NativePart("exit-handler.fir");
    private final PosixSemaphore request = PosixSemaphore.create(address("request"), 0);
    private final PosixSemaphore answer = PosixSemaphore.create(address("answer"), 0);

    /** Interposes on those of a program's imports that end a process with no exit handlers. */
    ExitHandler(Libraries libraries, Set<String> imports) {
        PosixSemaphore.create(address("turn"), 1);
        for (String name : imports) {
            if (LibcEffect.EXITS_WITHOUT_HANDLERS.isOf(name)) {
                precede(name, address("before_exit"), libraries);
            } else if (LibcEffect.REPLACES_PROCESS.isOf(name)) {
                precede(name, address("before_exec"), libraries);
            }
        }
    }

    /** The tail call leaves any arguments on the stack where they are, so this suits {@code execl} too. */
    private static void precede(String name, long hook, Libraries libraries) {
        List<Type> registers = Collections.nCopies(Platform.argumentRegisters(), Type.I64);
        Prototype prototype = Prototype.ofC(registers, Type.I32);
        long real = libraries.find(name);
        Image standIn = Image.loadStubs(GraphEmitter.function("stand_in", prototype, code -> {
            code.run(code.pointer(hook));
            code.tailCall(prototype, code.pointer(real), code.parametersFrom(0));
        }));
        libraries.interpose(name, standIn.address("stand_in"));
    }

    long address(String name) {
        return part.address(name);
    }

    void afterTrap() {
        new NativeRoutine(address("after_trap")).call();
    }

    /** Registers exit handlers. Those of the program come later, and so run first. */
    void register() {
        ThisProcess.atExit(address("at_exit"), address("before_exit"));
    }

    /** Does some work whenever the program's end asks for it. It never returns. */
    void serve(Runnable work, Consumer<Throwable> report) {
        while (true) {
            if (!request.await()) {
                continue;
            }
            try {
                work.run();
                part.setInt("has_failed", 0);
            } catch (RuntimeException | Error e) {
                part.setInt("has_failed", 1);
                report.accept(e);
            } finally {
                answer.post();
            }
        }
    }
}
