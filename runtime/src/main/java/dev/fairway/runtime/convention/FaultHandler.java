package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.ResumePoint;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.Signals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The handler of SIGSEGV that turns a fault in guard pages into a trap. It hands every other fault on to the handler
 * that it has displaced, at first the JVM's. Each displaced handler gets a copy of its own, which is never freed.
 *
 * <p>A table has a byte for each {@link #GRANULE} of the address space, so the handler decides by one load and takes no
 * lock. It records the trap, and changes the saved program counter, so that the thread unwinds once the handler, and
 * any that has called it, has returned.
 */
public final class FaultHandler {
    private static final int GRANULE_BITS = 30;

    /** Guarded ranges start and end at multiples of this. */
    public static final int GRANULE = 1 << GRANULE_BITS;

    private static final int GRANULES = 1 << (48 - GRANULE_BITS);

    private static final long TABLE = NativeMemory.allocateZeroed(GRANULES);

    /** Our handlers, by the one that each hands on to. */
    private static final Map<Long, Long> HANDLERS = new HashMap<>();

    /** That of every such trap, whose value is the link register. Zero until the handler is installed. */
    private static volatile long site;

    private FaultHandler() {}

    static boolean isFault(long trapSite) {
        return trapSite == site;
    }

    /** Has faults of compiled code in a range trap from now on. */
    public static synchronized void guard(long address, long size) {
        long present = Signals.handlerOf(Signals.SIGSEGV);
        // A library's handler may have displaced ours. As it may also hand on to ours, another copy goes in front.
        if (!HANDLERS.containsValue(present)) {
            Signals.replaceHandler(Signals.SIGSEGV, HANDLERS.computeIfAbsent(present, FaultHandler::compile));
        }
        mark(address, size, 1);
    }

    /** Must come before the range is unmapped. */
    public static void unguard(long address, long size) {
        mark(address, size, 0);
    }

    private static void mark(long address, long size, int mark) {
        NativeMemory.fill(TABLE + (address >>> GRANULE_BITS), (byte) mark, size >>> GRANULE_BITS);
    }

    private static long compile(long former) {
        if (site == 0) {
            site = SiteTable.allocate(new TrapSite(TrapReason.OUT_OF_BOUNDS, "a guarded access", null, 0));
        }
        return Image.loadStubs(
                        GraphEmitter.function(
                                "handle_fault", Prototype.ofC(List.of(I32, PTR, PTR)), code -> handle(code, former)),
                        GraphEmitter.function(
                                "leave_fault",
                                Prototype.ofC(List.of()),
                                code -> TrapExit.unwind(code, Context.address(code))))
                .address("handle_fault");
    }

    private static void handle(GraphEmitter code, long former) {
        Folder values = code.values();
        Node info = code.parameter(1);
        Node granule = values.binary(Op.LSHR, code.load(I64, info, Signals.INFO_ADDRESS), GRANULE_BITS);
        Node mark = values.binary(Op.OFFSET, code.pointer(TABLE), values.binary(Op.AND, granule, GRANULES - 1));
        Node context = Context.address(code);
        for (Node isForeign : List.of(
                code.isZero(code.load(I8, mark, 0)),
                values.compare(Predicate.UGE, granule, GRANULES),
                values.compare(Predicate.SLE, code.load(I32, info, Signals.INFO_CODE), 0),
                Context.lacksReceiver(code, code.load(I64, context, Context.ENTRY)),
                code.isZero(code.load(PTR, context, Context.TRAP_EXIT)))) {
            code.leaveIf(isForeign, () -> handOn(code, former));
        }
        Signals.SavedRegisters saved = Signals.savedRegisters();
        Node registers = code.parameter(2);
        PendingError.set(
                code,
                context,
                code.pointer(site),
                saved.link() == 0 ? code.i64(0) : code.load(I64, registers, saved.link()));
        StackSnapshot.restart(code, context);
        Node point = code.slot(ResumePoint.BYTES);
        code.store(point, ResumePoint.STACK_POINTER, code.load(I64, registers, saved.stackPointer()));
        code.store(point, ResumePoint.FRAME_POINTER, code.load(I64, registers, saved.framePointer()));
        // A walk looks up the byte in front of a return address.
        code.store(
                point,
                ResumePoint.RETURN_ADDRESS,
                values.binary(Op.ADD, code.load(I64, registers, saved.programCounter()), 1));
        code.run(code.pointer(TrapRoutines.get().capture()), context, point);
        code.store(registers, saved.programCounter(), code.symbol("leave_fault"));
        code.returnValues();
    }

    /**
     * Under libjsig, the JVM has had its turn and there may be no former handler. Ours then goes, and the fault comes
     * again.
     */
    private static void handOn(GraphEmitter code, long former) {
        if (former < Signals.FIRST_HANDLER) {
            code.run(code.libc(LibcSymbol.SIGNAL), code.parameter(0), code.pointer(former));
            code.returnValues();
        } else {
            code.tailCall(Prototype.ofC(List.of(I32, PTR, PTR)), code.pointer(former), code.parametersFrom(0));
        }
    }
}
