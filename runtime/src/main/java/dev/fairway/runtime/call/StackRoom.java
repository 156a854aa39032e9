package dev.fairway.runtime.call;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import java.util.List;

/**
 * A {@link StackOverflowError} in the middle of loading or freeing a program could leave a lock held, a list half
 * changed, or a class that can never be initialised. So such work asks first, and fails before it has begun.
 */
public final class StackRoom {
    /** What must be free above the limit of compiled code, which itself lies above Java's. */
    private static final long NEEDED_BYTES = 16 << 10;

    private static final String NAME = "bytes_left";

    static {
        Image image = Image.loadStubs(GraphEmitter.function(
                NAME,
                Prototype.ofC(List.of(), Type.I64),
                code -> code.returnValues(Context.bytesLeft(code, Context.current(code)))));
        Jni.registerNative(StackRoom.class, "bytesLeft", "()J", image.address(NAME));
    }

    private StackRoom() {}

    /** Throws {@link StackOverflowError} if this thread is near the end of its stack. */
    public static void require() {
        if (bytesLeft() < NEEDED_BYTES) {
            throw new StackOverflowError("too little stack is left to compile or to free code");
        }
    }

    private static native long bytesLeft();
}
