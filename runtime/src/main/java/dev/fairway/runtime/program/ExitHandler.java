package dev.fairway.runtime.program;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Libc;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.LinuxAbi;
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
    private static final List<String> EXITS = List.of("_exit", "_Exit");

    /** {@code daemon} ends the parent of its fork. */
    private static final List<String> EXECS = List.of(
            "execl", "execle", "execlp", "execv", "execve", "execveat", "execvp", "execvpe", "fexecve", "daemon");

    private final NativePart part = new NativePart("last-words.fir");

    /** Interposes on those of a program's imports that end a process with no exit handlers. */
    ExitHandler(Libraries libraries, Set<String> imports) {
        Libc.callInt("sem_init", address("turn"), 0, 1);
        Libc.callInt("sem_init", address("request"), 0, 0);
        Libc.callInt("sem_init", address("answer"), 0, 0);
        for (String name : imports) {
            if (EXITS.contains(name) || EXECS.contains(name)) {
                precede(name, address(EXITS.contains(name) ? "before_exit" : "before_exec"), libraries);
            }
        }
    }

    /** The tail call leaves any arguments on the stack where they are, so this suits {@code execl} too. */
    private static void precede(String name, long hook, Libraries libraries) {
        List<Type> registers = Collections.nCopies(LinuxAbi.host().argumentRegisters(), Type.I64);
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
        Function.getFunction(new Pointer(address("after_trap"))).invokeVoid(new Object[0]);
    }

    /** Registers exit handlers. Those of the program come later, and so run first. */
    void register() {
        Libc.callInt("__cxa_atexit", address("at_exit"), 0L, 0L);
        Libc.callInt("__cxa_at_quick_exit", address("before_exit"), 0L);
    }

    /** Does some work whenever the program's end asks for it. It never returns. */
    void serve(Runnable work, Consumer<Throwable> report) {
        while (true) {
            if (Libc.callInt("sem_wait", address("request")) != 0) {
                continue;
            }
            try {
                work.run();
                part.data("has_failed").setInt(0, 0);
            } catch (RuntimeException | Error e) {
                part.data("has_failed").setInt(0, 1);
                report.accept(e);
            } finally {
                Libc.callInt("sem_post", address("answer"));
            }
        }
    }
}
