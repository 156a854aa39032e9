package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.ResumePoint;
import dev.fairway.runtime.platform.LibcSymbol;
import java.util.List;

/**
 * The frames that a trap has left, as copies of the stack. Each time that it unwinds, it adds a <em>segment</em>: all
 * from the stack pointer up to the {@link TrapExit}. That runs no Java, and costs little beside the calls that made the
 * frames. Only if Java comes to see the trap does a {@link FrameWalker} read them.
 */
final class StackSnapshot {
    // A segment starts with the ResumePoint at its low end. Its bytes follow.
    /** The address just above the segment. */
    static final int END = ResumePoint.BYTES;

    /** How many bytes follow, which is fewer than the segment has if the snapshot is full. */
    static final int COPIED = END + Long.BYTES;

    static final int HEADER_BYTES = COPIED + Long.BYTES;

    static final Prototype CAPTURE = Prototype.ofC(List.of(PTR, PTR));

    /** Room for {@link TrapException#MAX_FRAMES} of a usual size. */
    private static final int CAPACITY = 256 << 10;

    private StackSnapshot() {}

    /** Emits code that empties the snapshot, which from now on is that of the pending error. */
    static void restart(GraphEmitter code, Node context) {
        Node record = ThreadRecord.of(code, context);
        code.store(record, ThreadRecord.TRACE_BYTES, code.i64(0));
        code.store(record, ThreadRecord.TRACE_SITE, code.load(PTR, context, Context.ERROR_SITE));
        code.store(record, ThreadRecord.TRACE_VALUE, code.load(I64, context, Context.ERROR_VALUE));
    }

    /** Likewise, unless the snapshot is already that of the pending error, which has been caught and raised again. */
    static void resume(GraphEmitter code, Node context) {
        Folder values = code.values();
        Node record = ThreadRecord.of(code, context);
        Node site = values.binary(
                Op.XOR, code.load(I64, record, ThreadRecord.TRACE_SITE), code.load(I64, context, Context.ERROR_SITE));
        Node value = values.binary(
                Op.XOR, code.load(I64, record, ThreadRecord.TRACE_VALUE), code.load(I64, context, Context.ERROR_VALUE));
        code.rarely(code.isNotZero(values.binary(Op.OR, site, value)), () -> restart(code, context));
    }

    /** Emits a call of the routine that adds a segment from the present frame on. */
    static void capture(GraphEmitter code, Node context, Node routine) {
        Node point = code.slot(ResumePoint.BYTES);
        code.call(CAPTURE.withResumePoint(), routine, context, point, point);
    }

    /** A host function's exception has no place for frames. Nor is it safe to read a stack that C has made. */
    static void emitCapture(GraphEmitter code) {
        Folder values = code.values();
        Node context = code.parameter(0);
        Node point = code.parameter(1);
        Node record = ThreadRecord.of(code, context);
        Node exit = code.load(PTR, context, Context.TRAP_EXIT);
        code.leaveIf(code.isZero(exit), code::returnValues);
        code.leaveIf(code.isNotZero(code.load(PTR, context, Context.ERROR_EXCEPTION)), code::returnValues);
        Node start = code.load(I64, point, ResumePoint.STACK_POINTER);
        Node end = code.load(I64, exit, ResumePoint.STACK_POINTER);
        Node used = code.load(I64, record, ThreadRecord.TRACE_BYTES);
        Node room = values.binary(Op.SUB, code.i64(CAPACITY - HEADER_BYTES), used);
        for (Node[] ascending : new Node[][] {
            {code.load(I64, context, Context.STACK_END), start},
            {start, end},
            {end, code.load(I64, record, ThreadRecord.STACK_TOP)},
            {code.i64(0), room}
        }) {
            code.leaveIf(values.compare(Predicate.SGT, ascending[0], ascending[1]), code::returnValues);
        }

        code.rarely(code.isZero(code.load(PTR, record, ThreadRecord.TRACE)), () -> {
            Node memory = code.callFor(PTR, code.symbol(LibcSymbol.MALLOC), code.i64(CAPACITY));
            code.leaveIf(code.isZero(memory), code::returnValues);
            code.store(record, ThreadRecord.TRACE, memory);
        });
        Node segment = values.binary(Op.OFFSET, code.load(PTR, record, ThreadRecord.TRACE), used);
        Node copied = code.min(values.binary(Op.SUB, end, start), room);
        for (int field = 0; field < ResumePoint.BYTES; field += Long.BYTES) {
            code.store(segment, field, code.load(I64, point, field));
        }
        code.store(segment, END, end);
        code.store(segment, COPIED, copied);
        code.store(
                record,
                ThreadRecord.TRACE_BYTES,
                values.binary(Op.ADD, values.binary(Op.ADD, used, copied), HEADER_BYTES));
        code.run(code.symbol(LibcSymbol.MEMCPY), values.offset(segment, HEADER_BYTES), start, copied);
        code.returnValues();
    }
}
