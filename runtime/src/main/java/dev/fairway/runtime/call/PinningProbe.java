package dev.fairway.runtime.call;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import java.util.List;

/**
 * Finds out whether the JVM really pins. JNI may hand out copies instead, as HotSpot does under {@code -Xcheck:jni},
 * and an array that is passed twice would then lose writes.
 */
public final class PinningProbe {
    public static final boolean PINS_IN_PLACE = probe();

    private static final String NAME = "pin_twice";

    private PinningProbe() {}

    private static boolean probe() {
        Prototype prototype = Prototype.ofC(List.of(PTR, PTR, PTR), Type.BOOL);
        try (Image image = Image.loadStubs(GraphEmitter.function(NAME, prototype, code -> {
            ArrayPins pins = new ArrayPins(code);
            Node first = pins.pin(code.parameter(2), code.i64(0));
            Node second = pins.pin(code.parameter(2), code.i64(0));
            pins.release();
            code.returnValues(code.values().compare(Predicate.EQ, first, second));
        }))) {
            Jni.registerNative(PinningProbe.class, "hasOneAddress", "([B)Z", image.address(NAME));
            return hasOneAddress(new byte[1]);
        }
    }

    private static native boolean hasOneAddress(byte[] array);
}
