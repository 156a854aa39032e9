package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.regalloc.Web.Stage;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.support.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways to split a web that follow the shape of the code. In each list of pieces, what is left over comes last. */
final class Splitter {
    /** Each split at loops goes one level deeper and copies the web, so a deep nest is not followed to the end. */
    private static final int MAX_LOOP_SPLITS = 4;

    /** A loop gets its own piece if its uses cost this many times more than entering and leaving it does. */
    private static final double MIN_LOOP_GAIN = 1.5;

    private final Timeline timeline;

    private final IntList framedBounds = new IntList();

    Splitter(Timeline timeline) {
        this.timeline = timeline;
        for (int i = 0; timeline.framed.hasBorder() && i < timeline.blocks.length; i++) {
            MachineBlock block = timeline.blocks[i];
            if (timeline.framed.contains(block) != (framedBounds.size() % 2 == 1)) {
                framedBounds.add(timeline.start(block));
            }
        }
        if (framedBounds.size() % 2 == 1) {
            framedBounds.add(timeline.end());
        }
    }

    /**
     * Cuts out each outermost loop in which the web is used heavily, so that the piece can compete there on its own
     * merit. Returns no pieces if there is no such loop.
     */
    List<Web> atLoops(Web web) {
        IntList bounds = new IntList();
        for (int next = 0; next < web.uses.length && web.loopSplits < MAX_LOOP_SPLITS; ) {
            Loop loop = outermostPartialLoop(web, web.uses[next].position());
            if (loop == null) {
                next++;
                continue;
            }
            MachineBlock header = timeline.header(loop);
            double weight = 0;
            while (next < web.uses.length && web.uses[next].position() < timeline.end(loop)) {
                weight += web.cost(web.uses[next++], timeline);
            }
            if (weight > MIN_LOOP_GAIN * entryFrequency(header)) {
                bounds.add(timeline.start(header));
                bounds.add(timeline.end(loop));
            }
        }
        if (bounds.isEmpty()) {
            return List.of();
        }
        web.loopSplits++;
        return cut(web, bounds, Stage.WHOLE, Stage.WHOLE);
    }

    /**
     * Parts a web that is live on both sides of the frame's border, so that only the inner piece takes a register that
     * must be saved. Returns no pieces for any other web.
     */
    List<Web> atFrameBorder(Web web) {
        if (framedBounds.isEmpty() || !web.spansBlocks(timeline) || !crossesFrameBorder(web)) {
            return List.of();
        }
        Web.Halves halves = web.divide(framedBounds, Stage.WHOLE, Stage.WHOLE);
        return List.of(halves.inside(), halves.outside());
    }

    private boolean crossesFrameBorder(Web web) {

        int next = 0;
        int side = -1;
        for (Segment segment : web.segments) {
            next = Web.firstBoundAfter(framedBounds, next, segment.from);
            if (side == (next + 1) % 2 || (next < framedBounds.size() && framedBounds.get(next) < segment.to)) {
                return true;
            }
            side = next % 2;
        }
        return false;
    }

    /** Returns the largest loop around a position that does not hold the whole web. */
    private @Nullable Loop outermostPartialLoop(Web web, int position) {
        Loop found = null;
        for (Loop loop = timeline.blockAt(position).loop(); loop != null; loop = loop.parent()) {
            if (timeline.start(timeline.header(loop)) <= web.from() && web.to() <= timeline.end(loop)) {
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
    List<Web> intoRuns(Web web, Occupancy occupancy, int callerSaved) {
        IntList bounds = new IntList();

        for (int next = 0; next < web.uses.length; ) {
            int first = Timeline.instructionStart(web.uses[next].position());
            int blockEnd = timeline.end(timeline.blockAt(first));
            int last = first;
            boolean needsRegister = false;
            for (; next < web.uses.length; next++) {
                Operand use = web.uses[next];
                int instruction = Timeline.instructionStart(use.position());
                if (instruction >= blockEnd || occupancy.isReserved(callerSaved, last + Timeline.STEP, instruction)) {
                    break;
                }
                last = instruction;
                needsRegister |= use.needsRegister();
            }
            if (needsRegister || last > first) {

                bounds.add(first);
                bounds.add(last + Timeline.STEP);
            }
        }
        List<Web> pieces = cut(web, bounds, Stage.RUN, Stage.SPILL);
        for (int i = 0; i < bounds.size(); i += 2) {
            if (bounds.get(i + 1) - bounds.get(i) == Timeline.STEP) {
                pieces.get(i / 2).stage = Stage.MINIMAL;
            }
        }
        return pieces;
    }

    /** Cuts out each instruction that needs the web in a register. What is left needs none. */
    List<Web> aroundUses(Web web) {
        IntList bounds = new IntList();
        for (Operand use : web.uses) {
            int instruction = Timeline.instructionStart(use.position());
            if (use.needsRegister() && (bounds.isEmpty() || bounds.last() <= instruction)) {
                bounds.add(instruction);
                bounds.add(instruction + Timeline.STEP);
            }
        }
        return cut(web, bounds, Stage.MINIMAL, Stage.SPILL);
    }

    private static List<Web> cut(Web web, IntList bounds, Stage stageOfIntervals, Stage stageOfRest) {
        Web.Halves halves = web.divide(bounds, stageOfIntervals, stageOfRest);
        List<Web> pieces = halves.inside().byInterval(bounds);
        pieces.add(halves.outside());
        return pieces;
    }
}
