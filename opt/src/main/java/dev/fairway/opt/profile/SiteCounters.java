package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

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
import java.util.function.IntToLongFunction;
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

    /** Takes the first offset that is free. */
    SiteCounters(Sites sites, Sampler sampler, int start) {
        offsets = new int[sites.count() + 1];
        offsets[0] = start;
        for (Node site : sites.nodes()) {
            if (site instanceof Switch choice) {
                long[] keys = keysOf(choice);
                add(choice.edgeCount() * Long.BYTES, (decoder, offset) -> {
                    Site cases = readCases(keys, decoder::word, offset);
                    return cases.total() == 0 ? null : cases;
                });
            } else if (site instanceof If) {
                add(sampler.branchBytes(), Sampler.Decoder::branch);
            } else if (site instanceof Call) {
                add(sampler.valueBytes(), SiteCounters::readTargets);
            } else if (site != null) {
                add(sampler.valueBytes(), site.is(Op.PROFILE) ? Sampler.Decoder::cases : Sampler.Decoder::values);
            } else {
                add(0, (decoder, offset) -> null);
            }
        }
    }

    static long[] keysOf(Switch choice) {
        long[] keys = new long[choice.caseCount()];
        Arrays.setAll(keys, choice::key);
        return keys;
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

    /** Gives the sites, or copies of them, their probes. */
    void instrument(Graph graph, Sites sites, Node data, Probe.Emitter emitter) {
        Folder values = Folder.verbatim(graph);
        for (int number = 0; number < sites.count(); number++) {
            Node site = sites.get(number);
            if (site instanceof Switch choice) {
                countEdges(choice, data, offsets[number], emitter);
            } else if (site instanceof If branch) {
                branch.unmarkGuard(); // If it failed early, later sites would not be counted.
                emitter.emit(
                        Probe.OUTCOME,
                        branch,
                        data,
                        offsets[number],
                        values.convert(Op.ZEXT, Type.I64, branch.condition()));
            } else if (site instanceof FixedNode user) {
                emitter.emit(
                        user instanceof Call || user.is(Op.PROFILE) ? Probe.CASE : Probe.VALUE,
                        user,
                        data,
                        offsets[number],
                        asWord(user.input(Sites.profiledInput(user)), values));
            } else if (site != null) {
                emitter.emit(
                        Probe.VALUE, requireNonNull(graph.start().next()), data, offsets[number], asWord(site, values));
            }
        }
    }

    private static Node asWord(Node value, Folder values) {
        return value.type() == Type.PTR
                ? values.convert(Op.BITCAST, Type.I64, value)
                : values.resize(Op.SEXT, Type.I64, value);
    }

    /** Counts each edge of a switch in a word of its own, the default first. */
    static void countEdges(Switch choice, Node data, int offset, Probe.Emitter emitter) {
        Node nothing = choice.block().graph().constant(Type.I64, 0);
        for (int i = 0; i < choice.edgeCount(); i++) {
            // A probe would hide that such an edge is never taken.
            if (!(choice.edge(i).to().next() instanceof Unreachable)) {
                emitter.emit(Probe.COUNT, choice.edge(i).split().terminator(), data, offset + i * Long.BYTES, nothing);
            }
        }
    }

    /** Returns null if the site has not run. */
    @Nullable
    Site read(int number, Sampler.Decoder decoder) {
        return readers.get(number).read(decoder, offsets[number]);
    }

    private static @Nullable Site readTargets(Sampler.Decoder decoder, int offset) {
        Site.Values addresses = decoder.cases(offset);
        return addresses == null ? null : addresses.asTargets(decoder::functionAt);
    }

    static Site readCases(long[] keys, IntToLongFunction words, int offset) {
        SortedMap<Long, Long> byKey = new TreeMap<>();
        for (int i = 0; i < keys.length; i++) {
            long count = words.applyAsLong(offset + (1 + i) * Long.BYTES);
            if (count > 0) {
                byKey.put(keys[i], count);
            }
        }
        return new Site.Cases(words.applyAsLong(offset), byKey);
    }
}
