package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The data that an instrumented program counts in, and the routines that do the rarer work. All fields are 64-bit
 * words, and nothing is atomic: threads may lose each other's counts, but never break an invariant.
 *
 * <p>A two-way branch shifts each outcome into its <em>run</em>, a word that starts as 1. When that 1 has reached the
 * top, the run is added to the branch's <em>record</em>: the number of full runs, their one bits, and a uniform sample
 * of them (a reservoir).
 *
 * <p>An indirect call has a total and a few pairs of an address and a count. A target that finds no room takes one off
 * every count (Misra and Gries). So counts are exact while the targets fit, and no common target is ever lost.
 *
 * @param counts the name of the plain counters and the calls' tables
 * @param runs the name of the runs
 * @param records the name of the records, which are in the order of the runs
 */
record Counters(String counts, String runs, String records, String endRun, String noteTarget) {
    static final int WORD = Long.BYTES;
    static final int RUN_LENGTH = Long.SIZE - 1;
    static final int SAMPLES = 64;
    static final int RECORD_WORDS = 2 + SAMPLES;
    static final int TARGETS = 8;
    static final int CALL_WORDS = 1 + 2 * TARGETS;

    private static final String ROUTINES = """
            c function @end_run(%run: ptr) {
                %outcomes = load i64 %run
                store %run, i64 1
                %address = bitcast %run to i64
                %first = bitcast @runs to i64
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

            c function @note_target(%table: ptr, %target: ptr) {
                %old_total = load i64 %table
                %total = add %old_total, 1
                store %table, %total
                %first = offset %table, 8
                %end = offset %table, CALL_BYTES
                jump search(%first)
            search(%entry: ptr):
                %known = load ptr %entry
                %matches = eq %known, %target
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
                store %room, %target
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

    static Counters namedIn(Namespace names) {
        return new Counters(
                names.fresh("fairway.counts"),
                names.fresh("fairway.runs"),
                names.fresh("fairway.records"),
                names.fresh("fairway.end_run"),
                names.fresh("fairway.note_target"));
    }

    List<Definition> data(int countWords, int branches) {
        ByteBuffer emptyRuns = ByteBuffer.allocate(branches * WORD).order(ByteOrder.LITTLE_ENDIAN);
        while (emptyRuns.hasRemaining()) {
            emptyRuns.putLong(1);
        }
        return List.of(
                words(counts, countWords, new byte[0]),
                words(runs, branches, emptyRuns.array()),
                words(records, (long) branches * RECORD_WORDS, new byte[0]));
    }

    /** The data is not internal, so the optimiser keeps it and assumes nothing about it. */
    private static Definition words(String name, long count, byte[] content) {
        return new DataDefinition(name, Linkage.HIDDEN, Math.max(1, count) * WORD, WORD, content, List.of(), false);
    }

    List<FunctionDefinition> routines() {
        String text = ROUTINES.replace("RECORD_WORDS", Integer.toString(RECORD_WORDS))
                .replace("SAMPLES", Integer.toString(SAMPLES))
                .replace("CALL_BYTES", Integer.toString(CALL_WORDS * WORD));
        Map<String, String> names =
                Map.of("runs", runs, "records", records, "end_run", endRun, "note_target", noteTarget);
        UnaryOperator<String> rename = name -> requireNonNull(names.get(name));
        return Unit.of(Fir.parse("the profiling routines", text)).functions().stream()
                .map(routine -> new FunctionDefinition(
                        rename.apply(routine.name()),
                        Linkage.INTERNAL,
                        Set.of(),
                        GraphCopy.of(routine.graph(), rename)))
                .toList();
    }
}
