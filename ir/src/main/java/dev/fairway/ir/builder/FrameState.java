package dev.fairway.ir.builder;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a front end needs to go on in its own interpreter: the number of an exit, whose meaning is the front end's, and
 * some values. It can be used wherever those can.
 */
public final class FrameState {
    final int exit;
    final List<Value> values;
    final @Nullable FrameState outer;

    private FrameState(int exit, List<Value> values, @Nullable FrameState outer) {
        this.exit = exit;
        this.values = values;
        this.outer = outer;
    }

    /** Describes one frame. The values may have any type but a vector. */
    public static FrameState of(int exit, Value... values) {
        return new FrameState(exit, List.of(values), null);
    }

    /** Returns these frames followed by those of a caller, for a front end that has inlined a call by itself. */
    public FrameState inside(FrameState caller) {
        return new FrameState(exit, values, outer == null ? requireNonNull(caller) : outer.inside(caller));
    }
}
