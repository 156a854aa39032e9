package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.ResumePoint;

/**
 * A {@link ResumePoint} in the frame of a call that errors stop at: an entry, a catching call, or a call into Java.
 * Those of a thread form a list from its {@link Context}. An error has the innermost one return at once, so it skips
 * managed frames only, and the code behind the call finds it {@linkplain PendingError pending}.
 */
public final class TrapExit {
    /** The next exit outwards; null in the last. */
    static final int OUTER = ResumePoint.BYTES;

    static final int BYTES = OUTER + Long.BYTES;

    private TrapExit() {}

    /** Emits a call under an exit of its own. If an error is pending afterwards, its results are arbitrary. */
    public static Node[] call(GraphEmitter code, Node context, Prototype prototype, Node target, Node... arguments) {
        return call(code, context, code.slot(BYTES), prototype, target, arguments);
    }

    static Node[] call(
            GraphEmitter code, Node context, Node exit, Prototype prototype, Node target, Node... arguments) {
        code.store(exit, OUTER, code.load(PTR, context, Context.TRAP_EXIT));
        code.store(context, Context.TRAP_EXIT, exit);
        Node[] results = code.call(prototype.withResumePoint(), target, GraphEmitter.append(arguments, exit));
        code.store(context, Context.TRAP_EXIT, code.load(PTR, exit, OUTER));
        return results;
    }

    /** Ends a block by going to the innermost exit. The roots of the frames that it skips are unlinked first. */
    static void unwind(GraphEmitter code, Node context) {
        Folder values = code.values();
        Node exit = code.load(PTR, context, Context.TRAP_EXIT);
        Node bottom = code.stackPointer();
        Node skipped = values.binary(Op.SUB, code.load(I64, exit, ResumePoint.STACK_POINTER), bottom);
        Node roots = code.skipWhile(
                code.load(PTR, context, Context.ROOTS),
                frame -> values.compare(
                        Predicate.ULT, values.binary(Op.SUB, values.convert(Op.BITCAST, I64, frame), bottom), skipped));
        code.store(context, Context.ROOTS, roots);
        code.resume(exit);
    }
}
