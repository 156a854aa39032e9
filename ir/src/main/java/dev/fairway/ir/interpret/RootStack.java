package dev.fairway.ir.interpret;

import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootFrame;

/** Keeps all roots of each activation, live or not, in a {@link RootFrame} among its slots. */
final class RootStack {
    private final Host host;

    RootStack(Host host) {
        this.host = host;
    }

    /** Clears the roots of a new frame, which the collector may see before they are set. */
    void prepare(InterpreterFrame frame) {
        int count = frame.routine.rootCount;
        if (count > 0) {
            for (int offset = 0; offset < RootFrame.entry(count); offset += Long.BYTES) {
                host.store(frame.slots + offset, Long.BYTES, offset == RootFrame.COUNT ? count : 0);
            }
        }
    }

    void access(InterpreterFrame frame, RootAccess access) {
        long entry = frame.slots + frame.routine.slotOffsets[access.root().id()];
        if (access.is(Op.ROOT_SET)) {
            host.store(entry, Long.BYTES, frame.value(access.word()));
            host.store(entry + RootFrame.TAG, Long.BYTES, frame.value(access.tag()));
        } else {
            frame.define(access, host.load(access.is(Op.ROOT_GET) ? entry : entry + RootFrame.TAG, Long.BYTES));
        }
    }

    /** Links the root frames of a function's callers, and returns the innermost. */
    long link(InterpreterFrame asker) {
        long innermost = 0;
        long previous = 0;
        for (InterpreterFrame frame = asker.caller; frame != null; frame = frame.caller) {
            if (frame.position instanceof Call call && !call.mayCollect()) {
                throw InterpreterException.brokenPromise(
                        "a call in '" + frame.routine.name() + "' that cannot collect reaches active_roots");
            }
            if (frame.routine.rootCount > 0) {
                if (previous == 0) {
                    innermost = frame.slots;
                } else {
                    host.store(previous + RootFrame.OUTER, Long.BYTES, frame.slots);
                }
                previous = frame.slots;
            }
        }
        return innermost;
    }
}
