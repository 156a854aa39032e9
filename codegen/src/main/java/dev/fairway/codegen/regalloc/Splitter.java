package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.regalloc.LiveBundle.Stage;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.support.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Live range splitting: the ways to split a bundle that follow the shape of the code. In each list of pieces, what is
 * left over comes last.
 */
final class Splitter {
    /** Each split at loops goes one level deeper and copies the bundle, so a deep nest is not followed to the end. */
    private static final int MAX_LOOP_SPLITS = 4;

    /** A loop gets its own piece if its uses cost this many times more than entering and leaving it does. */
    private static final double MIN_LOOP_GAIN = 1.5;

    private final InstructionIndexes indexes;

    private final IntList framedBounds = new IntList();

    Splitter(InstructionIndexes indexes) {
        this.indexes = indexes;
        for (int i = 0; indexes.framed.hasBorder() && i < indexes.blocks.length; i++) {
            MachineBlock block = indexes.blocks[i];
            if (indexes.framed.contains(block) != (framedBounds.size() % 2 == 1)) {
                framedBounds.add(indexes.start(block));
            }
        }
        if (framedBounds.size() % 2 == 1) {
            framedBounds.add(indexes.end());
        }
    }

    /**
     * Cuts out each outermost loop in which the bundle is used heavily, so that the piece can compete there on its own
     * merit. Returns no pieces if there is no such loop.
     */
    List<LiveBundle> atLoops(LiveBundle bundle) {
        IntList bounds = new IntList();
        for (int next = 0; next < bundle.uses.length && bundle.loopSplits < MAX_LOOP_SPLITS; ) {
            Loop loop = outermostPartialLoop(bundle, bundle.uses[next].position());
            if (loop == null) {
                next++;
                continue;
            }
            MachineBlock header = indexes.header(loop);
            double weight = 0;
            while (next < bundle.uses.length && bundle.uses[next].position() < indexes.end(loop)) {
                weight += bundle.cost(bundle.uses[next++], indexes);
            }
            if (weight > MIN_LOOP_GAIN * entryFrequency(header)) {
                bounds.add(indexes.start(header));
                bounds.add(indexes.end(loop));
            }
        }
        if (bounds.isEmpty()) {
            return List.of();
        }
        bundle.loopSplits++;
        return cut(bundle, bounds, Stage.WHOLE, Stage.WHOLE);
    }

    /**
     * Parts a bundle that is live on both sides of the frame's border, so that only the inner piece takes a register
     * that must be saved. Returns no pieces for any other bundle.
     */
    List<LiveBundle> atFrameBorder(LiveBundle bundle) {
        if (framedBounds.isEmpty() || !bundle.spansBlocks(indexes) || !crossesFrameBorder(bundle)) {
            return List.of();
        }
        LiveBundle.Halves halves = bundle.divide(framedBounds, Stage.WHOLE, Stage.WHOLE);
        return List.of(halves.inside(), halves.outside());
    }

    private boolean crossesFrameBorder(LiveBundle bundle) {

        int next = 0;
        int side = -1;
        for (LiveSegment segment : bundle.segments) {
            next = LiveBundle.firstBoundAfter(framedBounds, next, segment.from);
            if (side == (next + 1) % 2 || (next < framedBounds.size() && framedBounds.get(next) < segment.to)) {
                return true;
            }
            side = next % 2;
        }
        return false;
    }

    /** Returns the largest loop around a position that does not hold the whole bundle. */
    private @Nullable Loop outermostPartialLoop(LiveBundle bundle, int position) {
        Loop found = null;
        for (Loop loop = indexes.blockAt(position).loop(); loop != null; loop = loop.parent()) {
            if (indexes.start(indexes.header(loop)) <= bundle.from() && bundle.to() <= indexes.end(loop)) {
                break;
            }
            found = loop;
        }
        return found;
    }

    private static double entryFrequency(MachineBlock header) {
        double frequency = 0;
        for (MachineEdge edge : header.predecessors()) {
            frequency += edge.from().index() < header.index() ? edge.frequency() : 0;
        }
        return frequency;
    }

    /**
     * Cuts out each run of uses within a block, so that one load serves them all. A run ends at a call, which shows as
     * a reservation of the given register. What is left needs no register.
     */
    List<LiveBundle> intoRuns(LiveBundle bundle, InterferenceMatrix interference, int callerSaved) {
        IntList bounds = new IntList();

        for (int next = 0; next < bundle.uses.length; ) {
            int first = InstructionIndexes.instructionStart(bundle.uses[next].position());
            int blockEnd = indexes.end(indexes.blockAt(first));
            int last = first;
            boolean needsRegister = false;
            for (; next < bundle.uses.length; next++) {
                Operand use = bundle.uses[next];
                int instruction = InstructionIndexes.instructionStart(use.position());
                if (instruction >= blockEnd
                        || interference.isReserved(callerSaved, last + InstructionIndexes.STEP, instruction)) {
                    break;
                }
                last = instruction;
                needsRegister |= use.needsRegister();
            }
            if (needsRegister || last > first) {

                bounds.add(first);
                bounds.add(last + InstructionIndexes.STEP);
            }
        }
        List<LiveBundle> pieces = cut(bundle, bounds, Stage.RUN, Stage.SPILL);
        for (int i = 0; i < bounds.size(); i += 2) {
            if (bounds.get(i + 1) - bounds.get(i) == InstructionIndexes.STEP) {
                pieces.get(i / 2).stage = Stage.MINIMAL;
            }
        }
        return pieces;
    }

    /** Cuts out each instruction that needs the bundle in a register. What is left needs none. */
    List<LiveBundle> aroundUses(LiveBundle bundle) {
        IntList bounds = new IntList();
        for (Operand use : bundle.uses) {
            int instruction = InstructionIndexes.instructionStart(use.position());
            if (use.needsRegister() && (bounds.isEmpty() || bounds.last() <= instruction)) {
                bounds.add(instruction);
                bounds.add(instruction + InstructionIndexes.STEP);
            }
        }
        return cut(bundle, bounds, Stage.MINIMAL, Stage.SPILL);
    }

    private static List<LiveBundle> cut(LiveBundle bundle, IntList bounds, Stage stageOfIntervals, Stage stageOfRest) {
        LiveBundle.Halves halves = bundle.divide(bounds, stageOfIntervals, stageOfRest);
        List<LiveBundle> pieces = halves.inside().byInterval(bounds);
        pieces.add(halves.outside());
        return pieces;
    }
}
