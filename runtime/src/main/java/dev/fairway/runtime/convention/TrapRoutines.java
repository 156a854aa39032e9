package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.link.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the few C functions on which compiled code relies. They are compiled once, and never freed.
 *
 * @param unwind goes to the {@link TrapExit}, with the pending error
 * @param capture takes the context and a {@link ResumePoint}, and adds to the {@link StackSnapshot}
 * @param trap takes a site and a value, makes that trap pending, and unwinds
 * @param forget takes the context and a serial number, and lets go of the later {@link CaughtExceptions}
 * @param returnToJava takes a {@code JNIEnv}, the context and such a number; it forgets, resets the
 *     {@link FloatMode}, and hands any pending error to JNI
 */
public record TrapRoutines(long unwind, long capture, long trap, long forget, long returnToJava) {
    private static @Nullable TrapRoutines instance;

    public static synchronized TrapRoutines get() {
        if (instance == null) {
            Image image = Image.loadStubs(
                    GraphEmitter.function("unwind", Prototype.ofC(List.of()), TrapRoutines::unwind),
                    GraphEmitter.function("trap", Prototype.ofC(List.of(PTR, I64)), code -> {
                        PendingError.set(code, Context.address(code), code.parameter(0), code.parameter(1));
                        StackSnapshot.restart(code, Context.address(code));
                        unwind(code);
                    }),
                    GraphEmitter.function("capture", StackSnapshot.CAPTURE, StackSnapshot::emitCapture),
                    GraphEmitter.function("forget", Prototype.ofC(List.of(PTR, I64)), CaughtExceptions::emitForget),
                    GraphEmitter.function(
                            "return_to_java", Prototype.ofC(List.of(PTR, PTR, I64)), TrapRoutines::returnToJava));
            instance = new TrapRoutines(
                    image.address("unwind"),
                    image.address("capture"),
                    image.address("trap"),
                    image.address("forget"),
                    image.address("return_to_java"));
        }
        return instance;
    }

    private static void unwind(GraphEmitter code) {
        Node context = Context.address(code);
        StackSnapshot.capture(code, context, code.symbol("capture"));
        TrapExit.unwind(code, context);
    }

    private static void returnToJava(GraphEmitter code) {
        Node context = code.parameter(1);
        FloatMode.restoreDefault(code);
        code.run(code.symbol("forget"), context, code.parameter(2));
        code.leaveIf(
                PendingError.exists(code, context), () -> PendingError.throwInJava(code, code.parameter(0), context));
        code.returnValues();
    }
}
