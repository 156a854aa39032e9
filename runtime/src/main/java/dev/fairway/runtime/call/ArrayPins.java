package dev.fairway.runtime.call;

import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.JniCalls;
import dev.fairway.runtime.platform.Jni;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Emits JNI's critical regions, in which arrays stay where they are. Most collectors cannot run meanwhile, so between
 * {@link #pin} and {@link #release} nothing may enter the JVM or wait for a thread that does.
 */
final class ArrayPins {
    private record Pin(Node array, Node elements) {}

    private final GraphEmitter code;
    private final JniCalls jni;
    private final Deque<Pin> pins = new ArrayDeque<>();

    /** Takes the code of a native method. */
    ArrayPins(GraphEmitter code) {
        this.code = code;
        this.jni = new JniCalls(code, code.parameter(0));
    }

    /** Returns the address at an offset into an array's elements. If the array is null, the offset is the address. */
    Node pin(Node array, Node offset) {
        Node elements = code.unless(
                code.isNotZero(array),
                code.pointer(0),
                () -> jni.callFor(PTR, Jni.GET_ARRAY_CRITICAL, array, code.pointer(0)));
        pins.push(new Pin(array, elements));
        return code.values().binary(Op.OFFSET, elements, offset);
    }

    /** Every path out of the method needs this once. */
    void release() {
        for (Pin pin : pins) {
            code.rarely(
                    code.isNotZero(pin.array),
                    () -> jni.run(Jni.RELEASE_ARRAY_CRITICAL, pin.array, pin.elements, code.i32(0)));
        }
    }
}
