package dev.fairway.opt.profile;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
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
 * Keeps a total, and a ring of the latest outcomes or values, which stands for all of them. The cases of an inline
 * cache go into a hash table instead, as one that has not come lately may well come again. That adds no branch and no
 * call to the code.
 */
final class RingSampler implements Sampler {
    static final RingSampler INSTANCE = new RingSampler();

    private static final int WHEN_TRUE = 8;
    private static final int RING = 16;
    private static final int RING_BYTES = 512;

    /** A value is left out unless it makes one in this many. */
    private static final int MAX_VALUES = 16;

    /** An entry of a table has a value, and how often that has come since another was there. */
    private static final int ENTRY_BYTES = 16;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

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

    @Override
    public void noteCase(FixedNode before, Node data, int offset, Node value) {
        Folder values = Folder.verbatim(before.block().graph());
        Sampler.increment(before, data, offset);
        Node hash = values.binary(
                Op.LSHR, values.binary(Op.MUL, value, GOLDEN_RATIO), Long.numberOfLeadingZeros(RING_BYTES - 1));
        Node entry = placeInRing(values, data, offset, values.binary(Op.AND, hash, -ENTRY_BYTES));
        Node hits = values.offset(entry, Long.BYTES);
        Node isSame = values.compare(Predicate.EQ, before.insertBefore(new Load(Type.I64, entry)), value);
        Node earlier =
                values.select(isSame, before.insertBefore(new Load(Type.I64, hits)), values.constant(Type.I64, 0));
        before.insertBefore(new Store(entry, value));
        before.insertBefore(new Store(hits, values.binary(Op.ADD, earlier, 1)));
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
        public Site.@Nullable Values cases(
                int offset) { // The code may be running. Read first, the total exceeds the hits only if values have
            // displaced each other.
            long earlier = word(offset);
            SortedMap<Long, Long> byValue = new TreeMap<>();
            for (int entry = offset + RING; entry < offset + RING + RING_BYTES; entry += ENTRY_BYTES) {
                long hits = word(entry + Long.BYTES);
                if (hits > 0) {
                    byValue.put(word(entry), hits);
                }
            }
            long total = Math.max(earlier, byValue.values().stream().reduce(0L, Site::sum));
            return total == 0 ? null : new Site.Values(total, byValue);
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
