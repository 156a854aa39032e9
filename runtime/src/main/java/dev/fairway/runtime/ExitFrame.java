package dev.fairway.runtime;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Pointer;
import dev.fairway.ir.FairwayException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * One frame of a {@linkplain dev.fairway.ir.builder.FrameState state}, as it was when a guard failed. Its values are
 * plain copies, which no collector updates.
 */
public final class ExitFrame {
    private final int exit;
    private final long[] words;

    private ExitFrame(int exit, long[] words) {
        this.exit = exit;
        this.words = words;
    }

    /**
     * Returns the host function that hands an exit's buffer to a deoptimizer. The builder's {@code GuardExits} gives
     * the layout.
     */
    static LongConsumer handler(Deoptimizer deoptimizer) {
        requireNonNull(deoptimizer);
        return address -> {
            Pointer buffer = new Pointer(address);
            int resultCount = (int) buffer.getLong(0);
            List<ExitFrame> frames = new ArrayList<>();
            long offset = 2 * Long.BYTES;
            for (long left = buffer.getLong(Long.BYTES); left > 0; left--) {
                int size = (int) buffer.getLong(offset + Long.BYTES);
                frames.add(new ExitFrame(
                        (int) buffer.getLong(offset), buffer.getLongArray(offset + 2 * Long.BYTES, size)));
                offset += (2L + size) * Long.BYTES;
            }
            long[] results = deoptimizer.resume(List.copyOf(frames));
            if (results.length != resultCount) {
                throw new FairwayException("the deoptimizer must give " + resultCount + " results for the exit "
                        + frames.get(0).exit + ", not " + results.length);
            }
            buffer.write(0, results, 0, resultCount);
        };
    }

    /** Returns the number that the front end gave the exit. */
    public int exit() {
        return exit;
    }

    /** Returns the count of values. */
    public int size() {
        return words.length;
    }

    /** Returns an integer, extended with its sign; a ptr; or a bool, as 0 or 1. */
    public long getLong(int index) {
        return words[index];
    }

    /** Returns an f32 or an f64. */
    public double getDouble(int index) {
        return Double.longBitsToDouble(words[index]);
    }

    @Override
    public String toString() {
        return "exit " + exit + " " + Arrays.toString(words);
    }
}
