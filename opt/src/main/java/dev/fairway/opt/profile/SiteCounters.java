package dev.fairway.opt.profile;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.opt.counts.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where the {@linkplain Sites sites} of one function count in some data, and how to read them. Every site is counted
 * where it runs and none is derived from others, so the counts are right whenever and however control leaves the
 * function. A switch has a word for each edge; the {@link Sampler} lays out the rest. It does not hold on to the graph.
 */
final class SiteCounters {
    private interface Reader {
        @Nullable
        Site read(Sampler.Decoder decoder, int offset);
    }

    /** By number, where each site's counters start; and then, where all end. */
    private final int[] offsets;

    private final List<Reader> readers = new ArrayList<>();

    /** Takes the sites by number, with null for one that counts nothing, and the first offset that is free. */
    SiteCounters(List<? extends @Nullable FixedNode> sites, Sampler sampler, int start) {
        offsets = new int[sites.size() + 1];
        offsets[0] = start;
        for (FixedNode site : sites) {

            if (site instanceof Switch choice) {
                long[] keys = new long[choice.caseCount()];
                Arrays.setAll(keys, choice::key);
                add(choice.edgeCount() * Long.BYTES, (decoder, offset) -> readCases(keys, decoder, offset));
            } else if (site instanceof If) {
                add(sampler.branchBytes(), Sampler.Decoder::branch);
            } else if (site != null) {
                add(sampler.callBytes(), Sampler.Decoder::call);
            } else {
                add(0, (decoder, offset) -> null);
            }
        }
    }

    private void add(int bytes, Reader reader) {
        offsets[readers.size() + 1] = Math.addExact(offsets[readers.size()], bytes);
        readers.add(reader);
    }

    int siteCount() {
        return readers.size();
    }

    int offsetOf(int number) {
        return offsets[number];
    }

    /** Returns the first offset after these counters. */
    int end() {
        return offsets[readers.size()];
    }

    /** Gives the site of a number, or a copy of it, its probes. */
    void instrument(int number, FixedNode site, Node data, Probe.Emitter emitter) {
        Graph graph = site.block().graph();

        if (site instanceof Switch choice) {
            for (int i = 0; i < choice.edgeCount(); i++) {
                // A probe would hide that such an edge is never taken.
                if (!(choice.edge(i).to().next() instanceof Unreachable)) {
                    int word = offsets[number] + i * Long.BYTES;
                    emitter.emit(
                            Probe.COUNT, choice.edge(i).split().terminator(), data, word, graph.constant(Type.I64, 0));
                }
            }
        } else if (site instanceof If branch) {
            Node outcome = Folder.verbatim(graph).convert(Op.ZEXT, Type.I64, branch.condition());
            emitter.emit(Probe.OUTCOME, site, data, offsets[number], outcome);
        } else {
            emitter.emit(Probe.TARGET, site, data, offsets[number], ((Call) site).target());
        }
    }

    /** Returns null if the site has not run. */
    @Nullable
    Site read(int number, Sampler.Decoder decoder) {
        return readers.get(number).read(decoder, offsets[number]);
    }

    /** The default's word comes first. */
    private static @Nullable Site readCases(long[] keys, Sampler.Decoder decoder, int offset) {
        SortedMap<Long, Long> byKey = new TreeMap<>();
        for (int i = 0; i < keys.length; i++) {
            long count = decoder.word(offset + (1 + i) * Long.BYTES);
            if (count > 0) {
                byKey.put(keys[i], count);
            }
        }
        long otherwise = decoder.word(offset);
        return otherwise == 0 && byKey.isEmpty() ? null : new Site.Cases(otherwise, byKey);
    }
}
