package dev.fairway.runtime.convention;

import com.sun.jna.Pointer;
import dev.fairway.codegen.object.FrameInfo;
import dev.fairway.codegen.object.UnwindRules;
import dev.fairway.codegen.object.UnwindState;
import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.ResumePoint;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.runtime.link.CodeMap;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.link.Targets;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns the stack of this thread into source frames, by the tables that each compiled function has. It steps from frame
 * to frame until it meets other code, such as the JVM's, and then goes on from the next {@link TrapExit}. The frames
 * that a trap has left come from its {@link StackSnapshot}.
 */
public final class FrameWalker {
    /** Clears the signature of a return address. */
    private static final long ADDRESS_MASK = (1L << 48) - 1;

    private final UnwindRules rules = Targets.host().linkRules().unwindRules();
    private final List<SourceFrame> frames = new ArrayList<>();

    /** The stack pointer of the last frame that was listed. Segments overlap, and a frame counts once. */
    private long reached;

    /** The link register at a fault, which has the return address of a first frame that has not saved it; else zero. */
    private long link;

    /** Whether the next frame is that of a fault, which unlike a call may come before a function has made its frame. */
    private boolean isAtFault;

    private FrameWalker() {}

    /** Returns the frames that wait for a host function. */
    public static List<SourceFrame> current(long context) {
        FrameWalker walker = new FrameWalker();
        walker.walkExits(context);
        return walker.frames.subList(0, Math.min(walker.frames.size(), TrapException.MAX_FRAMES));
    }

    /** Makes the exception for a trap of the thread with this context. Only its latest one has a snapshot. */
    static TrapException exception(long context, long site, long value) {
        FrameWalker walker = new FrameWalker();
        boolean isFault = FaultHandler.isFault(site);
        walker.isAtFault = isFault;
        walker.link = isFault ? value : 0;
        long record = word(context + Context.RECORD);
        if (word(record + ThreadRecord.TRACE_SITE) == site
                && word(record + ThreadRecord.TRACE_VALUE) == value
                && walker.walkSnapshot(record)) {
            walker.walkExits(context);
        }
        TrapSite trap = SiteTable.read(site);
        SourceFrame own = new SourceFrame(trap.function(), trap.position());
        if (walker.frames.isEmpty() || !(isFault || walker.frames.get(0).equals(own))) {
            walker.frames.add(0, own);
        }
        return trap.toException(isFault ? 0 : value, walker.frames);
    }

    /** Initialises the classes that {@link #exception} needs. */
    static void rehearse(TrapSite site) {
        new FrameWalker().rules.atEntry().depthOf(0);
        FrameInfo.NONE.originAt(0);
        CodeMap.functionAt(TrapRoutines.get().trap());
        site.toException(0, site.origin().frames());
    }

    /** Tells whether the snapshot is whole. */
    private boolean walkSnapshot(long record) {
        long segment = word(record + ThreadRecord.TRACE);
        for (long last = segment + word(record + ThreadRecord.TRACE_BYTES); segment < last; ) {
            long start = word(segment + ResumePoint.STACK_POINTER);
            long copied = word(segment + StackSnapshot.COPIED);
            walk(segment, start + copied, segment + StackSnapshot.HEADER_BYTES - start);
            if (start + copied < word(segment + StackSnapshot.END)) {
                return false;
            }
            segment += StackSnapshot.HEADER_BYTES + copied;
        }
        return true;
    }

    private void walkExits(long context) {
        long walked = 0;
        for (long exit = word(context + Context.TRAP_EXIT);
                exit != 0 && !isFull();
                exit = word(exit + TrapExit.OUTER)) {
            if (word(exit + ResumePoint.STACK_POINTER) >= walked) {
                walked = walk(exit, Long.MAX_VALUE, 0);
            }
        }
    }

    /**
     * Walks from a {@link ResumePoint}, through a stack that ends at a limit and whose bytes lie at some distance.
     * Returns the stack pointer at which it stopped.
     */
    private long walk(long point, long limit, long distance) {
        long stackPointer = word(point + ResumePoint.STACK_POINTER);
        long framePointer = word(point + ResumePoint.FRAME_POINTER);
        long call = word(point + ResumePoint.RETURN_ADDRESS) - 1;
        for (Image.Function function = CodeMap.functionAt(call);
                function != null && !isFull();
                function = CodeMap.functionAt(call)) {
            int offset = (int) (call - function.address());
            NodeSourcePosition origin = function.frames().originAt(offset);
            if (origin != null && stackPointer > reached) {
                frames.addAll(origin.frames());
            }
            reached = Math.max(reached, stackPointer);

            UnwindState state = function.frames().stateAt(offset);
            state = state == null && isAtFault ? rules.atEntry() : state;
            isAtFault = false;
            long top = state == null
                    ? 0
                    : (state.base() == rules.stackPointer() ? stackPointer : framePointer) + state.distance();
            if (state == null || top < stackPointer || (top == stackPointer && link == 0) || top > limit) {
                break;
            }
            int depth = Math.max(rules.pushedByCall(), state.depthOf(rules.returnAddress()));
            call = ((depth == 0 ? link : word(top - depth + distance)) & (state.isSigned() ? ADDRESS_MASK : -1)) - 1;
            link = 0;
            // A function with no frame shares its stack pointer with its caller.
            reached -= top == stackPointer ? 1 : 0;
            if (state.depthOf(rules.framePointer()) != 0) {
                framePointer = word(top - state.depthOf(rules.framePointer()) + distance);
            }
            stackPointer = top;
        }
        return stackPointer;
    }

    private boolean isFull() {
        return frames.size() >= TrapException.MAX_FRAMES;
    }

    private static long word(long address) {
        return new Pointer(address).getLong(0);
    }
}
