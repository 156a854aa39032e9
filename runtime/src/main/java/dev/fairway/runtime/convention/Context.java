package dev.fairway.runtime.convention;

import com.sun.jna.Pointer;
import dev.fairway.ir.Convention;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.runtime.platform.Libc;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What managed code knows about the thread that runs it. Each thread of the operating system has one context, in native
 * memory, which managed functions get as a hidden first parameter.
 *
 * <p>An <em>entry</em> leads from Java or C into managed code. It sets the trap exit to a {@code jmp_buf} in its own
 * frame, and puts the outer one back when it leaves. A trap records itself here and jumps to that exit, so it skips
 * managed frames only. The record stays <em>pending</em> until Java takes it.
 */
public final class Context {
    /** The lowest stack pointer at which a managed function may still call. */
    static final int STACK_LIMIT = 0;

    /** The {@code jmp_buf} of the innermost entry. */
    static final int TRAP_EXIT = 8;

    /** Null on a thread that has never entered from Java. */
    public static final int JNI_ENVIRONMENT = 16;

    /** Kept free for the head of a list of garbage-collection roots. */
    static final int ROOTS = 24;

    /** The name of the function that trapped, as a C string; null unless a trap is pending. */
    static final int TRAP_FUNCTION = 32;

    /** The ordinal of the pending trap's {@link TrapReason}. */
    static final int TRAP_REASON = 40;

    static final int BYTES = 48;

    /** More than any supported C library needs. */
    private static final int JUMP_BUFFER_BYTES = 512;

    private Context() {}

    /** Returns the C prototype by which a managed function is really called. */
    public static Prototype addedTo(Prototype managed) {
        List<Passing> parameters = new ArrayList<>(List.of(Passing.plain(Type.PTR)));
        for (Passing parameter : managed.parameters()) {
            boolean mustComeFirst = parameter.kind() == Passing.Kind.RESULT_ADDRESS;
            parameters.add(mustComeFirst ? Passing.plain(Type.PTR) : parameter);
        }
        return new Prototype(parameters, managed.results(), Convention.C, false);
    }

    /** Returns the arguments for a prototype that {@link #addedTo} made. */
    public static Node[] prepend(Node context, Node... arguments) {
        return Stream.concat(Stream.of(context), Stream.of(arguments)).toArray(Node[]::new);
    }

    /** Emits code that finds this thread's context. */
    public static Node current(Emitter code) {
        return code.callFor(Type.PTR, code.pointer(TrapRoutines.get().context()));
    }

    public static Node isTrapPending(Emitter code, Node context) {
        return code.isNotZero(code.load(Type.PTR, context, TRAP_FUNCTION));
    }

    /** Emits the rest of an entry: a call of managed code that returns its results, and what happens if it traps. */
    public static void enter(
            Emitter code, Node context, Prototype managed, Node body, Node[] arguments, Runnable leaveAfterTrap) {
        Node outerExit = code.load(Type.PTR, context, TRAP_EXIT);
        Node exit = code.slot(JUMP_BUFFER_BYTES);
        Prototype setjmp = Prototype.ofC(List.of(Type.PTR), Type.I32);
        Node trapped = code.call(setjmp, Set.of(Trait.RETURNS_TWICE), code.libc("_setjmp"), exit)[0];
        code.leaveIf(code.isNotZero(trapped), () -> {
            code.store(context, TRAP_EXIT, outerExit);
            leaveAfterTrap.run();
        });
        code.store(context, TRAP_EXIT, exit);
        Node[] results = code.call(addedTo(managed), body, prepend(context, arguments));
        code.store(context, TRAP_EXIT, outerExit);
        code.returnValues(results);
    }

    /** Returns the trap that is pending in the context at an address, and clears it there. */
    public static TrapException takePendingTrap(long address) {
        Pointer context = new Pointer(address);
        long function = context.getLong(TRAP_FUNCTION);
        context.setLong(TRAP_FUNCTION, 0);
        return new TrapException(TrapReason.values()[context.getInt(TRAP_REASON)], Libc.readString(function));
    }
}
