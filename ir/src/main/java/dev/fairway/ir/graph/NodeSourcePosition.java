package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.SourcePosition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a node was written, and the calls through which it has been inlined since. It is a rope of frames, so inlining
 * adds any number of them in constant time.
 */
public final class NodeSourcePosition {
    private final SourceFrame innermost;

    /** Both are null, or else the frames are those of the first followed by those of the second. */
    private final @Nullable NodeSourcePosition inlined;

    private final @Nullable NodeSourcePosition call;

    /** The sum over all frames, so it does not depend on the shape of the rope. */
    private final int hash;

    private NodeSourcePosition(
            SourceFrame innermost, @Nullable NodeSourcePosition inlined, @Nullable NodeSourcePosition call) {
        this.innermost = innermost;
        this.inlined = inlined;
        this.call = call;
        hash = inlined == null || call == null ? innermost.hashCode() : inlined.hash + call.hash;
    }

    public static NodeSourcePosition of(String function, @Nullable SourcePosition position) {
        return new NodeSourcePosition(new SourceFrame(function, position), null, null);
    }

    /** Takes frames from the innermost on, and gives null for none. */
    public static @Nullable NodeSourcePosition of(List<SourceFrame> frames) {
        NodeSourcePosition outer = null;
        for (int i = frames.size() - 1; i >= 0; i--) {
            outer = new NodeSourcePosition(frames.get(i), null, null).inlinedAt(outer);
        }
        return outer;
    }

    /** Returns the position of this node's copy in place of a call. A call with no position adds no frame. */
    public NodeSourcePosition inlinedAt(@Nullable NodeSourcePosition site) {
        return site == null ? this : new NodeSourcePosition(innermost, this, site);
    }

    /** Returns the frames, from the innermost on. */
    public List<SourceFrame> frames() {
        List<SourceFrame> frames = new ArrayList<>();
        ArrayDeque<NodeSourcePosition> pending = new ArrayDeque<>();
        for (NodeSourcePosition part = this; part != null; part = pending.poll()) {
            for (; part.inlined != null; part = part.inlined) {
                pending.push(requireNonNull(part.call));
            }
            frames.add(part.innermost);
        }
        return frames;
    }

    /**
     * Returns what is true of a node that stands for two: the calls that they share, and then the function that holds
     * both, with no position.
     */
    public static @Nullable NodeSourcePosition merge(
            @Nullable NodeSourcePosition one, @Nullable NodeSourcePosition other) {
        if (one == other || one == null || other == null) {
            return one == other ? one : null;
        }
        List<SourceFrame> first = one.frames();
        List<SourceFrame> second = other.frames();
        int i = first.size() - 1;
        int j = second.size() - 1;
        for (; i > 0 && j > 0 && first.get(i).equals(second.get(j)); i--) {
            j--;
        }
        if (!first.get(i).equals(second.get(j))) {
            first.set(i, new SourceFrame(first.get(i).function(), null));
        }
        return of(first.subList(i, first.size()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof NodeSourcePosition that && hash == that.hash && frames().equals(that.frames()));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
