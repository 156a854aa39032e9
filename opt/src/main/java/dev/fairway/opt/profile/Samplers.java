package dev.fairway.opt.profile;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.counts.Site;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Counts at the sites of first-tier code. That code must above all be quick to compile, so unlike {@link Probes}, this
 * adds no branch and no call. A two-way branch and an indirect call keep a total, and a ring of their latest outcomes
 * or targets, which stands for all of them. A switch has a counter for each edge.
 */
final class Samplers {
    private static final int TOTAL = 0;
    private static final int WHEN_TRUE = 8;
    private static final int RING = 16;
    private static final int RING_BYTES = 512;

    private Samplers() {}

    /** Returns the size of a site's counters. */
    static int bytesOf(FixedNode site) {
        return site instanceof Switch choice ? choice.edgeCount() * Long.BYTES : RING + RING_BYTES;
    }

    /** Makes a site count at an offset into some data. */
    static void add(FixedNode site, Node data, int offset) {
        Graph graph = site.block().graph();
        Folder values = Folder.verbatim(graph);
        Node one = graph.constant(Type.I64, 1);
        if (site instanceof Switch choice) {
            for (int i = 0; i < choice.edgeCount(); i++) {
                increase(choice.edge(i).split().terminator(), values.offset(data, offset + i * Long.BYTES), one);
            }
            return;
        }
        Node earlier = increase(site, values.offset(data, offset + TOTAL), one);
        Node sample = site.input(0);
        if (site instanceof If) {
            Node outcome = values.convert(Op.ZEXT, Type.I64, sample);
            increase(site, values.offset(data, offset + WHEN_TRUE), outcome);
            sample = values.convert(Op.TRUNC, Type.I8, outcome);
        } else {
            earlier = values.binary(Op.MUL, earlier, Long.BYTES);
        }
        Node place = values.binary(Op.AND, earlier, RING_BYTES - 1);
        site.insertBefore(new Store(values.binary(Op.OFFSET, values.offset(data, offset + RING), place), sample));
    }

    /** Adds to a word just before a node, and returns its old value. */
    static Node increase(FixedNode before, Node address, Node step) {
        Node old = before.insertBefore(new Load(Type.I64, address));
        Folder values = Folder.verbatim(before.block().graph());
        before.insertBefore(new Store(address, values.binary(Op.ADD, old, step)));
        return old;
    }

    /**
     * Decodes a site's counters, which running code may be changing; null if it never ran.
     *
     * @param names gives the function that has an address, or null
     */
    /** Reads the counters of one site, which start at an offset. Gives null if the site has not run. */
    interface Reader {
        @Nullable
        Site read(ByteBuffer data, int offset, LongFunction<@Nullable String> names);
    }

    /** Returns a reader that does not hold on to the site's graph. */
    static Reader readerOf(FixedNode site) {
        if (site instanceof Switch choice) {
            long[] keys = IntStream.range(0, choice.caseCount())
                    .mapToLong(choice::key)
                    .toArray();
            return (data, offset, names) ->
                    CounterReader.cases(i -> keys[i], keys.length, i -> data.getLong(offset + i * Long.BYTES));
        }
        return site instanceof If ? Samplers::readBranch : Samplers::readCall;
    }

    private static @Nullable Site readBranch(ByteBuffer data, int offset, LongFunction<@Nullable String> names) {
        long total = data.getLong(offset + TOTAL);
        return total == 0 ? null : twoWay(total, data, offset);
    }

    private static @Nullable Site readCall(ByteBuffer data, int offset, LongFunction<@Nullable String> names) {
        long total = data.getLong(offset + TOTAL);
        return total == 0 ? null : targets(total, data, offset, names);
    }

    private static Site twoWay(long total, ByteBuffer data, int offset) {
        long whenTrue = Math.min(data.getLong(offset + WHEN_TRUE), total);
        int samples = whenTrue == 0 || whenTrue == total ? 0 : (int) Math.min(total, RING_BYTES);
        long[] runs = new long[samples / Counters.RUN_LENGTH + 1];
        Arrays.fill(runs, 1);
        for (int i = 0; i < samples; i++) {
            byte outcome = data.get(offset + RING + (int) ((total - samples + i) % RING_BYTES));
            runs[i / Counters.RUN_LENGTH] = runs[i / Counters.RUN_LENGTH] << 1 | outcome;
        }
        return new Site.TwoWay(whenTrue, total - whenTrue, Predictor.misses(whenTrue, total - whenTrue, runs));
    }

    private static Site targets(long total, ByteBuffer data, int offset, LongFunction<@Nullable String> names) {
        int samples = (int) Math.min(total, RING_BYTES / Long.BYTES);
        SortedMap<String, Long> byName = new TreeMap<>();
        for (int i = 0; i < samples; i++) {
            String name = names.apply(data.getLong(offset + RING + i * Long.BYTES));
            if (name != null) {
                byName.merge(name, 1L, Long::sum);
            }
        }
        byName.replaceAll((name, hits) -> total / samples * hits + total % samples * hits / samples);
        return new Site.Targets(total, byName);
    }
}
