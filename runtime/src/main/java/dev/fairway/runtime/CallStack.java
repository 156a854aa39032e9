package dev.fairway.runtime;

import dev.fairway.ir.SourceFrame;
import dev.fairway.runtime.call.CurrentContext;
import dev.fairway.runtime.convention.FrameWalker;
import java.util.ArrayList;
import java.util.List;

/** Lets a host function see the compiled functions that are waiting for it. */
public final class CallStack {
    private CallStack() {}

    /**
     * Returns the frames of compiled code on this thread, from the innermost on, as {@link
     * dev.fairway.ir.TrapException#frames} does. Outside a host function there are none.
     */
    public static List<SourceFrame> frames() {
        List<SourceFrame> frames = new ArrayList<>();
        CurrentContext.use(context -> frames.addAll(FrameWalker.current(context)));
        return List.copyOf(frames);
    }
}
