package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static java.util.Objects.requireNonNull;

import com.sun.jna.Pointer;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.LibcTypes;
import dev.fairway.runtime.platform.PosixThreads;
import dev.fairway.runtime.platform.ProcessBarrier;
import java.lang.invoke.VarHandle;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Tells when no thread can be in code that calls no longer lead to, while those threads go on running. This is the
 * "hazard eras" of Ramalhete and Correia, with a conservative scan of stacks.
 *
 * <p>A counter, the <em>era</em>, advances before code is put to use and again after it has been taken out of use. A
 * thread that reads a cell of replaceable code compares the era with the last one that it announced. If they differ,
 * it announces the new one, with a snapshot of its stack and registers. So it can hold only what was in use in its
 * era, and what the snapshot points into. A thread that blocks or spins for ever keeps no more than that.
 */
public final class HazardEras {
    /** The birth of code that threads reach without looking at the era. */
    public static final long ANCIENT = 0;

    /** What a thread announces if it has no snapshot: it may hold anything. */
    private static final long UNKNOWN = -1;

    private static final Prototype ANNOUNCE = Prototype.ofC(List.of(PTR), PTR);

    private static long announce;

    /** Code that was in use from one era until another, and the test of whether an address lies in it. */
    public record Retired(long birth, long death, LongPredicate contains) {}

    private HazardEras() {}

    /** Tells whether an entry can do without a fence, as whoever looks for idle threads will supply one. */
    static boolean hasBarrier() {
        return ProcessBarrier.offersBarrier();
    }

    /** Starts a new era, and returns it. */
    public static long advance() {
        return locked(() -> {
            Pointer era = new Pointer(ThreadRecord.shared(ThreadRecord.ERA));
            VarHandle.fullFence();
            era.setLong(0, era.getLong(0) + 1);
            VarHandle.fullFence();
            return era.getLong(0);
        });
    }

    /** Inserts a read of a cell that may point to code that will be retired, and returns the address that it gives. */
    public static Node readCell(FixedNode place, Node cell) {
        Node[] target = new Node[1];
        GraphEmitter.insertBefore(place, code -> {
            Node seen = code.load(PTR, cell, 0, Mode.ATOMIC);
            target[0] = code.unless(
                    hasAdvanced(code),
                    seen,
                    () -> code.call(ANNOUNCE, Set.of(Trait.COLD), code.pointer(announce()), cell)[0]);
        });
        return target[0];
    }

    /** Inserts a look at the era, for a thread that reads no such cell. */
    public static void poll(FixedNode place) {
        GraphEmitter.insertBefore(
                place,
                code -> code.rarely(
                        hasAdvanced(code),
                        () -> code.call(
                                ANNOUNCE,
                                code.pointer(announce()),
                                code.pointer(ThreadRecord.shared(ThreadRecord.ERA)))));
    }

    private static Node hasAdvanced(GraphEmitter code) {
        return code.values().compare(Predicate.NE, present(code), code.load(I64, Context.address(code), Context.ERA));
    }

    private static Node present(GraphEmitter code) {
        return code.load(I64, code.pointer(ThreadRecord.shared(ThreadRecord.ERA)), 0, Mode.ATOMIC);
    }

    private static synchronized long announce() {
        if (announce == 0) {
            announce = Image.loadStubs(GraphEmitter.function("announce", ANNOUNCE, HazardEras::emitAnnounce))
                    .address("announce");
        }
        return announce;
    }

    /** The era stands still while the mutex is held. A thread never waits for that, as its holder may be in Java. */
    private static void emitAnnounce(GraphEmitter code) {
        Folder values = code.values();
        Node context = Context.address(code);
        Node mutex = code.pointer(ThreadRecord.shared(ThreadRecord.MUTEX));
        Runnable returnTarget = () -> code.returnValues(code.load(PTR, code.parameter(0), 0, Mode.ATOMIC));
        code.store(context, Context.ERA, code.i64(UNKNOWN));
        code.intrinsic(Op.FENCE);

        Node errno = code.callFor(PTR, code.symbol(LibcSymbol.ERRNO_LOCATION));
        Node error = code.load(I32, errno, 0);
        code.run(code.symbol(LibcSymbol.GETCONTEXT), code.slot(LibcTypes.UCONTEXT_BYTES));
        Node bottom = code.stackPointer();
        Node top = values.binary(Op.AND, code.load(I64, context, Context.ENTRY), -Long.BYTES);
        Node isOnOwnStack = values.binary(
                Op.AND,
                values.compare(Predicate.ULT, bottom, top),
                values.compare(Predicate.UGE, bottom, code.load(I64, context, Context.STACK_END)));
        code.leaveIf(values.not(isOnOwnStack), returnTarget);
        code.leaveIf(
                code.isNotZero(code.callFor(I32, code.symbol(LibcSymbol.PTHREAD_MUTEX_TRYLOCK), mutex)), returnTarget);

        Node record = ThreadRecord.of(code, context);
        Node bytes = values.binary(Op.SUB, top, bottom);
        Node snapshot = code.callFor(
                PTR, code.symbol(LibcSymbol.REALLOC), code.load(PTR, record, ThreadRecord.SNAPSHOT), bytes);
        code.rarely(code.isNotZero(snapshot), () -> {
            code.run(code.symbol(LibcSymbol.MEMCPY), snapshot, bottom, bytes);
            code.store(record, ThreadRecord.SNAPSHOT, snapshot);
            code.store(record, ThreadRecord.SNAPSHOT_BYTES, bytes);
            code.store(context, Context.ERA, present(code));
        });
        Node target = code.load(PTR, code.parameter(0), 0, Mode.ATOMIC);
        code.run(code.symbol(LibcSymbol.PTHREAD_MUTEX_UNLOCK), mutex);
        code.store(errno, 0, error);
        code.returnValues(target);
    }

    /** Returns those of some pieces of retired code that a thread may still be in, or may point to. */
    public static Set<Retired> stillHeld(Collection<Retired> retired) {
        Set<Retired> held = new HashSet<>();
        return retired.isEmpty()
                ? held
                : locked(() -> {
                    long now = new Pointer(ThreadRecord.shared(ThreadRecord.ERA)).getLong(0);
                    boolean seesEntries = !hasBarrier() || ProcessBarrier.hasBarrier();
                    if (hasBarrier() && seesEntries) {
                        ProcessBarrier.barrier();
                    }
                    long next = new Pointer(ThreadRecord.shared(ThreadRecord.FIRST)).getLong(0);
                    for (; next != 0; next = new Pointer(next).getLong(ThreadRecord.NEXT)) {
                        Pointer record = new Pointer(next);
                        if (seesEntries
                                && record.getPointer(ThreadRecord.CONTEXT).getLong(Context.ENTRY) == 0) {
                            record.setLong(ThreadRecord.IDLE_ERA, now);
                        } else {
                            findHeld(record, retired, held);
                        }
                    }
                    return held;
                });
    }

    private static void findHeld(Pointer record, Collection<Retired> retired, Set<Retired> held) {
        long era = record.getPointer(ThreadRecord.CONTEXT).getLong(Context.ERA);
        long idleEra = record.getLong(ThreadRecord.IDLE_ERA);
        long[] stack = null;
        for (Retired code : retired) {
            if (code.death <= idleEra || held.contains(code)) {
                continue;
            }
            if (era >= code.death && stack == null) {
                stack = record.getPointer(ThreadRecord.SNAPSHOT)
                        .getLongArray(0, (int) (record.getLong(ThreadRecord.SNAPSHOT_BYTES) / Long.BYTES));
            }
            if (era == UNKNOWN
                    || (era >= code.death
                            ? LongStream.of(requireNonNull(stack)).anyMatch(code.contains)
                            : era >= code.birth)) {
                held.add(code);
            }
        }
    }

    private static <T> T locked(Supplier<T> work) {
        return PosixThreads.locked(ThreadRecord.shared(ThreadRecord.MUTEX), work);
    }
}
