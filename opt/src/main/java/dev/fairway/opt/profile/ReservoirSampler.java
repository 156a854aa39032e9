package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.Predictor;
import dev.fairway.opt.counts.Site;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Samples the whole run evenly, with two routines that do the rarer work. All fields are 64-bit words.
 *
 * <p>A two-way branch shifts each outcome into its <em>run</em>, a word that starts as 1. When that 1 has reached the
 * top, the run is added to the branch's <em>record</em>: the number of full runs, their one bits, and a uniform sample
 * of them (a reservoir). The records lie apart, so that the runs share cache lines.
 *
 * <p>An operand has a total and a few pairs of a value and a count. A value that finds no room takes one off every
 * count (Misra and Gries). So counts are exact while the values fit, and no common one is ever lost.
 *
 * @param counters the name of the data that all sites count in
 * @param records the name of the records: one for each word of the counters, of which only those of runs are touched
 */
record ReservoirSampler(String counters, String records, String endRun, String noteValue) implements Sampler {
    private static final int SAMPLES = 64;
    private static final int RECORD_WORDS = 2 + SAMPLES;
    private static final int VALUES = 8;
    private static final int TABLE_BYTES = (1 + 2 * VALUES) * Long.BYTES;

    /** Far below the true 1/63, to keep the cost of the call off the usual path. */
    private static final double RUN_IS_FULL = 1e-4;

    private static final String ROUTINES = """
            c function @end_run(%run: ptr) {
                %outcomes = load i64 %run
                store %run, i64 1
                %address = bitcast %run to i64
                %first = bitcast @counters to i64
                %distance = sub %address, %first
                %scaled = mul %distance, RECORD_WORDS
                %record = offset @records, %scaled
                %earlier = load i64 %record
                %full = add %earlier, 1
                store %record, %full
                %ones_field = offset %record, 8
                %old_ones = load i64 %ones_field
                %new_ones = popcount %outcomes
                %ones = add %old_ones, %new_ones
                store %ones_field, %ones
                %seed = mul %full, 0x5851F42D4C957F2D
                %square = mul %seed, %seed
                %turned = rotl %square, 32
                %random = mul %turned, %seed
                %drawn = umulh %random, %full
                %filling = ult %earlier, SAMPLES
                %place = select %filling, %earlier, %drawn
                %kept = ult %place, SAMPLES
                branch %kept, keep, done [1, 99]
            keep:
                %word = add %place, 2
                %bytes = mul %word, 8
                %sample = offset %record, %bytes
                store %sample, %outcomes
                return
            done:
                return
            }

            c function @note_value(%table: ptr, %value: i64) {
                %old_total = load i64 %table
                %total = add %old_total, 1
                store %table, %total
                %first = offset %table, 8
                %end = offset %table, TABLE_BYTES
                jump search(%first)
            search(%entry: ptr):
                %known = load i64 %entry
                %matches = eq %known, %value
                branch %matches, count(%entry), search_on
            search_on:
                %next = offset %entry, 16
                %more = ne %next, %end
                branch %more, search(%next), find_room(%first)
            find_room(%room: ptr):
                %room_field = offset %room, 8
                %occupied = load i64 %room_field
                %free = eq %occupied, 0
                branch %free, claim, find_on
            find_on:
                %next_room = offset %room, 16
                %more_room = ne %next_room, %end
                branch %more_room, find_room(%next_room), decay(%first)
            claim:
                store %room, %value
                jump count(%room)
            count(%found: ptr):
                %field = offset %found, 8
                %old = load i64 %field
                %new = add %old, 1
                store %field, %new
                return
            decay(%rival: ptr):
                %rival_field = offset %rival, 8
                %before = load i64 %rival_field
                %positive = ne %before, 0
                %step = zext %positive to i64
                %after = sub %before, %step
                store %rival_field, %after
                %next_rival = offset %rival, 16
                %more_rivals = ne %next_rival, %end
                branch %more_rivals, decay(%next_rival), done
            done:
                return
            }
            """;

    static ReservoirSampler namedIn(Namespace names) {
        return new ReservoirSampler(
                names.fresh("fairway.counts"),
                names.fresh("fairway.records"),
                names.fresh("fairway.end_run"),
                names.fresh("fairway.note_value"));
    }

    @Override
    public int branchBytes() {
        return Long.BYTES;
    }

    @Override
    public int valueBytes() {
        return TABLE_BYTES;
    }

    @Override
    public void noteOutcome(FixedNode before, Node data, int offset, Node outcome) {
        Graph graph = before.block().graph();
        Folder values = Folder.verbatim(graph);
        Node address = values.offset(data, offset);
        Node shifted = values.binary(Op.SHL, before.insertBefore(new Load(Type.I64, address)), 1);
        boolean addsNothing = outcome instanceof Constant known && known.isZero();
        Node run = addsNothing ? shifted : values.binary(Op.ADD, shifted, outcome);
        before.insertBefore(new Store(address, run));
        Block head = before.block();
        Block rest = head.splitBefore(before);
        Block full = graph.newBlock();
        full.append(call(graph, endRun, address));
        full.jumpTo(rest);
        head.terminate(new If(values.compare(Predicate.SLT, run, 0), full, rest, RUN_IS_FULL, Branch.Source.HINTED));
    }

    @Override
    public void noteValue(FixedNode before, Node data, int offset, Node value) {
        Graph graph = before.block().graph();
        before.insertBefore(call(graph, noteValue, Folder.verbatim(graph).offset(data, offset), value));
    }

    private static Call call(Graph graph, String routine, Node... arguments) {
        Prototype prototype = Prototype.ofC(Stream.of(arguments).map(Node::type).toList());
        return new Call(prototype, Set.of(), graph.symbol(routine), arguments);
    }

    /** Takes the size of all counters, and the offsets of the branches' among them, in rising order. */
    List<Definition> data(int bytes, List<Integer> branches) {
        int used = branches.isEmpty() ? 0 : branches.get(branches.size() - 1) + Long.BYTES;
        ByteBuffer initial = ByteBuffer.allocate(used).order(ByteOrder.LITTLE_ENDIAN);
        branches.forEach(offset -> initial.putLong(offset, 1));
        return List.of(data(counters, bytes, initial.array()), data(records, (long) used * RECORD_WORDS, new byte[0]));
    }

    /** The data is not internal, so the optimiser keeps it and assumes nothing about it. */
    private static Definition data(String name, long bytes, byte[] content) {
        return new DataDefinition(
                name, Linkage.HIDDEN, Math.max(Long.BYTES, bytes), Long.BYTES, content, List.of(), false);
    }

    /** Spells out the sizes of this layout in some text. */
    static String withConstants(String text) {
        return text.replace("RECORD_WORDS", Integer.toString(RECORD_WORDS))
                .replace("SAMPLES", Integer.toString(SAMPLES))
                .replace("TABLE_BYTES", Integer.toString(TABLE_BYTES));
    }

    List<FunctionDefinition> routines() {
        String text = withConstants(ROUTINES);
        Map<String, String> names =
                Map.of("counters", counters, "records", records, "end_run", endRun, "note_value", noteValue);
        UnaryOperator<String> rename = name -> requireNonNull(names.get(name));
        return Unit.of(Fir.parse("the profiling routines", text)).functions().stream()
                .map(routine -> new FunctionDefinition(
                        rename.apply(routine.name()),
                        Linkage.INTERNAL,
                        Set.of(),
                        GraphCopy.of(routine.graph(), rename)))
                .toList();
    }

    /**
     * Reads such counters, given the addresses of the two pieces of data.
     *
     * @param memory gives the word at an address
     * @param names the functions that indirect calls may reach, by address
     */
    record Reservoirs(LongUnaryOperator memory, long counters, long records, Map<Long, String> names)
            implements Decoder {
        @Override
        public long word(int offset) {
            return memory.applyAsLong(counters + offset);
        }

        private long recordWord(int run, int index) {
            return memory.applyAsLong(records + (long) run * RECORD_WORDS + (long) index * Long.BYTES);
        }

        @Override
        public @Nullable Site branch(int offset) {
            long fullRuns = recordWord(offset, 0);
            long[] runs = new long[(int) Math.min(fullRuns, SAMPLES) + 1];
            Arrays.setAll(runs, i -> i == runs.length - 1 ? word(offset) : recordWord(offset, 2 + i));
            Site site = Predictor.twoWayOfRuns(fullRuns, recordWord(offset, 1), runs);
            return site.total() == 0 ? null : site;
        }

        @Override
        public @Nullable String functionAt(long address) {
            return names.get(address);
        }

        @Override
        public Site.@Nullable Values values(int offset) {
            long total = word(offset);
            SortedMap<Long, Long> byValue = new TreeMap<>();
            for (int entry = offset + Long.BYTES; entry < offset + TABLE_BYTES; entry += 2 * Long.BYTES) {
                long count = word(entry + Long.BYTES);
                if (count > 0) {
                    byValue.put(word(entry), Math.min(count, total));
                }
            }
            return total == 0 ? null : new Site.Values(total, byValue);
        }
    }
}
