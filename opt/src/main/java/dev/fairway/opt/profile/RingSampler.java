package dev.fairway.opt.profile;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.counts.Predictor;
import dev.fairway.opt.counts.Site;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a total, and a ring of the latest outcomes or values, which stands for all of them. That adds no branch and no
 * call to the code.
 */
final class RingSampler implements Sampler {
    static final RingSampler INSTANCE = new RingSampler();

    private static final int WHEN_TRUE = 8;
    private static final int RING = 16;
    private static final int RING_BYTES = 512;

    /** A value is left out unless it makes one in this many. */
    private static final int MAX_VALUES = 16;

    private RingSampler() {}

    @Override
    public int branchBytes() {
        return RING + RING_BYTES;
    }

    @Override
    public int valueBytes() {
        return RING + RING_BYTES;
    }

    @Override
    public void noteOutcome(FixedNode before, Node data, int offset, Node outcome) {
        Folder values = Folder.verbatim(before.block().graph());
        Node earlier = Sampler.increment(before, data, offset);
        Sampler.increase(before, data, offset + WHEN_TRUE, outcome);
        Node sample = values.convert(Op.TRUNC, Type.I8, outcome);
        before.insertBefore(new Store(placeInRing(values, data, offset, earlier), sample));
    }

    @Override
    public void noteValue(FixedNode before, Node data, int offset, Node value) {
        Folder values = Folder.verbatim(before.block().graph());
        Node bytes = values.binary(Op.MUL, Sampler.increment(before, data, offset), Long.BYTES);
        before.insertBefore(new Store(placeInRing(values, data, offset, bytes), value));
    }

    private static Node placeInRing(Folder values, Node data, int offset, Node bytesSoFar) {
        Node place = values.binary(Op.AND, bytesSoFar, RING_BYTES - 1);
        return values.binary(Op.OFFSET, values.offset(data, offset + RING), place);
    }

    /** Reads such counters. {@code names} gives the function that has an address, or null. */
    record Rings(ByteBuffer data, LongFunction<@Nullable String> names) implements Decoder {
        @Override
        public long word(int offset) {
            return data.getLong(offset);
        }

        @Override
        public @Nullable Site branch(int offset) {
            long total = word(offset);
            if (total == 0) {
                return null;
            }
            long whenTrue = Math.min(word(offset + WHEN_TRUE), total);
            int samples = whenTrue == 0 || whenTrue == total ? 0 : (int) Math.min(total, RING_BYTES);
            long[] runs = new long[samples / Predictor.RUN_LENGTH + 1];
            Arrays.fill(runs, 1);
            for (int i = 0; i < samples; i++) {
                byte outcome = data.get(offset + RING + (int) ((total - samples + i) % RING_BYTES));
                runs[i / Predictor.RUN_LENGTH] = runs[i / Predictor.RUN_LENGTH] << 1 | outcome;
            }
            return Predictor.twoWay(whenTrue, total - whenTrue, runs);
        }

        @Override
        public @Nullable String functionAt(long address) {
            return names.apply(address);
        }

        @Override
        public Site.@Nullable Values values(int offset) {
            long total = word(offset);
            if (total == 0) {
                return null;
            }
            int samples = (int) Math.min(total, RING_BYTES / Long.BYTES);
            SortedMap<Long, Long> byValue = new TreeMap<>();
            for (int i = 0; i < samples; i++) {
                byValue.merge(word(offset + RING + i * Long.BYTES), 1L, Long::sum);
            }
            byValue.values().removeIf(hits -> hits * MAX_VALUES < samples);
            byValue.replaceAll((value, hits) -> total / samples * hits + total % samples * hits / samples);
            return new Site.Values(total, byValue);
        }
    }
}
