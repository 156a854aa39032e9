package dev.fairway.runtime.call;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.Context;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.JniCalls;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Shows Java the {@link Context} of its thread. A context belongs to a thread of the operating system, which a virtual
 * thread may leave at any pause. So Java sees it only from beneath a native frame, which pins the thread.
 */
public final class CurrentContext {
    private static final String NAME = "with_context";

    static {
        long accept = Jni.method(LongConsumer.class, "accept", "(J)V");
        Image image = Image.loadStubs(GraphEmitter.function(NAME, Prototype.ofC(List.of(PTR, PTR, PTR)), code -> {
            Node arguments = code.slot(Long.BYTES);
            code.store(arguments, 0, Context.current(code));
            new JniCalls(code, code.parameter(0))
                    .run(Jni.callMethod(void.class), code.parameter(2), code.pointer(accept), arguments);
            code.returnValues();
        }));
        Jni.registerNative(CurrentContext.class, "use", "(Ljava/util/function/LongConsumer;)V", image.address(NAME));
    }

    private CurrentContext() {}

    /** Gives an action the context's address, which holds until the action ends. What it throws is thrown on. */
    public static native void use(LongConsumer action);
}
