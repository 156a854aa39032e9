package dev.fairway.codegen.placement;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tail duplication in the machine IR: replaces hot jumps by copies of the code that they lead to. It comes after
 * register allocation, where a copy needs no repair, and adds back edges that no earlier phase has to understand.
 *
 * <p>A quick layout forecasts which edges will be jumps. From the hottest down, each is followed along the likeliest
 * edges for a few instructions, and the stretch whose copy saves most taken jumps is copied, if that is worth its size.
 * It typically ends in a return or in the test of a loop. One that ends in the jump table of an interpreter may be
 * longer, since each copy also gives the processor a jump of its own to predict.
 *
 * <pre>{@code
 * add: …; jump dispatch                  →  add: …; op = *pc++; jump table[op]
 * dispatch: op = *pc++; jump table[op]
 * }</pre>
 */
final class TailDuplication {
    /** Room to fetch and decode an opcode. It is the largest limit, as a dispatch also gains better prediction. */
    private static final int MAX_DISPATCH_BYTES = 80;

    /** Any other copy saves only a taken jump, which is worth no more than half a cache line. */
    private static final int MAX_MEASURED_TAIL_BYTES = 32;

    /** Without a profile the copy may never run, so there is room only for an epilogue or a loop's test. */
    private static final int MAX_ESTIMATED_TAIL_BYTES = 24;

    /** A table in a loop is a dispatch if it has this many targets. With fewer, one jump is predicted well enough. */
    private static final int MIN_HANDLERS = 8;

    /** A handler gets its own dispatch if it has this share of all. Rarer ones would only take room in the cache. */
    private static final double MIN_HANDLER_SHARE = 1.0 / 1000;

    /** Of the times that the edge is taken, the share in which a tail must save a jump. */
    private static final double MIN_SAVING = 0.15;

    /** The jumps that each byte of a tail must save in the profile, so that a longer copy needs a hotter edge. */
    private static final double MIN_COUNT_PER_BYTE = 100;

    /** The same without a profile, for each call of the function. */
    private static final double MIN_FREQUENCY_PER_BYTE = 0.02;

    /** A function may grow by as many steps as it has, and this. Steps are counted, as that needs no encoding. */
    private static final int SPARE_STEPS = 64;

    /** Spares most blocks that are too long their encoding. */
    private static final int MIN_BYTES_PER_STEP = 2;

    private final MachineFunction function;
    private final BitSet cold;
    private final BlockSizes sizes;
    private final Hotness hotness;

    /** By index: the block that is forecast to come next. */
    private final List<@Nullable MachineBlock> next;

    private final List<MachineBlock> trace = new ArrayList<>();
    private long stepsLeft = SPARE_STEPS;
    private int maxBytes;

    private TailDuplication(MachineFunction function, BitSet cold, BlockSizes sizes, Hotness hotness) {
        this.sizes = sizes;
        this.function = function;
        this.cold = cold;
        this.hotness = hotness;
        next = new ArrayList<>(Collections.nCopies(function.blocks().size(), null));
    }

    static void run(MachineFunction function, BitSet cold, BlockSizes sizes, Hotness hotness, Decisions decisions) {
        if (function.blocks().size() == 1) {
            return;
        }
        TailDuplication duplication = new TailDuplication(function, cold, sizes, hotness);
        for (MachineEdge jump : duplication.forecastJumps()) {
            int length = duplication.bestLength(jump);
            if (decisions.areWanted()) {
                duplication.explain(jump, length, decisions);
            }
            if (length > 0) {
                duplication.copy(jump, length);
            }
        }
    }

    private void explain(MachineEdge jump, int length, Decisions decisions) {
        String reason = "no short copy would save enough jumps for its size";
        if (length > 0) {
            reason = trace.get(length - 1).endsInTable()
                    ? "it saves a jump, and gives this handler a jump through the table that is predicted by itself"
                    : "the jumps that it saves are worth its bytes";
        }
        String action = "replace the jump to " + jump.to().origin() + " by a copy of the code there";
        decisions.note(Topic.TAIL_COPIES, jump.from().origin(), length > 0, action, reason);
    }

    /** Returns, the hottest first, the likeliest edge of each block where that edge will not fall through. */
    private List<MachineEdge> forecastJumps() {
        List<MachineBlock> order = new BlockOrder(function, cold).byChains();
        while (cold.get(order.get(order.size() - 1).index())) {
            order.remove(order.size() - 1);
        }
        List<MachineEdge> jumps = new ArrayList<>();
        for (int i = 0; i < order.size(); i++) {
            MachineBlock block = order.get(i);
            next.set(block.index(), i + 1 < order.size() ? order.get(i + 1) : null);
            stepsLeft += block.steps().length;
            maxBytes = Math.max(
                    maxBytes,
                    block.endsInTable()
                            ? MAX_DISPATCH_BYTES
                            : hotness.isMeasured() ? MAX_MEASURED_TAIL_BYTES : MAX_ESTIMATED_TAIL_BYTES);
            MachineEdge edge = likeliestEdge(block);
            if (edge != null && edge.to() != next.get(block.index()) && hotness.mayBeHot(edge.frequency())) {
                jumps.add(edge);
            }
        }
        jumps.sort((one, other) -> Double.compare(other.frequency(), one.frequency()));
        return jumps;
    }

    private static @Nullable MachineEdge likeliestEdge(MachineBlock block) {
        if (block.endsInTable()) {
            return null;
        }
        MachineEdge best = null;
        for (MachineEdge edge : block.successors()) {
            if (best == null
                    || edge.frequency() > best.frequency()
                    || (edge.frequency() == best.frequency()
                            && edge.to().index() < best.to().index())) {
                best = edge;
            }
        }
        return best;
    }

    /** Returns the probability that a block falls into another, if that comes next. */
    private static double chanceToFall(MachineBlock block, @Nullable MachineBlock follower) {
        if (block.endsInTable()) {
            return 0;
        }
        double falling = 0;
        double all = 0;
        for (MachineEdge edge : block.successors()) {
            falling += edge.to() == follower ? edge.frequency() : 0;
            all += edge.frequency();
        }
        return all > 0 ? falling / all : 0;
    }

    /** Follows a jump, leaves the blocks on the way in {@link #trace}, and returns how many of them to copy. */
    private int bestLength(MachineEdge jump) {
        MachineBlock host = jump.from();
        MachineBlock follower = next.get(host.index());
        double taken = chanceToFall(host, jump.to());
        if (taken == 0) {
            return 0;
        }
        // For each time that the jump is taken: the jumps saved so far, and the chance to get this far.
        double saved = 1 - chanceToFall(host, follower) / taken;
        double reach = 1;
        double bestSaving = MIN_SAVING;
        int bestLength = 0;
        int bytes = 0;
        trace.clear();
        for (MachineBlock block = jump.to(); block != host && !cold.get(block.index()) && !trace.contains(block); ) {
            if (bytes + MIN_BYTES_PER_STEP * (block.steps().length - 1) > maxBytes || stepsLeft <= 0) {
                break;
            }
            bytes += sizes.of(block);
            if (bytes > maxBytes) {
                break;
            }
            trace.add(block);
            saved -= reach * chanceToFall(block, next.get(block.index()));
            double saving = saved + reach * chanceToFall(block, follower);
            if (saving > MIN_SAVING && isDispatchFor(block, jump)) {
                return trace.size();
            }
            if (saving > bestSaving && isWorthIt(saving * jump.frequency(), bytes)) {
                bestSaving = saving + MIN_SAVING;
                bestLength = trace.size();
            }
            MachineEdge onward = likeliestEdge(block);
            if (onward == null) {
                break;
            }
            reach *= chanceToFall(block, onward.to());
            saved += reach;
            block = onward.to();
        }
        return bestLength;
    }

    private static boolean isDispatchFor(MachineBlock block, MachineEdge jump) {
        MachineBlock table = block.original();
        return table.endsInTable()
                && table.loop() != null
                && table.successors().length >= MIN_HANDLERS
                && jump.frequency() >= table.frequency() * MIN_HANDLER_SHARE;
    }

    private boolean isWorthIt(double savedJumps, int bytes) {
        return hotness.isMeasured()
                ? bytes <= MAX_MEASURED_TAIL_BYTES && hotness.count(savedJumps) >= bytes * MIN_COUNT_PER_BYTE
                : bytes <= MAX_ESTIMATED_TAIL_BYTES && savedJumps >= bytes * MIN_FREQUENCY_PER_BYTE;
    }

    private void copy(MachineEdge jump, int length) {
        MachineBlock follower = next.get(jump.from().index());
        MachineEdge edge = jump;
        for (int i = 0; i < length; i++) {
            MachineBlock copy = function.copyTarget(edge);
            stepsLeft -= copy.steps().length;
            next.set(edge.from().index(), copy);
            next.add(follower);
            for (MachineEdge onward : copy.successors()) {
                if (i + 1 < length && onward.to() == trace.get(i + 1)) {
                    edge = onward;
                }
            }
        }
    }
}
