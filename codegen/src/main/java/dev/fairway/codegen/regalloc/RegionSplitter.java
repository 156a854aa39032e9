package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Region splitting: finds the part of a bundle that is best kept in a register which is free only some of the time:
 * around a cold call, say.
 *
 * <p>The bundle is cut into <i>stretches</i>, each an instruction that uses it or the gap between two, within one
 * block. The register is the one that is taken in the least frequent stretches. Going backwards, each stretch gets its
 * <i>prospect</i>: the probability that a use comes before the register is next taken. Going forwards, a value that is
 * in the register stays there while it can. Where paths merge and only some bring it in the register, the others load
 * it if that is rarer than the load that it saves. Both sweeps run twice, for the sake of back edges.
 */
final class RegionSplitter {
    private static final int SWEEPS = 2;

    /**
     * Keeps the work linear when very many bundles are long. The densest come first, and the rest are simply spilled.
     */
    private static final int STRETCHES_PER_INSTRUCTION = 8;

    private static final double CERTAIN = 0.999;
    private static final double MARGIN = 0.05;

    /** A register, and the intervals in which a bundle should have it, as {@link LiveBundle#divide} takes them. */
    record Region(int register, IntList bounds) {}

    private static final class Stretch {
        final MachineBlock block;
        final int from;
        int to;

        /** What the uses cost without a register; zero for a gap. */
        double cost;

        /** Whether the bundle is live just before this stretch, and just after it. */
        boolean liveBefore;

        boolean liveAfter;
        long takenRegisters;
        double prospect = 1;
        boolean kept = true;

        Stretch(MachineBlock block, int from) {
            this.block = block;
            this.from = from;
        }
    }

    private final InstructionIndexes indexes;
    private final InterferenceMatrix interference;
    private final List<Stretch> stretches = new ArrayList<>();

    /** By block: the stretches of the present bundle that touch its start and its end. */
    private final @Nullable Stretch[] atEntry;

    private final @Nullable Stretch[] atExit;

    private long budget;

    RegionSplitter(InstructionIndexes indexes, InterferenceMatrix interference) {
        budget = (long) STRETCHES_PER_INSTRUCTION * indexes.instructions.length;
        this.indexes = indexes;
        this.interference = interference;
        atEntry = new Stretch[indexes.blocks.length];
        atExit = new Stretch[indexes.blocks.length];
    }

    /** Returns null if no register is free anywhere that helps. Preferences, by register index, break ties. */
    @Nullable
    Region find(LiveBundle bundle, int[] candidates, double[] preference) {
        if (budget < 0) {
            return null;
        }
        cutIntoStretches(bundle, candidates);
        budget -= stretches.size();
        int register = choose(candidates, preference);
        for (int i = 0; i < SWEEPS; i++) {
            findProspects(1L << register);
        }
        for (int i = 0; i < SWEEPS; i++) {
            decide(1L << register);
        }
        IntList bounds = new IntList();
        boolean helps = false;
        for (Stretch stretch : stretches) {
            atEntry[stretch.block.index()] = null;
            atExit[stretch.block.index()] = null;
            helps |= stretch.kept && stretch.cost > 0;
            if (stretch.kept && !bounds.isEmpty() && bounds.last() == stretch.from) {
                bounds.set(bounds.size() - 1, stretch.to);
            } else if (stretch.kept) {
                bounds.add(stretch.from);
                bounds.add(stretch.to);
            }
        }
        return helps ? new Region(register, bounds) : null;
    }

    private void cutIntoStretches(LiveBundle bundle, int[] candidates) {
        stretches.clear();
        int nextUse = 0;
        for (LiveSegment segment : bundle.segments) {
            for (int from = segment.from; from < segment.to; ) {
                Stretch stretch = stretchAt(from);
                while (nextUse < bundle.uses.length
                        && bundle.uses[nextUse].position() < stretch.from + InstructionIndexes.STEP) {
                    stretch.cost += bundle.cost(bundle.uses[nextUse++], indexes);
                }
                int limit = stretch.cost > 0 ? stretch.from + InstructionIndexes.STEP : indexes.end(stretch.block);
                if (nextUse < bundle.uses.length) {
                    limit = Math.min(limit, InstructionIndexes.instructionStart(bundle.uses[nextUse].position()));
                }
                int to = Math.min(limit, segment.to);
                cover(stretch, from, to, candidates);
                from = to;
            }
        }
    }

    /** Starts a stretch, unless the position is in the instruction with which the last one ended. */
    private Stretch stretchAt(int position) {
        if (stretches.isEmpty() || stretches.get(stretches.size() - 1).to <= position) {
            Stretch stretch = new Stretch(indexes.blockAt(position), InstructionIndexes.instructionStart(position));
            stretch.liveBefore = position == stretch.from;
            stretches.add(stretch);
            if (position == indexes.start(stretch.block)) {
                atEntry[stretch.block.index()] = stretch;
            }
        }
        return stretches.get(stretches.size() - 1);
    }

    private void cover(Stretch stretch, int from, int to, int[] candidates) {
        stretch.to = InstructionIndexes.instructionStart(to + InstructionIndexes.STEP - 1);
        stretch.liveAfter = to == stretch.to;
        if (to == indexes.end(stretch.block)) {
            atExit[stretch.block.index()] = stretch;
        }
        for (int register : candidates) {
            stretch.takenRegisters |= interference.isFree(register, from, to) ? 0 : 1L << register;
        }
    }

    private int choose(int[] candidates, double[] preference) {
        double[] loss = new double[candidates.length];
        for (Stretch stretch : stretches) {
            double cost = stretch.cost > 0 ? stretch.cost : indexes.frequencyAt(stretch.from);
            for (int i = 0; i < candidates.length; i++) {
                loss[i] += (stretch.takenRegisters >>> candidates[i] & 1) * cost;
            }
        }
        int best = 0;
        for (int i = 0; i < candidates.length; i++) {
            loss[i] -= preference[candidates[i]] / 4;
            best = loss[i] < loss[best] ? i : best;
        }
        return candidates[best];
    }

    private void findProspects(long register) {
        for (int i = stretches.size() - 1; i >= 0; i--) {
            Stretch stretch = stretches.get(i);
            if ((stretch.takenRegisters & register) != 0) {
                stretch.prospect = 0;
            } else {
                stretch.prospect = stretch.cost > 0 ? 1 : prospectAfter(i);
            }
        }
    }

    private double prospectAfter(int index) {
        Stretch stretch = stretches.get(index);
        if (atExit[stretch.block.index()] != stretch) {
            return flowsIntoNext(index) ? stretches.get(index + 1).prospect : 0;
        }
        double promising = 0;
        double total = 0;
        for (MachineEdge edge : stretch.block.successors()) {
            Stretch next = atEntry[edge.to().index()];
            promising += next == null ? 0 : weightOf(edge) * next.prospect;
            total += weightOf(edge);
        }
        return total > 0 ? promising / total : 0;
    }

    private boolean flowsIntoNext(int index) {
        if (index < 0 || index + 1 == stretches.size()) {
            return false;
        }
        Stretch stretch = stretches.get(index);
        Stretch next = stretches.get(index + 1);
        return stretch.liveAfter && next.liveBefore && stretch.to == next.from;
    }

    private void decide(long register) {
        for (int i = 0; i < stretches.size(); i++) {
            Stretch stretch = stretches.get(i);
            double held = probabilityHeldBefore(i);
            boolean worthLoading = stretch.cost > 0 && prospectAfter(i) > 0.5;
            stretch.kept = (stretch.takenRegisters & register) == 0
                    && (held > CERTAIN || held + stretch.prospect > 1 + MARGIN || worthLoading);
        }
    }

    private double probabilityHeldBefore(int index) {
        Stretch stretch = stretches.get(index);
        if (stretch.from != indexes.start(stretch.block) || !stretch.liveBefore) {
            // A definition that is followed by more of the bundle may as well be in the register.
            boolean isDefinition = !stretch.liveBefore && stretch.liveAfter;
            return isDefinition || (flowsIntoNext(index - 1) && stretches.get(index - 1).kept) ? 1 : 0;
        }
        double held = 0;
        double total = 0;
        for (MachineEdge edge : stretch.block.predecessors()) {
            Stretch previous = atExit[edge.from().index()];
            held += previous != null && previous.kept ? weightOf(edge) : 0;
            total += weightOf(edge);
        }
        return total > 0 ? held / total : 0;
    }

    /** Code that never ran should not leave a register for nothing either, as each move takes room. */
    private static double weightOf(MachineEdge edge) {
        return Math.max(edge.frequency(), InstructionIndexes.MIN_FREQUENCY);
    }
}
